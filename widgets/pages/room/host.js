// The teacher's side of a room: it sends the moves, and hears the tallies.
/** @import { Showing, Tally } from "../../static/messages.js" */
/** @import { Outcome } from "./requests.js" */
import { latestOnly } from "../../static/scripts/latest.js";
import { ask, pause, POLL_MS, PROMPT_MS, RETRY_MS } from "./requests.js";

/**
 * @typedef {"open" | "unreachable" | "gone" | "refused"} RoomState
 * @typedef {{ code: string, version: number, tallies: Tally[] }} Report
 * @typedef {{ action: "open" | "resume" | "show", showing: Showing, move: number, revealed: number[] }} Move
 *   `revealed` has the slides whose reveal was overtaken by a later move, and so was never sent.
 */

const CLOSING_TRIES = 5;

/** @param {Outcome} outcome */
const isWorthRetrying = ({ trouble }) => trouble === "unreachable" || trouble === "busy";

/**
 * `tallied` hears of every slide whose tally has changed, and of the current slide last.
 * `open`, `resume` and `close` resolve after one try. If the server is out of reach, they go on trying.
 * @param {string} root
 * @param {string} key With this browser's cookie, it decides the room's code.
 * @param {{ tallied: (tally: Tally) => void, changed: (state: RoomState, reason: string) => void }} listeners
 * @param {typeof fetch} send
 */
export function hostRoom(root, key, { tallied, changed }, send = fetch) {
  const tab = Math.random().toString(36).slice(2);
  let code = "";
  /** The version of the last report that was heard. */
  let since = 0;
  let moves = 0;
  let isHosting = false;
  /** @type {{ state: RoomState, reason: string } | null} */
  let reported = null;
  /** @type {Move | null} The latest that the server has not taken. */
  let unsent = null;
  /** @type {AbortController | null} */
  let polling = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let retry;

  /** @type {(action: string, message?: object, patience?: number, signal?: AbortSignal) => Promise<Outcome>} */
  const request = (action, message = {}, patience = PROMPT_MS, signal = undefined) => (
    ask(send, `${root}api/rooms/${action}`, { key, since, ...message }, patience, signal)
  );

  /** @type {(state: RoomState, reason?: string) => void} */
  function report(state, reason = "") {
    if (state === reported?.state && reason === reported.reason) return;
    reported = { state, reason };
    changed(state, reason);
  }

  /** @param {Outcome} outcome */
  function reportTrouble({ trouble, reason }) {
    if (trouble === "unreachable") report("unreachable");
    else if (trouble === "gone" || trouble === "closed") report("gone");
    else if (trouble !== "busy") report("refused", reason);
  }

  /**
   * A move's reply and a poll's may cross, so the older is dropped.
   * @param {Outcome} outcome
   */
  function hear({ reply }) {
    const { version, tallies } = /** @type {Report} */ (reply);
    if (version <= since) return;
    since = version;
    tallies.forEach((tally) => tallied(tally));
  }

  function stopPolling() {
    polling?.abort();
    polling = null;
  }

  async function poll() {
    stopPolling();
    polling = new AbortController();
    const { signal } = polling;
    let waits = true; // for news. A request after trouble is answered at once.
    while (!signal.aborted) {
      const outcome = await request("tally", { waits }, waits ? POLL_MS : PROMPT_MS, signal);
      if (signal.aborted) return;
      waits = !outcome.trouble;
      if (outcome.trouble) {
        if (!isWorthRetrying(outcome)) stopPolling();
        reportTrouble(outcome);
        if (!signal.aborted) await pause(RETRY_MS, signal);
      } else {
        if (reported?.state === "unreachable" && !unsent) report("open");
        hear(outcome);
      }
    }
  }

  const sending = latestOnly(async () => {
    clearTimeout(retry);
    const sent = unsent;
    if (!sent) return;
    const { action, ...move } = sent;
    const outcome = await request(action, { ...move, tab });
    if (!isHosting) return;
    if (isWorthRetrying(outcome)) retry = setTimeout(sending.run, RETRY_MS);
    else if (unsent === sent) unsent = null;
    if (outcome.trouble) return reportTrouble(outcome);
    code = /** @type {Report} */ (outcome.reply).code;
    if (unsent?.action === action) unsent.action = "show";
    report("open");
    hear(outcome);
    if (isHosting && (!polling || action !== "show")) poll();
  });

  /** @type {(action: Move["action"], showing: Showing) => Promise<void>} */
  function make(action, showing) {
    const revealed = new Set(unsent?.revealed);
    if (unsent?.showing.phase === "revealed") revealed.add(unsent.showing.number);
    unsent = { action, showing, move: ++moves, revealed: [...revealed] };
    return sending.run();
  }

  /** @type {(action: "open" | "resume", showing: Showing) => Promise<void>} */
  function start(action, showing) {
    stopPolling();
    isHosting = true;
    since = 0;
    reported = null;
    return make(action, showing);
  }

  function stop() {
    isHosting = false;
    unsent = null;
    clearTimeout(retry);
    stopPolling();
  }

  /** @param {number} tries */
  async function close(tries) {
    await sending.idle(); // or an opening could land after it
    if (isHosting) return;
    const outcome = await request("close");
    if (!outcome.trouble) hear(outcome);
    else if (isWorthRetrying(outcome) && tries > 1) setTimeout(() => close(tries - 1), RETRY_MS);
  }

  return {
    /** @param {Showing} showing */
    open: (showing) => start("open", showing),
    /**
     * It leaves the room's slide alone while another tab is hosting.
     * @param {Showing} showing
     */
    resume: (showing) => start("resume", showing),
    /** @param {Showing} showing */
    show(showing) {
      if (isHosting) make(unsent?.action === "open" ? "open" : "show", showing);
    },
    close() {
      stop();
      return close(CLOSING_TRIES);
    },
    stop,
    code: () => code,
  };
}
