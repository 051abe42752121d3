// The companion's set-up form: its fleets, the ships from My ship, and fleet lists.
/** @import { Listed, PlayGiven, Refusal } from "../../static/messages.js" */
/** @import { About, Outcome } from "../journal/journal.js" */
/** @import { Fields } from "../journal/typed.js" */
/** @import { Companion } from "./companion.js" */
import { isRefusal } from "../../static/scripts/connection.js";
import { findAll, findAs } from "../../static/scripts/dom.js";
import * as house from "../../static/scripts/house.js";
import { latestOnly } from "../../static/scripts/latest.js";
import { decorate } from "../../static/scripts/paint.js";
import { watchStorage } from "../../static/scripts/storage.js";
import { LongForm } from "../journal/long_form.js";
import { savedShips, SHIP_PREFIX, shipList } from "../ship/hangar.js";

export const newSeed = () => String(Math.floor(Math.random() * 1e9));

export class SetUp {
  #companion;

  /**
   * @param {Companion} companion
   * @param {PlayGiven["blank"]} blank
   */
  constructor(companion, blank) {
    this.#companion = companion;
    this.form = new LongForm({
      frame: companion.frame,
      screen: "setup",
      noun: "set-up",
      name: () => "setup",
      typed: () => companion.game.typed,
      draw: (draft) => companion.ask("form", { draft }),
      check: (draft) => companion.ask("check", { draft }),
      onShown: () => this.#listSavedShips(),
    });
    this.form.untyped = { ...blank, seed: newSeed() };
    this.#listSavedShips();
    watchStorage((key) => {
      if (key === null || key.startsWith(SHIP_PREFIX)) this.#listSavedShips();
    });
    addEventListener("pageshow", () => this.#listSavedShips()); // a page kept for Back hears of no changes
    house.watch(() => {
      if (companion.state.screen === "setup") this.form.redraw.run();
    });
  }

  get fields() {
    return this.form.fields ?? {};
  }

  /** The page arrives with a blank form, for the book's own house rules. */
  get isUntouched() {
    const { typed } = this.#companion.game;
    return !typed.in("setup") && !typed.wasDamaged && house.text() === "default";
  }

  /** @param {Fields} changes */
  type(changes) {
    const [[name, value]] = Object.entries(changes);
    const losesHangars = name.endsWith(".andromedan") && !value;
    this.form.type(losesHangars ? { ...changes, [name.replace("andromedan", "hangars")]: "0" } : changes);
  }

  /** @param {string} player */
  addShip(player) {
    this.form.addRow("ships", { player });
  }

  /**
   * Adds a saved ship or an example, with its sheet.
   * @param {{ player: number, ship?: string, example?: string }} joining
   * @returns {Outcome}
   */
  async join({ player, ship, example }) {
    const save = ship ? savedShips().get(ship) : "";
    const draft = this.fields;
    if (save === undefined) return { why: "That ship had been deleted by then." };
    const reply = await this.#companion.ask("join", { draft, player, save, text: example ?? null });
    if (isRefusal(reply)) return this.#companion.refused(reply);
    if (draft !== this.fields) return this.join({ player, ship, example }); // or what was typed meanwhile would be lost
    this.form.set(reply.draft);
    this.form.show(reply);
  }

  /** @param {string} row */
  removeShip(row) {
    this.form.removeRow(row, `button[data-player="${this.fields[`${row}.player`]}"]`);
  }

  /** The fleets stay for a rematch, but it gets new dice. */
  readyForRematch() {
    this.form.set({ ...this.fields, seed: newSeed(), rolls: "" });
  }

  #listSavedShips() {
    const ships = savedShips();
    for (const container of findAll(this.#companion.frame.element, "[data-saved-ships]")) {
      container.replaceChildren(...shipList(ships, (button, id) => Object.assign(button.dataset, { do: "join", ship: id })));
    }
  }

  /**
   * Shows what was read from a fleet list, and reads it again at each tick. The players then take its ships, or not.
   * @param {About} list
   * @returns {Outcome}
   */
  async readList(list) {
    const companion = this.#companion;
    const { frame } = companion;
    /** @type {Record<string, boolean>} */
    const ticks = {};
    const read = () => companion.ask("fleet", { ...list, draft: this.fields, ticks: { ...ticks } });
    const sent = this.fields;
    const first = await read();
    if (isRefusal(first)) return companion.refused(first);
    const container = frame.part("listed");
    const use = findAs(HTMLButtonElement, frame.dialog("fleet"), '[value="yes"]');
    /** @type {{ reply: Listed | Refusal }} */
    const latest = { reply: first };
    const reading = latestOnly(async () => {
      const reply = await read();
      latest.reply = reply;
      frame.paint(isRefusal(reply) ? { "list-sum": reply.refusal } : reply.parts);
      use.disabled = isRefusal(reply);
    });
    frame.say();
    container.innerHTML = first.preview;
    decorate(container);
    use.disabled = false;
    container.onchange = ({ target }) => {
      if (target instanceof HTMLInputElement) ticks[target.name] = target.checked;
      reading.run();
    };
    if (this.fields !== sent) reading.run(); // or what was typed meanwhile would be replaced
    const isAgreed = await frame.agree("fleet");
    await reading.idle();
    if (!isAgreed) return;
    if (isRefusal(latest.reply)) return companion.refused(latest.reply);
    this.form.set(latest.reply.draft);
    this.form.show(latest.reply);
    frame.findIfThere('[data-do="start"]')?.focus();
  }
}
