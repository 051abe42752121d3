// Carries requests to the book's Python in the reader's own browser, off the page's thread. worker/python.js is the other side.
/** @import { PageSettings, PythonFolders } from "../messages.js" */
import { connect, panels } from "../../pages/panels.js";
import { fieldsOf } from "../scripts/json.js";
import { onPageRestored } from "../scripts/reloading.js";
import { tabStorage } from "../scripts/storage.js";
import { reloadPage, retryIn, sayOfConnection } from "./notice.js";

/**
 * Gives the worker's port once Python has started, or null if it cannot start.
 * @param {PythonFolders} python
 * @returns {Promise<MessagePort | Worker | null>}
 */
async function startPython({ folder, runtime }) {
  const address = `${folder}/python.js?runtime=${runtime}`;
  // The server packs the book when it is first asked, and a worker's own failure to load says nothing.
  if (!(await fetch(address).catch(() => null))?.ok) return null;
  // A shared worker outlives the page, so the next chapter finds Python running. It does in Chrome 148 and later.
  /** @type {WorkerOptions} */
  const options = { type: "module", extendedLifetime: true };
  const worker = window.SharedWorker ? new SharedWorker(address, options) : new Worker(address, options);
  const port = "port" in worker ? worker.port : worker;
  return new Promise((resolve) => {
    worker.onerror = () => resolve(null);
    port.onmessage = (/** @type {MessageEvent<unknown>} */ { data }) => {
      const { lock, failed, ready } = fieldsOf(data);
      // The lock comes free if the browser ends the worker. Leaving the page may refuse it.
      if (typeof lock === "string") navigator.locks.request(lock, reloadPage).catch(() => {});
      if (typeof failed === "string") tabStorage.write("python-failed", failed);
      resolve(ready ? port : null);
    };
  });
}

/**
 * Joins every panel to Python in the browser. False if that cannot start.
 * @param {PageSettings} site
 */
export async function useWorker(site) {
  const port = site.python ? await startPython(site.python).catch(() => null) : null;
  if (!port) return false;
  /** @type {Parameters<Transport["on"]>[1][]} */
  const listeners = [];
  port.onmessage = (/** @type {MessageEvent<unknown>} */ { data }) => {
    if (fieldsOf(data).failed) reloadPage();
    else listeners.forEach((listener) => listener(data, []));
  };
  for (const panel of panels) {
    const about = { page: site.page, kind: panel.root.dataset.panel, name: panel.root.dataset.name };
    connect(panel, { send: (message) => port.postMessage({ ...message, ...about }), on: (_, listener) => listeners.push(listener) });
  }
  document.documentElement.dataset.python = "browser";
  onPageRestored(reloadPage); // its worker may have ended meanwhile
  return true;
}

/**
 * The static edition's only Python. True once it has started, and false if the page is leaving for the look-up edition.
 * @param {PageSettings} site
 */
export async function useWorkerOrLookUp(site) {
  const lookUp = encodeURIComponent(site.page) + site.lookUpSuffix;
  for (let tries = 1; !(await useWorker(site)); tries++) {
    // If the host answers, the fault is not in the connection, and Python will not start in this browser.
    if (tries > 1 && (await fetch(lookUp).catch(() => null))?.ok) {
      location.replace(lookUp + location.search + location.hash);
      return false;
    }
    if (tries > 1) sayOfConnection("download");
    await retryIn(tries > 1 ? 5 : 0.5);
  }
  tabStorage.write("python-failed", null);
  sayOfConnection(null);
  return true;
}
