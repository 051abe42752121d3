// Steps through the duel. Python drew every step when the page was built.
/** @import { DuelGiven } from "../../static/messages.js" */
import * as address from "../../static/scripts/address.js";
import { closest, dataOf, find, findAll, findAs } from "../../static/scripts/dom.js";
import { fieldsOf } from "../../static/scripts/json.js";
import { queryFor } from "../../static/scripts/links.js";
import { paint } from "../../static/scripts/paint.js";
import { share, unshare } from "../../static/scripts/sharing.js";
import { site } from "../../static/scripts/site.js";
import { tabStorage } from "../../static/scripts/storage.js";
import { handOver } from "../ship/handing_over.js";

const ARROWS = new Map([["ArrowLeft", -1], ["ArrowRight", 1]]);

/** @param {HTMLElement} root */
export function startDuel(root) {
  const { steps, html } = /** @type {DuelGiven} */ (dataOf(root, "given"));
  const part = (/** @type {string} */ name) => find(root, `[data-part="${name}"]`);
  const slider = findAs(HTMLInputElement, root, "input");
  const back = find(root, '[data-by="-1"]');
  const next = find(root, '[data-by="1"]');
  const clamped = (/** @type {number} */ step) => Math.min(Math.max(Math.trunc(step) || 1, 1), steps.length);
  // The choices stay out of the address, so that a link asks its question afresh.
  const state = { step: clamped(Number(address.inputs("duel").step)), choices: { ...fieldsOf(tabStorage.parsed("duel-choices")) } };

  function drawChoice() {
    const { replies } = steps[state.step - 1];
    const chosen = state.choices[state.step];
    const reply = typeof chosen === "number" ? replies.at(chosen) : undefined;
    findAll(root, "[data-choice]").forEach((button, n) => (button.ariaPressed = String(n === chosen)));
    paint(part("reply"), reply ?? "");
    next.classList.toggle("primary", !replies.length || Boolean(reply));
  }

  function draw() {
    const { name, parts } = steps[state.step - 1];
    if (closest(document.activeElement, ".duel .telling")) next.focus({ preventScroll: true }); // its control is about to go
    for (const [partName, index] of Object.entries(parts)) paint(part(partName), html[index]);
    Object.assign(slider, { value: state.step, ariaValueText: name });
    back.ariaDisabled = String(state.step === 1);
    next.ariaDisabled = String(state.step === steps.length);
    drawChoice();
  }

  /** @param {number} step */
  function go(step) {
    if (clamped(step) === state.step) return;
    state.step = clamped(step);
    unshare(root);
    draw();
    address.follow("duel", { step: String(state.step) }, { step: "1" });
  }

  /** @param {number} choice */
  function choose(choice) {
    state.choices[state.step] = choice;
    tabStorage.write("duel-choices", JSON.stringify(state.choices));
    drawChoice();
    part("reply").scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} press */
  function pressed(press) {
    const by = ARROWS.get(press.key);
    if (!by || press.altKey || press.ctrlKey || press.metaKey || press.shiftKey || closest(press.target, "input, .scroll")) return;
    press.preventDefault();
    go(state.step + by);
  }

  slider.addEventListener("input", () => go(slider.valueAsNumber));
  slider.addEventListener("change", address.updateNow);
  root.addEventListener("keydown", pressed);
  if (site) {
    document.addEventListener("keydown", (press) => {
      if (press.target === document.body) pressed(press);
    });
  }
  root.addEventListener("click", ({ target }) => {
    const control = closest(target, "button, a");
    const { by, choice, share: shares, takeOver } = control?.dataset ?? {};
    if (by) {
      go(state.step + Number(by));
      address.updateNow();
    } else if (choice) choose(Number(choice));
    else if (shares !== undefined) share(find(root, ".leaving > button"), queryFor("duel", { step: String(state.step) }), "");
    else if (takeOver !== undefined && !site && control instanceof HTMLAnchorElement) handOver(control.search);
  });
  draw();
}
