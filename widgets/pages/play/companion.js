// The Canisters companion's state and actions.
/** @import { PlayFacts, PlayGiven, PlayView, Shown } from "../../static/messages.js" */
/** @import { Connection } from "../../static/scripts/connection.js" */
/** @import { About, Outcome, Play, SharedAction } from "../journal/journal.js" */
/** @import { Fields } from "../journal/typed.js" */
/** @import { SheetAction, SheetView } from "../ship/sheet_journal.js" */
import { layerClosed, layerOpened } from "../../static/scripts/back.js";
import { isRefusal } from "../../static/scripts/connection.js";
import { findIfThere } from "../../static/scripts/dom.js";
import { persistStorage, storage } from "../../static/scripts/storage.js";
import { SheetJournal } from "../ship/sheet_journal.js";
import { newSeed, SetUp } from "./setup.js";

/** @typedef {Pick<PlayView, keyof PlayView> & SheetView & { settingUp?: boolean }} View */
/**
 * @typedef {{ do: "clock", step: string } | { do: "roll", roll: string, play?: Play } | { do: "start", draft: Fields }
 *   | { do: "open", file: string } | { do: "fleet", list: About } | { do: "print" }
 *   | { do: "example", example?: string } | { do: "join", player: number, ship?: string, example?: string }} PlayAction
 * A roll names the one that was asked for, and has the players' own dice if they rolled them.
 */

/** Playing closes the list of canisters, and lets the map follow its counter again. */
const AFTER_PLAY = { picking: 0, at: "" };

/** @extends {SheetJournal<View, PlayFacts, PlayAction>} */
export class Companion extends SheetJournal {
  /**
   * @param {HTMLElement} root
   * @param {Connection} connection
   * @param {PlayGiven} given
   */
  constructor(root, connection, given) {
    super(root, connection, { viewKey: "view", saveKey: () => "game", largestSave: given.largest_save });
    /** @type {SetUp} */
    this.setUp = new SetUp(this, given.blank);
  }

  /** @type {(form: string, changes: Fields) => void} */
  type(form, changes) {
    if (form === this.setUp.form.name) this.setUp.type(changes);
    else super.type(form, changes);
  }

  /** @param {string} form */
  typedElsewhere(form) {
    if (form === this.setUp.form.name && this.state.screen === "setup") this.setUp.form.redraw.run();
    else super.typedElsewhere(form);
  }

  isOver() {
    return Boolean(this.state.facts?.is_over);
  }

  async showOtherScreen() {
    if (this.game.save.text !== null && !this.state.view.settingUp) return super.showOtherScreen();
    const isDrawn = this.state.screen === "setup" || (this.state.screen === "" && this.setUp.isUntouched);
    if (isDrawn) this.showForms();
    else await this.setUp.form.redraw.run();
    this.showScreen("setup");
    return true;
  }

  /** @param {string} screen */
  showScreen(screen) {
    super.showScreen(screen);
    const hasGame = this.game.save.text !== null;
    const buttons = { download: hasGame, resume: hasGame, new: hasGame && !["setup", "design"].includes(screen) };
    for (const [action, isShown] of Object.entries(buttons)) this.frame.find(`[data-do="${action}"]`).hidden = !isShown;
    if (screen === "setup" && hasGame) layerOpened(this, () => this.add({ action: { do: "show", changes: { settingUp: false } } }));
    else layerClosed(this);
  }

  /**
   * The focus goes to a canister's result, to a roll that has come up, or to the end of the game.
   * @param {Shown<PlayFacts>} reply
   */
  draw(reply) {
    const before = this.state.facts;
    const { roll, opened, is_over, sheet } = reply.facts;
    const restoreFocus = this.frame.holdFocus();
    super.draw(reply);
    if (sheet?.number !== before?.sheet?.number) this.showChosenInBar();
    const isRolled = opened && opened !== before?.opened;
    const isAsking = (roll && roll !== before?.roll) || (is_over && !before?.is_over);
    if (isRolled || isAsking) {
      const prompt = this.frame.find(isAsking ? ".prompt.dice-wanted, .over" : ".opened");
      (findIfThere(prompt, "button") ?? prompt).focus({ preventScroll: true });
      (isRolled ? this.frame.find(".opened") : prompt).scrollIntoView({ block: "nearest" });
    } else restoreFocus(before?.roll || before?.opened || before?.is_over ? ".steps button" : '.tabs [aria-pressed="true"]');
  }

  /** @param {View} changes */
  async show(changes) {
    await super.show(changes);
    if ("at" in changes) this.frame.findIfThere(".close-up")?.scrollIntoView({ block: "nearest" });
    if (changes.settingUp) this.frame.find('[data-do="resume"]').focus();
  }

  /**
   * @param {SharedAction<View> | SheetAction<View> | PlayAction} action
   * @returns {Outcome}
   */
  async make(action) {
    switch (action.do) {
      case "clock": return this.#advance(action.step);
      case "roll":
        if (action.roll !== this.state.facts?.roll) return { why: "That roll was no longer being asked for." };
        return action.play ? this.makeShared(action.play, AFTER_PLAY) : this.act("roll", {});
      case "start": return this.#begin("start", { draft: action.draft });
      case "example": return this.#begin("example", { draft: { seed: newSeed() }, text: action.example ?? null });
      case "join": return this.setUp.join(action);
      case "open": return this.#begin("open", { file: action.file });
      case "fleet": return this.setUp.readList(action.list);
      case "print": return this.print(this.state.screen === "setup" ? { draft: this.setUp.fields } : { save: this.game.save.text ?? "" });
      default: return this.makeOnSheet(action, AFTER_PLAY);
    }
  }

  /**
   * How far "Next turn" goes depends on the taps before it, so that is looked up only when its turn comes.
   * @param {string} step
   */
  async #advance(step) {
    const impulses = this.state.facts?.clock[step];
    if (impulses === undefined) return { why: this.state.facts?.roll ? "The clock was waiting for the dice." : "By then it was no longer on offer." };
    return this.act("play", { event: { type: "advance", impulses } }, AFTER_PLAY);
  }

  /**
   * @param {"start" | "example" | "open"} kind
   * @param {About} about
   * @returns {Outcome}
   */
  async #begin(kind, about) {
    const reply = await this.ask(kind, about);
    if (isRefusal(reply)) return this.refused(reply);
    const { save, typed } = this.game;
    save.follow();
    const hasGame = (save.text ?? storage.read(save.key)) !== null;
    if (hasGame && !(await this.frame.agree("game"))) return this.refresh.run();
    if (kind === "start") this.setUp.readyForRematch();
    typed.forgetAll("setup", "fleet-list");
    this.setView({});
    this.storeAndDraw(reply, true);
    persistStorage();
    this.frame.find(".steps button").focus({ preventScroll: true });
    this.frame.element.scrollIntoView();
  }
}
