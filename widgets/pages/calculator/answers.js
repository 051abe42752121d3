// Asks Python for a calculator's answers, and keeps the last few. With the next step of a slider asked for in
// advance, stepping either way never waits for the trip to Python.
/** @import { Calculate, Refusal, Result } from "../../static/messages.js" */
/** @import { Connection } from "../../static/scripts/connection.js" */
import { isRefusal } from "../../static/scripts/connection.js";

/** The step before, this one and the next. */
const MOST_KEPT = 3;
/** Milliseconds in which the browser paints a frame. */
const PAINTING = 25;

/** @param {Calculate} request */
const keyOf = ({ house, inputs }) => JSON.stringify([house, inputs]);

export class Answers {
  /** @type {Map<string, Result>} The oldest first. */
  #kept = new Map();
  #connection;
  #mayKeep;

  /**
   * @param {Connection} connection
   * @param {boolean} mayKeep Only the book's own calculators are known to give the same answer every time.
   */
  constructor(connection, mayKeep) {
    this.#connection = connection;
    this.#mayKeep = mayKeep;
  }

  /** @param {Calculate} request */
  known(request) {
    return this.#kept.get(keyOf(request));
  }

  /**
   * It asks even for a known answer, since a widget's traits must hear of the inputs. But that answer is painted first.
   * @param {Calculate} request
   */
  async ask(request) {
    if (this.known(request)) await new Promise((resolve) => setTimeout(resolve, PAINTING));
    const reply = /** @type {Result | Refusal} */ (await this.#connection.ask(request));
    if (this.#mayKeep && !isRefusal(reply)) {
      this.#kept.delete(keyOf(request));
      this.#kept = new Map([...this.#kept.set(keyOf(request), reply)].slice(-MOST_KEPT));
    }
    return reply;
  }

  /**
   * The reader has not set these inputs, so the request names none as changed.
   * @param {Calculate} request
   */
  async askAhead(request) {
    if (this.#mayKeep && !this.known(request)) await this.ask({ ...request, changed: [] });
  }
}
