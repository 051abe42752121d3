// A quiz: endless practice, a chapter's short check, or the fixed sheet that a teacher's link names.
kinds.quiz = (root, line) => {
  const part = (selector) => root.querySelector(selector);
  const [asked, marked, onward, next] = [".asked", ".marked", ".onward", ".onward button"].map(part);
  const boxes = [...root.querySelectorAll(".record input")];
  const { chapter } = part(".quiz").dataset;
  const linked = chapter ? {} : links.inputs("quiz");
  // An old address may hold a pupil's place and score. Those belong to one browser, and never to a link.
  delete linked.at;
  delete linked.right;
  /** @type {Record<string, any>} */
  const sheet = "seed" in linked ? { count: 10, ...linked } : null;
  const length = chapter ? +part(".quiz").dataset.length : sheet ? +sheet.count : Infinity;
  const name = sheet ? sheetName(sheet) : chapter;
  const START = { at: 0, right: 0 };
  const { at, right } = quizPlaces.all().find((place) => place.name === name && place.at <= length) ?? START;
  let score = { at, right };
  let [ticket, unsaved, answered] = [null, null, null];

  const chapters = () => chapter || boxes.filter((box) => box.checked).map((box) => box.value).join();

  /**
   * The same for every link to one sheet, however the link spells it.
   * @param {Record<string, any>} sheet
   */
  function sheetName({ seed, count, chapters, version = 1, edition = 1 }) {
    const topics = chapters === undefined ? {} : { chapters: chapters.split(",").sort().join() };
    return String(links.query("quiz", { seed, count, ...topics, version, edition }));
  }

  function keep(reached) {
    score = reached;
    if (name) quizPlaces.keep(name, { ...score, length, house: house.text() });
  }

  function listUnfinished() {
    const unfinished = quizPlaces.all().filter((place) => place.name.startsWith("quiz.") && place.at < place.length);
    part(".unfinished").replaceChildren(...unfinished.map((place) => {
      const query = new URLSearchParams(place.name);
      const isPath = query.get("quiz.chapters") === "learning-path";
      const title = isPath ? "the learning path’s quiz" : `worksheet ${query.get("quiz.seed")}`;
      query.set("house", place.house);
      return element("p", {}, element("a", { href: `?${query}` }, `Continue ${title}, at question ${place.at + 1} of ${place.length}`));
    }));
  }

  async function ask(request) {
    const fresh = Math.floor(Math.random() * 1e9);
    const reply = await line.ask({ progress: unsaved ?? storage.read("practice"), fresh, chapters: chapters(), ...request });
    if (reply.refusal) return reply;
    unsaved = storage.write("practice", reply.progress) ? null : reply.progress;
    part(".unsaved").hidden = !unsaved;
    for (const count of root.querySelectorAll("[data-known]")) {
      count.closest("label").querySelector("progress").value = count.textContent = reply.known[count.dataset.known];
    }
    return reply;
  }

  function showPlace() {
    const over = score.at >= length && length > 0;
    onward.hidden = !over;
    part(".restart").hidden = over || !name || !score.at;
    part(".more").hidden = !(over && sheet && site);
    if (length < Infinity) part(".count").textContent = over ? "Finished" : `Question ${score.at + 1} of ${length}`;
    return over;
  }

  async function pose(focus) {
    const over = showPlace();
    paint(marked, "");
    paint(asked, '<p class="fine">Getting a question ready…</p>');
    if (over) {
      paint(asked, `<p class="prompt">You had <strong>${score.right} of ${length}</strong> right.</p>`);
      next.textContent = "Go again";
      ticket = null;
      if (chapter) keep(START); // a finished sheet keeps its score, to show the teacher
      score = START;
      root.dispatchEvent(new Event("rulebook:finished", { bubbles: true }));
    } else {
      if (!score.at) keep(START);
      const reply = await ask(sheet ? { ticket: { ...sheet, at: score.at } } : {});
      ticket = reply.ticket;
      paint(asked, reply.refusal ?? reply.question);
      part(".mend").hidden = !reply.damaged;
    }
    if (focus) (asked.querySelector("input") ?? asked).focus();
  }

  async function mark(tap) {
    const isAsked = JSON.stringify(tap.ticket) === JSON.stringify(ticket);
    if (ticket && !isAsked) return "The question had changed by then.";
    if (ticket && !onward.hidden) return tap.answer === answered || "The question had been marked by then.";
    const reply = await ask({ ticket: tap.ticket, answer: tap.answer, gives_up: tap.answer === null });
    if (!isAsked && reply.question) { // the page was reloaded while the answer waited
      ticket = tap.ticket;
      showPlace();
      paint(asked, reply.question);
      asked.querySelector("input")?.setAttribute("value", tap.answer ?? "");
    }
    paint(marked, reply.refusal ?? reply.feedback);
    if (!reply.readable) return;
    answered = tap.answer;
    keep({ at: score.at + 1, right: score.right + reply.correct });
    asked.querySelector("fieldset").disabled = true;
    next.textContent = score.at < length ? "Next question" : "See my score";
    onward.hidden = false;
    next.focus();
  }

  const steps = {
    mark,
    pose: ({ focus }) => pose(focus),
    /** A second press would throw away the question that the first one brought. */
    next: async () => (onward.hidden ? undefined : pose(true)),
    async restart() {
      keep(START);
      await pose(true);
    },
    async reset() {
      storage.write("practice", (unsaved = null));
      if (!name) {
        quizPlaces.forget();
        listUnfinished();
      }
      await pose();
    },
  };
  const taps = queueOfTaps({ root, place: marked, steps, state: house.text, changed: "The house rules were changed first." });
  const answer = (given) => taps.add({ do: "mark", answer: given, ticket, label: given === null ? "Show me" : `Answer: ${given}` });

  function choose() {
    links.follow("quiz", { chapters: chapters() }, { chapters: boxes.filter((box) => box.defaultChecked).map((box) => box.value).join() });
    taps.add({ do: "pose" });
  }

  asked.addEventListener("submit", (event) => {
    event.preventDefault();
    answer(event.target.answer?.value ?? event.submitter.value);
  });
  part(".record")?.addEventListener("change", choose);
  root.addEventListener("click", ({ target }) => {
    const action = target.closest("[data-do]")?.dataset.do;
    if (action === "next") taps.add({ do: "next" });
    if (action === "restart" && confirm("Forget these answers, and go back to question 1?")) taps.add({ do: "restart" });
    if (action === "show") answer(null);
    if (action === "all" || action === "none") {
      boxes.forEach((box) => (box.checked = action === "all" && box.defaultChecked));
      choose();
    }
    if (action === "reset" && confirm("Forget all your practice so far?")) taps.add({ do: "reset" });
  });
  house.watch(() => ticket && onward.hidden && taps.add({ do: "pose" }));

  if (!name && site) listUnfinished();
  if (chapter && score.at) next.textContent = score.at < length ? `Continue at question ${score.at + 1}` : "See my score";
  if (sheet?.chapters) part(".more").href = `?${links.query("quiz", { chapters: sheet.chapters })}`;
  if (sheet) links.follow("quiz", sheet, {});
  if (sheet) part(".record").hidden = true;
  else if (linked.chapters) boxes.forEach((box) => (box.checked = linked.chapters.split(",").includes(box.value)));
  // Any other tap that outlived a reload brings a question of its own.
  taps.resume(!chapter && taps.waiting().every((tap) => tap.do === "next") ? { do: "pose" } : null);
};
