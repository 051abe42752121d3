// ?step=<n> shows where the reader is on the learning path, what to try, and the way on. The home page resumes it.
(() => {
  const VERSION = 1;
  /** A place is a step's rule, "quiz", "ship" or "finished": unlike a number, it keeps its meaning if the path changes. */
  const remember = (place) => storage.write("path", JSON.stringify({ version: VERSION, place }));

  function remembered() {
    try {
      const { version, place } = JSON.parse(storage.read("path"));
      return version === VERSION ? place : null;
    } catch { return null; }
  }

  function offerToResume() {
    const [onward, again, finished] = ["onward", "again", "finished"].map((id) => document.getElementById(`path-${id}`));
    const place = remembered();
    const link = [...document.querySelectorAll("a[data-place]")].find((each) => each.dataset.place === place);
    const where = { quiz: "with the quiz", ship: "with a first turn" }[place] ?? (link && `at step ${new URL(link.href).searchParams.get("step")}`);
    onward.href = (link ?? again).href;
    // A quiz goes on in the edition that it was begun in.
    const begun = place === "quiz" && quizPlaces.all().find((each) => each.name.includes("chapters=learning-path&") && each.at < each.length);
    if (begun) onward.setAttribute("href", `${new URL(link.href).pathname}?${begun.name}`);
    onward.textContent = link ? `Continue ${where}` : "Start the path";
    again.hidden = !link;
    finished.hidden = place !== "finished";
  }

  function showStep(step) {
    step.hidden = false;
    document.documentElement.classList.add("on-path");
    const tryIt = step.querySelector("[data-try]");
    remember(tryIt.dataset.try);
    document.getElementById(tryIt.dataset.try).after(step.parentElement); // it floats, but Tab comes to it after the rule
    const calculator = document.querySelector(`[data-name="${tryIt.dataset.try}"]`);
    tryIt.hidden = !calculator;
    tryIt.addEventListener("click", () => {
      calculator.closest("details:not([open])")?.toggleAttribute("open");
      calculator.scrollIntoView();
      calculator.querySelector("[type=range], select").focus({ preventScroll: true });
    });
    step.querySelector("[data-leave]").addEventListener("click", () => {
      step.hidden = true;
      document.documentElement.classList.remove("on-path");
      links.params.delete("step");
      links.update();
    });
  }

  if (document.getElementById("path-onward")) {
    offerToResume();
    addEventListener("pageshow", offerToResume); // Back may bring the page as it was left
  }
  if (remembered() === "ship" && document.querySelector('[data-panel="ship"]')) remember("finished");
  const number = Number(new URLSearchParams(location.search).get("step"));
  // An older link may number its step otherwise, so the rule that it leads to decides.
  const byRule = number && document.querySelector(`[data-try="${CSS.escape(location.hash.slice(1))}"]`)?.closest(".step");
  const step = byRule || document.querySelector(`.step[data-step="${number}"]`);
  if (step) showStep(step);
  if (links.params.get("quiz.chapters") === "learning-path" && links.params.has("quiz.seed")) {
    if (!["ship", "finished"].includes(remembered())) remember("quiz");
    const finish = () => {
      remember("ship");
      document.querySelector(".to-the-ship").hidden = false;
    };
    document.addEventListener("rulebook:finished", finish);
    if (document.querySelector(".quiz .count").textContent === "Finished") finish();
  }
})();
