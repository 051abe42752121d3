// A backup: everything of the reader's in this browser, as one file. docs/formats.md gives the format.
/** @import { Store } from "../../static/scripts/storage.js" */
import { fieldsOf, isRecord, parsed } from "../../static/scripts/json.js";

/** @typedef {Map<string, string>} Records Text as it is stored, by its key. */
/** @typedef {{ made: string, houseKey: string, records: Records }} Backup `houseKey` is that of the book that it was made in. */

const FORMAT = "rulebook-backup";
const VERSION = 1;
/** In bytes. Browsers store about five million characters for a site, and each may take three bytes or more in the file. */
export const LARGEST_BACKUP = 25_000_000;

/** The reader's records, by their keys. Any other key matters only to the browser that wrote it. */
const KINDS = {
  ship: /^ship:[^:]+$/,
  game: /^game$/,
  typed: /^typed:(game|ship:[^:]*):./,
  house: /^house(:.*)?$/,
  practice: /^practice$/,
  puzzles: /^puzzles$/,
  lesson: /^lesson:[^:]+$/,
  path: /^path$/,
  quizzes: /^quizzes$/,
  theme: /^theme$/,
  chosen: /^chosen-ship$/,
};

/** @param {string} key */
export const kindOf = (key) => Object.entries(KINDS).find(([, pattern]) => pattern.test(key))?.[0];

/**
 * @param {Store} store
 * @returns {Records}
 */
export const recordsIn = (store, start = "") => new Map(store.keys(start).filter(kindOf).sort().map((key) => [key, store.read(key) ?? ""]));

/** @param {Backup} backup */
export const backupText = ({ made, houseKey, records }) => (
  `${JSON.stringify({ format: FORMAT, version: VERSION, made, house_key: houseKey, records: Object.fromEntries(records) }, null, 1)}\n`
);

/**
 * Null unless it is UTF-8. A last character that was cut in half is dropped, so that the file is called cut short.
 * @param {ArrayBuffer} bytes
 */
function decoded(bytes) {
  try { return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true }); } catch { return null; }
}

/** @param {string} key */
const quoted = (key) => `“${key.length > 40 ? `${key.slice(0, 40)}…` : key}”`;

/**
 * @param {Record<string, unknown>} saved
 * @returns {Backup | string}
 */
function checked({ format, version, made, house_key, records }) {
  if (format === "ship-sheet") return "That is one saved ship, not a backup. Open it with “Open a saved ship”, in the list of ships on My ship.";
  if (format === "canisters-game") return "That is one saved game, not a backup. Open it with “Open a saved game”, in the Canisters companion.";
  if (format === "rulebook-lesson") return "That is one lesson, not a backup. Open it with “Open a file”, on My lessons.";
  if (format !== FORMAT) return `That is not a backup: its “format” is not “${FORMAT}”.`;
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1) return "This backup is damaged: its “version” is not a whole number.";
  if (version > VERSION) {
    return `This backup was made by a newer edition of the book. Its format is version ${version}, and this edition reads up to version ${VERSION}. Update the book to restore it.`;
  }
  if (!isRecord(records)) return "This backup is damaged: it has no “records”.";
  /** @type {Records} */
  const texts = new Map();
  for (const [key, text] of Object.entries(records)) {
    if (!kindOf(key)) return `This backup cannot be restored: it holds ${quoted(key)}, which is no kind of record that this book keeps.`;
    if (typeof text !== "string") return `This backup is damaged: its record ${quoted(key)} is not text.`;
    texts.set(key, text);
  }
  if (!texts.size) return "This backup holds nothing.";
  return { made: typeof made === "string" ? made : "", houseKey: typeof house_key === "string" ? house_key : "", records: texts };
}

/**
 * The backup, or why the file is not one.
 * @param {Blob} file
 * @returns {Promise<Backup | string>}
 */
export async function readBackup(file) {
  if (file.size > LARGEST_BACKUP) return `That is too large for a backup. The limit is ${LARGEST_BACKUP / 1e6} MB.`;
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return "That file cannot be read.";
  const text = decoded(bytes)?.trim();
  if (text === undefined) return "That is not a backup: it is not UTF-8 text. If you edited a backup, save it again as UTF-8.";
  if (!text) return "That is not a backup: it is empty.";
  if (!text.startsWith("{")) return "That is not a backup: it is not a JSON object.";
  const saved = parsed(text);
  return saved === null ? "That file is damaged or cut short: its JSON cannot be read." : checked(fieldsOf(saved));
}
