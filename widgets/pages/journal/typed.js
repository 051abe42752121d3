// What has been typed in a game's forms, kept until it is used. Python reads the same fields in forms.py.
// A tab that has typed in a form keeps its own. Any other tab shows what was typed last.
/** @import { Store } from "../../static/scripts/storage.js" */
import { areEqual, fieldsOf, isRecord, textsOf } from "../../static/scripts/json.js";

/** @typedef {Record<string, string>} Fields A row's field is named like `racks.0.spaces`. A box that is ticked holds "yes". */

const VERSION = 1;

/** @type {(saveKey: string, form: string) => string} */
export const typedKey = (saveKey, form) => `typed:${saveKey}:${form}`;
export const typedText = (/** @type {Record<string, unknown>} */ fields) => JSON.stringify({ version: VERSION, fields });

export class Typed {
  /** Part of something stored could not be read. Whoever tells the reader clears this. */
  wasDamaged = false;
  /** @type {Map<string, Fields | null>} By form. */
  #known = new Map();
  /** @type {Set<string>} The forms that a reload would lose. */
  #unstored = new Set();
  /** The tab's own comes first. */
  #stores;
  #prefix;

  /**
   * @param {{ tab: Store, shared: Store }} stores
   * @param {string} saveKey
   */
  constructor({ tab, shared }, saveKey) {
    this.#stores = [tab, shared];
    this.#prefix = typedKey(saveKey, "");
  }

  get isStored() {
    return this.#unstored.size === 0;
  }

  /**
   * Null if nothing has been typed in it.
   * @param {string} form
   */
  in(form) {
    if (!this.#known.has(form)) this.#known.set(form, this.#stored(form));
    return this.#known.get(form) ?? null;
  }

  /**
   * Every form whose name begins like this.
   * @returns {Record<string, Fields>}
   */
  all(start = "") {
    const stored = this.#stores.flatMap((store) => store.keys(this.#prefix)).map((key) => key.slice(this.#prefix.length));
    const forms = [...new Set([...stored, ...this.#known.keys()])].filter((form) => form.startsWith(start)).sort();
    return Object.fromEntries(forms.flatMap((form) => {
      const fields = this.in(form);
      return fields ? [[form, fields]] : [];
    }));
  }

  /**
   * Null forgets it.
   * @param {string} form
   * @param {Fields | null} fields
   */
  keep(form, fields) {
    this.#known.set(form, fields);
    const written = this.#stores.map((store) => store.write(this.#prefix + form, fields && typedText(fields)));
    this.#unstored[fields && !written.includes(true) ? "add" : "delete"](form);
  }

  /**
   * @param {string} form
   * @param {Fields} changes
   */
  type(form, changes) {
    this.keep(form, { ...this.in(form), ...changes });
  }

  /**
   * The same entries as Python has set them out again. That is no typing, so a tab that follows another goes on doing so.
   * @param {string} form
   * @param {Fields} fields
   */
  restate(form, fields) {
    this.#known.set(form, fields);
  }

  /**
   * Forgets a form that has been used, unless more has been typed in it since.
   * @param {string} form
   * @param {Fields | null} used
   */
  spend(form, used) {
    if (areEqual(this.in(form), used)) this.keep(form, null);
  }

  /** @param {string[]} spared */
  forgetAll(...spared) {
    for (const form of Object.keys(this.all())) if (!spared.includes(form)) this.keep(form, null);
  }

  /**
   * Another tab has written this key. Gives the form that this tab must now show afresh, if there is one.
   * @param {string} key
   */
  follow(key) {
    const form = key.slice(this.#prefix.length);
    if (!key.startsWith(this.#prefix) || this.#unstored.has(form) || this.#stores[0].read(key) !== null) return null;
    this.#known.delete(form);
    return form;
  }

  /** @param {string} form */
  #stored(form) {
    const store = this.#stores.find((each) => each.read(this.#prefix + form) !== null);
    if (!store) return null;
    const { version, fields } = fieldsOf(store.parsed(this.#prefix + form));
    // Half of a character cannot be sent to Python.
    const whole = Object.entries(textsOf(fields)).map(([name, text]) => /** @type {const} */ ([name, text.replace(/\p{Surrogate}/gu, "\ufffd")]));
    const isReadable = version === VERSION && isRecord(fields);
    this.wasDamaged ||= !isReadable || whole.length < Object.keys(fields).length;
    return isReadable ? Object.fromEntries(whole) : null;
  }
}

/**
 * The numbers of a form's rows of one kind.
 * @param {Fields} fields
 * @param {string} kind
 */
export function rowsIn(fields, kind) {
  const numbers = Object.keys(fields).filter((name) => name.startsWith(`${kind}.`)).map((name) => Number(name.split(".")[1]));
  return [...new Set(numbers)].filter(Number.isInteger).sort((a, b) => a - b);
}

/**
 * Python fills in what the row leaves out.
 * @param {Fields} fields
 * @param {string} kind
 * @param {Fields} values
 * @param {number} number A new row's, unless another is given.
 * @returns {Fields}
 */
export function withRow(fields, kind, values, number = Math.max(-1, ...rowsIn(fields, kind)) + 1) {
  const row = Object.entries({ added: "yes", ...values }).map(([name, text]) => /** @type {const} */ ([`${kind}.${number}.${name}`, text]));
  return { ...fields, ...Object.fromEntries(row) };
}

/**
 * @param {Fields} fields
 * @param {string} row Such as `racks.0`.
 * @returns {Fields}
 */
export const withoutRow = (fields, row) => Object.fromEntries(Object.entries(fields).filter(([name]) => !name.startsWith(`${row}.`)));
