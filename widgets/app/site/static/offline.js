// Keeps an exported book on the reader's device, says when that is done, and takes up a newer export between games.
/** @import { PageSettings } from "../../../static/messages.js" */
import { find, findAll } from "../../../static/scripts/dom.js";
import { storage } from "../../../static/scripts/storage.js";
import { reloadPage } from "../../../static/transports/notice.js";

/** @param {string} text */
const show = (text) => findAll(document, "[data-offline-state]").forEach((each) => (each.textContent = text));

/** @param {PageSettings} site */
export async function saveForOffline(site) {
  if (location.protocol === "file:") return;
  if (!navigator.serviceWorker) return show("This book needs a connection here: a browser keeps only an HTTPS site for use offline.");
  const folder = new URL(".", location.href);
  const prefix = `rulebook ${folder.pathname} `;
  const notice = find(document, "#new-edition");
  const update = (/** @type {boolean} */ isAsked) => navigator.serviceWorker.controller?.postMessage({ isAsked });

  // An iPad calls itself a Mac.
  const isAppleMobile = /iPhone|iPad/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
  const needsIcon = isAppleMobile && !navigator.standalone && !matchMedia("(display-mode: standalone)").matches;
  const ICON_FIRST = "To keep the book, choose Share and Add to Home Screen first. Then open that icon once, with a signal, "
    + "until it says “Saved”. The icon has storage of its own, so download any game or ship here to open it there.";
  const say = (/** @type {string} */ text) => show(needsIcon ? `${text} ${ICON_FIRST}` : text);
  const SAVED = needsIcon
    ? "Saved in this browser only, which may erase it after seven days without a visit."
    : "✓ Saved on this device. The whole book works with no signal.";

  /** The exports that are here whole. Any other site at this origin can clear our caches. */
  async function savedVersions() {
    const versions = [];
    for (const name of (await caches.keys()).filter((each) => each.startsWith(prefix))) {
      const count = Number(await (await caches.match("files-saved", { cacheName: name }))?.text());
      if (count && (await (await caches.open(name)).keys()).length > count) versions.push(name.slice(prefix.length));
    }
    return versions;
  }

  const ourRegistration = async () => (await navigator.serviceWorker.getRegistrations()).find(({ scope }) => scope === folder.href);

  /** Gives the worker that serves the saved book, if the book is saved. */
  async function report() {
    const versions = await savedVersions();
    const worker = versions.length ? (await ourRegistration())?.active : null;
    document.documentElement.dataset.kept = worker ? versions.join() : "";
    notice.hidden = !worker || versions.every((version) => version === site.version);
    say(worker ? SAVED : "Saving the book for use with no signal…");
    return worker;
  }

  async function reportFailure() {
    if (!(await report())) say("The book could not be saved for use offline. It will try again on your next visit.");
  }

  async function save() {
    const worker = await report();
    const earlier = await ourRegistration();
    // A browser installs a worker, which is what saves the book, only if its address or its code is new.
    const newAddress = earlier?.active ? `offline.js?${Date.now()}` : "offline.js";
    const address = (earlier?.installing ?? worker)?.scriptURL ?? newAddress;
    const registration = await navigator.serviceWorker.register(address, { updateViaCache: "none" }).catch(() => null);
    const installing = registration?.installing ?? registration?.waiting;
    if (!installing && !worker) reportFailure();
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant") reportFailure();
      if (installing.state === "activated") report();
    });
    registration?.update().catch(() => {}); // there may be no signal
  }

  find(notice, "button").addEventListener("click", () => update(true));
  find(notice, ".quiet").addEventListener("click", () => (notice.hidden = true));
  navigator.serviceWorker.addEventListener("message", reloadPage);
  navigator.serviceWorker.addEventListener("controllerchange", report);
  document.addEventListener("visibilitychange", async () => {
    if (!document.hidden && document.documentElement.dataset.kept && !(await savedVersions()).length) save();
  });
  await report();
  const isPlaying = Date.now() - Number(storage.read("played")) < 12 * 3600 * 1000;
  if (!notice.hidden && !isPlaying && !navigator.userActivation?.hasBeenActive) update(false);
  await save();
}
