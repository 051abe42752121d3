// Lets Back close a dialog or a form, and not leave the page. One entry in the history stands for all that is open.
import { historyEntry } from "./history_entry.js";
import { site } from "./site.js";

/** @type {Map<unknown, () => void>} How to close each thing that is open, with the topmost last. */
const layers = new Map();
/** We have asked the browser to go back, and it has not yet done so. */
let isReturning = false;

function addEntry() {
  if (!site || isReturning || !layers.size || historyEntry().isLayer) return;
  history.scrollRestoration = "manual"; // on the way back, the page decides where to scroll
  history.pushState({ ...historyEntry(), isLayer: true }, "");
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
  if (!layers.delete(layer) || layers.size || isReturning || !historyEntry().isLayer) return;
  isReturning = true;
  history.back();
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
  if (!site || historyEntry().isLayer) return;
  const top = isReturning ? undefined : [...layers].at(-1);
  isReturning = false;
  if (top) {
    layers.delete(top[0]);
    top[1]();
  }
  setTimeout(() => historyEntry().isLayer || (history.scrollRestoration = "auto"));
  addEntry();
});
