// A journal that shows a ship's sheet. My ship has one sheet, and a game of Canisters may have several.
/** @import { SheetFacts, Shown } from "../../static/messages.js" */
/** @import { Button } from "../journal/controls.js" */
/** @import { Outcome, SharedAction } from "../journal/journal.js" */
/** @import { Fields } from "../journal/typed.js" */
import { closest, dataOf, findAs } from "../../static/scripts/dom.js";
import { textsOf } from "../../static/scripts/json.js";
import { labelOf } from "../journal/controls.js";
import { Journal } from "../journal/journal.js";

/**
 * @template View
 * @typedef {{ do: "commit", form: string, sheet: number, typed: Record<string, Fields>, then: View }
 *   | { do: "hit", form: string, sheet: number, facing: number, damage: string }} SheetAction
 */

/** The forms whose names begin like this are worked out by Python as they are typed. */
const TOTALED = ["allocation-", "range"];
const isTotaled = (/** @type {string} */ form) => TOTALED.some((start) => form.startsWith(start));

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
 * @template {Record<string, unknown>} View
 * @template {{ sheet: SheetFacts | null, allocations: string[] }} Facts
 * @template {{ do: string }} OwnAction
 * @extends {Journal<View, Facts, OwnAction | SheetAction<View>>}
 */
export class Flying extends Journal {
  /** @returns {Record<string, Fields>} */
  typedForPython() {
    return Object.fromEntries(TOTALED.flatMap((start) => Object.entries(this.game.typed.all(start))));
  }

  /** @type {(form: string, changes: Fields) => void} */
  type(form, changes) {
    super.type(form, changes);
    if (isTotaled(form)) this.#total();
  }

  /** @param {string} form */
  typedElsewhere(form) {
    this.showForms();
    if (isTotaled(form) && this.state.screen === "game") this.#total();
  }

  /** The totals fade, and the offers cannot be taken, until they are for what has been typed. */
  async #total() {
    this.frame.element.classList.add("totaling");
    if (this.game.save.isStored) this.frame.say(); // old news would crowd the offers
    await this.refreshing.run();
    this.frame.element.classList.remove("totaling");
  }

  /** @param {Shown<Facts>} reply */
  draw(reply) {
    const [before, { sheet }, { frame }] = [this.state.facts, reply.facts, this];
    super.draw(reply);
    frame.findIfThere('[data-part="problems"] details')?.toggleAttribute("open", !this.state.view.folded);
    const place = (/** @type {SheetFacts | null} */ its) => its && `${its.number} ${its.turn} ${its.allocation}`;
    if (before && place(before.sheet) !== place(sheet)) frame.element.scrollIntoView();
    else if (sheet && sheet.internals > (before?.sheet?.internals ?? Infinity)) frame.findIfThere(".silhouette")?.scrollIntoView({ block: "nearest" });
  }

  /** Deals with a button of the sheet's, if that is what it is. @param {Button} button */
  pressedOnSheet(button) {
    const { do: action, step, set, remedy, facing, allocation = "", sheet } = button.dataset;
    if (step || set || remedy) {
      const form = remedy ? this.state.facts?.sheet?.allocation : closest(button, "[data-form]")?.dataset.form;
      if (form) this.type(form, step ? stepped(button) : textsOf(dataOf(button, remedy ? "remedy" : "set")));
      this.showForms();
      if (remedy) this.frame.findIfThere('[data-key="onward"]')?.focus({ preventScroll: true });
    } else if (action === "commit") {
      const then = /** @type {View} */ (dataOf(button, "then"));
      this.add({ action: { do: action, form: allocation, sheet: Number(sheet), typed: this.typedForPython(), then }, label: labelOf(button) });
    } else if (action === "hit") this.#tapShield(Number(facing ?? 0));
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
    this.game.typed.keep(form, null);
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
    if (action.do === "commit") {
      const { form, sheet, typed, then } = action;
      if (!this.state.facts?.allocations.includes(form)) return { why: "The turn had changed by then." };
      return this.act("commit", { typed, sheet }, then, () => this.game.typed.spend(form, typed[form] ?? null));
    }
    if (action.do !== "hit") return this.makeShared(action, afterPlay);
    const { form, sheet, facing, damage } = action;
    const event = facing ? { type: "hit", facing, damage } : { type: "internals", damage };
    const failure = await this.act("play", { event: sheet ? { ...event, sheet } : event });
    if (failure && !this.game.typed.in(form)) { // it goes back in its field, to be put right
      this.type(form, { damage });
      this.showForms();
    }
    return failure;
  }

  /** The bar scrolls sideways when there are many ships. */
  showChosenInBar() {
    const [bar, chosen] = [this.frame.part("bar"), this.frame.findIfThere('.ship-bar [aria-pressed="true"]')];
    if (!chosen) return;
    const [outer, inner] = [bar.getBoundingClientRect(), chosen.getBoundingClientRect()];
    bar.scrollLeft += Math.min(0, inner.left - outer.left) + Math.max(0, inner.right - outer.right);
  }

  /** The problems stay folded away, or open, as the reader last left them. */
  watchFolding() {
    this.frame.part("problems").addEventListener("click", ({ target }) => {
      if (closest(target, "summary")) this.setView({ ...this.state.view, folded: !this.state.view.folded });
    });
  }
}
