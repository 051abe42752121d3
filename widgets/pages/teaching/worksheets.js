// A QR code on each version of a worksheet, which opens that version's questions on a pupil's phone.
/** @import { Connection } from "../../static/scripts/connection.js" */
import { closest, find, findAll, findIfThere } from "../../static/scripts/dom.js";
import * as house from "../../static/scripts/house.js";
import { latestOnly } from "../../static/scripts/latest.js";
import { publicAddress } from "../../static/scripts/links.js";
import { codeFigure, codeFor, enlargeCode } from "../../static/scripts/qr.js";
import { sharedPath } from "../../static/scripts/sharing.js";
import { site } from "../../static/scripts/site.js";

const PRINT = '[data-print="worksheet-sheets"]';
/** Milliseconds without a change before codes are asked for, so that no slider's answer waits behind them. */
const DEBOUNCE = 300;

/** @param {HTMLElement} slot */
const pathOf = (slot) => sharedPath(new URLSearchParams(slot.dataset.codeFor), "", "practice");

/**
 * Each answer is painted over the last, which empties the slots for codes. So this watches them, and fills them again.
 * @param {HTMLElement} root
 * @param {Connection} connection
 */
export function startWorksheetCodes(root, connection) {
  if (!site) return;
  const { isReachable } = publicAddress(site, location.href, "");
  const state = { isSeen: false, isWaitingToPrint: false, timer: 0 };
  /** A code that pupils could not use stays off the paper. */
  const slots = () => findAll(root, isReachable ? "[data-code-for]" : ".for-pupils [data-code-for]");
  const unfilled = () => slots().filter((slot) => slot.dataset.shows !== pathOf(slot));

  const filling = latestOnly(async () => {
    for (let slot = unfilled().at(0); slot; slot = unfilled().at(0)) {
      const path = pathOf(slot);
      const code = await codeFor(connection, path);
      if (path !== pathOf(slot)) continue;
      const isOnScreen = slot.closest(".for-pupils") !== null;
      const warning = isOnScreen && !(isReachable && code.svg) ? `${code.warning} Until then, the sheets print without a code.` : code.warning;
      slot.dataset.shows = path;
      slot.replaceChildren(isOnScreen || code.svg ? codeFigure({ ...code, warning }, slot.dataset.caption ?? "") : "");
    }
  });

  function follow() {
    const stale = unfilled();
    for (const slot of stale) {
      delete slot.dataset.shows;
      slot.replaceChildren();
    }
    clearTimeout(state.timer);
    if (stale.length && state.isSeen) state.timer = setTimeout(filling.run, DEBOUNCE);
  }

  /** @param {boolean} isWaiting */
  function showWaiting(isWaiting) {
    state.isWaitingToPrint = isWaiting;
    findIfThere(root, ".awaiting-codes")?.toggleAttribute("hidden", !isWaiting);
  }

  /** @param {MouseEvent} click */
  async function printWithCodes(click) {
    if (closest(click.target, ".awaiting-codes button")) return showWaiting(false);
    if (!closest(click.target, `${PRINT}.primary`) || !isReachable || !unfilled().length) return;
    click.stopPropagation();
    if (state.isWaitingToPrint) return;
    showWaiting(true);
    await filling.run();
    if (!state.isWaitingToPrint) return;
    showWaiting(false);
    findIfThere(root, PRINT)?.click();
  }

  root.addEventListener("click", printWithCodes);
  root.addEventListener("click", async ({ target }) => {
    if (!closest(target, ".for-pupils .qr svg, [data-enlarges]")) return;
    const slot = find(root, ".for-pupils [data-code-for]");
    enlargeCode(await codeFor(connection, pathOf(slot)), slot.dataset.caption ?? "");
  });
  house.watch(follow);
  new MutationObserver(follow).observe(root, { subtree: true, childList: true, attributeFilter: ["data-code-for"] });
  // The static edition downloads more Python for its first code, so none is made for a form that nobody has reached.
  new IntersectionObserver((entries) => {
    if (entries.some((each) => each.isIntersecting)) state.isSeen = true;
    follow();
  }).observe(root);
}
