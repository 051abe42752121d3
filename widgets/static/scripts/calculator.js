// A calculator: keeps its inputs as text, asks Python what they give, and never leaves an old figure showing.
Rulebook.kinds.calculator = (root, line) => {
  const { links, house, paint } = Rulebook;
  const id = root.dataset.name;
  const form = root.querySelector("form");
  const [result, status, blocks] = [".result", ".status", ".blocks"].map((part) => root.querySelector(part));
  const start = JSON.parse(root.firstElementChild.dataset.start);
  let inputs = { ...start, ...links.inputs(id) };
  let [asking, again] = [null, false];

  function fill(values, except) {
    for (const control of form.querySelectorAll("[name]")) {
      const value = values[control.name];
      if (control.type === "radio") control.checked = control.value === value;
      else if (control.type === "checkbox") control.checked = value.split(",").includes(control.value);
      else if (control !== except && (control.type !== "range" || Number.isFinite(+value))) control.value = value;
    }
    for (const control of form.querySelectorAll("details [name]")) {
      if (values[control.name] !== start[control.name]) control.closest("details").open = true;
    }
    for (const input of form.querySelectorAll("[data-only-if]")) {
      const [name, value] = JSON.parse(input.dataset.onlyIf);
      input.hidden = values[name] !== value;
    }
  }

  function show(reply) {
    const parts = reply.blocks ?? [];
    result.classList.remove("pending");
    paint(status, reply.refusal ?? reply.status);
    parts.forEach((html, n) => paint(blocks.children[n] ?? blocks.appendChild(Rulebook.element("div")), html));
    [...blocks.children].slice(parts.length).forEach((block) => {
      paint(block, "");
      block.remove();
    });
  }

  /** One question at a time, always the newest, so that dragging builds no queue. */
  function ask() {
    again = true;
    asking ??= (async () => {
      while (again) {
        again = false;
        const slow = setTimeout(() => result.classList.add("pending"), root.dataset.state === "live" ? 400 : 0);
        const reply = await line.ask({ inputs });
        clearTimeout(slow);
        if (again && result.classList.contains("pending")) continue;
        show(reply);
        // A link may spell a choice its own way. What the reader types is left as typed.
        if (!again && reply.inputs && !form.contains(document.activeElement)) fill(reply.inputs);
      }
      asking = null;
    })();
  }

  function set(values, control) {
    inputs = Object.fromEntries(Object.keys(start).map((name) => [name, String(values[name] ?? inputs[name])]));
    fill(inputs, control);
    links.follow(id, inputs, start);
    root.querySelector(".share")?.remove();
    root.dispatchEvent(new Event("rulebook:changed", { bubbles: true }));
    ask();
  }

  /** A button such as "Hit for 5" holds the inputs that follow from one answer, so each press waits for its own. */
  async function press({ label }, isStale) {
    while (asking) await asking;
    if (isStale()) return changed;
    const button = [...blocks.querySelectorAll(".actions [data-set]")].find((each) => each.textContent === label);
    if (!button) return "By then it was no longer on offer.";
    set(JSON.parse(button.dataset.set));
    links.update(true);
  }
  const changed = "The inputs were changed first.";
  const taps = Rulebook.taps({ root, place: root.querySelector(".tools"), steps: { press }, state: () => JSON.stringify(inputs), changed });

  root.addEventListener("rulebook:set", ({ detail }) => set(detail));
  form.addEventListener("input", ({ target }) => {
    set({ [target.name]: target.type === "checkbox" ? new FormData(form).getAll(target.name) : target.value }, target);
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  root.addEventListener("click", (click) => {
    const button = click.target.closest("[data-set], [data-roll], [data-share], [data-do]");
    const die = (name) => [name, 1 + Math.floor(Math.random() * 6)];
    if (button?.dataset.roll && !Rulebook.taps.isDouble(click)) set(Object.fromEntries(button.dataset.roll.split(" ").map(die)));
    if (button?.matches(".actions [data-set]")) taps.add({ do: "press", label: button.textContent });
    else if (button?.dataset.set) set(JSON.parse(button.dataset.set));
    if (button?.dataset.do === "share") {
      const query = links.query(id, inputs);
      if (links.params.has("present")) query.set("present", id);
      links.share(button.closest(".tools"), query, id);
    }
    const [page, query] = button?.dataset.share?.split("?") ?? [];
    if (page) links.share(button.parentElement, new URLSearchParams(query), "", page);
  });
  const takesHouse = "house" in root.firstElementChild.dataset;
  if (takesHouse) house.watch(ask);

  if ((takesHouse && house.text() !== "default") || JSON.stringify(inputs) !== JSON.stringify(start)) {
    result.classList.add("pending");
    fill(inputs);
    ask();
  }
  taps.resume();
};
