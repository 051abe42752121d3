// A calculator: keeps its inputs as text, asks Python what they give, and never leaves an old figure showing.
/** @import { AnswerFacts, Calculate, CalculatorGiven, Refusal, Result } from "../../static/messages.js" */
/** @import { Connection } from "../../static/scripts/connection.js" */
/** @import { Inputs } from "../../static/scripts/links.js" */
import * as address from "../../static/scripts/address.js";
import { isRefusal } from "../../static/scripts/connection.js";
import { closest, dataOf, element, find, findAll, findAs } from "../../static/scripts/dom.js";
import { watchDoubleTaps } from "../../static/scripts/double_tap.js";
import * as house from "../../static/scripts/house.js";
import { normalize } from "../../static/scripts/house_rules.js";
import { areEqual, fieldsOf } from "../../static/scripts/json.js";
import { latestOnly } from "../../static/scripts/latest.js";
import { queryFor } from "../../static/scripts/links.js";
import { paint } from "../../static/scripts/paint.js";
import { share, unshare } from "../../static/scripts/sharing.js";
import { site } from "../../static/scripts/site.js";
import { openQueue } from "../../static/scripts/taps.js";
import { addToLesson } from "../slides/adding.js";
import { Answers } from "./answers.js";
import { openControls } from "./controls.js";
import { offerShip } from "./ship_offer.js";

/**
 * @typedef {object} CalculatorState
 * @property {Inputs} inputs
 * @property {Set<string>} unsent The inputs changed here that have not been sent to Python.
 * @property {string | null} ownHouse In force here, whatever the reader's are.
 * @property {Inputs | null} nextStep The inputs one step on, if a slider has just been moved one step.
 * @property {AnswerFacts} facts Of the answer that shows.
 * @property {boolean} isCurrent The answer that shows is for these inputs.
 * @property {boolean} isPending The answer is out of date, and hidden.
 */

/** @type {AnswerFacts} */
const NO_FACTS = { offers: {}, marks: { labels: [], counters: [] } };
/** How long an old answer may stay while the new one is on its way, in milliseconds. */
const PATIENCE = 400;

/**
 * @param {HTMLElement} root
 * @param {Connection} connection
 */
export function startCalculator(root, connection) {
  const id = root.dataset.name ?? "";
  const given = /** @type {CalculatorGiven} */ (dataOf(root, "given"));
  const [result, status, blocks, tools] = [".result", ".status", ".blocks", ".tools"].map((part) => find(root, part));
  /** Names this copy of the calculator, where a notebook shows several. */
  const view = String(Math.random());
  const linked = address.hasInputs(id) ? { ...given.always_linked, ...address.inputs(id) } : {};
  for (const [key, text] of queryFor(id, linked)) address.query.set(key, text);
  /** What the address need not hold. */
  const unlinked = Object.fromEntries(Object.entries(given.start).filter(([name]) => !(name in given.always_linked)));

  /** @type {CalculatorState} */
  const state = {
    inputs: { ...given.start, ...linked }, unsent: new Set(Object.keys(linked)), ownHouse: given.own_house, nextStep: null,
    facts: given.facts, isCurrent: true, isPending: false,
  };
  const answers = new Answers(connection, given.is_books);
  const houseText = () => normalize(state.ownHouse ?? house.text());
  const controls = openControls(findAs(HTMLFormElement, root, "form"), given, set);
  const isSurplusTap = watchDoubleTaps(root);
  let hideTimer = 0;
  /** @type {Element | undefined} The button last tapped, which stays under the finger if the answer above it grows. */
  let lastTapped;

  /** @param {boolean} isPending */
  function showPending(isPending) {
    state.isPending = isPending;
    result.classList.toggle("pending", isPending);
    controls.markBoard((isPending ? NO_FACTS : state.facts).marks);
  }

  /** What shows is out of date. If the new answer is slow, it is hidden. */
  function markStale() {
    state.isCurrent = false;
    if (!hideTimer) hideTimer = setTimeout(() => showPending(true), connection.isLive ? PATIENCE : 0);
  }

  /** @param {Result | Refusal} reply */
  function show(reply) {
    const answer = isRefusal(reply) ? { ...NO_FACTS, status: reply.refusal, blocks: [] } : reply;
    const topBefore = lastTapped?.getBoundingClientRect().top ?? 0;
    clearTimeout(hideTimer);
    hideTimer = 0;
    state.facts = answer;
    state.isCurrent = true;
    showPending(false);
    paint(status, answer.status);
    const old = findAll(blocks, ":scope > div");
    answer.blocks.forEach((html, n) => paint(old[n] ?? blocks.appendChild(element("div")), html));
    for (const block of old.slice(answer.blocks.length)) {
      paint(block, "");
      block.remove();
    }
    if (lastTapped?.isConnected) scrollBy(0, lastTapped.getBoundingClientRect().top - topBefore);
  }

  /** @type {(inputs: Inputs) => Calculate} */
  const requestFor = (inputs) => ({ inputs, changed: [...state.unsent], view, house: houseText() });

  const answering = latestOnly(async (isOutdated) => {
    const request = requestFor(state.inputs);
    state.unsent.clear();
    const reply = await answers.ask(request);
    if (isOutdated() && (state.isPending || state.isCurrent)) return;
    show(reply);
    if (isOutdated()) return markStale();
    // A link may spell a choice its own way. What the reader types is left as typed.
    if (!isRefusal(reply) && !controls.hasFocus()) controls.show(reply.inputs);
    if (state.nextStep) await answers.askAhead(requestFor(state.nextStep));
  });

  function ask(isOutOfDate = true) {
    const known = answers.known(requestFor(state.inputs));
    if (known) show(known);
    else if (isOutOfDate) markStale();
    answering.run();
  }

  /**
   * @param {Record<string, unknown>} values
   * @param {Element} [typedIn]
   */
  function set(values, typedIn, isFromPython = false) {
    const before = state.inputs;
    if (!taps.waiting.length) lastTapped = undefined;
    state.inputs = Object.fromEntries(Object.keys(given.start).map((name) => [name, String(values[name] ?? state.inputs[name])]));
    for (const name of Object.keys(values)) {
      if (isFromPython) state.unsent.delete(name);
      else state.unsent.add(name);
    }
    controls.show(state.inputs, typedIn);
    state.nextStep = controls.nextStep(before, state.inputs);
    ask();
    if (!taps.waiting.length) controls.unfold(state.inputs); // a tap on the picture leaves the folds shut
    address.follow(id, state.inputs, unlinked);
    unshare(root);
    showShipOffer?.();
    root.dispatchEvent(new Event("rulebook:changed", { bubbles: true }));
  }

  // A button such as "Hit for 5" sets the inputs that follow from one answer, so each tap waits for its own.
  const taps = openQueue(root, tools, {
    ready: answering.idle,
    state: () => JSON.stringify(state.inputs),
    changed: "The inputs were changed first.",
    async make(/** @type {string} */ offer) {
      if (!(offer in state.facts.offers)) return { why: "By then it was no longer on offer." };
      set(state.facts.offers[offer]);
      address.updateNow();
    },
  });

  /** A club's own calculator runs only on its page, so its slide leads there. */
  function asSlide() {
    const slide = { kind: "calculator", id, inputs: state.inputs, house: normalize(state.ownHouse ?? house.readable()) };
    return given.is_books ? slide : { ...slide, page: site?.page, title: given.title.slice(0, 80) };
  }

  /** @param {MouseEvent} click */
  function tapped({ target }) {
    const button = closest(target, "[data-offer], [data-tap], [data-roll], [data-set], [data-share], [data-do]");
    if (!button) return;
    const { offer, repeats, roll, share: link, do: action } = button.dataset;
    if (isSurplusTap()) {
      if (offer) taps.ignoreSecondTap(offer);
    } else if (offer) {
      lastTapped = button;
      taps.add({ action: offer, label: offer, repeats: Boolean(repeats) });
    } else if (roll) set(Object.fromEntries(roll.split(" ").map((name) => [name, 1 + Math.floor(Math.random() * 6)])));
    else if (action === "reset") set(given.start);
    else if (action === "add") addToLesson(asSlide());
    else if (action === "share") {
      const query = queryFor(id, state.inputs);
      if (address.query.has("present")) query.set("present", id);
      share(tools, query, id);
    } else if (link) {
      const [page, query] = link.split("?");
      share(button.parentElement ?? button, new URLSearchParams(query), "", page);
    } else if (!action) set(fieldsOf(dataOf(button, "tap" in button.dataset ? "tap" : "set")));
  }

  root.addEventListener("click", tapped);
  root.addEventListener("rulebook:set", ({ detail }) => set(detail));
  house.watch(() => {
    if (given.takes_house || !site) ask(given.takes_house);
  });
  connection.onPush = (pushed) => {
    if (pushed.inputs && pushed.view !== view) set(pushed.inputs, undefined, true);
    if (!pushed.house) return;
    state.ownHouse = pushed.house;
    find(root, ".own-house").hidden = false;
    ask();
  };

  /** @param {Inputs} inputs */
  function takeShipOffer(inputs) {
    if (!isSurplusTap()) set(inputs);
  }

  const showShipOffer = site && given.is_books ? offerShip(root, { start: given.start, current: () => state.inputs, set: takeShipOffer }) : null;

  const isShown = areEqual(state.inputs, { ...given.start, ...given.answered_inputs });
  const isRight = isShown && (!given.takes_house || houseText() === normalize(given.answered_house));
  if (!isRight) {
    controls.show(state.inputs);
    controls.unfold(state.inputs);
  }
  controls.showBoard(state.inputs);
  showPending(!isRight);
  // Even where the page came with the right answer, the widget's traits must hear of the link.
  if (!isRight || state.unsent.size || (given.takes_house && houseText() !== "default")) ask(!isRight);
  taps.resume();
}
