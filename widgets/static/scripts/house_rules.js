// House rules as text, and as they are stored. Python's HouseRules.parse reads the same text: "last-box:no,ew-cap:yes".
/** @import { PageSettings } from "../messages.js" */
/** @import { Store } from "./storage.js" */
import { fieldsOf, parsed } from "./json.js";

/** @typedef {Pick<PageSettings, "publicUrl" | "edition" | "root" | "sentences">} Book */

/** @param {string} rules */
export const normalize = (rules) => rules.split(",").filter((part) => part && part !== "default").sort().join() || "default";

/**
 * Where this book's house rules are stored. Several books may share an origin, so a book is known by its folder.
 * On Binder the folder changes at every launch, and the launch link does not.
 * @param {Book | null} book
 * @param {string} path The page's.
 */
export function houseKey(book, path) {
  if (!book) return "house:jupyter";
  if (book.publicUrl.includes("urlpath=")) return `house:${book.publicUrl}`;
  return `house:${book.edition === "served" ? book.root : path.replace(/[^/]*$/, "")}`;
}

/**
 * Separates the rules that the book has from those that it lacks.
 * @param {string} rules
 * @param {Book | null} book Only the app's pages list the book's readings. Elsewhere, Python names one that it lacks.
 */
export function splitByKnown(rules, book) {
  const bare = (/** @type {string} */ part) => part.replace(/[\s_–-]/g, "").toLowerCase(); // as Python reads them
  const known = (/** @type {string} */ part) => (book ? Object.keys(book.sentences).find((reading) => bare(reading) === bare(part)) : part);
  const parts = rules.split(",").filter((part) => !["", "default"].includes(part.trim()));
  return { rules: parts.map(known).filter(Boolean).join(), lacking: parts.filter((part) => !known(part)) };
}

/**
 * The stored house rules, or null if there are none that can be read.
 * Releases 1 and 2 kept one set for the whole origin. It holds in each book until the reader chooses again there.
 * @param {Store} store
 * @param {string} key
 * @param {Book | null} book
 */
export function storedHouse(store, key, book) {
  const own = store.read(key);
  const { version, rules } = fieldsOf(parsed(own ?? store.read("house")));
  return version === 1 && typeof rules === "string" ? { ...splitByKnown(rules, book), isShared: own === null } : null;
}
