// What a search found, as the reader is told it.
/** @import { Entry, PageSettings } from "../../../static/messages.js" */
/** @import { searchOf } from "./search.js" */
import { pageAddress } from "../../../static/scripts/links.js";
import { isRuleNumber } from "./search.js";

/** @typedef {ReturnType<ReturnType<typeof searchOf>>} Found */
/** @typedef {{ text: string, isMatch: boolean }[]} Marked */
/** @typedef {{ href: string, label: string, title: Marked, passage: Marked }} Hit */

const BASE_GAME = "If it is a base-game matter, your rulebook applies unchanged.";

/** @param {string} text */
const pieces = (text) => text.split(/([A-Za-z]{1,2}\d+\.\d+|[\p{L}\p{N}]+)/u);
/** @param {string} word */
const quoted = (word) => `“${isRuleNumber(word) ? word.toUpperCase() : word}”`;

/** @type {(kind: string, page: string, within: string) => string} */
function labelOf(kind, page, within) {
  if (kind === "rule") return page;
  if (!within) return kind;
  return kind === "section" ? within : `${kind} · ${within}`;
}

/**
 * Each leads to its passage that fits the query best. A rule may lead to one of its calculators, which is then listed once.
 * @param {Found} found
 * @param {Pick<PageSettings, "page" | "suffix">} site
 */
export function hitsOf({ hits, matched }, site) {
  const marked = (/** @type {string} */ text) => pieces(text).map((piece) => ({ text: piece, isMatch: Boolean(matched(piece)) }));
  const count = (/** @type {string} */ text) => new Set(pieces(text).map(matched).filter(Boolean)).size;
  /** @type {(entry: Entry) => Hit} */
  const hit = ({ kind, title, page, passages, within }) => {
    const [anchor, passage] = passages.reduce((best, each) => (count(`${title} ${each[1]}`) > count(`${title} ${best[1]}`) ? each : best));
    const label = labelOf(kind, page, within);
    return { href: pageAddress(site, page, `#${encodeURIComponent(anchor)}`), label, title: marked(title), passage: marked(passage) };
  };
  return hits.map(hit).filter(({ href }, n, all) => n === all.findIndex((each) => each.href === href));
}

/**
 * What to say above the results, and the class that says how loudly.
 * @param {Found | null} found
 * @param {number} shown How many hits are listed.
 * @returns {{ text: string, tone: "doubt" | "hint" | "visually-hidden" }}
 */
export function remarkOn(found, shown) {
  if (!found) return { text: "Search cannot reach the book’s server.", tone: "doubt" };
  const { unknown, guesses, weak } = found;
  if (!shown && unknown.length) return { text: `That is not in these rules. ${BASE_GAME}`, tone: "doubt" };
  if (!shown) return { text: "Add a word for what you are looking for, such as “tractor” or “house rules”.", tone: "hint" };
  const typos = Object.entries(guesses).map(([word, guess]) => `Search read ${quoted(word)} as ${quoted(guess)}. `).join("");
  if (unknown.length) return { text: `${typos}Nothing in these rules mentions ${[...new Set(unknown)].map(quoted).join(" or ")}. Nearest matches:`, tone: "doubt" };
  if (weak) return { text: `${typos}These are weak matches, and may be about something else. ${BASE_GAME}`, tone: "doubt" };
  if (typos) return { text: typos, tone: "hint" };
  return { text: shown === 1 ? "1 match" : `${shown} best matches`, tone: "visually-hidden" };
}
