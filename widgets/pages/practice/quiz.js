// A quiz: it poses a question, has the answer marked, and goes on to the next.
/** @import { Ask, Asked, QuizGiven } from "../../static/messages.js" */
/** @import { Connection } from "../../static/scripts/connection.js" */
/** @import { Failure } from "../../static/scripts/queue.js" */
/** @import { Score } from "./quiz_places.js" */
import * as address from "../../static/scripts/address.js";
import { isRefusal } from "../../static/scripts/connection.js";
import { closest, dataOf, element, find, findAllAs, findAs, findIfThere } from "../../static/scripts/dom.js";
import { watchDoubleTaps } from "../../static/scripts/double_tap.js";
import * as house from "../../static/scripts/house.js";
import { areEqual, fieldsOf } from "../../static/scripts/json.js";
import { queryFor } from "../../static/scripts/links.js";
import { paint } from "../../static/scripts/paint.js";
import { site } from "../../static/scripts/site.js";
import { storage, tabStorage } from "../../static/scripts/storage.js";
import { openQueue } from "../../static/scripts/taps.js";
import { addToLesson } from "../slides/adding.js";
import { openLearnerRecord } from "./learner.js";
import { forgetQuizPlaces, storeQuizPlace, quizPlaces } from "./quiz_places.js";
import { whichQuiz } from "./which_quiz.js";

/** @typedef {Asked["ticket"]} Ticket */
/** @typedef {{ do: "mark", quiz: string, ticket: Ticket | null, answer: string | null }} Mark An answer of null gives up. */
/** @typedef {Mark | { do: "pose" | "next" | "restart" | "reset" }} Action */

/**
 * @typedef {object} QuizState
 * @property {Score} score
 * @property {Ticket | null} ticket Names the question that shows.
 * @property {boolean} isBetween It waits to be told to go on: before a check, after a marking, or at the end.
 * @property {string | null} answered The answer last marked.
 * @property {string[]} topics
 */

const START = { at: 0, right: 0 };

const unfinishedSheets = () => quizPlaces(storage).filter((place) => place.name.startsWith("quiz.") && place.at < place.length).map((place) => {
  const query = new URLSearchParams(place.name);
  const title = query.get("quiz.chapters") === "learning-path" ? "the learning path’s quiz" : `worksheet ${query.get("quiz.seed")}`;
  query.set("house", place.house);
  return element("p", {}, element("a", { href: `?${query}` }, `Continue ${title}, at question ${place.at + 1} of ${place.length}`));
});

/**
 * @param {HTMLElement} root
 * @param {Connection} connection
 */
export function startQuiz(root, connection) {
  const given = /** @type {QuizGiven} */ (dataOf(root, "given"));
  const { chapter, usual_topics, chapters } = given;
  const part = (/** @type {string} */ selector) => find(root, selector);
  const [asked, marked, onward, next] = [".asked", ".marked", ".onward", ".onward button"].map(part);
  const boxes = findAllAs(HTMLInputElement, root, ".record input");
  const { name, length, sheet, topics } = whichQuiz(given, boxes.map((box) => box.value));
  const { at, right } = quizPlaces(storage).find((place) => place.name === name && place.at <= length) ?? START;
  const record = openLearnerRecord(root, connection);

  /** @type {QuizState} */
  const state = { score: { at, right }, ticket: null, isBetween: Boolean(chapter), answered: null, topics };
  const isOver = () => state.score.at >= length && length > 0;
  const field = () => findAllAs(HTMLInputElement, asked, "input").at(0);
  const typedKey = `answer:${name}`;

  /** @param {Score} score */
  function setScore(score) {
    state.score = score;
    if (name) storeQuizPlace(storage, { name, ...score, length, house: house.text() });
  }

  /** @param {Omit<Ask, "house">} about */
  const ask = (about) => record.ask({ chapters: state.topics.join(), ...about });

  function showProgress() {
    state.isBetween = isOver();
    onward.hidden = !state.isBetween;
    part(".restart").hidden = isOver() || !name || !state.score.at;
    part(".more").hidden = !(isOver() && sheet && site);
    if (length < Infinity) part(".count").textContent = isOver() ? "Finished" : `Question ${state.score.at + 1} of ${length}`;
  }

  /** @param {Asked} reply */
  function showQuestion({ ticket, question }) {
    state.ticket = ticket;
    part(".to-lesson").hidden = false;
    paint(asked, question);
    const typed = fieldsOf(tabStorage.parsed(typedKey));
    if (areEqual(typed.ticket, ticket)) field()?.setAttribute("value", String(typed.text));
  }

  function showScore() {
    paint(asked, `<p class="prompt">You had <strong>${state.score.right} of ${length}</strong> right.</p>`);
    next.textContent = "Go again";
    if (chapter) setScore(START); // a finished sheet keeps its score, to show the teacher
    state.score = START;
    root.dispatchEvent(new Event("rulebook:finished", { bubbles: true }));
  }

  async function pose(takesFocus = false) {
    showProgress();
    state.ticket = null;
    part(".to-lesson").hidden = true;
    paint(marked, "");
    paint(asked, '<p class="fine">Getting a question ready…</p>');
    if (isOver()) showScore();
    else {
      if (!state.score.at) setScore(START);
      const reply = await ask(sheet ? { ticket: { ...sheet, at: state.score.at } } : {});
      if (isRefusal(reply)) paint(asked, reply.refusal);
      else showQuestion(reply);
      part(".mend").hidden = !("damaged" in reply);
    }
    if (!takesFocus) return;
    (field() ?? asked).focus({ preventScroll: true });
    part(".quiz").scrollIntoView({ block: "nearest" }); // a long marking has gone, and the page may have shrunk past it
  }

  /**
   * @param {Mark} action
   * @returns {Promise<Failure | void>}
   */
  async function mark({ quiz, ticket, answer }) {
    if (quiz !== name) return { why: "It was for another quiz." };
    if (state.ticket && !areEqual(ticket, state.ticket)) return { why: "The question had changed by then." };
    if (state.ticket && state.isBetween) return { why: "The question had been marked by then.", isSaid: answer === state.answered };
    const reply = await ask({ ticket, answer, gives_up: answer === null });
    if (isRefusal(reply)) return paint(marked, reply.refusal);
    if (!state.ticket) { // the page was reloaded while the answer waited
      showProgress();
      showQuestion(reply);
    }
    paint(marked, reply.feedback ?? "");
    if (!reply.readable) return;
    tabStorage.write(typedKey, null);
    setScore({ at: state.score.at + 1, right: state.score.right + Number(reply.correct) });
    state.answered = answer;
    state.isBetween = true;
    findAs(HTMLFieldSetElement, asked, "fieldset").disabled = true;
    next.textContent = state.score.at < length ? "Next question" : "See my score";
    onward.hidden = false;
    next.focus();
  }

  /** @param {Action} action */
  async function make(action) {
    switch (action.do) {
      case "mark": return mark(action);
      case "pose": return pose();
      case "next": return state.isBetween ? pose(true) : undefined; // or it would throw away the question that has come
      case "restart":
        setScore(START);
        return pose(true);
      case "reset":
        record.reset();
        if (!name) {
          forgetQuizPlaces(storage);
          part(".unfinished").replaceChildren();
        }
        return pose();
    }
  }

  const taps = openQueue(root, marked, { make, state: house.text, changed: "The house rules were changed first." });
  const isSurplusTap = watchDoubleTaps(root);

  /** @param {string | null} text Null gives up. */
  function answer(text) {
    const label = text === null ? "Show me" : `Answer: ${text}`;
    taps.add({ action: { do: "mark", quiz: name, ticket: state.ticket, answer: text }, label, repeats: true });
  }

  const showTopics = () => boxes.forEach((box) => (box.checked = state.topics.includes(box.value)));

  /** @param {string[]} chosen */
  function choose(chosen) {
    state.topics = chosen;
    showTopics();
    address.follow("quiz", { chapters: chosen.join() }, { chapters: usual_topics.join() });
    taps.add({ action: { do: "pose" } });
  }

  asked.addEventListener("input", () => tabStorage.write(typedKey, JSON.stringify({ ticket: state.ticket, text: field()?.value })));
  asked.addEventListener("submit", (event) => {
    event.preventDefault();
    answer(field()?.value ?? event.submitter?.getAttribute("value") ?? "");
  });
  findIfThere(root, ".record")?.addEventListener("change", () => choose(boxes.filter((box) => box.checked).map((box) => box.value)));
  root.addEventListener("click", (click) => {
    if (closest(click.target, "button") && isSurplusTap()) return click.preventDefault(); // it would answer a question unread
    const action = closest(click.target, "[data-do]")?.dataset.do;
    if (action === "next") taps.add({ action: { do: "next" } });
    if (action === "show") answer(null);
    if (action === "add") addToLesson({ kind: "question", ticket: state.ticket, house: house.readable() });
    if (action === "all" || action === "none") choose(action === "all" ? chapters : []);
    if (action === "restart" && confirm("Forget these answers, and go back to question 1?")) taps.add({ action: { do: "restart" } });
    if (action === "reset" && confirm("Forget all your practice so far?")) taps.add({ action: { do: "reset" } });
  });
  house.watch(() => {
    if (!state.isBetween) taps.add({ action: { do: "pose" } });
  });

  showTopics();
  if (!name && site) part(".unfinished").replaceChildren(...unfinishedSheets());
  if (chapter && at) next.textContent = at < length ? `Continue at question ${at + 1}` : "See my score";
  if (sheet) {
    if (sheet.chapters) part(".more").setAttribute("href", `?${queryFor("quiz", { chapters: sheet.chapters })}`);
    address.follow("quiz", sheet, {});
    part(".record").hidden = true;
  }
  // A tap that outlived a reload may bring a question of its own.
  const needsQuestion = !chapter && taps.waiting.every(({ action }) => action.do === "next");
  taps.resume(needsQuestion ? { do: "pose" } : undefined)?.then(() => {
    if (!needsQuestion && !state.ticket && !state.isBetween) taps.add({ action: { do: "pose" } });
  });
}
