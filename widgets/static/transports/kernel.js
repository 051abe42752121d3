// Brings the page's panels alive: asks for a kernel while Voila's front end loads, then keeps an eye on it.
/** @import { PageSettings, Started } from "../messages.js" */
/** @import { Trouble } from "./notice.js" */
import { mountWithin, panels } from "../../pages/panels.js";
import { element, findAll } from "../scripts/dom.js";
import { fieldsOf } from "../scripts/json.js";
import { kernelId, loadFonts, loadFrontEnd, setLatex } from "./front_end.js";
import { onRetry, pause, reloadPage, retryIn, sayOfConnection as say } from "./notice.js";
import { keepStock, startStock, stockHasShown, stockIsWaiting, stockWasHeard } from "./stock.js";
import { useOwnPython } from "./worker.js";

/** @type {Record<number, Trouble | undefined>} Binder and JupyterHub answer 424 for a server that has been shut down. */
const TROUBLES = { 403: "cookies", 422: "failed", 424: "ended", 429: "full" };

const troubleOf = (/** @type {Response | null} */ response) => TROUBLES[response?.status ?? 0] ?? "unreachable";
const bodyOf = async (/** @type {Response | null} */ response) => (response?.ok ? response.json().catch(() => null) : null);
const kernel = () => window.jupyterapp?.widgetManager?.kernel;
const isLive = () => panels.some(({ connection }) => connection.isLive) || stockHasShown();
const shownPanels = () => panels.filter(({ root }) => root.isConnected);
const areWaiting = () => shownPanels().some(({ connection }) => connection.isWaiting) || stockIsWaiting();
const overdue = () => Math.max(0, ...shownPanels().map(({ connection }) => connection.overdue));

function sendAgain() {
  panels.forEach(({ connection }) => connection.sendAgain());
  stockWasHeard(); // Voila has kept their messages
}

/**
 * Shows this reader's own run of a club's notebook, and asks Voila for a view of each widget, in its slot.
 * @param {PageSettings} site
 * @param {Started} started
 */
function placeWidgets(site, { widgets, cells }) {
  for (const [number, html] of Object.entries(cells)) {
    const [first, ...others] = findAll(document, `[data-cell="${number}"]`);
    first.replaceWith(document.createRange().createContextualFragment(html)); // which runs its scripts
    others.forEach((each) => each.remove());
    findAll(document, `[data-cell="${number}"]`).forEach(mountWithin);
  }
  setLatex(site, document);
  if (document.querySelector(".stock")) loadFonts(site);
  for (const [slot, model_id] of Object.entries(widgets)) {
    const data = { "application/vnd.jupyter.widget-view+json": { model_id, version_major: 2, version_minor: 0 } };
    const output = element("script", { type: "application/vnd.voila.cell-output+json" }, JSON.stringify({ data }));
    document.querySelector(`[data-slot="${slot}"]:not(.still *)`)?.append(output);
  }
  startStock(widgets, () => kernel()?.connectionStatus === "connected");
}

/** @param {PageSettings} site */
export async function useKernel(site) {
  const kernelUrl = `${site.root}api/kernels/${kernelId}`;
  /** Voila does not ask again for a file that it lost. A timeout is no sign of that: the link may only be slow. */
  let wasCut = false;
  addEventListener("offline", () => (wasCut = true));
  /** @type {(url: string, options?: RequestInit) => Promise<Response | null>} */
  const request = (url, options) => fetch(url, { cache: "no-store", signal: AbortSignal.timeout(8000), ...options }).catch((/** @type {unknown} */ error) => {
    wasCut ||= error instanceof TypeError;
    return null;
  });
  let blocked = false;
  /** @type {Promise<boolean> | null} */
  let fallback = null;

  /** Where there can be no kernel, the reader's browser runs the book. A page of stock widgets still needs one. */
  async function fallBack() {
    const isEnough = panels.some(({ root }) => root.dataset.panel !== "chart");
    if (!site.python || !isEnough) return false;
    if (!fallback) say(null);
    return (fallback ??= useOwnPython(site));
  }

  const frontEnd = loadFrontEnd(site);

  // Voila would end the kernel here, although the reader may yet choose to stay. And iOS only ever sends pagehide.
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
  const leave = () => navigator.sendBeacon(`${site.root}voila/api/shutdown/${kernelId}`);
  addEventListener("pagehide", leave);
  addEventListener("pageshow", ({ persisted }) => persisted && recover());
  const tellVisibility = () => navigator.sendBeacon(`${kernelUrl}?hidden=${document.hidden}`);

  // A hub ends a server that gets no requests. So a page makes none at rest, and one a minute while it is used.
  let toldOfUse = Date.now();
  for (const type of ["pointerdown", "keydown", "wheel"]) {
    addEventListener(type, () => {
      if (Date.now() - toldOfUse < 60_000) return;
      toldOfUse = Date.now();
      tellVisibility();
    }, { capture: true, passive: true });
  }

  async function startKernel() {
    for (;;) {
      while (document.hidden) await pause(0.2); // a tab opened for later takes no place
      const response = await request(`${kernelUrl}?page=${encodeURIComponent(site.page)}`, { method: "PUT", signal: null });
      if (response?.ok) return /** @type {Started | null} */ (await bodyOf(response));
      if (!response || response.status === 409) return null;
      if (response.status === 429 && (await fallBack())) return null;
      say(troubleOf(response));
      await retryIn([422, 424].includes(response.status) ? 60 : 8 + 4 * Math.random());
    }
  }

  function socketsWork() {
    const socket = new WebSocket(new URL(`${site.root}api/probe`, location.href).href.replace("http", "ws"));
    return Promise.race([pause(4), new Promise((resolve) => {
      socket.onopen = () => resolve(true);
      socket.onerror = () => resolve(false);
    })]).finally(() => socket.close());
  }

  /** Never reloads into an error. */
  async function recover() {
    if (await fallback) return;
    for (;;) {
      const response = await request(location.pathname, { method: "HEAD" });
      if (response?.ok && (await socketsWork())) break;
      if (response?.ok && (await fallBack())) return;
      say(response?.ok ? "blocked" : troubleOf(response));
      await retryIn(response?.status === 424 ? 60 : 3);
    }
    say("reconnecting");
    await pause(Math.max(0.3, 5 - performance.now() / 1000)); // a page that keeps failing must not spin
    keepStock();
    reloadPage();
  }

  /** Mends the socket while the kernel lives. It returns when only a reload will do. */
  async function watch() {
    let [checked, patience, lost, wanted, isWatched] = [0, 3, false, false, false];
    let deadline = Date.now() + 90_000; // for Voila to start, on a slow link
    const settled = Date.now() + 2000;
    let isUnsure = false;
    for (const type of ["offline", "online"]) addEventListener(type, () => (isUnsure = true));
    for (; ; await pause(0.25)) {
      if (kernel() && !isWatched) {
        isWatched = true;
        kernel()?.connectionStatusChanged.connect((_, now) => now === "connected" && sendAgain());
        deadline = Date.now() + 20_000;
      }
      // A reader who is only reading needs no kernel, so a lost one is not replaced until they ask for something.
      if (wanted || ((lost || kernel()?.isDisposed) && areWaiting())) return;
      if (!areWaiting()) patience = 3;
      const connected = kernel()?.connectionStatus === "connected";
      const doubtful = !lost && (!connected || overdue() > 1);
      const isAtRest = !isUnsure && (lost || (!doubtful && isLive()));
      if (isAtRest || document.hidden || Date.now() < settled || Date.now() - checked < (doubtful ? 1500 : 5000)) continue;

      const response = await request(kernelUrl);
      const model = await bodyOf(response);
      lost = response?.status === 404;
      if (model || lost) blocked = (blocked || !lost) && !connected && !(await socketsWork());
      if (blocked && (await fallBack())) {
        kernel()?.dispose();
        leave();
        return;
      }
      checked = Date.now();
      onRetry(() => (lost ? (wanted = true) : (checked = 0)));
      const busy = fieldsOf(model).execution_state === "busy";
      if (!model && !lost) say(troubleOf(response));
      else say(blocked ? "blocked" : lost ? "resting" : busy && overdue() > 3 ? "busy" : null);
      isUnsure = !lost && (!model || blocked || busy); // a notice is taken down only by a later check
      if (!model || blocked) continue;

      if (!isLive() && (wasCut || Date.now() > deadline)) return;
      const silent = !busy && overdue() > patience;
      const dropped = isLive() && kernel()?.connectionStatus !== "connected";
      if (kernel()?.isDisposed === false && (silent || dropped)) {
        if (silent) patience = overdue() * 2;
        await Promise.race([kernel()?.reconnect().catch(() => {}), pause(patience)]);
      }
    }
  }

  const started = await startKernel();
  if (started) {
    say(null);
    document.addEventListener("visibilitychange", tellVisibility);
    if (document.hidden) tellVisibility();
    placeWidgets(site, started);
    if (!Object.keys(started.widgets).length) return void leave(); // this run shows none
    frontEnd.then(() => dispatchEvent(new Event("load")));
    await watch();
  }
  await recover();
}
