// Requests to a room's server, for the teacher's page and for the phones.
import { fieldsOf, parsed } from "../../static/scripts/json.js";

/** The server answers a poll within 25 seconds, with news or without. Anything else it answers at once. */
export const POLL_MS = 35_000;
export const PROMPT_MS = 8000;
export const RETRY_MS = 2000;

/**
 * @typedef {"unreachable" | "gone" | "closed" | "full" | "busy" | "late" | "refused"} Trouble
 * @typedef {{ trouble: Trouble | null, reason: string, reply: unknown }} Outcome
 */

/**
 * It never throws. A request that is lost, too slow or called off comes out as unreachable.
 * @param {typeof fetch} send
 * @param {string} address
 * @param {object} message
 * @param {number} patience In milliseconds.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Outcome>}
 */
export async function ask(send, address, message, patience, signal) {
  const request = new AbortController();
  const giveUp = () => request.abort();
  const timer = setTimeout(giveUp, patience);
  signal?.addEventListener("abort", giveUp);
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await send(address, { method: "POST", headers, body: JSON.stringify(message), signal: request.signal });
    const reply = fieldsOf(parsed(await response.text()));
    if (response.ok && "version" in reply) return { trouble: null, reason: "", reply };
    if ("trouble" in reply) return { trouble: /** @type {Trouble} */ (reply.trouble), reason: String(reply.reason), reply: null };
  } catch {
    // The same as an answer that is not the book's, such as a proxy's error or a network's sign-in page.
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  }
  return { trouble: "unreachable", reason: "", reply: null };
}

/**
 * Ends early if the signal is given.
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export const pause = (milliseconds, signal) => new Promise((resolve) => {
  const end = () => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", end);
    resolve();
  };
  const timer = setTimeout(end, milliseconds);
  signal?.addEventListener("abort", end);
});
