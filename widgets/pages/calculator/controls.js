// A calculator's form, which shows its inputs and reports what the reader does to them.
/** @import { CalculatorGiven, Marks } from "../../static/messages.js" */
/** @import { Control } from "../../static/scripts/dom.js" */
/** @import { Inputs } from "../../static/scripts/links.js" */
import { closest, controlsIn, findAll, findAllAs, findAs, findIfThere, isControl } from "../../static/scripts/dom.js";
import { isTickable } from "../journal/forms.js";
import { hexBoard } from "./board.js";

/**
 * @param {Control} control
 * @param {string} value
 */
function showValue(control, value) {
  if (isTickable(control)) {
    control.checked = control.type === "radio" ? value === control.value : value.split(",").includes(control.value);
    return;
  }
  const canHoldIt = control.type !== "range" || Number.isFinite(Number(value));
  if (canHoldIt && control.value !== value) control.value = value;
}

/**
 * @param {HTMLFormElement} form
 * @param {Pick<CalculatorGiven, "start" | "only_if">} given
 * @param {(inputs: Inputs, typedIn?: Element) => void} changed
 */
export function openControls(form, given, changed) {
  const boardElement = findIfThere(form, ".board");
  const range = boardElement?.dataset.input ?? "";
  const board = boardElement ? hexBoard(boardElement, (hexes) => changed({ [range]: String(hexes) })) : null;

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => {
    if (!isControl(target)) return;
    changed({ [target.name]: target.type === "checkbox" ? new FormData(form).getAll(target.name).join() : target.value }, target);
  });
  form.addEventListener("click", ({ target }) => {
    const nudge = closest(target, "[data-nudge]");
    if (!nudge?.parentElement) return;
    const slider = findAs(HTMLInputElement, nudge.parentElement, "[type=range]");
    slider.stepUp(Number(nudge.dataset.nudge));
    changed({ [slider.name]: slider.value });
  });
  // A button that is hidden from screen readers must not take the focus.
  form.addEventListener("mousedown", (down) => {
    if (closest(down.target, "[data-nudge]")) down.preventDefault();
  });

  return {
    hasFocus: () => form.contains(document.activeElement),
    /**
     * @param {Inputs} inputs
     * @param {Element} [typedIn] The control being typed in, which is left as it is.
     */
    show(inputs, typedIn) {
      board?.show(inputs[range]);
      for (const control of controlsIn(form)) {
        if (control !== typedIn || isTickable(control)) showValue(control, inputs[control.name]);
      }
      for (const holder of findAll(form, "[data-holds]")) {
        const [other, wanted] = given.only_if[holder.dataset.holds ?? ""];
        holder.hidden = inputs[other] !== wanted;
      }
    },
    /**
     * Opens the fold of any input that differs from the start.
     * @param {Inputs} inputs
     */
    unfold(inputs) {
      for (const control of controlsIn(form)) {
        if (inputs[control.name] !== given.start[control.name]) control.closest("form details")?.toggleAttribute("open", true);
      }
    },
    /**
     * If a slider has moved one step, the inputs after one more step that way.
     * @param {Inputs} before
     * @param {Inputs} now
     */
    nextStep(before, now) {
      for (const { name, step, min, max } of findAllAs(HTMLInputElement, form, "[type=range]")) {
        const by = Number(now[name]) - Number(before[name]);
        const next = Number(now[name]) + by;
        if (Math.abs(by) === Number(step) && next >= Number(min) && next <= Number(max)) return { ...now, [name]: String(next) };
      }
      return null;
    },
    showBoard: (/** @type {Inputs} */ inputs) => board?.show(inputs[range]),
    markBoard: (/** @type {Marks} */ marks) => board?.mark(marks),
  };
}
