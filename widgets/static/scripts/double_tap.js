// The second half of a double tap is aimed at the page as it was, and lands on whatever the first half brought up.
// Python answers sooner than a finger lifts, so only the time and the place can tell it from a tap on the new page.

const MILLISECONDS = 400;
const PIXELS = 16;

/** @typedef {Pick<MouseEvent, "timeStamp" | "clientX" | "clientY" | "detail"> & { repeats?: string }} Half `repeats` is the control's data-repeats. */

/**
 * A key's click has no `detail`. A control that players tap quickly on purpose counts each time, if it is still there.
 * @param {Half | undefined} first
 * @param {Half} second
 */
export function isDoubleTap(first, second) {
  if (!first?.detail || !second.detail) return false;
  if (second.repeats && second.repeats === first.repeats) return false;
  return second.timeStamp - first.timeStamp < MILLISECONDS && Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < PIXELS;
}

/**
 * Watches a panel's clicks, and gives a function that says whether the current one is not to count.
 * @param {HTMLElement} root
 */
export function watchDoubleTaps(root) {
  /** @type {Half | undefined} */
  let last;
  let isCurrentDouble = false;
  root.addEventListener("click", ({ timeStamp, clientX, clientY, detail, target }) => {
    const repeats = target instanceof Element ? (target.closest("[data-repeats]")?.getAttribute("data-repeats") ?? "") : "";
    const half = { timeStamp, clientX, clientY, detail, repeats };
    isCurrentDouble = isDoubleTap(last, half);
    last = half;
  }, { capture: true });
  return () => isCurrentDouble;
}
