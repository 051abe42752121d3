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
  set(form, fields) {
    this.#known.set(form, fields);
    const text = fields ? typedText(fields) : null;
    const written = this.#stores.map((store) => store.write(this.#prefix + form, text));
    if (fields && !written.includes(true)) this.#unstored.add(form);
    else this.#unstored.delete(form);
  }

  /**
   * @param {string} form
   * @param {Fields} changes
   */
  type(form, changes) {
    this.set(form, { ...this.in(form), ...changes });
  }

  /**
   * The same entries as Python has set them out again. That is no typing, so a tab that follows another goes on doing so.
   * @param {string} form
   * @param {Fields} fields
   */
  reformat(form, fields) {
    this.#known.set(form, fields);
  }

  /**
   * Forgets a form that has been used, unless more has been typed in it since.
   * @param {string} form
   * @param {Fields | null} used
   */
  forgetIfUnchanged(form, used) {
    if (areEqual(this.in(form), used)) this.set(form, null);
  }

  /** @param {string[]} spared */
  forgetAll(...spared) {
    for (const form of Object.keys(this.all())) if (!spared.includes(form)) this.set(form, null);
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
    if (!isReadable || whole.length < Object.keys(fields).length) this.wasDamaged = true;
    return isReadable ? Object.fromEntries(whole) : null;
  }
}
