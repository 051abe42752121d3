// Asks Python for a calculator's answers, and keeps the last few. With the next step of a slider asked for in
// advance, stepping either way never waits for the trip to Python.
/** @import { Calculate, Refusal, Result } from "../../static/messages.js" */
/** @import { Connection } from "../../static/scripts/connection.js" */
import { isRefusal } from "../../static/scripts/connection.js";

/** The step before, this one and the next. */
const CACHE_SIZE = 3;
/** Milliseconds in which the browser paints a frame. */
const PAINTING = 25;

/** @param {Calculate} request */
const keyOf = ({ house, inputs }) => JSON.stringify([house, inputs]);

export class Answers {
  /** @type {Map<string, Result>} The oldest first. */
  #cache = new Map();
  #connection;
  #mayCache;

  /**
   * @param {Connection} connection
   * @param {boolean} mayCache Only the book's own calculators are known to give the same answer every time.
   */
  constructor(connection, mayCache) {
    this.#connection = connection;
    this.#mayCache = mayCache;
  }

  /** @param {Calculate} request */
  known(request) {
    return this.#cache.get(keyOf(request));
  }

  /**
   * It asks even for a known answer, since a widget's traits must hear of the inputs. But that answer is painted first.
   * @param {Calculate} request
   */
  async ask(request) {
    if (this.known(request)) await new Promise((resolve) => setTimeout(resolve, PAINTING));
    const reply = /** @type {Result | Refusal} */ (await this.#connection.ask(request));
    if (this.#mayCache && !isRefusal(reply)) this.#remember(keyOf(request), reply);
    return reply;
  }

  /**
   * @param {string} key
   * @param {Result} reply
   */
  #remember(key, reply) {
    this.#cache.delete(key); // so that it becomes the newest
    this.#cache.set(key, reply);
    this.#cache = new Map([...this.#cache].slice(-CACHE_SIZE));
  }

  /**
   * The reader has not set these inputs, so the request names none as changed.
   * @param {Calculate} request
   */
  async askAhead(request) {
    if (this.#mayCache && !this.known(request)) await this.ask({ ...request, changed: [] });
  }
}
