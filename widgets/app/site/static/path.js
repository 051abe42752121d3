// ?step=<n> shows where the reader is on the learning path, what to try, and the way on. The home page resumes it.
import { quizPlaces } from "../../../pages/practice/quiz_places.js";
import * as address from "../../../static/scripts/address.js";
import { closest, find, findAllAs, findAs, findIfThere } from "../../../static/scripts/dom.js";
import { fieldsOf } from "../../../static/scripts/json.js";
import { storage, tabStorage } from "../../../static/scripts/storage.js";

const VERSION = 1;
/** Where this tab keeps the step that it is on, so that any page which a link leads to can offer the way back. */
const STEP = "path-step";

/**
 * A place is a step's rule, "quiz", "ship" or "finished": unlike a number, it keeps its meaning if the path changes.
 * @param {string} place
 */
const remember = (place) => storage.write("path", JSON.stringify({ version: VERSION, place }));

function remembered() {
  const { version, place } = fieldsOf(storage.parsed("path"));
  return version === VERSION && typeof place === "string" ? place : "";
}

function offerToResume() {
  const [onward, again] = ["#path-onward", "#path-again"].map((each) => findAs(HTMLAnchorElement, document, each));
  const place = remembered();
  const link = findAllAs(HTMLAnchorElement, document, "a[data-place]").find((each) => each.dataset.place === place);
  const target = new URL((link ?? again).href);
  // A quiz goes on in the edition that it was begun in.
  const begun = place === "quiz" && quizPlaces(storage).find((each) => each.name.includes("chapters=learning-path&") && each.at < each.length);
  const where = place === "quiz" ? "with the quiz" : place === "ship" ? "with a first turn" : `at step ${target.searchParams.get("step")}`;
  onward.href = begun ? `${target.pathname}?${begun.name}` : target.href;
  onward.textContent = link ? `Continue ${where}` : "Start the path";
  again.hidden = !link;
  find(document, "#path-finished").hidden = place !== "finished";
}

/** @param {HTMLElement | SVGElement} step Its notice. */
function showStep(step) {
  const tryIt = find(step, "[data-try]");
  const rule = tryIt.dataset.try ?? "";
  const calculator = findIfThere(document, `[data-name="${rule}"]`);
  const keepStep = () => tabStorage.write(STEP, JSON.stringify({ number: step.dataset.step, href: `${location.pathname}?${address.query}#${rule}` }));
  const show = (/** @type {boolean} */ isOn) => {
    step.toggleAttribute("hidden", !isOn);
    document.documentElement.classList.toggle("on-path", isOn);
  };
  show(true);
  remember(rule);
  keepStep();
  document.addEventListener("rulebook:changed", keepStep);
  document.getElementById(rule)?.after(find(document, ".notices")); // it floats, but Tab comes to it after the rule
  tryIt.hidden = !calculator;
  tryIt.addEventListener("click", () => {
    calculator?.closest("details:not([open])")?.toggleAttribute("open");
    calculator?.scrollIntoView();
    if (calculator) findIfThere(calculator, "[type=range], select")?.focus({ preventScroll: true });
  });
  find(step, "[data-leave]").addEventListener("click", () => {
    show(false);
    document.removeEventListener("rulebook:changed", keepStep);
    tabStorage.write(STEP, null);
    address.query.delete("step");
    address.update();
  });
}

function offerWayBack() {
  const [notice, { number, href }] = [find(document, "#path-return"), fieldsOf(tabStorage.parsed(STEP))];
  if (typeof href !== "string" || !href.startsWith("/")) return;
  Object.assign(find(notice, "a"), { href, textContent: `Back to step ${String(number)}` });
  notice.hidden = false;
  find(notice, "button").addEventListener("click", () => {
    notice.hidden = true;
    tabStorage.write(STEP, null);
  });
}

function followQuiz() {
  if (!["ship", "finished"].includes(remembered())) remember("quiz");
  document.addEventListener("rulebook:finished", () => {
    remember("ship");
    find(document, ".to-the-ship").hidden = false;
  });
}

/** The notice of the step that the address names. An older link may number it otherwise, so the rule that it leads to decides. */
function linkedStep() {
  const number = Number(address.query.get("step"));
  if (!number) return null;
  return closest(document.querySelector(`[data-try="${CSS.escape(location.hash.slice(1))}"]`), ".step") ?? findIfThere(document, `.step[data-step="${number}"]`);
}

export function startPath() {
  const isHome = document.getElementById("path-onward") !== null;
  const isQuiz = address.query.get("quiz.chapters") === "learning-path" && address.query.has("quiz.seed");
  const step = linkedStep();
  if (isHome) {
    offerToResume();
    addEventListener("pageshow", offerToResume); // Back may bring the page as it was left
  }
  if (isQuiz) followQuiz();
  if (remembered() === "ship" && document.querySelector('[data-panel="ship"]')) remember("finished");
  if (step) showStep(step);
  else if (isHome || isQuiz) tabStorage.write(STEP, null);
  else offerWayBack();
}
