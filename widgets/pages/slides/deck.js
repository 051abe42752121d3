// A lesson on the projector. Every slide is here already, so a change of slide asks nothing of Python.
/** @import { Drawn, Showing, SlidesGiven } from "../../static/messages.js" */
/** @import { Connection } from "../../static/scripts/connection.js" */
/** @import { Lesson } from "./lesson_store.js" */
import { keepAwake } from "../../static/scripts/awake.js";
import { forgetChart, watchCharts } from "../../static/scripts/charts.js";
import { closest, element, find, findAll, findAllAs, findAs } from "../../static/scripts/dom.js";
import { watchDoubleTaps } from "../../static/scripts/double_tap.js";
import * as house from "../../static/scripts/house.js";
import { fieldsOf } from "../../static/scripts/json.js";
import { decorate, paint } from "../../static/scripts/paint.js";
import { codeFigure, codeFor } from "../../static/scripts/qr.js";
import { site } from "../../static/scripts/site.js";
import { tabStorage } from "../../static/scripts/storage.js";
import { openPuzzle } from "../puzzles/puzzle.js";
import { fit, isOnPhone } from "./fitting.js";
import { actionFor } from "./keys.js";
import { lastSlide } from "./last_slide.js";
import { openPoll } from "./polling.js";
import { askedIn, slideName } from "./results.js";
import { openRail } from "./room_rail.js";

/** @typedef {Showing["phase"]} Phase */
/**
 * @typedef {object} Presented
 * @property {string} name Tells it from other lessons.
 * @property {Lesson} lesson
 * @property {Drawn} drawn
 * @property {string[]} paths Where each slide opens on a phone. The last is for the end of the lesson.
 */
/**
 * @typedef {object} DeckState
 * @property {Presented | null} presented
 * @property {number} number From 1. One past the last is the end of the lesson.
 * @property {Phase} phase
 * @property {Set<number>} revealed Going back finds these as they were left.
 * @property {boolean} showsNotes
 */

const REVEAL_LABELS = { posed: "Hide the answer", spread: "Show the guesses", revealed: "Reveal the answer", ended: "" };

/**
 * @param {string} name
 * @param {number} number
 * @returns {Phase}
 */
function phaseBeforeReload(name, number) {
  const last = fieldsOf(tabStorage.parsed("slide"));
  if (last.name !== name || last.number !== number) return "posed";
  return last.phase === "spread" || last.phase === "revealed" ? last.phase : "posed";
}

/**
 * @param {HTMLElement} deck
 * @param {Connection} connection
 * @param {SlidesGiven} given
 * @param {{ moved: (number: number) => void, leave: () => void }} page
 */
export function openDeck(deck, connection, given, page) {
  const button = (/** @type {string} */ action) => find(deck, `nav [data-do=${action}]`);
  const screen = find(deck, ".screen");
  const note = find(deck, ".note");
  const slideMenu = findAs(HTMLSelectElement, deck, "nav select");
  /** @type {DeckState} */
  const state = { presented: null, number: 0, phase: "posed", revealed: new Set(), showsNotes: false };
  const poll = openPoll(() => (state.phase === "ended" ? showSlide() : showAround()));
  const rail = openRail(deck, connection, poll);
  const isSurplusTap = watchDoubleTaps(deck);
  const tallyChart = element("div", { className: "tally" });
  let slide = element("div");
  let stopPuzzle = () => {};

  const total = () => state.presented?.drawn.slides.length ?? 0;
  const drawnSlide = () => state.presented?.drawn.slides[state.number - 1];
  const savedSlide = () => state.presented?.lesson.slides[state.number - 1];

  /** @returns {Phase[]} Those that this slide goes through. */
  function phases() {
    if (!drawnSlide()?.revealed) return [state.phase];
    return poll.tally()?.answered || state.phase === "spread" ? ["posed", "spread", "revealed"] : ["posed", "revealed"];
  }

  /** @type {(by: number) => Phase | undefined} */
  const phaseAt = (by) => phases()[phases().indexOf(state.phase) + by];

  function chartOfGuesses() {
    if (state.phase === "spread") return poll.tally()?.spread ?? "";
    if (state.phase === "revealed") return poll.tally()?.marked ?? "";
    return "";
  }

  /** All but the slide itself, so that a guess never disturbs a puzzle that is being played. */
  function showAround() {
    if (!state.presented) return;
    const tally = poll.tally();
    const chart = chartOfGuesses();
    paint(tallyChart, chart);
    slide.dataset.tally = chart ? state.phase : "";
    rail.show(slide.querySelector("[data-on-phones]") ? "" : (state.presented.paths[state.number - 1] ?? ""), Boolean(drawnSlide()?.is_guessed));
    const soFar = tally?.answered ? ` So far ${tally.right} of ${tally.answered} are right.` : "";
    note.textContent = `${savedSlide()?.note || "This slide has no note."}${soFar}`;
    note.hidden = !state.showsNotes;
    button("notes").ariaPressed = String(state.showsNotes);
    button("previous").ariaDisabled = String(state.number === 1);
    button("next").ariaDisabled = String(state.number > total());
    button("reveal").hidden = !drawnSlide()?.revealed;
    button("reveal").textContent = REVEAL_LABELS[phaseAt(1) ?? "posed"];
    slideMenu.value = String(state.number);
    Object.assign(findAs(HTMLProgressElement, deck, ":scope > progress"), { max: total() + 1, value: state.number });
    fit(screen, slide);
    watchCharts(tallyChart); // its width is known only now
  }

  function startPuzzle() {
    const puzzle = given.puzzles.find(({ id }) => id === savedSlide()?.id);
    if (!puzzle || !slide.querySelector(".desk")) return;
    slide.classList.add("puzzle", "current");
    const opened = openPuzzle(slide, puzzle, connection, () => {});
    opened.startAfresh();
    stopPuzzle = opened.retry;
  }

  /** A slide that sends the room to another page shows the way there. */
  async function showWayOnward() {
    const shown = slide;
    const link = slide.querySelector("[data-on-phones]");
    if (!link || !site || isOnPhone()) return;
    const code = await codeFor(connection, link.getAttribute("href") ?? "");
    shown.querySelector(".pictured")?.remove();
    shown.append(element("div", { className: "pictured" }, codeFigure(code, "Open it on your phone")));
    fit(screen, slide);
  }

  function showSlide() {
    if (!state.presented) return;
    const { name, lesson, drawn: all } = state.presented;
    const its = drawnSlide();
    const hadFocus = slide.contains(document.activeElement);
    stopPuzzle();
    resized.unobserve(slide);
    slide = element("div", { className: "slide" });
    if (its) paint(slide, state.phase === "revealed" ? its.revealed : its.posed);
    else slide.append(...lastSlide(askedIn(name, lesson.slides, all.slides, poll.state.results), all.worksheet, given));
    decorate(slide);
    for (const link of findAllAs(HTMLAnchorElement, slide, "a")) link.target = "_blank";
    slide.append(tallyChart);
    screen.replaceChildren(slide);
    screen.scrollTop = 0;
    if (hadFocus) deck.focus();
    startPuzzle();
    showWayOnward();
    showAround();
    resized.observe(slide);
  }

  /**
   * @param {number} wanted
   * @param {Phase} phase
   */
  function go(wanted, phase = "posed", isRedrawn = false) {
    if (!state.presented) return;
    const number = Math.min(Math.max(wanted, 1), total() + 1);
    const isSameSlide = number === state.number && ![phase, state.phase].includes("revealed");
    state.number = number;
    if (number > total()) state.phase = "ended";
    else state.phase = drawnSlide()?.revealed ? phase : "posed";
    if (state.phase === "revealed") state.revealed.add(number);
    else state.revealed.delete(number);
    const { name, lesson } = state.presented;
    tabStorage.write("slide", JSON.stringify({ name, number, phase: state.phase }));
    const forRoom = savedSlide() ? { ...savedSlide(), note: undefined, minutes: undefined } : null;
    poll.show(name, lesson.slides, {
      lesson: lesson.title, name: slideName(name, lesson.slides, number - 1), number, total: total(), slide: forRoom, house: house.readable(), phase: state.phase,
    });
    if (isSameSlide && !isRedrawn) showAround();
    else showSlide();
    page.moved(number);
  }

  /** @type {Record<string, (() => unknown) | undefined>} */
  const actions = {
    next() {
      if (state.number <= total()) go(state.number + 1);
    },
    previous() {
      if (state.number > 1) go(state.number - 1, state.revealed.has(state.number - 1) ? "revealed" : "posed");
    },
    forward: () => (phaseAt(1) ? go(state.number, phaseAt(1)) : actions.next?.()),
    back: () => (phaseAt(-1) ? go(state.number, phaseAt(-1)) : actions.previous?.()),
    reveal: () => go(state.number, phaseAt(1)),
    first: () => go(1),
    last: () => go(total() + 1),
    notes() {
      state.showsNotes = !state.showsNotes;
      showAround();
    },
    blank: () => deck.classList.toggle("blank-screen"),
    "full-screen": () => (document.fullscreenElement ? document.exitFullscreen() : deck.requestFullscreen?.())?.catch(() => {}),
    leave: page.leave,
    "open-room": rail.open,
    "close-room"() {
      if (confirm("Close the room? The phones will stop following, and its results will last only until you leave this page.")) poll.close();
    },
  };

  /** @param {KeyboardEvent} press */
  function pressed(press) {
    const action = actionFor(press);
    const dialog = deck.querySelector("dialog");
    if (!state.presented || !action || (dialog && press.key === "Escape")) return;
    press.preventDefault();
    if (press.repeat) return;
    if (dialog) dialog.close();
    else if (deck.classList.contains("blank-screen")) actions.blank?.();
    else actions[action]?.();
  }

  // The slide's own size changes when a puzzle is played.
  const resized = new ResizeObserver(() => requestAnimationFrame(() => {
    if (state.presented) fit(screen, slide);
  }));
  resized.observe(screen);
  // On the app's page the focus may be on a notice. This captures, so that a clicker can close a dialog too.
  (site ? document.body : deck).addEventListener("keydown", pressed, { capture: true });
  deck.addEventListener("click", ({ target, detail }) => {
    const action = closest(target, ":is(nav, aside) [data-do]")?.dataset.do;
    if (deck.classList.contains("blank-screen")) return actions.blank?.();
    // Next and Previous may be tapped quickly on purpose. A second tap on any other would undo the first, or give the answer away.
    if (!action || (isSurplusTap() && !["next", "previous"].includes(action))) return;
    if (detail) deck.focus(); // so that Space goes on, and does not press this again
    actions[action]?.();
  });
  slideMenu.addEventListener("change", () => go(Number(slideMenu.value)));
  button("full-screen").hidden = !document.fullscreenEnabled;

  return {
    /**
     * @param {Presented} presented
     * @param {number} number
     */
    async present(presented, number) {
      const isNew = presented.name !== state.presented?.name;
      if (!isNew && presented.drawn === state.presented?.drawn && number === state.number) return;
      const phase = phaseBeforeReload(presented.name, number);
      state.presented = presented;
      if (isNew) state.revealed.clear();
      const titles = presented.drawn.slides.map(({ title }, n) => `${n + 1} of ${total()}: ${title}`);
      slideMenu.replaceChildren(...[...titles, "The end"].map((title, n) => new Option(title, String(n + 1))));
      deck.hidden = false;
      keepAwake(true);
      go(number, phase, true);
      if (isNew) deck.focus();
      if (!site || isOnPhone()) return;
      // The codes are fetched while Python is awake, so that no later slide waits for it or has to wake it.
      for (const path of presented.paths) if (state.presented === presented) await codeFor(connection, path);
    },
    close() {
      if (!state.presented) return;
      stopPuzzle();
      poll.leave();
      findAll(deck, ".plot").forEach(forgetChart);
      paint(tallyChart, "");
      deck.querySelector("dialog")?.close();
      tabStorage.write("slide", null);
      state.presented = null;
      deck.hidden = true;
      keepAwake(false);
      if (document.fullscreenElement) document.exitFullscreen();
    },
  };
}
