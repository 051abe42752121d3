// Browser storage for tests, which can be filled up or switched off.
import { Store } from "../../widgets/static/scripts/storage.js";

export function newStore(entries = {}) {
  const items = new Map(Object.entries(entries));
  const area = {
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      if (store.isFull) throw new Error("QuotaExceededError");
      items.set(key, text);
    },
    removeItem: (key) => items.delete(key),
    key: (n) => [...items.keys()][n],
    get length() { return items.size; },
  };
  const store = new Store(() => {
    if (store.isOff) throw new Error("SecurityError");
    return area;
  });
  return Object.assign(store, { items, isFull: false, isOff: false });
}

/** Whole numbers below a limit, the same at every run. */
export function seeded(seed) {
  return (limit) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * limit);
  };
}

/** Lets everything that is ready to run do so. */
export const aMoment = () => new Promise((resolve) => setImmediate(resolve));
