// A phone's side of a room: it hears what to show, and sends the guesses.
/** @import { PhoneView } from "../../static/messages.js" */
/** @import { Outcome, Trouble } from "./requests.js" */
import { latestOnly } from "../../static/scripts/latest.js";
import { ask, pause, POLL_MS, PROMPT_MS, RETRY_MS } from "./requests.js";

/**
 * @typedef {object} Following
 * @property {PhoneView | null} view The last that was heard. It outlasts any trouble.
 * @property {Trouble | null} trouble
 * @property {string} reason
 * @property {boolean} isSending
 * @property {string} refusal Why the last guess was not counted.
 */

/** Between polls, so that a clicker held down does not have every phone fetch every slide. */
const PACE_MS = 200;

/**
 * @param {string} root
 * @param {string} code
 * @param {(state: Following) => void} changed
 * @param {typeof fetch} send
 */
export function followRoom(root, code, changed, send = fetch) {
  /** @type {Following} */
  const state = { view: null, trouble: null, reason: "", isSending: false, refusal: "" };
  /** @typedef {{ question: string, text: string }} Guess */
  /** @type {Guess | null} */
  let unsent = null;
  /** @type {Guess | null} Sent again if the server restarts and forgets it. */
  let counted = null;
  /** @type {AbortController | null} */
  let polling = null;

  /** @param {Partial<Following>} change */
  const update = (change) => changed(Object.assign(state, change, { isSending: Boolean(unsent) }));

  /** @param {Outcome} outcome */
  function hear({ reply }) {
    const view = /** @type {PhoneView} */ (reply);
    // A guess's reply and a poll's may cross. After trouble, the server may be a new one.
    if (!state.trouble && state.view && view.version < state.view.version) return update({});
    if (!unsent && counted?.question === view.question && view.form && !view.guess) unsent = counted;
    const hasMoved = view.question !== state.view?.question || view.phase !== state.view.phase;
    update({ view, trouble: null, reason: "", refusal: hasMoved ? "" : state.refusal });
  }

  const sending = latestOnly(async () => {
    const sent = unsent;
    if (!sent) return;
    const outcome = await ask(send, `${root}api/rooms/guess`, { code, ...sent }, PROMPT_MS);
    const { trouble, reason } = outcome;
    if (trouble && trouble !== "refused" && trouble !== "late") {
      if (polling) follow(RETRY_MS); // its next answer sends the guess again
      return update(trouble === "busy" ? {} : { trouble, reason });
    }
    if (unsent === sent) unsent = null;
    if (!trouble) {
      counted = sent;
      return hear(outcome);
    }
    if (counted === sent) counted = null;
    update({ refusal: reason });
  });

  function rest() {
    polling?.abort();
    polling = null;
  }

  /** Starts afresh, since a request that was made before the phone slept may never be answered. */
  async function follow(delay = 0) {
    rest();
    polling = new AbortController();
    const { signal } = polling;
    if (delay) await pause(delay, signal);
    let waits = false; // for news. A first request is answered at once, and so is one after trouble.
    while (!signal.aborted) {
      const message = { code, since: state.view?.version ?? 0, waits };
      const outcome = await ask(send, `${root}api/rooms/view`, message, waits ? POLL_MS : PROMPT_MS, signal);
      if (signal.aborted) return;
      const { trouble, reason } = outcome;
      waits = !trouble;
      if (trouble === "closed") unsent = counted = null;
      if (!trouble) hear(outcome);
      else if (trouble !== "busy") update({ trouble, reason });
      if (!trouble && unsent) sending.run();
      await pause(trouble ? RETRY_MS * (1 + Math.random() / 2) : PACE_MS, signal);
    }
  }

  return {
    follow: () => void follow(),
    rest,
    /** @param {string} text */
    guess(text) {
      if (!state.view) return;
      unsent = { question: state.view.question, text };
      update({ refusal: "" });
      sending.run();
    },
  };
}
