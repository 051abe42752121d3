// Which puzzles the reader has solved. docs/formats.md gives the format.
/** @import { Played } from "../../static/messages.js" */
/** @import { Store } from "../../static/scripts/storage.js" */
import { fieldsOf, isRecord } from "../../static/scripts/json.js";

/** @typedef {{ tries: number, result: Played["result"] }} Entry The result is the best so far. */

export const RECORD = "puzzles";
const VERSION = 1;
/** @type {Played["result"][]} Worst first. */
const RESULTS = ["failed", "solved", "par"];

/**
 * By puzzle. Null if the record is damaged, or newer than this book.
 * @param {Store} store
 */
export function readRecord(store) {
  /** @type {Map<string, Entry>} */
  const entries = new Map();
  if (store.read(RECORD) === null) return entries;
  const { version, puzzles } = fieldsOf(store.parsed(RECORD));
  if (version !== VERSION || !isRecord(puzzles)) return null;
  for (const [id, entry] of Object.entries(puzzles)) {
    const { tries, result } = fieldsOf(entry);
    const known = RESULTS.find((each) => each === result);
    if (typeof tries !== "number" || !known) return null;
    entries.set(id, { tries, result: known });
  }
  return entries;
}

/** @type {(before: Entry | undefined, result: Played["result"]) => Entry} */
export const entryAfter = (before, result) => ({
  tries: (before?.tries ?? 0) + 1,
  result: before && RESULTS.indexOf(before.result) > RESULTS.indexOf(result) ? before.result : result,
});

/**
 * Adds one try to the record as it is stored now, so that two tabs lose nothing of each other's. False if it cannot.
 * @param {Store} store
 * @param {string} id
 * @param {Played["result"]} result
 */
export function storeResult(store, id, result) {
  const entries = readRecord(store);
  if (!entries) return false;
  entries.set(id, entryAfter(entries.get(id), result));
  return store.write(RECORD, JSON.stringify({ version: VERSION, puzzles: Object.fromEntries(entries) }));
}
