// A journal that shows a ship's sheet, and the form that edits the ship. My ship has one sheet, and a game of Canisters may have several.
/** @import { Refusal, SheetFacts, Shown } from "../../static/messages.js" */
/** @import { Button } from "../journal/controls.js" */
/** @import { Outcome, SharedAction } from "../journal/journal.js" */
/** @import { Fields } from "../journal/typed.js" */
import { layerClosed, layerOpened } from "../../static/scripts/back.js";
import { closest, dataOf, findAs } from "../../static/scripts/dom.js";
import { textsOf } from "../../static/scripts/json.js";
import { labelOf } from "../journal/controls.js";
import { Journal } from "../journal/journal.js";
import { LongForm } from "../journal/long_form.js";

/**
 * @typedef {object} SheetView
 * @property {number} [sheet] The ship's number, in a game of Canisters.
 * @property {boolean} [designing]
 * @property {string} [design] The name of the form that it is being designed in.
 * @property {string[]} [heavy] Its heavy weapons, before the edit.
 * @property {boolean} [folded] The allocation's problems and offers are folded away.
 */
/**
 * @template View
 * @typedef {{ do: "commit", form: string, sheet: number, typed: Record<string, Fields>, then: View }
 *   | { do: "hit", form: string, sheet: number, facing: number, damage: string }
 *   | { do: "build", draft: Fields | null } | { do: "cancel" }} SheetAction
 */

const NOT_DESIGNING = { designing: false };

/** The forms whose names begin like this are worked out by Python as they are typed. */
const TOTALED = ["allocation-", "range"];
const isTotaled = (/** @type {string} */ form) => TOTALED.some((start) => form.startsWith(start));

/** It changes with the ship, with the turn, and when the turn is locked in. */
const phaseOf = (/** @type {SheetFacts | null} */ sheet) => (sheet ? `${sheet.number} ${sheet.turn} ${sheet.allocation}` : "");

/**
 * What a stepper's button makes of the number beside it.
 * @param {Button} button
 * @returns {Fields}
 */
function stepped(button) {
  const { name, value, dataset } = findAs(HTMLInputElement, button.parentElement ?? button, "input");
  const next = Number(value.match(/^\s*(\d+)(?![\d/])/)?.[1] ?? 0) + Number(button.dataset.step);
  return { [name]: String(Math.max(0, Math.min(next, Number(dataset.most ?? 999)))) };
}

/**
 * @template {Record<string, unknown> & SheetView} View
 * @template {{ sheet: SheetFacts | null, allocations: string[] }} Facts
 * @template {{ do: string }} OwnAction
 * @extends {Journal<View, Facts, OwnAction | SheetAction<View>>}
 */
export class SheetJournal extends Journal {
  /** @type {LongForm} */
  design = new LongForm({
    frame: this.frame,
    screen: "design",
    noun: "ship",
    name: () => this.state.view.design ?? "design",
    typed: () => this.game.typed,
    draw: (draft) => this.ask("form", { save: this.game.save.text ?? "", sheet: this.#number, draft }),
    check: (draft) => this.ask("check", { sheet: this.#number, draft }),
  });

  get #number() {
    return this.state.view.sheet ?? 0;
  }

  /** @returns {Record<string, Fields>} */
  typedForPython() {
    return Object.fromEntries(TOTALED.flatMap((start) => Object.entries(this.game.typed.all(start))));
  }

  /** @type {(form: string, changes: Fields) => void} */
  type(form, changes) {
    if (form === this.design.name) return this.design.type(changes);
    super.type(form, changes);
    if (isTotaled(form)) this.#total();
  }

  /** @param {string} form */
  typedElsewhere(form) {
    if (this.state.screen === "design" && form === this.design.name) this.design.redraw.run();
    else this.showForms();
    if (isTotaled(form) && this.state.screen === "game") this.#total();
  }

  /** The totals fade, and the offers cannot be taken, until they are for what has been typed. */
  async #total() {
    this.frame.element.classList.add("totaling");
    if (this.game.save.isStored) this.frame.say(); // old news would crowd the offers
    await this.refresh.run();
    this.frame.element.classList.remove("totaling");
  }

  async showOtherScreen() {
    if (!this.state.view.designing) return false;
    if (this.state.screen !== "design") this.design.untyped = null;
    await this.design.redraw.run();
    this.showScreen("design");
    return true;
  }

  /** @param {string} screen */
  showScreen(screen) {
    const before = this.state.screen;
    super.showScreen(screen);
    if (screen === "design") layerOpened(this.design, () => this.add({ action: { do: "show", changes: /** @type {View} */ (NOT_DESIGNING) } }));
    else layerClosed(this.design);
    const entersOrLeavesDesign = (screen === "design") !== (before === "design");
    if (!before || !entersOrLeavesDesign) return;
    this.frame.findIfThere(screen === "design" ? ".design" : '.tabs [aria-pressed="true"]')?.focus({ preventScroll: true });
    this.frame.element.scrollIntoView();
  }

  /**
   * The news is out of sight below the long form, so there the refusal takes the check's place.
   * @param {Refusal} refusal
   */
  showRefusal(refusal) {
    if (this.state.screen !== "design") return super.showRefusal(refusal);
    this.design.recheck.idle().then(() => this.design.showCheck(refusal.refusal));
  }

  /** @param {Shown<Facts>} reply */
  draw(reply) {
    const { frame } = this;
    const before = this.state.facts;
    const { sheet } = reply.facts;
    super.draw(reply);
    frame.findIfThere('[data-part="problems"] details')?.toggleAttribute("open", !this.state.view.folded);
    if (!before) return;
    const hasMoreToCrossOff = sheet && before.sheet && sheet.internals > before.sheet.internals;
    if (phaseOf(before.sheet) !== phaseOf(sheet)) frame.element.scrollIntoView();
    else if (hasMoreToCrossOff) frame.findIfThere(".silhouette")?.scrollIntoView({ block: "nearest" });
  }

  /** Deals with a button of the sheet's, if that is what it is. @param {Button} button */
  pressedOnSheet(button) {
    const { do: action, step, set, remedy, facing, allocation = "", sheet } = button.dataset;
    const form = closest(button, "[data-form]")?.dataset.form;
    if (step) this.#fillIn(form, stepped(button));
    else if (set) this.#fillIn(form, textsOf(dataOf(button, "set")));
    else if (remedy) {
      this.#fillIn(this.state.facts?.sheet?.allocation, textsOf(dataOf(button, "remedy")));
      this.frame.findIfThere('[data-key="onward"]')?.focus({ preventScroll: true });
    } else if (action === "commit") {
      const then = /** @type {View} */ (dataOf(button, "then"));
      this.add({ action: { do: action, form: allocation, sheet: Number(sheet), typed: this.typedForPython(), then }, label: labelOf(button) });
    } else if (action === "hit") this.#tapShield(Number(facing ?? 0));
    else if (action === "edit") {
      const { design = "design", heavy = [] } = this.state.facts?.sheet ?? {};
      this.add({ action: { do: "show", changes: /** @type {View} */ ({ designing: true, design, heavy }) } });
    } else if (closest(button, '[data-screen="design"]')) this.#pressedInDesign(button);
  }

  /**
   * Types on the player's behalf.
   * @param {string | undefined} form
   * @param {Fields} changes
   */
  #fillIn(form, changes) {
    if (form) this.type(form, changes);
    this.showForms();
  }

  /** @param {Button} button */
  #pressedInDesign(button) {
    const { do: action, addRow, removeRow } = button.dataset;
    if (addRow) this.design.addRow(addRow, {});
    else if (removeRow) this.design.removeRow(removeRow, `[data-add-row="${removeRow.split(".")[0]}"]`);
    else if (action === "build") this.add({ action: { do: action, draft: this.design.fields }, label: labelOf(button) });
    else if (action === "cancel") this.add({ action: { do: action }, label: labelOf(button) });
  }

  /**
   * The damage leaves its field at once, so that the next can be typed while this one waits.
   * @param {number} facing 0 for the ship itself.
   */
  #tapShield(facing) {
    const { hit: form = "", number: sheet = 0 } = this.state.facts?.sheet ?? {};
    const damage = this.game.typed.in(form)?.damage?.trim();
    if (!damage) {
      this.frame.say({ news: "Type the damage first, and then tap the shield." });
      return this.frame.find('.hit [name="damage"]').focus();
    }
    this.game.typed.set(form, null);
    this.showForms();
    const label = `A hit of ${damage} ${facing ? `on shield ${facing}` : "inside the shields"}`;
    this.add({ action: { do: "hit", form, sheet, facing, damage }, label, repeats: true });
  }

  /**
   * @param {SharedAction<View> | SheetAction<View>} action
   * @param {View} [afterPlay]
   * @returns {Outcome}
   */
  async makeOnSheet(action, afterPlay) {
    switch (action.do) {
      case "commit": return this.#lockIn(action);
      case "hit": return this.#takeHit(action);
      case "build": return this.#build(action.draft);
      case "cancel":
        this.game.typed.set(this.design.name, null);
        return this.show(/** @type {View} */ (NOT_DESIGNING));
      default: return this.makeShared(action, afterPlay);
    }
  }

  /**
   * @param {Extract<SheetAction<View>, { do: "commit" }>} action
   * @returns {Outcome}
   */
  async #lockIn({ form, sheet, typed, then }) {
    if (!this.state.facts?.allocations.includes(form)) return { why: "The turn had changed by then." };
    return this.act("commit", { typed, sheet }, then, () => this.game.typed.forgetIfUnchanged(form, typed[form] ?? null));
  }

  /** @param {Extract<SheetAction<View>, { do: "hit" }>} action */
  async #takeHit({ form, sheet, facing, damage }) {
    const event = facing ? { type: "hit", facing, damage } : { type: "internals", damage };
    const failure = await this.act("play", { event: sheet ? { ...event, sheet } : event });
    if (failure && !this.game.typed.in(form)) this.#fillIn(form, { damage }); // it goes back in its field, to be put right
    return failure;
  }

  /** @param {Fields | null} draft */
  async #build(draft) {
    const forgetDraft = () => this.game.typed.forgetIfUnchanged(this.design.name, draft);
    const failure = await this.act("build", { sheet: this.#number, draft }, /** @type {View} */ (NOT_DESIGNING), forgetDraft);
    if (!failure) this.#forgetMovedWeapons();
    return failure;
  }

  /** An allocation names a weapon by its number, which an edit may have given to another. */
  #forgetMovedWeapons() {
    const { facts, view } = this.state;
    const moved = (view.heavy ?? []).flatMap((kind, n) => (kind === facts?.sheet?.heavy[n] ? [] : [`heavy.${n}`]));
    if (!moved.length) return;
    const itsForms = Object.entries(this.typedForPython()).filter(([form]) => !this.#number || form.endsWith(`-ship-${this.#number}`));
    for (const [form, fields] of itsForms) {
      this.game.typed.set(form, Object.fromEntries(Object.entries(fields).filter(([name]) => !moved.includes(name))));
      this.refresh.run();
    }
  }

  /** The bar scrolls sideways when there are many ships. */
  showChosenInBar() {
    const chosen = this.frame.findIfThere('.ship-bar [aria-pressed="true"]');
    if (!chosen) return;
    const bar = this.frame.part("bar");
    const outer = bar.getBoundingClientRect();
    const inner = chosen.getBoundingClientRect();
    bar.scrollLeft += Math.min(0, inner.left - outer.left) + Math.max(0, inner.right - outer.right);
  }

  /** The problems stay folded away, or open, as the reader last left them. */
  watchFolding() {
    this.frame.part("problems").addEventListener("click", ({ target }) => {
      if (closest(target, "summary")) this.setView({ ...this.state.view, folded: !this.state.view.folded });
    });
  }
}
