// Puts a panel's queue in the page: keeps it through a reload, and shows what is waiting and what was not made.
/** @import { Tapped, Unmade } from "./queue.js" */
import { element } from "./dom.js";
import { ALREADY_WAITING, Queue } from "./queue.js";
import { holdReload } from "./reloading.js";
import { site } from "./site.js";
import { storage, tabStorage } from "./storage.js";

/** @param {string[]} names */
const listed = (names) => names.map((name) => `“${name}”`).join(", ");

/**
 * "Not made" would be false of an action whose first tap made it.
 * @param {Unmade} unmade
 */
function lineAbout({ names, why, isPassing }) {
  const heading = isPassing || why === ALREADY_WAITING ? "Second tap ignored" : "Not made";
  return element("p", {}, element("strong", {}, `${heading}: ${listed(names)}.`), ` ${why}`);
}

/**
 * @template Action
 * @param {HTMLElement} root
 * @param {HTMLElement} nextElement The queue's notes go before this.
 * @param {Tapped<Action>} panel
 */
export function openQueue(root, nextElement, panel) {
  const stores = site ? { key: `taps:${site.page}:${root.dataset.name}`, tab: tabStorage, shared: storage } : null;
  const queue = new Queue(panel, stores);
  const note = element("div", { className: "taps", hidden: true });
  const dismiss = element("button", { type: "button", className: "quiet", ariaLabel: "Dismiss the taps not made", onclick: () => queue.dismiss() }, "✕");
  /** Waiting taps are named only once they have waited a second. */
  let isSlow = false;
  let timer = 0;

  function show() {
    const lines = queue.unmade.map(lineAbout);
    note.replaceChildren();
    if (lines.length) note.append(element("div", { className: "unmade", role: "alert" }, element("div", {}, ...lines), dismiss));
    if (isSlow) note.append(element("p", { className: "waiting-taps" }, `Waiting to be made: ${listed(queue.labels)}.`));
    note.hidden = !note.children.length;
  }

  function showWaiting() {
    isSlow = true;
    show();
  }

  queue.onError = (error) => reportError(error);
  queue.onChange = () => {
    root.dataset.taps = String(queue.waiting.length);
    if (!queue.labels.length) isSlow = false;
    show();
    clearTimeout(timer);
    if (queue.labels.length) timer = setTimeout(showWaiting, 1000);
  };
  nextElement.before(note);
  addEventListener("pagehide", () => queue.leave());
  holdReload(() => !queue.isStored && queue.labels.length > 0);
  return queue;
}
