// A panel's queue of taps. Each is made once, in order, on the state that the reader saw; or it is listed as not made.
//
// A tap is plain data, kept in the tab's storage until it is made, so it outlives a reload. It names the state that
// was on the screen. When a tap before it is made, it moves on to the state which that one leaves. If anything else
// changes the state, it is not made.
/** @import { Store } from "./storage.js" */
import { areEqual, fieldsOf, itemsOf } from "./json.js";

/**
 * @template Action
 * @typedef {object} Tap
 * @property {Action} action
 * @property {string} [label] Its name on the screen. One that only changes the view has none, and is never listed.
 * @property {boolean} [repeats] It counts each time. Any other counts once, however often it is made while it waits.
 * @property {boolean} [undoes] It is not made if a tap before it was not, since it would undo something else.
 * @property {boolean} [isExact] It means something only in the very state that it names.
 * @property {string} [on] The state that it names. The queue fills this in.
 */

/** @typedef {{ why: string, isSaid?: boolean }} Failure `isSaid` if the panel has told the reader already. */
/** @typedef {{ names: string[], why: string, isPassing?: boolean }} Unmade One that is passing is listed only until the next tap. */

/**
 * @template Action
 * @typedef {object} Tapped What a panel gives its queue.
 * @property {(action: Action) => Promise<Failure | void>} make It changes the state only after its last await. The tap
 *   then leaves the queue in the same instant, so no reload can fall between the two.
 * @property {() => string} state Whatever the taps act on.
 * @property {() => string} [shown] The state on the screen, if that can lag behind.
 * @property {() => Promise<unknown>} [ready] Resolves when a tap can be judged.
 * @property {string} changed What to say if the state was changed from outside.
 */

export const ALREADY_WAITING = "The same tap was already waiting, so it counts once.";

/**
 * A few characters that stand for the state, which may be a whole saved game.
 * @param {string} text
 */
function fingerprint(text) {
  let hash = 0;
  for (let n = 0; n < text.length; n++) hash = (Math.imul(hash, 31) + text.charCodeAt(n)) | 0;
  return `${text.length}:${hash}`;
}

/** @param {Tap<unknown>[]} taps */
const labelsOf = (taps) => taps.map(({ label }) => label ?? "").filter(Boolean);

/** @template Action */
export class Queue {
  /** @type {Tap<Action>[]} The first is being made. */
  waiting = [];
  /** @type {Unmade[]} */
  unmade = [];
  /** False if a reload would lose the taps. */
  isStored = true;
  onChange = () => {};
  /** @type {(error: unknown) => void} */
  onError = () => {};
  /** Where the waiting taps' names were left for other tabs, as the page closed. */
  #leftAt = "";
  /** @type {Promise<void> | null} */
  #running = null;
  #panel;
  #storage;

  /**
   * @param {Tapped<Action>} panel
   * @param {{ key: string, tab: Store, shared: Store } | null} storage Where the taps are stored, if they are.
   */
  constructor(panel, storage) {
    this.#panel = panel;
    this.#storage = storage;
    const saved = fieldsOf(storage?.tab.parsed(storage.key));
    this.waiting = /** @type {Tap<Action>[]} */ (itemsOf(saved.waiting).filter((tap) => fieldsOf(tap).action));
    this.unmade = /** @type {Unmade[]} */ (itemsOf(saved.unmade).filter((each) => Array.isArray(fieldsOf(each).names)));
    this.#leftAt = typeof saved.leftAt === "string" ? saved.leftAt : "";
    this.#takeOver();
  }

  get labels() {
    return labelsOf(this.waiting);
  }

  /** @param {Tap<Action>} tap */
  add(tap) {
    const { state, shown = state } = this.#panel;
    if (tap.label) this.unmade = this.unmade.filter(({ isPassing }) => !isPassing);
    if (tap.label && !tap.repeats && this.waiting.some(({ action }) => areEqual(action, tap.action))) {
      this.#list([tap], ALREADY_WAITING);
    } else {
      if (tap.label) tap.on = fingerprint(shown());
      this.waiting.push(tap);
    }
    return this.resume();
  }

  /**
   * Lists the second half of a double tap, which is not made.
   * @param {string} label
   */
  ignoreSecondTap(label) {
    this.unmade = [...this.unmade.filter(({ isPassing }) => !isPassing), { names: [label], why: "A double tap counts once.", isPassing: true }];
    this.#save();
  }

  /**
   * Goes on with what is waiting, as after a reload. Resolves when nothing is.
   * @param {Action} [first] What must be done before it.
   */
  resume(first) {
    if (first) this.waiting.unshift({ action: first });
    this.#save();
    if (this.waiting.length) this.#running ??= this.#run();
    return this.#running;
  }

  dismiss() {
    this.unmade = [];
    this.#save();
  }

  /** The page is going, perhaps for good. The names of its taps are left for the next tab to list. */
  leave() {
    if (!this.#storage || this.#leftAt || !this.labels.length) return;
    const key = `${this.#storage.key}:${Math.random().toString(36).slice(2)}`;
    if (this.#storage.shared.write(key, JSON.stringify(this.labels))) this.#leftAt = key;
    this.#save();
  }

  /** Whichever tab takes the names that were left decides: their own tab makes the taps, and any other lists them. */
  #takeOver() {
    if (!this.#storage) return;
    const { key, shared } = this.#storage;
    const left = shared.keys(`${key}:`);
    if (this.#leftAt && !left.includes(this.#leftAt)) this.#drop(() => true, "The page was opened in another tab first.");
    for (const each of left) {
      const names = itemsOf(shared.parsed(each)).map(String);
      if (each !== this.#leftAt && names.length) this.unmade.push({ names, why: "The page was closed first." });
      shared.write(each, null);
    }
    this.#leftAt = "";
  }

  async #run() {
    const { state, ready, changed } = this.#panel;
    while (this.waiting.length) {
      await ready?.();
      const [tap] = this.waiting;
      const failure = tap.label && tap.on !== fingerprint(state()) ? { why: changed } : await this.#make(tap);
      this.waiting.shift();
      if (tap.label && failure) this.#failed(tap, failure);
      else if (tap.label) this.#moveOn(tap, fingerprint(state()));
      this.#save();
    }
    this.#running = null;
  }

  /**
   * @param {Tap<Action>} tap
   * @returns {Promise<Failure | void>}
   */
  #make(tap) {
    return this.#panel.make(tap.action).catch((error) => {
      this.onError(error);
      return { why: "The page went wrong here." };
    });
  }

  /**
   * @param {Tap<Action>} made
   * @param {string} now
   */
  #moveOn(made, now) {
    if (now === made.on) return;
    this.#drop(({ isExact }) => isExact, `“${made.label}” came first, and changed what it meant.`);
    for (const tap of this.waiting) if (tap.on === made.on) tap.on = now;
  }

  /**
   * @param {Tap<Action>} tap
   * @param {Failure} failure
   */
  #failed(tap, { why, isSaid }) {
    if (!isSaid) this.#list([tap], why);
    if (why === this.#panel.changed) this.#drop(({ on }) => on === tap.on, why);
    this.#drop(({ undoes }) => undoes, `“${tap.label}” came first, and was not made.`);
  }

  /**
   * @param {(tap: Tap<Action>) => unknown} isVoid
   * @param {string} why
   */
  #drop(isVoid, why) {
    this.#list(this.waiting.filter(isVoid), why);
    this.waiting = this.waiting.filter((tap) => !isVoid(tap));
  }

  /**
   * @param {Tap<Action>[]} taps
   * @param {string} why
   */
  #list(taps, why) {
    const names = labelsOf(taps);
    const last = this.unmade.at(-1);
    if (last?.why === why) last.names.push(...names);
    else if (names.length) this.unmade.push({ names, why });
  }

  #save() {
    if (this.#storage) {
      const { key, tab, shared } = this.#storage;
      // A page that Back has restored may make its taps after all.
      if (this.#leftAt && !this.labels.length && shared.write(this.#leftAt, null)) this.#leftAt = "";
      const saved = { waiting: this.waiting, unmade: this.unmade.filter(({ isPassing }) => !isPassing), leftAt: this.#leftAt };
      this.isStored = tab.write(key, saved.waiting.length || saved.unmade.length ? JSON.stringify(saved) : null);
    }
    this.onChange();
  }
}
