// The learner's record. It goes to Python with each request, and the one that comes back is stored and shown.
/** @import { Ask, Asked, Damaged, Refusal } from "../../static/messages.js" */
/** @import { Connection } from "../../static/scripts/connection.js" */
import { isRefusal } from "../../static/scripts/connection.js";
import { find, findAll } from "../../static/scripts/dom.js";
import * as house from "../../static/scripts/house.js";
import { storage } from "../../static/scripts/storage.js";

const KEY = "practice";

/**
 * @param {HTMLElement} root
 * @param {Connection} connection
 */
export function openLearnerRecord(root, connection) {
  /** @type {string | null} The record, if the browser could not store it. */
  let unsaved = null;

  /** @param {Asked["known"]} known */
  function show(known) {
    find(root, ".unsaved").hidden = !unsaved;
    for (const count of findAll(root, "[data-known]")) {
      const rules = String(known[count.dataset.known ?? ""]);
      count.textContent = rules;
      count.closest("label")?.querySelector("progress")?.setAttribute("value", rules);
    }
  }

  return {
    /** @param {Omit<Ask, "house">} about */
    async ask(about) {
      /** @type {Ask} */
      const request = { house: house.text(), progress: unsaved ?? storage.read(KEY), fresh: Math.floor(Math.random() * 1e9), ...about };
      const reply = /** @type {Asked | Damaged | Refusal} */ (await connection.ask(request));
      if (isRefusal(reply)) return reply;
      unsaved = storage.write(KEY, reply.progress) ? null : reply.progress;
      show(reply.known);
      return reply;
    },
    reset() {
      unsaved = null;
      storage.write(KEY, null);
    },
  };
}
