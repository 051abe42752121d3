// Browser storage, which may be switched off or full. docs/formats.md lists the keys.
import { parsed } from "./json.js";
import { onPageRestored } from "./reloading.js";

const PREFIX = "rulebook:";

export class Store {
  /** @param {() => Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">} area Even naming it may throw. */
  constructor(area) {
    this.area = area;
  }

  /** @param {string} key */
  read(key) {
    try { return this.area().getItem(PREFIX + key); } catch { return null; }
  }

  /**
   * What the key holds as JSON, or null if that cannot be read.
   * @param {string} key
   */
  parsed(key) {
    return parsed(this.read(key));
  }

  /**
   * True if it worked. Null removes the key.
   * @param {string} key
   * @param {string | null} text
   */
  write(key, text) {
    try {
      if (text === null) this.area().removeItem(PREFIX + key);
      else this.area().setItem(PREFIX + key, text);
      return true;
    } catch { return false; }
  }

  /** @param {string} start What they begin with. */
  keys(start) {
    try {
      const all = Array.from({ length: this.area().length }, (_, n) => this.area().key(n) ?? "");
      return all.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
    } catch { return []; }
  }
}

/** What every tab shares. */
export const storage = new Store(() => localStorage);

/** What belongs to this tab, and outlives a reload. */
export const tabStorage = new Store(() => sessionStorage);

/**
 * Calls back with the key that another tab has changed, or with null if everything was cleared.
 * @param {(key: string | null) => void} changed
 */
export function watchStorage(changed) {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(PREFIX)) changed(key?.slice(PREFIX.length) ?? null);
  });
}

/**
 * @param {string} key
 * @param {() => void} changed
 */
export function watchKey(key, changed) {
  watchStorage((its) => {
    if (its === null || its === key) changed();
  });
  onPageRestored(changed); // it heard of no changes while it was away
}

/** Asks the browser not to clear our storage to make room. Only a secure page can ask. */
export const persistStorage = () => void navigator.storage?.persist?.().catch(() => false);
