// A quiz: endless practice, a chapter's short check, or the fixed sheet that a teacher's link names.
Rulebook.kinds.quiz = (root, line) => {
  const { storage, links, house, paint, element, quizPlaces } = Rulebook;
  const part = (selector) => root.querySelector(selector);
  const [asked, marked, onward, next] = [".asked", ".marked", ".onward", ".onward button"].map(part);
  const boxes = [...root.querySelectorAll(".record input")];
  const { chapter } = part(".quiz").dataset;
  const { at = 0, right = 0, ...linked } = chapter ? {} : links.inputs("quiz");
  const sheet = "seed" in linked ? { count: 10, ...linked } : null;
  const length = chapter ? +part(".quiz").dataset.length : sheet ? +sheet.count : Infinity;
  const name = sheet ? sheetName(sheet) : chapter;
  const START = { at: 0, right: 0 };
  const known = [quizPlaces.all().find((place) => place.name === name) ?? START, { at: +at, right: +right }];
  let score = known.filter((each) => quizPlaces.isScore(each) && each.at <= length)
    .reduce((best, each) => (each.at > best.at ? { at: each.at, right: each.right } : best), START);
  let [ticket, unsaved, queue] = [null, null, Promise.resolve()];
  /** Each step starts from the record that the one before it left. */
  const inTurn = (step, ...given) => (queue = queue.then(() => step(...given)).catch(reportError));

  const chapters = () => chapter || boxes.filter((box) => box.checked).map((box) => box.value).join();

  /** The same for every link to one sheet, however the link spells it. */
  function sheetName({ seed, count, chapters, version = 1, edition = 1 }) {
    const topics = chapters === undefined ? {} : { chapters: chapters.split(",").sort().join() };
    return String(links.query("quiz", { seed, count, ...topics, version, edition }));
  }

  function keep(reached) {
    score = reached;
    if (sheet) links.follow("quiz", { ...sheet, ...score }, START);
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

  async function pose(focus) {
    const over = score.at >= length && length > 0;
    onward.hidden = !over;
    part(".restart").hidden = over || !name || !score.at;
    part(".more").hidden = !(over && sheet && Rulebook.site);
    paint(marked, "");
    paint(asked, '<p class="fine">Getting a question ready…</p>');
    if (length < Infinity) part(".count").textContent = over ? "Finished" : `Question ${score.at + 1} of ${length}`;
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

  async function mark(answer, to) {
    if (to !== ticket || !onward.hidden) return; // a second tap, or the question has changed since
    const reply = await ask({ ticket, answer });
    paint(marked, reply.refusal ?? reply.feedback);
    if (!reply.readable) return;
    keep({ at: score.at + 1, right: score.right + reply.correct });
    asked.querySelector("fieldset").disabled = true;
    next.textContent = score.at < length ? "Next question" : "See my score";
    onward.hidden = false;
    next.focus();
  }

  function choose() {
    links.follow("quiz", { chapters: chapters() }, { chapters: boxes.filter((box) => box.defaultChecked).map((box) => box.value).join() });
    inTurn(pose);
  }

  asked.addEventListener("submit", (event) => {
    event.preventDefault();
    inTurn(mark, event.target.answer?.value ?? event.submitter.value, ticket);
  });
  part(".record")?.addEventListener("change", choose);
  root.addEventListener("click", ({ target }) => {
    const action = target.closest("[data-do]")?.dataset.do;
    if (action === "next") inTurn(pose, true);
    if (action === "restart" && confirm("Forget these answers, and go back to question 1?")) {
      inTurn(keep, START);
      inTurn(pose, true);
    }
    if (action === "show") inTurn(mark, null, ticket);
    if (action === "all" || action === "none") {
      boxes.forEach((box) => (box.checked = action === "all" && box.defaultChecked));
      choose();
    }
    if (action === "reset" && confirm("Forget all your practice so far?")) {
      inTurn(() => storage.write("practice", (unsaved = null)));
      if (!name) inTurn(() => {
        quizPlaces.forget();
        listUnfinished();
      });
      inTurn(pose);
    }
  });
  house.watch(() => ticket && onward.hidden && inTurn(pose));

  if (!name && Rulebook.site) listUnfinished();
  if (chapter && score.at) next.textContent = score.at < length ? `Continue at question ${score.at + 1}` : "See my score";
  if (sheet?.chapters) part(".more").href = `?${links.query("quiz", { chapters: sheet.chapters })}`;
  if (sheet) part(".record").hidden = true;
  else if (linked.chapters) boxes.forEach((box) => (box.checked = linked.chapters.split(",").includes(box.value)));
  if (!chapter) inTurn(pose);
};
