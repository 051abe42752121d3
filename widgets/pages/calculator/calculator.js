// A calculator: keeps its inputs as text, asks Python what they give, and never leaves an old figure showing.
kinds.calculator = (root, line) => {
  const id = root.dataset.name;
  const form = root.querySelector("form");
  const [result, status, blocks] = [".result", ".status", ".blocks"].map((part) => root.querySelector(part));
  const { dataset } = root.querySelector(".calculator");
  const start = JSON.parse(dataset.start);
  /** The inputs that the address always holds, each as it is in a link that leaves it out. */
  const alwaysLinked = JSON.parse(dataset.alwaysLinked);
  for (const [key, text] of links.query(id, alwaysLinked)) {
    if (Object.keys(links.inputs(id)).length && !links.params.has(key)) links.params.set(key, text);
  }
  const takesHouse = "house" in dataset;
  const view = String(Math.random());
  let { ownHouse } = dataset;
  const houseText = () => house.tidy(ownHouse ?? house.text());
  /** @type {Inputs} */
  let inputs = { ...start, ...links.inputs(id) };
  /** The inputs changed here that Python has not been told of. */
  const untold = new Set(Object.keys(links.inputs(id)));
  let [asking, again, slow] = [null, false, 0];

  const boardIn = form.querySelector(".board");
  const board = boardIn && hexBoard(boardIn, (range) => set({ [boardIn.dataset.input]: range }));
  const markBoard = () => board?.mark(JSON.parse(result.matches(".pending") ? "{}" : (blocks.querySelector("[data-marks]")?.dataset.marks ?? "{}")));

  /** A folded input that a link or an example has changed is shown. One that a tap on the picture changed is not. */
  function fill(values, except, isFirst = !taps.waiting().length) {
    board?.show(values[boardIn.dataset.input]);
    for (const control of form.querySelectorAll("[name]")) {
      const value = values[control.name];
      if (control.type === "radio") control.checked = control.value === value;
      else if (control.type === "checkbox") control.checked = value.split(",").includes(control.value);
      else if (control !== except && (control.type !== "range" || Number.isFinite(+value))) control.value = value;
    }
    for (const control of form.querySelectorAll("details [name]")) {
      if (isFirst && values[control.name] !== start[control.name]) control.closest("details").open = true;
    }
    for (const input of form.querySelectorAll("[data-only-if]")) {
      const [name, value] = JSON.parse(input.dataset.onlyIf);
      input.hidden = values[name] !== value;
    }
  }

  /** @param {Result} reply */
  function show(reply) {
    const parts = reply.blocks ?? [];
    clearTimeout(slow);
    slow = 0;
    result.classList.remove("pending");
    paint(status, reply.refusal ?? reply.status);
    const places = [...blocks.querySelectorAll(":scope > div")];
    parts.forEach((html, n) => paint(places[n] ?? blocks.appendChild(element("div")), html));
    for (const block of places.slice(parts.length)) {
      paint(block, "");
      block.remove();
    }
    markBoard();
  }

  /** What shows is out of date. If the new answer is slow, it is hidden. */
  function doubt() {
    slow ||= setTimeout(() => result.classList.add("pending"), root.dataset.state === "live" ? 400 : 0);
  }

  /** One question at a time, always the newest, so that dragging builds no queue. */
  function ask(isOutOfDate = true) {
    again = true;
    if (isOutOfDate) doubt();
    asking ??= (async () => {
      while (again) {
        again = false;
        const changed = [...untold];
        untold.clear();
        /** @type {Result} */
        const reply = await line.ask({ inputs, changed, view, house: houseText() });
        if (again && result.classList.contains("pending")) continue;
        show(reply);
        if (again) doubt();
        // A link may spell a choice its own way. What the reader types is left as typed.
        else if (reply.inputs && !form.contains(document.activeElement)) fill(reply.inputs, null, false);
      }
      asking = null;
    })();
  }

  /**
   * @param {Record<string, unknown>} values
   * @param {EventTarget} [control] The one being typed in, which is left as it is.
   */
  function set(values, control, isFromPython = false) {
    inputs = Object.fromEntries(Object.keys(start).map((name) => [name, String(values[name] ?? inputs[name])]));
    for (const name of Object.keys(values)) untold[isFromPython ? "delete" : "add"](name);
    fill(inputs, control);
    links.follow(id, inputs, Object.fromEntries(Object.entries(start).filter(([name]) => !(name in alwaysLinked))));
    root.querySelector(".share")?.remove();
    root.dispatchEvent(new Event("rulebook:changed", { bubbles: true }));
    ask();
  }

  line.onPush((pushed) => {
    if (pushed.inputs && pushed.view !== view) set(pushed.inputs, null, true);
    if (!pushed.house) return;
    ownHouse = pushed.house;
    root.querySelector(".own-house").hidden = false;
    ask();
  });

  const QUEUED = ".actions :is([data-set], [data-tap])";
  const labelOf = (button) => button.dataset.label ?? button.ariaLabel ?? button.textContent;

  /** A button such as "Hit for 5" holds the inputs that follow from one answer, so each press waits for its own. */
  async function press({ label }, isStale) {
    while (asking) await asking;
    if (isStale()) return changed;
    const button = [...blocks.querySelectorAll(QUEUED)].find((each) => labelOf(each) === label);
    if (!button) return "By then it was no longer on offer.";
    set(JSON.parse(button.dataset.set ?? button.dataset.tap));
    links.update(true);
  }
  const changed = "The inputs were changed first.";
  const taps = queueOfTaps({ root, place: root.querySelector(".tools"), steps: { press }, state: () => JSON.stringify(inputs), changed });

  root.addEventListener("rulebook:set", ({ detail }) => set(detail));
  form.addEventListener("input", ({ target }) => {
    set({ [target.name]: target.type === "checkbox" ? new FormData(target.form).getAll(target.name) : target.value }, target);
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  root.addEventListener("click", (click) => {
    const button = click.target.closest("[data-set], [data-tap], [data-roll], [data-share], [data-do]");
    const die = (name) => [name, 1 + Math.floor(Math.random() * 6)];
    if (button?.dataset.roll && !isDoubleTap(click)) set(Object.fromEntries(button.dataset.roll.split(" ").map(die)));
    if (button?.matches(QUEUED)) taps.add({ do: "press", label: labelOf(button) });
    else if (button?.dataset.set) set(JSON.parse(button.dataset.set));
    else if (button?.dataset.tap && !isDoubleTap(click)) set(JSON.parse(button.dataset.tap));
    if (button?.dataset.do === "share") {
      const query = links.query(id, inputs);
      if (links.params.has("present")) query.set("present", id);
      links.share(button.closest(".tools"), query, id);
    }
    const [page, query] = button?.dataset.share?.split("?") ?? [];
    if (page) links.share(button.parentElement, new URLSearchParams(query), "", page);
  });
  house.watch(() => (takesHouse || !site) && ask(takesHouse));

  if (site && "books" in dataset) offerShip(root, start, () => inputs);

  const answered = JSON.parse(dataset.answered);
  const isShown = JSON.stringify(inputs) === JSON.stringify({ ...start, ...answered.inputs });
  const isRight = isShown && (!takesHouse || houseText() === house.tidy(answered.house));
  if (!isRight) {
    result.classList.add("pending");
    fill(inputs);
  }
  board?.show(inputs[boardIn.dataset.input]);
  markBoard();
  // Even where the page came with the right answer, the widget's traits must hear of the link.
  if (!isRight || untold.size || (takesHouse && houseText() !== "default")) ask(!isRight);
  taps.resume();
};
