// A form with rows, which Python draws, and checks as it is typed: the companion's set-up, and a ship's design.
/** @import { Checked, DrawnForm, Refusal } from "../../static/messages.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Fields, Typed } from "./typed.js" */
import { isRefusal } from "../../static/scripts/connection.js";
import { controlsIn, findIfThere } from "../../static/scripts/dom.js";
import { latestOnly } from "../../static/scripts/latest.js";
import { showForms } from "./forms.js";
import { rowsIn, withoutRow, withRow } from "./rows.js";

/**
 * @typedef {object} Owner
 * @property {Frame} frame
 * @property {string} screen The form goes in the part of this name. Its check goes in the one with “-check” after that.
 * @property {string} noun What the form holds.
 * @property {() => string} name The form's, among those typed.
 * @property {() => Typed} typed
 * @property {(draft: Fields | null) => Promise<DrawnForm | Refusal>} draw
 * @property {(draft: Fields | null) => Promise<Checked | Refusal>} check
 * @property {() => void} [onShown]
 */

export class LongForm {
  /** @type {Fields | null} What it holds until something is typed. If null, Python chooses. */
  untyped = null;
  #owner;
  #container;

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
    this.#container = owner.frame.part(owner.screen);
  }

  get name() {
    return this.#owner.name();
  }

  get fields() {
    return this.#owner.typed().in(this.name) ?? this.untyped;
  }

  /** @param {Fields} fields */
  set(fields) {
    this.#owner.typed().set(this.name, fields);
  }

  /** @param {Fields} changes */
  type(changes) {
    this.set({ ...this.fields, ...changes });
    this.recheck.run();
  }

  recheck = latestOnly(async () => {
    const reply = await this.#owner.check(this.fields);
    if (isRefusal(reply)) this.showCheck(reply.refusal);
    else this.showCheck(reply.check, reply.notes);
  });

  /**
   * @param {string} check
   * @param {Record<string, string>} [notes]
   */
  showCheck(check, notes) {
    const { frame, screen, typed } = this.#owner;
    frame.paint({ [`${screen}-check`]: check, ...notes });
    showForms(this.#container.parentElement ?? this.#container, (form) => typed().in(form));
  }

  redraw = latestOnly(async (isOutdated) => {
    this.#container.inert = true; // its rows may be numbered afresh, so what was typed meanwhile could land in the wrong one
    const asked = this.fields;
    const reply = await this.#owner.draw(asked);
    if (isOutdated()) return;
    if (asked !== this.fields) {
      this.redraw.run(); // not awaited, since it waits for this run to end
      return;
    }
    this.#container.inert = false;
    if (isRefusal(reply)) this.#owner.frame.say(reply);
    else this.show(reply);
  });

  /** @param {DrawnForm} reply */
  show({ form, check, notes, draft, is_whole }) {
    const { frame, screen, noun, typed, onShown } = this.#owner;
    if (typed().in(this.name)) typed().reformat(this.name, draft);
    else this.untyped = draft;
    this.#container.closest("form")?.setAttribute("data-form", this.name);
    frame.paint({ [screen]: form });
    this.showCheck(check, notes);
    if (typed().wasDamaged || !is_whole) frame.say({ news: `Part of the stored ${noun} could not be read, and was left out. Check the form before you go on.` });
    typed().wasDamaged = false;
    onShown?.();
  }

  /**
   * @param {string} kind
   * @param {Fields} values
   * @param {{ number?: number, focus?: string }} options The row to fill, if not a new one, and its field to go to.
   */
  async addRow(kind, values, { number, focus = "" } = {}) {
    this.set(withRow(this.fields ?? {}, kind, values, number));
    await this.redraw.run();
    const row = `${kind}.${number ?? rowsIn(this.fields ?? {}, kind).at(-1)}.${focus}`;
    controlsIn(this.#container).find(({ name }) => name.startsWith(row))?.focus();
  }

  /**
   * @param {string} row Such as `racks.0`.
   * @param {string} next Selects the control to go to.
   */
  async removeRow(row, next) {
    this.set(withoutRow(this.fields ?? {}, row));
    await this.redraw.run();
    findIfThere(this.#container, next)?.focus();
  }
}
