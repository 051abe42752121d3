// A panel of puzzles: which one shows, and the reader's progress. The address names the one that shows.
/** @import { Played, PuzzlesGiven } from "../../static/messages.js" */
/** @import { Connection } from "../../static/scripts/connection.js" */
/** @import { Entry } from "./record.js" */
import * as address from "../../static/scripts/address.js";
import { closest, dataOf, find, findAll, findAllAs, findIfThere } from "../../static/scripts/dom.js";
import { watchDoubleTaps } from "../../static/scripts/double_tap.js";
import { share } from "../../static/scripts/sharing.js";
import { site } from "../../static/scripts/site.js";
import { storage, watchKey } from "../../static/scripts/storage.js";
import { addToLesson } from "../slides/adding.js";
import { openPuzzle } from "./puzzle.js";
import { RECORD, entryAfter, readRecord, storeResult } from "./record.js";

const MARKS = { failed: "", solved: "✓ solved", par: "★ par" };

/** @param {string} hash */
const idIn = (hash) => new URLSearchParams(`id=${hash.slice(1)}`).get("id") ?? "";

/**
 * Go, Try again and Next each bring up something else under the finger. Taps on the orders all count, however quick.
 * @param {HTMLElement} root
 */
function dropSecondTaps(root) {
  const isSurplusTap = watchDoubleTaps(root);
  let hasChanged = false;
  root.addEventListener("click", (click) => {
    if (hasChanged && isSurplusTap()) {
      click.preventDefault();
      click.stopPropagation();
    } else hasChanged = closest(click.target, "[data-do], [data-next]") !== null;
  }, { capture: true });
}

/**
 * @param {HTMLElement} root
 * @param {Connection} connection
 */
export function startPuzzles(root, connection) {
  const { puzzles } = /** @type {PuzzlesGiven} */ (dataOf(root, "given"));
  const ids = puzzles.map((each) => each.id);
  const articles = findAll(root, ".puzzle");
  const followsAddress = Boolean(site) && ids.length > 1;
  /** @type {{ current: number, unsaved: Map<string, Entry> }} `unsaved` is what the browser could not store. */
  const state = { current: -1, unsaved: new Map() };
  dropSecondTaps(root);

  const opened = puzzles.map((given, n) => openPuzzle(articles[n], given, connection, (result) => tried(given.id, result)));
  const resultOf = (/** @type {string} */ id) => (state.unsaved.get(id) ?? readRecord(storage)?.get(id))?.result ?? "failed";

  /**
   * @param {string} id
   * @param {Played["result"]} result
   */
  function tried(id, result) {
    if (!storeResult(storage, id, result)) state.unsaved.set(id, entryAfter(state.unsaved.get(id) ?? readRecord(storage)?.get(id), result));
  }

  function showProgress() {
    const results = new Map(ids.map((id) => [id, resultOf(id)]));
    const atPar = ids.filter((id) => results.get(id) === "par").length;
    const isUnreadable = readRecord(storage) === null;
    for (const mark of findAll(root, "[data-mark]")) mark.textContent = MARKS[results.get(mark.dataset.mark ?? "") ?? "failed"];
    findIfThere(root, "[data-tally]")?.replaceChildren(`You have solved ${atPar} of ${ids.length} at par.`);
    find(root, '[data-trouble="unreadable"]').hidden = !isUnreadable;
    find(root, '[data-trouble="unsaved"]').hidden = isUnreadable || !state.unsaved.size;
  }

  /** @param {number} number */
  function show(number) {
    if (number === state.current) return;
    opened[state.current]?.retry();
    state.current = number;
    if (site?.edition === "static") opened[number].prepare();
    showProgress();
    articles.forEach((article, n) => article.classList.toggle("current", n === number));
    findAllAs(HTMLAnchorElement, root, "nav a").forEach((link, n) => (link.ariaCurrent = String(n === number)));
  }

  /** @param {string} hash */
  function goTo(hash) {
    const number = ids.indexOf(idIn(hash));
    if (number < 0 && hash !== "#all-puzzles") return;
    if (number >= 0) show(number);
    const section = number >= 0 ? articles[number] : find(root, "nav");
    find(section, "h2").focus({ preventScroll: true });
    section.scrollIntoView();
  }

  function forget() {
    if (!confirm("Forget which puzzles you have solved?")) return;
    storage.write(RECORD, null);
    state.unsaved.clear();
    for (const each of opened) each.startAfresh();
    showProgress();
  }

  root.addEventListener("click", (click) => {
    const button = closest(click.target, "[data-do]");
    const hash = closest(click.target, 'a[href^="#"]')?.getAttribute("href");
    if (hash && !followsAddress) click.preventDefault();
    if (hash) goTo(hash);
    if (button?.dataset.do === "forget") forget();
    if (button?.dataset.do === "add") addToLesson({ kind: "puzzle", id: ids[state.current] });
    if (button?.dataset.do !== "share") return;
    const presented = address.query.get("present");
    share(button.parentElement ?? button, new URLSearchParams(presented ? { present: presented } : {}), ids[state.current]);
  });
  root.addEventListener("rulebook:judged", showProgress);
  watchKey(RECORD, showProgress);

  const linked = followsAddress ? ids.indexOf(idIn(location.hash)) : -1;
  const unsolved = Math.max(0, ids.findIndex((id) => resultOf(id) !== "par"));
  show(linked >= 0 ? linked : unsolved);
  if (followsAddress) addEventListener("hashchange", () => (location.hash ? goTo(location.hash) : show(unsolved)));
}
