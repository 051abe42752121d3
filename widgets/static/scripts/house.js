// The house rules in force: the reader's own for this book, unless a link brought others for this page.
import { historyEntry } from "./history_entry.js";
import { houseKey, splitByKnown, storedHouse, normalize } from "./house_rules.js";
import { site } from "./site.js";
import { storage, watchKey } from "./storage.js";
import { showWording } from "./wording.js";

const key = houseKey(site, location.pathname);
const asked = site && !historyEntry().ownHouse ? new URLSearchParams(location.search).get("house") : null;
const state = {
  linked: asked === null ? null : normalize(asked),
  /** @type {string | null} The reader's own, if the browser could not store them. */
  unsaved: null,
};
/** @type {(() => unknown)[]} */
const watchers = [];
const stored = () => storedHouse(storage, key, site);
const own = () => state.unsaved ?? normalize(stored()?.rules ?? usual);

/** In force for a reader who has chosen none: the book's own, or the club's. */
export const usual = normalize(site?.house ?? "default");
export const text = () => state.linked ?? own();
/** The same, without any that a link brought and the book lacks. */
export const readable = () => normalize(splitByKnown(text(), site).rules);
/** The stored readings that this book does not have, and so passes over. */
export const lacking = () => stored()?.lacking ?? [];
export const isLinked = () => state.linked !== null && state.linked !== own();
export const isStored = () => state.linked === null && state.unsaved === null;
/** Whether rules that may have been chosen in another book are overriding this club's. */
export const overridesClub = () => isStored() && usual !== "default" && own() !== usual && Boolean(stored()?.isShared);

/** @param {() => unknown} changed */
export function watch(changed) {
  watchers.push(changed);
}

function announce() {
  showWording(text());
  watchers.forEach((changed) => changed());
}

/**
 * Makes these the reader's own. False if the browser could not store them.
 * What this book lacks is kept, for an edition that has it, unless the same question now has another answer.
 * @param {string} rules
 */
export function save(rules, unknown = lacking()) {
  const question = (/** @type {string} */ part) => part.split(":")[0];
  const answered = rules.split(",").map(question);
  const whole = [rules, ...unknown.filter((part) => !answered.includes(question(part)))].join();
  const isSaved = storage.write(key, JSON.stringify({ version: 1, rules: normalize(whole) }));
  state.linked = null;
  state.unsaved = isSaved ? null : normalize(rules);
  announce();
  return isSaved;
}

/**
 * Changes the rules in force. A link's rules change for this page alone, and the reader's own stay as they are.
 * @param {string} rules
 */
export function change(rules) {
  if (state.linked === null) return save(rules) ? "saved" : "unsaved";
  state.linked = normalize(rules);
  announce();
  return "linked";
}

export function dropLinked() {
  state.linked = null;
  announce();
}

if (state.linked === own()) state.linked = null;
announce();
watchKey(key, announce);
