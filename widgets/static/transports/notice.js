// The notice about the connection to Python, which both transports use.
import * as address from "../scripts/address.js";
import { find, findAll } from "../scripts/dom.js";
import { isSafeToReload } from "../scripts/reloading.js";

/** @typedef {"full" | "unreachable" | "blocked" | "ended" | "download" | "busy" | "resting" | "reconnecting" | "held" | "failed" | "cookies"} Trouble */

const notice = find(document, "#connection");
const button = find(notice, "button");

/** @param {number} seconds */
export const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/** @param {() => unknown} retry What the notice's button does. */
export function onRetry(retry) {
  button.onclick = retry;
}

/** @param {number} seconds Unless the reader asks sooner. */
export const retryIn = (seconds) => Promise.race([pause(seconds), new Promise((resolve) => onRetry(() => resolve(null)))]);

/** @param {Trouble | null} trouble */
export function sayOfConnection(trouble) {
  document.documentElement.dataset.connection = trouble ?? "";
  notice.hidden = !trouble;
  button.hidden = ["ended", "busy", "held", "reconnecting"].includes(trouble ?? "");
  for (const text of findAll(notice, "[data-trouble]")) text.hidden = text.dataset.trouble !== trouble;
  if (trouble) document.documentElement.style.setProperty("--notices", `${notice.parentElement?.offsetHeight}px`);
}

export function reloadPage() {
  address.updateNow();
  if (isSafeToReload()) location.reload();
  else sayOfConnection("held");
}
