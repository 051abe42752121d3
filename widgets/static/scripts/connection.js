// A panel's connection to Python. A request changes nothing there, so one that may have been lost is sent again.
// The page gives it a transport: see transports/, and `attach` in pages/panels.js.
/** @import { Refusal } from "../messages.js" */

/** The server's limit on a message, less room for its envelope. */
const LARGEST = 4 * 2 ** 20 - 4096;
const TOO_LARGE = "That is too large to send. The limit is 4 MB.";
/** Bytes a second, on a slow link. */
const SLOW_LINK = 50_000;

/** @typedef {{ inputs?: Record<string, string>, view?: string, house?: string, html?: string }} Pushed What Python sends unasked, when a notebook changes a widget. */
/** @typedef {{ serial?: string, reply?: unknown, progress?: [number, number], push?: Pushed }} Received */

export class Connection {
  /** @type {Transport | null} */
  #transport = null;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  /** @type {{ message: { serial: string, request: object }, size: number, since: number, resolve: (reply: unknown) => void } | null} */
  #unanswered = null;

  /** @type {(pushed: Pushed) => void} */
  onPush = () => {};
  /** @type {(done: number, total: number) => void} Told how far a long answer has got. */
  onProgress = () => {};

  get isLive() {
    return this.#transport !== null;
  }

  get isWaiting() {
    return this.#unanswered !== null;
  }

  /** How long the request has gone without word, in seconds, less the time that a slow link takes to carry it. */
  get overdue() {
    const request = this.#unanswered;
    return request ? Math.max(0, (Date.now() - request.since) / 1000 - request.size / SLOW_LINK) : 0;
  }

  /**
   * Requests go one at a time, and wait for Python if it has not started. Each panel gives the reply its type.
   * @param {{ house: string }} request
   * @returns {Promise<unknown>}
   */
  ask(request) {
    this.#last = this.#last.then(() => new Promise((resolve) => {
      const message = { serial: String(Math.random()), request };
      const { length: size } = new TextEncoder().encode(JSON.stringify(message));
      if (size > LARGEST) return resolve(refusalOf(TOO_LARGE));
      this.#unanswered = { message, size, since: Date.now(), resolve };
      this.sendAgain();
    }));
    return this.#last;
  }

  sendAgain() {
    if (!this.#unanswered) return;
    this.#unanswered.since = Date.now();
    this.#transport?.send(this.#unanswered.message);
  }

  /** @param {Transport} transport */
  connect(transport) {
    this.#transport = transport;
    transport.on("msg:custom", (message) => this.#receive(/** @type {Received} */ (message)));
    this.sendAgain();
  }

  /** @param {Received} received */
  #receive({ serial, reply, progress, push }) {
    if (push) return this.onPush(push);
    const request = this.#unanswered;
    if (!request || request.message.serial !== serial) return;
    request.since = Date.now();
    if (progress) return this.onProgress(...progress);
    this.#unanswered = null;
    request.resolve(reply);
  }
}

/**
 * A refusal of the script's own, in the form of Python's.
 * @param {string} reason
 * @returns {Refusal}
 */
export const refusalOf = (reason) => ({ reason, refusal: `<p class="refusal">${reason.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</p>` });

/**
 * @param {object} reply
 * @returns {reply is Refusal}
 */
export const isRefusal = (reply) => "refusal" in reply;
