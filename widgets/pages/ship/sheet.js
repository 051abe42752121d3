// The ship sheet's state and actions. Each ship is a save of its own, and the last one shown is offered to the chapters.
/** @import { ShipFacts, ShipGiven, ShipView, Shown } from "../../static/messages.js" */
/** @import { Connection } from "../../static/scripts/connection.js" */
/** @import { About, Outcome, SharedAction } from "../journal/journal.js" */
/** @import { SheetAction, SheetView } from "./sheet_journal.js" */
import { showDialog } from "../../static/scripts/back.js";
import { isRefusal } from "../../static/scripts/connection.js";
import { element, findAs } from "../../static/scripts/dom.js";
import { areEqual } from "../../static/scripts/json.js";
import { patch } from "../../static/scripts/patch.js";
import { share, unshare } from "../../static/scripts/sharing.js";
import { persistStorage } from "../../static/scripts/storage.js";
import { download } from "../journal/files.js";
import { chooseShip } from "./chosen.js";
import { makeItOpen, newShipId, savedShips, SHIP_PREFIX, shipBar, shipList, shipSummary } from "./hangar.js";
import { SheetJournal } from "./sheet_journal.js";

/** @typedef {Pick<ShipView, keyof ShipView> & SheetView & { ship?: string }} View `ship` is its id. */
/**
 * @typedef {{ do: "example", example: string, guided: boolean } | { do: "open", file: string } | { do: "copy", code: string, at?: number }
 *   | { do: "new" | "again" | "duplicate" | "link" | "remove" | "print" | "text" }} ShipAction
 */

/** @type {View} */
const NEW_SHIP = { ship: "", designing: true, design: "design", guided: false };

/** @extends {SheetJournal<View, ShipFacts, ShipAction>} */
export class ShipSheet extends SheetJournal {
  #drawnShip = "";

  /**
   * @param {HTMLElement} root
   * @param {Connection} connection
   * @param {ShipGiven} given
   */
  constructor(root, connection, given) {
    super(root, connection, { viewKey: "ship-view", saveKey: (view) => SHIP_PREFIX + (view.ship ?? ""), largestSave: given.largest_save });
  }

  /** @param {string | null} key */
  storageChanged(key) {
    super.storageChanged(key);
    if (this.state.screen === "ships") this.#listShips();
    else if (this.state.screen === "game" && (key === null || key.startsWith(SHIP_PREFIX))) this.#drawBar();
  }

  #ships() {
    return savedShips([...this.state.games.values()].map(({ save }) => save));
  }

  #listShips() {
    this.state.games.forEach(({ save }) => save.follow());
    this.frame.part("ships").replaceChildren(...shipList(this.#ships(), makeItOpen));
  }

  #drawBar() {
    const bar = this.frame.part("bar");
    const buttons = shipBar(this.#ships(), this.state.view.ship);
    bar.hidden = buttons.length < 2;
    patch(bar, element("div", {}, ...buttons));
  }

  async showOtherScreen() {
    const isNew = this.game.save.text === null;
    if (this.state.screen === "ships" && !isNew) this.showScreen("waiting"); // the list's buttons are no longer for this ship
    if (await super.showOtherScreen()) {
      if (isNew && this.design.fields) this.design.set(this.design.fields); // or it would follow a new ship in another tab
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
    if (![screen, "", "waiting"].includes(before) && screen !== "game") this.frame.element.scrollIntoView();
  }

  /** @param {Shown<ShipFacts>} reply */
  draw(reply) {
    const before = this.state.facts;
    const { chosen } = reply.facts;
    const ship = this.state.view.ship ?? "";
    const isAnother = ship !== this.#drawnShip || chosen.name !== before?.chosen.name;
    const restoreFocus = this.frame.holdFocus();
    if (isAnother) this.#drawBar(); // it reads every ship, which is too slow for each tap
    if (isAnother || reply.facts.sheet.design !== before?.sheet.design) unshare(this.frame.element);
    super.draw(reply);
    if (isAnother) this.showChosenInBar();
    if (isAnother && before) this.frame.element.scrollIntoView();
    restoreFocus('.tabs [aria-pressed="true"]');
    chooseShip({ id: ship, ...chosen });
    this.#drawnShip = ship;
  }

  /**
   * @param {SharedAction<View> | SheetAction<View> | ShipAction} action
   * @returns {Outcome}
   */
  async make(action) {
    switch (action.do) {
      case "example": return this.#begin("example", { text: action.example }, action.guided);
      case "open": return this.#begin("open", { file: action.file });
      case "build": return this.game.save.text === null ? this.#begin("build", { draft: action.draft }) : this.makeOnSheet(action);
      case "copy": return this.#begin("copy", { text: action.code, position: action.at });
      case "duplicate": return this.#begin("duplicate", { save: this.game.save.text ?? "" });
      case "new": return this.#enterShip();
      case "link": return this.#shareLink();
      case "again": return this.#startAgain();
      case "remove": return this.#remove();
      case "print": return this.print({ save: this.game.save.text ?? "" });
      case "text": return this.#showText();
      case "play": return this.makeOnSheet(action, action.event.type === "end-turn" ? { tab: "" } : undefined); // a turn begins at its form
      default: return this.makeOnSheet(action);
    }
  }

  /**
   * A ship that is begun or opened never replaces one. An example or a link's ship that is here, and unplayed, is not added again.
   * @param {"example" | "copy" | "duplicate" | "open" | "build"} kind
   * @param {About} about
   * @returns {Outcome}
   */
  async #begin(kind, about, guided = false) {
    const reply = await this.ask(kind, { ...about, view: { guided } });
    if (isRefusal(reply)) return this.refused(reply);
    if (kind === "build") this.game.typed.set(this.design.name, null);
    const same = kind === "example" || kind === "copy" ? [...this.#ships()].find(([, save]) => save === reply.save) : undefined;
    this.setView({ ship: same?.[0] ?? newShipId(), guided });
    this.storeAndDraw({ ...reply, quiet: guided }, true);
    if (!areEqual(this.typedForPython(), {})) this.refresh.run();
    persistStorage();
    this.frame.find(guided ? ".allocation" : '[data-key="onward"]').focus({ preventScroll: true });
    this.frame.element.scrollIntoView();
  }

  /** @returns {Outcome} */
  async #enterShip() {
    const dialog = this.frame.dialog("model");
    const { typed } = this.gameAt(SHIP_PREFIX);
    const ships = this.#ships();
    findAs(HTMLButtonElement, dialog, '[value="typed"]').hidden = !typed.in("design");
    this.frame.part("models").replaceChildren(...shipList(ships, (button, id) => Object.assign(button, { type: "submit", value: `ship:${id}` })));
    const [choice, id] = (await showDialog(dialog)).split(":"); // such as "blank", or "example:raider"
    if (!choice) return;
    if (choice === "blank") typed.set("design", null);
    else if (choice !== "typed") {
      const reply = await this.ask("model", choice === "ship" ? { save: ships.get(id) ?? "" } : { text: id });
      if (isRefusal(reply)) return this.refused(reply);
      typed.set("design", reply.draft);
    }
    return this.show(NEW_SHIP);
  }

  /** @returns {Outcome} */
  async #shareLink() {
    const reply = await this.ask("link", { save: this.game.save.text ?? "" });
    if (isRefusal(reply)) return this.refused(reply);
    await share(this.frame.find(".files .buttons"), new URLSearchParams({ copy: reply.text }), "");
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
    if (await this.frame.agree("text")) download(shipSummary(this.game.save.text).name, reply.text, "txt");
  }
}
