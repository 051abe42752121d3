// Jupyter opens a notebook without the link's query, so there a link's ship is left in the tab for the sheet to take.
import { tabStorage } from "../../static/scripts/storage.js";

const KEY = "ship-link";

/** @param {string} query */
export function handOver(query) {
  tabStorage.write(KEY, query);
  dispatchEvent(new Event(KEY));
}

/**
 * Calls back once for each link: for any that was left before, and for those that come later.
 * @param {HTMLElement} root A sheet whose notebook has closed takes none.
 * @param {(query: URLSearchParams) => void} open
 */
export function takeHandedOver(root, open) {
  function take() {
    const query = tabStorage.read(KEY);
    tabStorage.write(KEY, null);
    if (query) open(new URLSearchParams(query));
  }

  take();
  addEventListener(KEY, () => {
    if (root.isConnected) take();
  });
}
