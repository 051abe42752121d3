// Between a form's controls and its fields. A control belongs to the nearest element around it that has a data-form.
/** @import { Control } from "../../static/scripts/dom.js" */
/** @import { Fields } from "./typed.js" */
import { closest, controlsIn } from "../../static/scripts/dom.js";

/** @param {Control} control */
export const formOf = (control) => closest(control, "[data-form]")?.dataset.form;

/**
 * @param {Control} control
 * @returns {control is HTMLInputElement & { type: "radio" | "checkbox" }}
 */
const isTicked = (control) => ["radio", "checkbox"].includes(control.type);

/**
 * @param {Control} control
 * @returns {Fields}
 */
export function fieldOf(control) {
  if (!isTicked(control) || control.checked) return { [control.name]: control.value };
  return control.type === "checkbox" ? { [control.name]: "" } : {};
}

/**
 * @param {ParentNode} form
 * @returns {Fields}
 */
export const fieldsIn = (form) => Object.fromEntries(controlsIn(form).flatMap((control) => Object.entries(fieldOf(control))));

/** @param {Control} control */
function drawnValue(control) {
  if (!(control instanceof HTMLSelectElement)) return control.defaultValue;
  const options = [...control.options];
  return (options.find((option) => option.defaultSelected) ?? options.at(0))?.value ?? "";
}

/**
 * Makes each control show what was typed in it, or else what Python drew it with. A fold opens on what it would hide.
 * @param {ParentNode} place
 * @param {(form: string) => Fields | null} typedIn
 */
export function showForms(place, typedIn) {
  for (const control of controlsIn(place)) {
    const form = formOf(control);
    if (form === undefined) continue;
    const typed = typedIn(form)?.[control.name];
    const before = isTicked(control) ? control.checked : control.value;
    const now = isTicked(control) ? (typed === undefined ? control.defaultChecked : typed === control.value) : (typed ?? drawnValue(control));
    if (now === before) continue; // or the caret would jump
    Object.assign(control, isTicked(control) ? { checked: now } : { value: now });
    if (typed) control.closest("details")?.toggleAttribute("open", true);
  }
}
