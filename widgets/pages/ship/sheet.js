// The ship sheet's state and actions. Each ship is a save of its own, and the last one shown is offered to the chapters.
/** @import { Refusal, ShipFacts, ShipGiven, ShipView, Shown } from "../../static/messages.js" */
/** @import { Connection } from "../../static/scripts/connection.js" */
/** @import { About, Outcome, SharedAction } from "../journal/journal.js" */
/** @import { Fields } from "../journal/typed.js" */
import { layerClosed, layerOpened } from "../../static/scripts/back.js";
import { isRefusal } from "../../static/scripts/connection.js";
import { closest, findAs } from "../../static/scripts/dom.js";
import { areEqual } from "../../static/scripts/json.js";
import { persistStorage, storage } from "../../static/scripts/storage.js";
import { download } from "../journal/files.js";
import { Journal } from "../journal/journal.js";
import { LongForm } from "../journal/long_form.js";
import { chooseShip } from "./chosen.js";
import { glance, newShipId, shipList } from "./hangar.js";

/**
 * @typedef {object} OwnView
 * @property {string} [ship] Its id.
 * @property {boolean} [designing]
 * @property {string} [design] The name of the form that it is being designed in.
 * @property {string[]} [heavy] Its heavy weapons, before the edit.
 * @property {boolean} [folded] The allocation's problems and offers are folded away.
 */
/** @typedef {Pick<ShipView, keyof ShipView> & OwnView} View */
/**
 * @typedef {{ do: "example", example: string, guided: boolean } | { do: "open", file: string } | { do: "build", draft: Fields | null }
 *   | { do: "commit", form: string, typed: Record<string, Fields> }
 *   | { do: "hit", facing: number, damage: string } | { do: "cancel" | "again" | "remove" | "print" | "text" }} ShipAction
 */

const PREFIX = "ship:";

/** @extends {Journal<View, ShipFacts, ShipAction>} */
export class ShipSheet extends Journal {
  /**
   * @param {HTMLElement} root
   * @param {Connection} connection
   * @param {ShipGiven} given
   */
  constructor(root, connection, given) {
    super(root, connection, { viewKey: "ship-view", saveKey: (view) => PREFIX + (view.ship ?? ""), largestSave: given.largest_save });
    this.design = new LongForm({
      frame: this.frame,
      noun: "ship",
      name: () => this.state.view.design ?? "design",
      typed: () => this.game.typed,
      draw: (draft) => this.ask("form", { save: this.game.save.text ?? "", draft }),
      check: (draft) => this.ask("check", { draft }),
    });
  }

  typedForPython() {
    return this.game.typed.all("allocation-");
  }

  /** @type {(form: string, changes: Fields) => void} */
  type(form, changes) {
    if (form === this.design.name) return this.design.type(changes);
    super.type(form, changes);
    if (form === this.state.facts?.allocation) this.#total();
  }

  /** @param {string} form */
  typedElsewhere(form) {
    if (this.state.screen === "design" && form === this.design.name) this.design.drawing.run();
    else this.showForms();
    if (form === this.state.facts?.allocation) this.#total();
  }

  /** The totals fade, and the offers cannot be taken, until they are for what has been typed. */
  async #total() {
    this.frame.element.classList.add("totaling");
    if (this.game.save.isStored) this.frame.say(); // old news would crowd the offers
    await this.refreshing.run();
    this.frame.element.classList.remove("totaling");
  }

  /** @param {string | null} key */
  storageChanged(key) {
    super.storageChanged(key);
    if (this.state.screen === "ships") this.#listShips();
  }

  /** Each ship's save, by its id. */
  #ships() {
    this.state.games.forEach(({ save }) => save.follow());
    const keys = new Set([...storage.keys(PREFIX), ...this.state.games.keys()]);
    return new Map([...keys].flatMap((key) => {
      const save = storage.read(key) ?? this.state.games.get(key)?.save.text;
      return save ? [[key.slice(PREFIX.length), save]] : [];
    }));
  }

  #listShips() {
    this.frame.part("ships").replaceChildren(...shipList(this.#ships()));
  }

  async showOtherScreen() {
    const isNew = this.game.save.text === null;
    if (this.state.screen === "ships" && !isNew) this.showScreen("waiting"); // the list's buttons are no longer for this ship
    if (this.state.view.designing) {
      if (this.state.screen !== "design") this.design.untyped = null;
      await this.design.drawing.run();
      if (isNew && this.design.fields) this.design.keep(this.design.fields); // or it would follow a new ship in another tab
      this.showScreen("design");
    } else if (isNew) {
      this.#listShips();
      this.showScreen("ships");
    }
    return isNew || Boolean(this.state.view.designing);
  }

  /** @param {string} screen */
  showScreen(screen) {
    const before = this.state.screen;
    super.showScreen(screen);
    if (screen === "design") layerOpened(this, () => this.add({ action: { do: "show", changes: { designing: false } } }));
    else layerClosed(this);
    const isFirst = before === "" || (before === "waiting" && screen !== "design");
    if (screen !== before && !isFirst && (screen !== "game" || before === "design")) this.frame.element.scrollIntoView();
  }

  /** @param {Shown<ShipFacts>} reply */
  draw(reply) {
    const [before, { facts }, { frame }] = [this.state.facts, reply, this];
    const wasOnShield = Boolean(closest(document.activeElement, ".facings"));
    const restoreFocus = frame.holdFocus();
    super.draw(reply);
    restoreFocus('.tabs [aria-pressed="true"]');
    chooseShip({ id: this.state.view.ship ?? "", ...facts.chosen });
    frame.findIfThere('[data-part="problems"] details')?.toggleAttribute("open", !this.state.view.folded);
    if (before && (before.turn !== facts.turn || before.allocation !== facts.allocation)) frame.element.scrollIntoView();
    else if (facts.internals && wasOnShield) frame.findIfThere(".damage")?.scrollIntoView();
    else if (facts.hint === 6) frame.findIfThere(".hit")?.scrollIntoView();
  }

  /**
   * The news is out of sight below the long form, so there the refusal takes the check's place.
   * @param {Refusal} refusal
   */
  showRefusal(refusal) {
    if (this.state.screen !== "design") return super.showRefusal(refusal);
    this.design.checking.settled().then(() => this.frame.paint({ check: refusal.refusal }));
  }

  /**
   * @param {SharedAction<View> | ShipAction} action
   * @returns {Outcome}
   */
  async make(action) {
    switch (action.do) {
      case "example": return this.#begin("example", { text: action.example }, action.guided);
      case "open": return this.#begin("open", { file: action.file });
      case "build": return this.#build(action.draft);
      case "commit": return this.#commit(action.form, action.typed);
      case "hit": return this.#hit(action.facing, action.damage);
      case "again": return this.#startAgain();
      case "remove": return this.#remove();
      case "print": return this.print({ save: this.game.save.text ?? "" });
      case "text": return this.#showText();
      case "cancel":
        this.game.typed.keep(this.design.name, null);
        return this.show({ designing: false });
      default: return this.makeShared(action);
    }
  }

  /**
   * A ship that is begun or opened never replaces one. An example that is here already, and unplayed, is not added again.
   * @param {"example" | "open" | "build"} kind
   * @param {About} about
   * @returns {Outcome}
   */
  async #begin(kind, about, guided = false) {
    const reply = await this.ask(kind, { ...about, view: { guided } });
    if (isRefusal(reply)) return this.refused(reply);
    if (kind === "build") this.game.typed.keep(this.design.name, null);
    const same = kind === "example" ? [...this.#ships()].find(([, save]) => save === reply.save) : undefined;
    this.setView({ ship: same?.[0] ?? newShipId(), guided });
    this.keep({ ...reply, quiet: guided }, true);
    if (!areEqual(this.typedForPython(), {})) this.refreshing.run();
    persistStorage();
    this.frame.find(guided ? ".allocation" : '[data-key="onward"]').focus({ preventScroll: true });
    this.frame.element.scrollIntoView();
  }

  /** @param {Fields | null} draft */
  async #build(draft) {
    if (this.game.save.text === null) return this.#begin("build", { draft });
    const failure = await this.act("build", { draft }, { designing: false }, () => this.game.typed.spend(this.design.name, draft));
    if (!failure) this.#forgetMovedWeapons();
    return failure;
  }

  /** An allocation names a weapon by its number, which an edit may have given to another. */
  #forgetMovedWeapons() {
    const { facts, view } = this.state;
    const moved = (view.heavy ?? []).flatMap((kind, n) => (kind === facts?.heavy[n] ? [] : [`heavy.${n}`]));
    for (const [form, fields] of moved.length ? Object.entries(this.typedForPython()) : []) {
      this.game.typed.keep(form, Object.fromEntries(Object.entries(fields).filter(([name]) => !moved.includes(name))));
      this.refreshing.run();
    }
  }

  /**
   * @param {string} form
   * @param {Record<string, Fields>} typed
   */
  async #commit(form, typed) {
    if (form !== this.state.facts?.allocation) return { why: "The turn had changed by then." };
    return this.act("commit", { typed }, { tab: "" }, () => this.game.typed.spend(form, typed[form] ?? null));
  }

  /**
   * Damage that is refused goes back in its field, to be put right.
   * @param {number} facing 0 for the ship itself.
   * @param {string} damage
   */
  async #hit(facing, damage) {
    const failure = await this.act("play", { event: facing ? { type: "hit", facing, damage } : { type: "internals", damage } });
    if (failure && !this.game.typed.in("hit")) {
      this.type("hit", { damage });
      this.showForms();
    }
    return failure;
  }

  async #startAgain() {
    const edits = findAs(HTMLInputElement, this.frame.dialog("again"), '[name="edited"]');
    edits.closest("label")?.toggleAttribute("hidden", !this.state.facts?.is_edited);
    if (!(await this.frame.agree("again"))) return;
    return this.act("again", { text: edits.checked ? "edited" : "", typed: {} }, { tab: "" }, () => this.game.typed.forgetAll());
  }

  async #remove() {
    if (!(await this.frame.agree("remove"))) return;
    this.game.save.delete();
    this.game.typed.forgetAll();
    chooseShip(null);
    await this.show({ ship: "" });
  }

  /** @returns {Outcome} */
  async #showText() {
    const reply = await this.ask("text", { save: this.game.save.text ?? "" });
    if (isRefusal(reply)) return this.refused(reply);
    findAs(HTMLTextAreaElement, this.frame.dialog("text"), "textarea").value = reply.text;
    this.frame.find('[data-do="copy"]').textContent = "Copy";
    if (await this.frame.agree("text")) download(glance(this.game.save.text).name, reply.text, "txt");
  }
}
