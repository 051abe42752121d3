// Lets Back close a dialog or a form, and not leave the page. One added entry in the history stands for all that is open.
// It stays when they close, since removing it is a navigation, and would cancel any other. Back then passes through it.
import { historyEntry } from "./history_entry.js";
import { site } from "./site.js";

/** @type {Map<unknown, () => void>} How to close each thing that is open, with the topmost last. */
const layers = new Map();
let wasOnAdded = historyEntry().layer === "added";

function addEntry() {
  if (!site || !layers.size || historyEntry().layer === "added") return;
  history.replaceState({ ...historyEntry(), layer: "under" }, "");
  history.scrollRestoration = "manual"; // on the way back, the page decides where to scroll
  history.pushState({ ...historyEntry(), layer: "added" }, "");
  history.scrollRestoration = "auto";
  wasOnAdded = true;
}

/**
 * @param {unknown} layer
 * @param {() => void} close What Back does.
 */
export function layerOpened(layer, close) {
  layers.set(layer, close);
  addEntry();
}

/** @param {unknown} layer */
export function layerClosed(layer) {
  layers.delete(layer);
}

/**
 * Resolves to the value of the button that closed it.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<string>}
 */
export function showDialog(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  layerOpened(dialog, () => dialog.close());
  return new Promise((resolve) => dialog.addEventListener("close", () => {
    if (!dialog.open) layerClosed(dialog); // the event comes late, when it may have been opened again
    resolve(dialog.returnValue);
  }, { once: true }));
}

addEventListener("popstate", () => {
  const hasGoneBack = wasOnAdded && historyEntry().layer === "under";
  wasOnAdded = historyEntry().layer === "added";
  if (!hasGoneBack) return;
  const top = [...layers].at(-1);
  if (!top) return history.back();
  const [layer, close] = top;
  layers.delete(layer);
  close();
  addEntry();
});
