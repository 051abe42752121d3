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
export const isTickable = (control) => ["radio", "checkbox"].includes(control.type);

/**
 * @param {Control} control
 * @returns {Fields}
 */
export function fieldOf(control) {
  if (!isTickable(control) || control.checked) return { [control.name]: control.value };
  return control.type === "checkbox" ? { [control.name]: "" } : {};
}

/**
 * @param {ParentNode} form
 * @returns {Fields}
 */
export const fieldsIn = (form) => Object.fromEntries(controlsIn(form).flatMap((control) => Object.entries(fieldOf(control))));

/** @param {Control} control */
function defaultValue(control) {
  if (!(control instanceof HTMLSelectElement)) return control.defaultValue;
  const options = [...control.options];
  return (options.find((option) => option.defaultSelected) ?? options.at(0))?.value ?? "";
}

/**
 * True if that changed it. A control that is right already is left alone, or its caret would jump.
 * @param {Control} control
 * @param {string | undefined} typed
 */
function showValue(control, typed) {
  if (isTickable(control)) {
    const checked = typed === undefined ? control.defaultChecked : typed === control.value;
    if (checked === control.checked) return false;
    control.checked = checked;
  } else {
    const value = typed ?? defaultValue(control);
    if (value === control.value) return false;
    control.value = value;
  }
  return true;
}

/**
 * Makes each control show what was typed in it, or else what Python drew it with. A fold opens on what it would hide.
 * @param {ParentNode} container
 * @param {(form: string) => Fields | null} typedIn
 */
export function showForms(container, typedIn) {
  for (const control of controlsIn(container)) {
    const form = formOf(control);
    if (form === undefined) continue;
    const typed = typedIn(form)?.[control.name];
    const hasChanged = showValue(control, typed);
    if (hasChanged && typed) control.closest("details")?.toggleAttribute("open", true);
  }
}
