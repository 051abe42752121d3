/** @import { Store } from "../../static/scripts/storage.js" */

/** A game or a ship, as text. It is written only over the text that this tab last saw in storage. */
export class Save {
  /** @type {string | null} */
  text;
  #seen;
  #store;

  /**
   * @param {Store} store
   * @param {string} key
   */
  constructor(store, key) {
    this.key = key;
    this.#store = store;
    this.text = this.#seen = store.read(key);
  }

  get isStored() {
    return this.text === this.#seen;
  }

  /** @param {string | null} text */
  write(text, isReplacing = false) {
    this.text = text;
    const mayWrite = isReplacing || this.#store.read(this.key) === this.#seen;
    if (mayWrite && this.#store.write(this.key, text)) this.#seen = text;
  }

  /** Takes up what another tab has saved, unless this tab holds the only copy of its own game. True if that changed it. */
  follow() {
    const stored = this.#store.read(this.key);
    if (stored === this.#seen || !this.isStored) return false;
    this.#seen = stored;
    if (stored === null && this.#store.read(`deleted:${this.key}`) === null) {
      this.write(this.text); // cleared storage is no reason to lose a game
      return false;
    }
    this.text = stored;
    return true;
  }

  /** It leaves a mark, by which another tab tells this from storage that was cleared. */
  delete() {
    const isMarked = this.#store.write(`deleted:${this.key}`, "");
    this.#store.write(this.key, null);
    if (!isMarked) this.#store.write(`deleted:${this.key}`, ""); // the storage was full, and now has room
    this.text = this.#seen = null;
  }
}
