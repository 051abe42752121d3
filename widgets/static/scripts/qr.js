// QR codes for the book's addresses. Python draws them, over any panel's connection: see pages/qr/codes.py.
// Only the browser knows the public address, and a panel of their own would cost every page a widget.
/** @import { Refusal } from "../messages.js" */
/** @import { Connection } from "./connection.js" */
import { showDialog } from "./back.js";
import { isRefusal } from "./connection.js";
import { element } from "./dom.js";
import { publicAddress } from "./links.js";
import { site } from "./site.js";

/** @typedef {{ href: string, svg: string, warning: string, isReachable: boolean }} Code Without an svg, the warning says why. */

/** In characters, as in codes.py. */
const LONGEST = 900;
/** An address that someone could type from a projector. */
const SHORT = 70;
const TOO_LONG = "This link is too long for a QR code. Copy it and send it instead.";
const CACHE_SIZE = 200;

/** @type {Map<string, Promise<{ svg: string } | Refusal>>} By address, the oldest first. */
const drawings = new Map();

/**
 * @param {Connection} connection
 * @param {string} href
 */
async function drawn(connection, href) {
  const request = { house: "default", qr_code_for: new URL(href).href };
  const asked = drawings.get(href) ?? /** @type {Promise<{ svg: string } | Refusal>} */ (connection.ask(request));
  drawings.set(href, asked);
  if (drawings.size > CACHE_SIZE) drawings.delete([...drawings.keys()][0]);
  const reply = await asked;
  if (isRefusal(reply)) drawings.delete(href); // a download that failed may work next time
  return reply;
}

/**
 * @param {Connection} connection
 * @param {string} path From the book's root.
 * @param {boolean} isOnThisServer Only this server has it, as with a room, so a public copy of the book will not do.
 * @returns {Promise<Code>}
 */
export async function codeFor(connection, path, isOnThisServer = false) {
  if (!site) throw new Error("Only the app's pages have an address to share.");
  const address = publicAddress(isOnThisServer ? { ...site, publicUrl: "" } : site, location.href, path);
  const reply = address.href.length > LONGEST ? { reason: TOO_LONG } : await drawn(connection, address.href);
  return "svg" in reply ? { ...address, svg: reply.svg } : { ...address, svg: "", warning: `${reply.reason} ${address.warning}`.trim() };
}

/**
 * @param {Code} code
 * @param {string} caption
 */
export function codeFigure({ svg, warning }, caption) {
  const figure = element("figure", { className: "qr", innerHTML: svg });
  figure.firstElementChild?.setAttribute("aria-label", caption ? `QR code: ${caption}` : "QR code");
  if (caption && svg) figure.append(element("figcaption", {}, caption));
  if (warning) figure.append(element("p", { className: "warning" }, warning));
  return figure;
}

/**
 * @param {Code} code
 * @param {string} caption
 * @param {Element} within In full screen, only what is inside that element can be used.
 */
export function enlargeCode(code, caption, within = document.body) {
  const figure = codeFigure(code, caption);
  const typed = code.href.replace(/^http:\/\//, "");
  if (typed.length <= SHORT) figure.insertBefore(element("p", { className: "address" }, typed), figure.querySelector(".warning"));
  const close = element("button", { type: "button", autofocus: true }, "Close");
  const dialog = within.appendChild(element("dialog", { className: "enlarged-qr", ariaLabel: caption || "QR code", tabIndex: -1 }, figure, close));
  // The page behind has its own uses for Escape, Space, a clicker's keys and a tap.
  for (const type of ["keydown", "keyup", "click"]) dialog.addEventListener(type, (event) => event.stopPropagation());
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || target === close) dialog.close();
  });
  showDialog(dialog).then(() => dialog.remove());
}
