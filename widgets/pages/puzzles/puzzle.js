// One puzzle: its orders, the turn as it plays out, and the verdict.
/** @import { Go, Played, PuzzleGiven, Refusal } from "../../static/messages.js" */
/** @import { Connection } from "../../static/scripts/connection.js" */
/** @import { Inputs } from "../../static/scripts/links.js" */
import { isRefusal } from "../../static/scripts/connection.js";
import { closest, element, find, findAll, findAs, findIfThere } from "../../static/scripts/dom.js";
import { fieldsOf } from "../../static/scripts/json.js";
import { paint } from "../../static/scripts/paint.js";
import { tabStorage } from "../../static/scripts/storage.js";
import { openControls } from "../calculator/controls.js";

/**
 * @typedef {object} PuzzleState
 * @property {"orders" | "waiting" | "playing" | "done"} phase
 * @property {Inputs} orders
 * @property {Played | null} played
 * @property {number} run Counts the attempts, so that the reply to one that was given up is dropped.
 * @property {number} timer
 */

/** Milliseconds to watch a frame, and to read its caption. */
const pause = (/** @type {string} */ caption) => Math.min(800 + 22 * caption.length, 3500);

/**
 * @param {HTMLElement} article
 * @param {PuzzleGiven} given
 * @param {Connection} connection
 * @param {(result: Played["result"]) => void} tried
 */
export function openPuzzle(article, { id, written, start, solution }, connection, tried) {
  const part = (/** @type {string} */ selector) => find(article, selector);
  const [stage, desk, caption, verdict, log, refused] = [".stage", ".desk", ".caption", ".verdict", ".log", ".refused"].map(part);
  const form = findAs(HTMLFormElement, article, "form");
  const opening = stage.innerHTML;
  const typed = fieldsOf(tabStorage.parsed(`orders:${id}`));
  /** @type {PuzzleState} */
  const state = {
    phase: "orders", played: null, run: 0, timer: 0,
    orders: Object.fromEntries(Object.entries(start).map(([name, value]) => [name, typeof typed[name] === "string" ? typed[name] : value])),
  };
  const controls = openControls(form, { start, only_if: {} }, setOrders);

  /**
   * @param {Inputs} changes
   * @param {Element} [typedIn]
   */
  function setOrders(changes, typedIn) {
    state.orders = { ...state.orders, ...changes };
    tabStorage.write(`orders:${id}`, JSON.stringify(state.orders));
    controls.show(state.orders, typedIn);
    paint(refused, "");
  }

  /**
   * Each phase hides the controls of the others, so it takes the focus that they had.
   * @param {PuzzleState["phase"]} phase
   * @param {HTMLElement} lead
   */
  function enter(phase, lead) {
    const hadFocus = article.contains(document.activeElement);
    clearTimeout(state.timer);
    article.dataset.phase = state.phase = phase;
    if (hadFocus) lead.focus({ preventScroll: true });
  }

  /** @param {number} number */
  function showFrame(number) {
    const frame = state.played?.frames.at(number);
    if (!frame) return;
    paint(stage, frame.stage);
    caption.textContent = frame.caption;
    findAll(log, "button").forEach((line, n, all) => (line.ariaCurrent = String(line === all.at(number))));
  }

  function finish() {
    if (!state.played) return;
    const retry = part('[data-do="retry"]');
    const onward = findIfThere(article, "[data-next]");
    const lead = onward && state.played.result === "par" ? onward : retry;
    for (const each of [retry, onward]) each?.classList.toggle("primary", each === lead);
    showFrame(-1);
    paint(verdict, state.played.verdict);
    verdict.dataset.result = state.played.result;
    enter("done", lead);
    article.dispatchEvent(new Event("rulebook:judged", { bubbles: true })); // any sooner, a new star would give the end away
    if (article.contains(document.activeElement)) lead.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} number */
  function playFrom(number) {
    const frame = state.played?.frames[number];
    if (!frame) return finish();
    showFrame(number);
    state.timer = setTimeout(() => playFrom(number + 1), pause(frame.caption));
  }

  function retry() {
    state.run++;
    state.played = null;
    paint(stage, opening);
    paint(verdict, "");
    caption.textContent = "";
    desk.style.minHeight = "";
    enter("orders", part('[data-do="go"]'));
  }

  /** @param {Inputs} orders */
  async function judge(orders) {
    /** @type {Go} */
    const request = { house: "default", puzzle: id, written, orders };
    return /** @type {Played | Refusal} */ (await connection.ask(request));
  }

  /** An answer that was shown is not the reader's own, so it is not recorded. */
  async function go(isOwn = true) {
    const run = ++state.run;
    desk.style.minHeight = `${desk.offsetHeight}px`; // or the links below would slide up under the finger
    part('[data-do="go"]').focus({ preventScroll: true }); // Safari gives a tapped button no focus
    enter("waiting", part('[data-do="skip"]'));
    caption.textContent = connection.isLive ? "" : "The book is still starting. Your orders will be played in a moment.";
    stage.scrollIntoView({ block: "nearest" });
    const reply = await judge(state.orders);
    if (!isRefusal(reply) && isOwn) tried(reply.result);
    if (run !== state.run) return;
    if (isRefusal(reply)) {
      retry();
      return paint(refused, reply.refusal);
    }
    state.played = reply;
    verdict.toggleAttribute("data-shown", !isOwn);
    caption.textContent = "";
    log.replaceChildren(...reply.frames.map((frame) => element("li", {}, element("button", { type: "button", className: "quiet" }, frame.caption))));
    part("details.done").hidden = reply.frames.length < 2;
    enter("playing", part('[data-do="skip"]'));
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) finish();
    else playFrom(0);
  }

  function showHint() {
    part(".hint").hidden = false;
    part('[data-do="hint"]').ariaExpanded = "true";
    part(".hint p").focus({ preventScroll: true });
    part(".hint").scrollIntoView({ block: "nearest" });
  }

  form.addEventListener("submit", () => {
    if (state.phase === "orders") go();
  });
  article.addEventListener("click", ({ target }) => {
    const action = closest(target, "[data-do]")?.dataset.do;
    const line = findAll(log, "button").findIndex((each) => each === target);
    if (action === "hint") showHint();
    if (action === "skip") finish();
    if (action === "retry") retry();
    if (action === "answer") {
      setOrders(solution);
      go(false);
    }
    if (line >= 0) showFrame(line);
    if (line >= 0 || action === "retry") stage.scrollIntoView({ block: "nearest" });
  });
  controls.show(state.orders);

  return {
    retry,
    /** Python in the browser reads the puzzle and finds its par while the reader thinks, so that Go need not wait for that. */
    prepare: () => void judge(solution),
    /** The next reader must not find the answer filled in. */
    startAfresh() {
      setOrders(start);
      retry();
      part(".hint").hidden = true;
      part('[data-do="hint"]').ariaExpanded = "false";
    },
  };
}
