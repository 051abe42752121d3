// How far the reader has got in each quiz that has an end: a worksheet, or a chapter's check.
/** @import { Inputs } from "../../static/scripts/links.js" */
/** @import { Store } from "../../static/scripts/storage.js" */
import { fieldsOf, itemsOf } from "../../static/scripts/json.js";
import { queryFor } from "../../static/scripts/links.js";

const KEY = "quizzes";
const VERSION = 1;
const MOST = 20;

/** @typedef {{ at: number, right: number }} Score */
/** @typedef {Score & { name: string, length: number, house: string }} Place */

/**
 * The same for every link to one sheet, however the link spells it.
 * @param {Inputs} sheet
 */
export function sheetName({ seed, count, chapters, rules, version = "1", edition = "1" }) {
  const sorted = (/** @type {string} */ names) => names.split(",").sort().join();
  /** @type {Inputs} */
  const subjects = {};
  if (chapters !== undefined) subjects.chapters = sorted(chapters);
  if (rules !== undefined) subjects.rules = sorted(rules);
  return String(queryFor("quiz", { seed, count, ...subjects, version, edition }));
}

/** @param {Store} store */
const isFromNewerRelease = (store) => Number(fieldsOf(store.parsed(KEY)).version) > VERSION;

/**
 * The latest first.
 * @param {Store} store
 * @returns {Place[]}
 */
export function quizPlaces(store) {
  if (isFromNewerRelease(store)) return [];
  return itemsOf(fieldsOf(store.parsed(KEY)).places).map(fieldsOf).flatMap(({ name, at, right, length, house }) => {
    if (typeof name !== "string" || typeof at !== "number" || typeof right !== "number") return [];
    const isScore = [at, right].every(Number.isInteger) && right >= 0 && right <= at;
    return isScore ? [{ name, at, right, length: Number(length), house: String(house) }] : [];
  });
}

/**
 * A place with nothing answered is forgotten. What a newer release wrote is left alone.
 * @param {Store} store
 * @param {Place} place
 */
export function storeQuizPlace(store, place) {
  if (isFromNewerRelease(store)) return;
  const others = quizPlaces(store).filter(({ name }) => name !== place.name);
  store.write(KEY, JSON.stringify({ version: VERSION, places: (place.at ? [place, ...others] : others).slice(0, MOST) }));
}

/** @param {Store} store */
export const forgetQuizPlaces = (store) => store.write(KEY, null);
