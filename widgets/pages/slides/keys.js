// What the keyboard, or a presenter's clicker, asks of the projector.
import { closest } from "../../static/scripts/dom.js";

/** @type {Record<string, string | undefined>} A clicker sends Page Up and Page Down, or the arrows, and F5 to start. */
const KEYS = {
  PageDown: "forward", ArrowRight: "forward", ArrowDown: "forward", " ": "forward", PageUp: "back", ArrowLeft: "back", ArrowUp: "back",
  Home: "first", End: "last", f: "full-screen", F5: "full-screen", n: "notes", b: "blank", ".": "blank", Escape: "leave",
};

/**
 * The name of one of the deck's actions. Nothing if the key is for the browser, or for the control that has the focus.
 * @param {KeyboardEvent} press
 */
export function actionFor({ key, target, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey) return undefined;
  const worksAnywhere = ["PageUp", "PageDown", "F5", "Escape"].includes(key);
  const controlsThatUseIt = key === " " ? "button, input, select, summary" : "input, select";
  if (!worksAnywhere && closest(target, controlsThatUseIt)) return undefined;
  return KEYS[key] ?? KEYS[key.toLowerCase()];
}
