// A backup's records in the reader's words.
/** @import { Records } from "./backup_file.js" */
/** @import { Plan } from "./restoring.js" */
import { fieldsOf, itemsOf, parsed } from "../../static/scripts/json.js";
import { shipSummary } from "../ship/hangar.js";
import { lessonTitle } from "../slides/lesson_store.js";
import { kindOf } from "./backup_file.js";

const MOST_NAMED = 5;

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string[]} names */
const listed = (names) => names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? `, and ${names.length - MOST_NAMED} more` : "");

/** @type {(keys: string[], records: Records) => string} */
const shipNames = (keys, records) => listed(keys.map((key) => shipSummary(records.get(key) ?? null).name));

/**
 * Enough to tell two games apart, and which has gone further.
 * @param {string | null} save
 */
function gameWords(save) {
  const { setup, events, position } = fieldsOf(parsed(save));
  if (!Array.isArray(events)) return "A game of Canisters that cannot be read";
  const names = itemsOf(fieldsOf(setup).ships).map(fieldsOf).flatMap(({ name }) => (typeof name === "string" ? [name] : []));
  return `A game of Canisters, after ${counted(typeof position === "number" ? position : events.length, "action")}: ${listed(names)}`;
}

/** @param {string | null} record */
function practiceWords(record) {
  const { asked } = fieldsOf(parsed(record));
  return typeof asked === "number" ? `A practice record of ${counted(asked, "answer")}` : "A practice record that cannot be read";
}

/**
 * A line for each kind of record among these.
 * @param {Records} records
 */
export function recordWords(records) {
  const keysOf = (/** @type {string} */ kind) => [...records.keys()].filter((key) => kindOf(key) === kind);
  const lines = {
    ship: `${counted(keysOf("ship").length, "ship")}: ${shipNames(keysOf("ship"), records)}`,
    game: gameWords(records.get("game") ?? null),
    typed: counted(keysOf("typed").length, "half-typed form"),
    house: keysOf("house").length > 1 ? `${keysOf("house").length} sets of house rules` : "House rules",
    practice: practiceWords(records.get("practice") ?? null),
    puzzles: "The puzzles that you have solved",
    lesson: `${counted(keysOf("lesson").length, "lesson")}: ${listed(keysOf("lesson").map((key) => lessonTitle(records.get(key) ?? null)))}`,
    path: "Your place on the learning path",
    quizzes: "Your places in quizzes",
    theme: "Your choice of light or dark",
    chosen: "Which ship you looked at last",
  };
  return Object.entries(lines).filter(([kind]) => keysOf(kind).length).map(([, line]) => line);
}

/**
 * What would be lost here. House rules in force may be under the key of releases 1 and 2, and not under the one to be written.
 * @param {Plan} plan
 * @param {Records} here
 */
export function replacedWords({ replaces }, here) {
  const keys = [...replaces.keys()].filter((key) => here.has(key) || kindOf(key) === "house");
  return recordWords(new Map(keys.map((key) => [key, here.get(key) ?? ""])));
}

/**
 * @param {Plan} plan
 * @param {Records} records The backup's.
 */
export const shipWords = ({ beside, same }, records) => [
  beside.length ? `Different here, so you will have both copies: ${shipNames(beside, records)}.` : "",
  same.length ? `Here already: ${shipNames(same, records)}.` : "",
].join(" ").trim();

/** @param {string} made */
export function madeWords(made) {
  const time = new Date(made);
  return Number.isNaN(time.getTime()) ? "" : `It was made on ${time.toLocaleString("en-US", { dateStyle: "medium", timeStyle: "short" })}.`;
}
