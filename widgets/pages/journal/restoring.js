// What restoring a backup would write, and writing all of it or none.
/** @import { Store } from "../../static/scripts/storage.js" */
/** @import { Backup, Records } from "./backup_file.js" */
import { fieldsOf, parsed } from "../../static/scripts/json.js";
import { newShipId } from "../ship/hangar.js";
import { kindOf } from "./backup_file.js";

/** @typedef {Map<string, string | null>} Writes By key. Null removes it. */
/**
 * @typedef {object} Plan
 * @property {Writes} adds What is missing here.
 * @property {Writes} replaces What is here with other contents, and what stands or falls with that.
 * @property {string[]} beside The backup's ships whose ids other ships have here.
 * @property {string[]} same The backup's ships that are here already.
 */

const shipsIn = (/** @type {Records} */ records) => [...records].filter(([key]) => kindOf(key) === "ship");

/** The set-up's forms outlast a game. Any other means something only in the game that it was typed in. */
const isOfGame = (/** @type {string} */ key) => key.startsWith("typed:game:") && !/^typed:game:(setup|fleet-list)$/.test(key);

/**
 * The key that each of the backup's ships has here, or will have. A ship here stands for only one of them, so twins stay twins.
 * @param {Records} records
 * @param {Records} here
 */
function shipKeys(records, here) {
  const keys = new Map(shipsIn(records).filter(([key, text]) => here.get(key) === text).map(([key]) => [key, key]));
  const taken = new Set(keys.keys());
  const shipsHere = shipsIn(here);
  for (const [key, text] of shipsIn(records).filter(([each]) => !keys.has(each))) {
    const twin = shipsHere.find(([its, save]) => save === text && !taken.has(its))?.[0];
    let home = twin ?? key;
    while (!twin && (here.has(home) || taken.has(home))) home = `ship:${newShipId()}`;
    keys.set(key, home);
    taken.add(home);
  }
  return keys;
}

/**
 * The backup's records, under the keys that they take in this browser and this book.
 * @param {Backup} backup
 * @param {Map<string, string>} ships
 * @param {string} houseKey This book's.
 */
function rekeyed({ records, houseKey: madeIn }, ships, houseKey) {
  const moved = (/** @type {string} */ ship) => ships.get(ship) ?? ship;
  /** @type {Records} */
  const arriving = new Map([...records].map(([key, text]) => [key.replace(/(?<=^|^typed:)ship:[^:]+/, moved), text]));

  const chosen = fieldsOf(parsed(records.get("chosen-ship") ?? null));
  const home = ships.get(`ship:${chosen.id}`);
  if (home) arriving.set("chosen-ship", JSON.stringify({ ...chosen, id: home.slice("ship:".length) }));

  // The rules that were in force where it was made, unless it has some for this very book.
  const whereMade = kindOf(madeIn) === "house" ? records.get(madeIn) : undefined;
  const rules = records.get(houseKey) ?? whereMade ?? records.get("house");
  if (rules !== undefined) arriving.set(houseKey, rules);
  return arriving;
}

/**
 * @param {Backup} backup
 * @param {Records} here
 * @param {string} houseKey This book's.
 * @returns {Plan}
 */
export function planRestore(backup, here, houseKey) {
  const ships = shipKeys(backup.records, here);
  const arriving = rekeyed(backup, ships, houseKey);
  if (here.has("chosen-ship")) arriving.delete("chosen-ship"); // it only repeats the ship last shown here, which stays
  const isOtherGame = arriving.has("game") && here.has("game") && arriving.get("game") !== here.get("game");
  /** @type {Plan} */
  const plan = { adds: new Map(), replaces: new Map(), beside: [], same: [] };

  if (isOtherGame) {
    for (const key of [...here.keys()].filter(isOfGame)) plan.replaces.set(key, null);
  }
  for (const [key, text] of arriving) {
    let held = here.get(key);
    if (key === houseKey) held ??= here.get("house"); // a book with none of its own follows those
    if (isOtherGame && isOfGame(key)) plan.replaces.set(key, text);
    else if (held === undefined) plan.adds.set(key, text);
    else if (held !== text) plan.replaces.set(key, text);
  }
  for (const [key, home] of ships) {
    if (here.has(home)) plan.same.push(key);
    else if (home !== key) plan.beside.push(key);
  }
  return plan;
}

/**
 * False if the storage is full or off, and then it is as it was.
 * @param {Store} store
 * @param {Writes} writes
 */
export function writeAll(store, writes) {
  const marks = [...writes.keys()].filter((key) => kindOf(key) === "ship").map((key) => /** @type {const} */ ([`deleted:${key}`, null]));
  // The game goes last. Another tab that saw it come and go would put it back, as if the storage had been cleared.
  const steps = [...writes, ...marks].sort(([one], [other]) => Number(one === "game") - Number(other === "game"));
  /** @type {[string, string | null][]} The latest first, so that each fits as it did before. */
  const undoing = [];
  for (const [key, text] of steps) {
    const before = store.read(key);
    if (!store.write(key, text)) {
      for (const step of undoing) store.write(...step);
      return false;
    }
    undoing.unshift([key, before]);
  }
  return true;
}
