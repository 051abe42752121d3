// ?step=<n> shows where the reader is on the learning path, what to try, and the way on. The home page resumes it.
import { quizPlaces } from "../../../pages/practice/quiz_places.js";
import * as address from "../../../static/scripts/address.js";
import { find, findAll, findAllAs, findAs, findIfThere } from "../../../static/scripts/dom.js";
import { fieldsOf } from "../../../static/scripts/json.js";
import { storage, tabStorage } from "../../../static/scripts/storage.js";
import { isReturn } from "./landing.js";

const VERSION = 1;
/** Where this tab keeps the step that it is on, so that any page which a link leads to can offer the way back. */
const STEP = "path-step";

/**
 * A place is a step's rule or puzzle, "quiz", "ship" or "finished": unlike a number, it keeps its meaning if the path changes.
 * @param {string} place
 */
const remember = (place) => storage.write("path", JSON.stringify({ version: VERSION, place }));

const atPlace = (/** @type {string} */ place) => `[data-place~="${CSS.escape(place)}"]`;

function remembered() {
  const { version, place } = fieldsOf(storage.parsed("path"));
  return version === VERSION && typeof place === "string" ? place : "";
}

function offerToResume() {
  const onward = findAs(HTMLAnchorElement, document, "#path-onward");
  const again = findAs(HTMLAnchorElement, document, "#path-again");
  const place = remembered();
  const link = findAllAs(HTMLAnchorElement, document, `a${atPlace(place)}`).at(0);
  const target = new URL((link ?? again).href);
  // A quiz goes on in the edition that it was begun in.
  const quizzes = place === "quiz" ? quizPlaces(storage) : [];
  const begun = quizzes.find((each) => each.name.includes("chapters=learning-path&") && each.at < each.length);
  let where = `at step ${target.searchParams.get("step")}`;
  if (place === "quiz") where = "with the quiz";
  if (place === "ship") where = "with a first turn";
  onward.href = begun ? `${target.pathname}?${begun.name}` : target.href;
  onward.textContent = link ? `Continue ${where}` : "Start the path";
  again.hidden = !link;
  find(document, "#path-finished").hidden = place !== "finished";
}

/**
 * The rule's heading goes to the top of the screen, unless that would leave the answer or its buttons under the notice.
 * @param {string} rule
 */
function landOnPicture(rule) {
  const section = document.getElementById(rule);
  const notices = find(document, ".notices");
  const calculator = findIfThere(document, `[data-name="${rule}"]`);
  section?.after(notices); // it floats, but Tab comes to it after the rule
  if (!section || !calculator) return;
  calculator.closest("details:not([open])")?.toggleAttribute("open");
  const room = notices.getBoundingClientRect().top - parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
  const mustShow = ".sentence, .blocks > div:not(:has(.plot) ~ *) .actions"; // no task uses a button under a chart
  const bottoms = findAll(calculator, mustShow).map((each) => each.getBoundingClientRect().bottom + 8);
  const past = Math.max(0, Math.max(...bottoms) - section.getBoundingClientRect().top - room);
  section.style.scrollMarginTop = `${-past}px`; // the browser makes its own jump to the anchor, perhaps later
  if (!isReturn()) section.scrollIntoView();
}

/**
 * A puzzle needs the whole screen, so the notice stands under it. Its own button then leads on along the path.
 * @param {HTMLElement} step
 * @param {string} puzzle
 */
function joinPuzzle(step, puzzle) {
  const article = document.getElementById(puzzle);
  const onward = findAs(HTMLAnchorElement, step, "a");
  article?.after(step);
  onward.addEventListener("click", noteTheEnd);
  const next = article ? findAllAs(HTMLAnchorElement, article, "[data-next]").at(0) : undefined;
  if (!next) return;
  const own = { href: next.getAttribute("href"), textContent: next.textContent };
  Object.assign(next, { href: onward.href, textContent: onward.textContent, onclick: noteTheEnd });
  find(step, "[data-leave]").addEventListener("click", () => Object.assign(next, own));
}

/** @param {Event} click */
function noteTheEnd({ currentTarget }) {
  if (!(currentTarget instanceof HTMLAnchorElement && currentTarget.search.includes("guide="))) return;
  remember("ship");
  tabStorage.write(STEP, null);
}

/** @param {HTMLElement} step Its notice. */
function showStep(step) {
  const [place] = (step.dataset.place ?? "").split(" ");
  const saveStep = () => tabStorage.write(STEP, JSON.stringify({ number: step.dataset.step, href: `${location.pathname}?${address.query}#${place}` }));
  const show = (/** @type {boolean} */ isOn) => {
    step.toggleAttribute("hidden", !isOn);
    document.documentElement.classList.toggle("on-path", isOn);
  };
  show(true);
  remember(place);
  saveStep();
  document.addEventListener("rulebook:changed", saveStep);
  if (step.classList.contains("of-puzzle")) joinPuzzle(step, place);
  else landOnPicture(place);
  find(step, "[data-leave]").addEventListener("click", () => {
    show(false);
    document.removeEventListener("rulebook:changed", saveStep);
    tabStorage.write(STEP, null);
    address.query.delete("step");
    address.update();
  });
}

function offerWayBack() {
  const notice = find(document, "#path-return");
  const { number, href } = fieldsOf(tabStorage.parsed(STEP));
  if (typeof href !== "string" || !href.startsWith("/")) return;
  Object.assign(find(notice, "a"), { href, textContent: `Back to step ${String(number)}` });
  notice.hidden = false;
  // These panels use the foot of the screen themselves, so there the notice does not float.
  findIfThere(document, '[data-panel="ship"], [data-panel="play"], [data-panel="slides"]')?.after(notice);
  find(notice, "button").addEventListener("click", () => {
    notice.hidden = true;
    tabStorage.write(STEP, null);
  });
}

/** The quiz once came before the guided turn, and a reader's place may still be there. */
function followQuiz() {
  document.addEventListener("rulebook:finished", () => {
    if (remembered() === "quiz") remember("ship");
    find(document, ".to-the-ship").hidden = remembered() === "finished";
  });
}

/** The notice of the step that the address names. An older link may number it otherwise, so the rule that it leads to decides. */
function linkedStep() {
  const number = Number(address.query.get("step"));
  if (!number) return null;
  return findIfThere(document, `.step${atPlace(location.hash.slice(1))}`) ?? findIfThere(document, `.step[data-step="${number}"]`);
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
