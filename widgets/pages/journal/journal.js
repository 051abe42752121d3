// What the companion and the ship sheet share. The browser holds a save, and Python turns it and an action into the next.
//
// A click becomes a tap in controls.js. The tap waits in queue.js, which hands it to `make`. That calls `act`, which asks
// Python through connection.js, and gives the new save to save.js. The panel.py beside each page's script answers.
/** @import { Act, Changed, Refusal, Replies, Shown } from "../../static/messages.js" */
/** @import { Connection } from "../../static/scripts/connection.js" */
/** @import { Failure, Tap } from "../../static/scripts/queue.js" */
/** @import { Fields } from "./typed.js" */
import { keepAwake } from "../../static/scripts/awake.js";
import { isRefusal, refusalOf } from "../../static/scripts/connection.js";
import * as house from "../../static/scripts/house.js";
import { areEqual, fieldsOf } from "../../static/scripts/json.js";
import { latestOnly } from "../../static/scripts/latest.js";
import { holdReload } from "../../static/scripts/reloading.js";
import { site } from "../../static/scripts/site.js";
import { storage, tabStorage, watchStorage } from "../../static/scripts/storage.js";
import { openQueue } from "../../static/scripts/taps.js";
import { printAlone } from "./files.js";
import { showForms } from "./forms.js";
import { Frame } from "./frame.js";
import { migrateForms } from "./migrations.js";
import { Save } from "./save.js";
import { Typed } from "./typed.js";

/** @typedef {Omit<Act, "house" | "do">} About */
/** @typedef {Promise<Failure | void>} Outcome */
/** @typedef {{ do: "play", event: Record<string, unknown>, form?: { name: string, fields: Fields, typed: Fields | null } }} Play */
/**
 * @template View
 * @typedef {Play | { do: "refresh" | "follow" | "undo" | "redo" } | { do: "show", changes: View } | { do: "go", position: number }} SharedAction
 */
/** @typedef {{ save: Save, typed: Typed }} Game */
/**
 * @template View, Facts
 * @typedef {object} JournalState
 * @property {View} view What this tab is looking at.
 * @property {Map<string, Game>} games Every one that this page has opened, since one that could not be stored is nowhere else.
 * @property {string} screen
 * @property {string | null} shownSave The save that the screen shows.
 * @property {Facts | null} facts What Python said of it.
 */

const CHANGED = "Another tab changed the game first. This is how it stands now.";

/**
 * @template {Record<string, unknown>} View
 * @template Facts
 * @template {{ do: string }} OwnAction
 */
export class Journal {
  /** @type {Tap<SharedAction<View> | OwnAction> | undefined} The last that the player made on this page. */
  #newest;
  #connection;
  #settings;

  /**
   * @param {HTMLElement} root
   * @param {Connection} connection
   * @param {{ viewKey: string, saveKey: (view: View) => string, largestSave: number }} settings
   */
  constructor(root, connection, settings) {
    [storage, tabStorage].forEach(migrateForms);
    this.#connection = connection;
    this.#settings = settings;
    this.frame = new Frame(root);
    /** @type {JournalState<View, Facts>} */
    this.state = { view: /** @type {View} */ (fieldsOf(tabStorage.parsed(settings.viewKey))), games: new Map(), screen: "", shownSave: null, facts: null };
    this.taps = openQueue(root, this.frame.find(".news"), {
      make: (/** @type {SharedAction<View> | OwnAction} */ action) => this.make(action),
      state: () => String(this.game.save.text),
      shown: () => String(this.state.shownSave),
      changed: CHANGED,
    });
    connection.onProgress = (done, total) => this.frame.showProgress(done, total);
    watchStorage((key) => {
      if (root.isConnected) this.storageChanged(key);
    });
    holdReload(() => !this.isStored);
    addEventListener("beforeunload", (leaving) => {
      if ([...this.state.games.values()].some(({ save }) => !save.isStored)) leaving.preventDefault();
    });
    const canStore = storage.write("probe", "") && storage.write("probe", null);
    this.frame.showUnstored(!canStore);
  }

  // What each kind of journal decides for itself.

  /** @type {(action: SharedAction<View> | OwnAction) => Outcome} */
  async make(action) {
    throw new Error(`Nothing makes “${action.do}”.`);
  }

  /** Shows a screen other than the game's, if one is due. True if it has. */
  async showOtherScreen() {
    return false;
  }

  isOver() {
    return false;
  }

  /** @returns {Record<string, Fields>} The forms that the rest of the page depends on. */
  typedForPython() {
    return {};
  }

  // The state.

  /** @param {string} key */
  gameAt(key) {
    const game = this.state.games.get(key) ?? { save: new Save(storage, key), typed: new Typed({ tab: tabStorage, shared: storage }, key) };
    this.state.games.set(key, game);
    return game;
  }

  get game() {
    return this.gameAt(this.#settings.saveKey(this.state.view));
  }

  get isStored() {
    return [...this.state.games.values()].every(({ save, typed }) => save.isStored && typed.isStored);
  }

  /** @param {View} view */
  setView(view) {
    this.state.view = view;
    tabStorage.write(this.#settings.viewKey, JSON.stringify(view));
  }

  /** @param {View} changes */
  changeView(changes) {
    this.setView({ ...this.state.view, ...changes });
  }

  /**
   * @param {string} form
   * @param {Fields} changes
   */
  type(form, changes) {
    this.game.typed.type(form, changes);
  }

  // Python.

  /**
   * A saved game or ship has house rules of its own, so a link's bad ones are left out, and do not keep it shut.
   * @template {keyof Replies<Facts>} Kind
   * @param {Kind} kind
   * @param {About} about
   */
  async ask(kind, about) {
    /** @type {Act} */
    const request = { house: house.readable(), do: kind, ...about };
    const reply = /** @type {Replies<Facts>[Kind] | Refusal} */ (await this.#connection.ask(request));
    this.frame.progress.remove();
    return reply;
  }

  /** All that Python needs to draw the page. A save past the limit is refused without being sent. */
  #snapshot() {
    const text = this.game.save.text ?? "";
    const { largestSave } = this.#settings;
    const save = text.length > largestSave ? " ".repeat(largestSave + 1) : text;
    return { save, view: this.state.view, typed: this.typedForPython() };
  }

  // The screen.

  /** @param {string} screen */
  showScreen(screen) {
    this.state.screen = screen;
    this.state.shownSave = this.game.save.text;
    if (screen !== "game") this.state.facts = null;
    this.frame.showScreen(screen);
    keepAwake(screen === "game" && !this.isOver());
  }

  showForms() {
    showForms(this.frame.element, (form) => this.game.typed.in(form));
  }

  /** @param {Shown<Facts>} reply */
  draw({ parts, facts }) {
    const wasWaiting = this.state.screen === "waiting";
    this.state.facts = facts;
    this.frame.paint(parts);
    this.showForms();
    this.showScreen("game");
    if (wasWaiting && site && scrollY) this.frame.element.scrollIntoView(); // after a reload, the browser would hold on to the footer
  }

  /** Draws the page afresh from the state. */
  refresh = latestOnly(async () => {
    if (await this.showOtherScreen()) return;
    const asked = this.#snapshot();
    const reply = await this.ask("show", asked);
    const { save, view } = this.#snapshot();
    if (asked.save !== save || asked.view !== view) {
      this.refresh.run(); // not awaited, since it waits for this run to end
    } else if (isRefusal(reply)) {
      this.frame.paint({ damage: reply.refusal });
      this.showScreen("damaged");
    } else this.draw(reply);
  });

  /** @param {View} changes */
  async show(changes) {
    this.changeView(changes);
    this.frame.say();
    await this.refresh.run();
  }

  // Taps.

  /** @param {Tap<SharedAction<View> | OwnAction>} tap */
  add(tap) {
    if (tap.label) this.#newest = tap;
    this.taps.add(tap);
  }

  /**
   * @param {SharedAction<View>} action
   * @param {View} [afterPlay] How playing an event changes the view.
   * @returns {Outcome}
   */
  async makeShared(action, afterPlay) {
    switch (action.do) {
      case "refresh": return this.refresh.run();
      case "show": return this.show(action.changes);
      case "follow": return this.#follow();
      case "undo": case "redo": return this.act(action.do, {});
      case "go": return this.act("go", { position: action.position });
      case "play": {
        const { event, form } = action;
        return this.act("play", { event, draft: form?.fields ?? null }, afterPlay, () => {
          if (form) this.game.typed.forgetIfUnchanged(form.name, form.typed);
        });
      }
      default: return { why: "By then it was no longer on offer." }; // it outlived the edition of the book that it was made in
    }
  }

  /**
   * Asks Python for the save that follows an action, and stores it.
   * @param {"play" | "undo" | "redo" | "go" | "roll" | "build" | "commit" | "again"} kind
   * @param {About} about
   * @param {View} [changes] To the view, if the action is made.
   * @param {() => void} [onMade] Forgets what the action has used up, if it is made.
   * @returns {Outcome}
   */
  async act(kind, about, changes, onMade) {
    if (await this.#catchUp()) return { why: CHANGED };
    const asked = { ...this.#snapshot(), view: { ...this.state.view, ...changes }, ...about };
    const reply = await this.ask(kind, asked);
    if (!isRefusal(reply)) {
      const { cautions, drops } = reply;
      if (cautions && !(await this.frame.agreeToBreak(cautions))) return { why: "You chose not to.", isSaid: true };
      if (drops && !(await this.frame.agreeToDrop(drops))) {
        return this.refused(refusalOf("Nothing has changed. What you undid can still be redone."));
      }
    }
    if (await this.#catchUp()) return { why: CHANGED };
    if (isRefusal(reply)) return this.refused(reply);
    const isAsTyped = areEqual(asked.typed, this.typedForPython());
    if (changes) this.changeView(changes);
    onMade?.();
    this.storeAndDraw(reply);
    if (!isAsTyped) this.refresh.run();
  }

  /** @param {Changed<Facts>} reply */
  storeAndDraw(reply, isReplacing = false) {
    const { save } = this.game;
    save.write(reply.save, isReplacing);
    storage.write("played", String(Date.now())); // a new edition waits until the game is over
    this.frame.showUnstored(!this.isStored);
    this.draw(reply);
    this.frame.say(save.isStored ? reply : { news: `Not saved: this browser cannot store the game, so download it. ${reply.news}` });
  }

  /**
   * A refusal of the latest tap needs no name. If anything waits behind it, and would clear the news, it is listed instead.
   * @param {Refusal} refusal
   * @returns {Failure}
   */
  refused(refusal) {
    const isSaid = this.taps.waiting.every((tap) => tap === this.#newest);
    if (isSaid) this.showRefusal(refusal);
    return { why: refusal.reason, isSaid };
  }

  /** @param {Refusal} refusal */
  showRefusal(refusal) {
    this.frame.say(refusal);
  }

  /**
   * @param {About} about
   * @returns {Outcome}
   */
  async print(about) {
    const reply = await this.ask("sheet", about);
    return isRefusal(reply) ? this.refused(reply) : printAlone(reply.html);
  }

  /** @param {string} rule */
  async ruleHtml(rule) {
    const reply = await this.ask("rule", { text: rule, save: this.state.screen === "game" ? this.#snapshot().save : "" });
    return isRefusal(reply) ? reply.refusal : reply.html;
  }

  // Other tabs.

  /** @param {string | null} key */
  storageChanged(key) {
    // The first in the queue has read the storage already, so it cannot stand for a later change.
    const isAwaited = this.taps.waiting.slice(1).at(-1)?.action.do === "follow";
    if ((key === null || key === this.game.save.key) && !isAwaited) this.add({ action: { do: "follow" } });
    if (!key) return;
    for (const game of this.state.games.values()) {
      const form = game.typed.follow(key);
      if (form && game === this.game) this.typedElsewhere(form);
    }
  }

  /** @type {(form: string) => void} */
  typedElsewhere() {
    this.showForms();
  }

  async #catchUp() {
    if (!this.game.save.follow()) return false;
    await this.refresh.run();
    return true;
  }

  async #follow() {
    if (!(await this.#catchUp())) return;
    const isDeleted = this.game.save.text === null;
    this.frame.say({ news: isDeleted ? "That ship was deleted in another tab." : "This game was changed in another tab. This is how it stands now." });
  }

  /** @param {boolean} isAwaited Whether what the page came with must wait for Python. */
  start(isAwaited) {
    if (isAwaited) this.showScreen("waiting");
    this.taps.resume({ do: "refresh" });
  }
}
