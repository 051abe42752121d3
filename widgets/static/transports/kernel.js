// Connects the page's panels to a kernel: asks for one while Voila's front end loads, then monitors it.
/** @import { PageSettings, Started } from "../messages.js" */
/** @import { Trouble } from "./notice.js" */
import { mountWithin, panels } from "../../pages/panels.js";
import { element, findAll } from "../scripts/dom.js";
import { fieldsOf } from "../scripts/json.js";
import { onPageRestored } from "../scripts/reloading.js";
import { kernelId, loadFonts, loadFrontEnd, setLatex } from "./front_end.js";
import { onRetry, pause, reloadPage, retryIn, sayOfConnection as say } from "./notice.js";
import { saveStockOnLeaving, startStock, stockHasShown, stockIsWaiting, clearStockInput } from "./stock.js";
import { useWorker } from "./worker.js";

/** @type {Record<number, Trouble | undefined>} Binder and JupyterHub answer 424 for a server that has been shut down. */
const TROUBLES = { 403: "cookies", 422: "failed", 424: "ended", 429: "full" };

const troubleOf = (/** @type {Response | null} */ response) => TROUBLES[response?.status ?? 0] ?? "unreachable";
const bodyOf = async (/** @type {Response | null} */ response) => (response?.ok ? response.json().catch(() => null) : null);
const kernel = () => window.jupyterapp?.widgetManager?.kernel;
const isConnected = () => kernel()?.connectionStatus === "connected";
const isLive = () => panels.some(({ connection }) => connection.isLive) || stockHasShown();
const shownPanels = () => panels.filter(({ root }) => root.isConnected);
const areWaiting = () => shownPanels().some(({ connection }) => connection.isWaiting) || stockIsWaiting();
const overdue = () => Math.max(0, ...shownPanels().map(({ connection }) => connection.overdue));

function sendAgain() {
  panels.forEach(({ connection }) => connection.sendAgain());
  clearStockInput(); // Voila has kept their messages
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
  startStock(widgets, isConnected);
}

/** @param {PageSettings} site */
export async function useKernel(site) {
  const kernelUrl = `${site.root}api/kernels/${kernelId}`;
  /** Voila does not ask again for a file that it lost. A timeout is no sign of that: the link may only be slow. */
  let wasCut = false;
  addEventListener("offline", () => (wasCut = true));
  /** @type {(url: string, options?: RequestInit) => Promise<Response | null>} */
  const request = (url, options) => fetch(url, { cache: "no-store", signal: AbortSignal.timeout(8000), ...options }).catch((/** @type {unknown} */ error) => {
    if (error instanceof TypeError) wasCut = true;
    return null;
  });
  /** @type {Promise<boolean> | null} */
  let fallback = null;

  /** Where there can be no kernel, the reader's browser runs the book. A page of stock widgets still needs one. */
  async function fallBack() {
    const isEnough = panels.some(({ root }) => root.dataset.panel !== "chart");
    if (!site.python || !isEnough) return false;
    if (!fallback) {
      say(null);
      fallback = useWorker(site);
    }
    return fallback;
  }

  const frontEnd = loadFrontEnd(site);

  // Voila would end the kernel here, although the reader may yet choose to stay. And iOS only ever sends pagehide.
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
  const shutDownKernel = () => navigator.sendBeacon(`${site.root}voila/api/shutdown/${kernelId}`);
  addEventListener("pagehide", shutDownKernel);
  onPageRestored(recover);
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
      while (document.hidden) await pause(0.2); // a tab opened for later takes no reader slot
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
    saveStockOnLeaving();
    reloadPage();
  }

  /** Mends the socket while the kernel lives. It returns when only a reload will do. */
  async function monitor() {
    const firstCheckAt = Date.now() + 2000;
    let startDeadline = Date.now() + 90_000; // for Voila to start, on a slow link
    let checkedAt = 0;
    /** Seconds that a request may go unanswered before the socket is opened again. */
    let timeout = 3;
    let isListening = false;
    let isLost = false;
    let isBlocked = false;
    let isRestartAsked = false;
    let needsCheck = false;
    for (const type of ["offline", "online"]) addEventListener(type, () => (needsCheck = true));

    function isCheckDue() {
      const isDoubtful = !isLost && (!isConnected() || overdue() > 1);
      const isAtRest = !needsCheck && (isLost || (!isDoubtful && isLive()));
      if (isAtRest || document.hidden || Date.now() < firstCheckAt) return false;
      return Date.now() - checkedAt >= (isDoubtful ? 1500 : 5000);
    }

    function retry() {
      if (isLost) isRestartAsked = true;
      else checkedAt = 0;
    }

    for (; ; await pause(0.25)) {
      if (kernel() && !isListening) {
        isListening = true;
        kernel()?.connectionStatusChanged.connect((_, status) => {
          if (status === "connected") sendAgain();
        });
        startDeadline = Date.now() + 20_000;
      }
      // A reader who is only reading needs no kernel, so a lost one is not replaced until they ask for something.
      if (isRestartAsked || ((isLost || kernel()?.isDisposed) && areWaiting())) return;
      if (!areWaiting()) timeout = 3;
      if (!isCheckDue()) continue;

      const wasConnected = isConnected();
      const response = await request(kernelUrl);
      const model = await bodyOf(response);
      isLost = response?.status === 404;
      const hasReplied = Boolean(model) || isLost;
      if (hasReplied) isBlocked = (isBlocked || !isLost) && !wasConnected && !(await socketsWork());
      if (isBlocked && (await fallBack())) {
        kernel()?.dispose();
        shutDownKernel();
        return;
      }
      checkedAt = Date.now();
      onRetry(retry);
      const isBusy = fieldsOf(model).execution_state === "busy";
      if (!hasReplied) say(troubleOf(response));
      else if (isBlocked) say("blocked");
      else if (isLost) say("resting");
      else say(isBusy && overdue() > 3 ? "busy" : null);
      needsCheck = !isLost && (!model || isBlocked || isBusy); // a notice is taken down only by a later check
      if (!model || isBlocked) continue;

      if (!isLive() && (wasCut || Date.now() > startDeadline)) return;
      const isSilent = !isBusy && overdue() > timeout;
      const hasDropped = isLive() && !isConnected();
      if (kernel()?.isDisposed === false && (isSilent || hasDropped)) {
        if (isSilent) timeout = overdue() * 2;
        await Promise.race([kernel()?.reconnect().catch(() => {}), pause(timeout)]);
      }
    }
  }

  const started = await startKernel();
  if (started) {
    say(null);
    document.addEventListener("visibilitychange", tellVisibility);
    if (document.hidden) tellVisibility();
    placeWidgets(site, started);
    if (!Object.keys(started.widgets).length) {
      shutDownKernel(); // this run shows no widget
      return;
    }
    frontEnd.then(() => dispatchEvent(new Event("load")));
    await monitor();
  }
  await recover();
}
