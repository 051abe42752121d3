// Runs the book's Python in the reader's own browser, off the page's thread. See python.js for the other side.

/**
 * Gives the worker's port once Python has started, or null if it cannot start.
 * @param {() => void} lost Called if the browser ends the worker after that.
 */
async function startPython(lost) {
  const { folder, runtime } = site.python;
  const address = `${folder}/python.js?runtime=${runtime}`;
  // The server packs the book when it is first asked, and a worker's own failure to load says nothing.
  if (!(await fetch(address).catch(() => null))?.ok) return null;
  return new Promise((resolve) => {
    // A shared worker outlives the page, so the next chapter finds Python running.
    const options = /** @type {WorkerOptions} */ ({ type: "module", extendedLifetime: true });
    const worker = window.SharedWorker ? new SharedWorker(address, options) : new Worker(address, options);
    const port = "port" in worker ? worker.port : worker;
    worker.onerror = () => resolve(null);
    port.onmessage = ({ data }) => {
      if (data.lock) navigator.locks.request(data.lock, lost).catch(() => {}); // leaving the page may refuse it
      if (data.failed) storage.tab.write("python-failed", data.failed);
      resolve(data.ready ? port : null);
    };
  }).catch(() => null);
}

/**
 * Joins every panel to Python in the browser. False if that cannot start.
 * @param {() => void} lost Called if it stops later.
 */
async function useOwnPython(lost) {
  const port = site.python && (await startPython(lost));
  if (!port) return false;
  const listeners = [];
  port.onmessage = ({ data }) => (data.failed ? lost() : listeners.forEach((listener) => listener(data)));
  for (const root of document.querySelectorAll("[data-panel]")) {
    const about = { page: site.page, kind: root.dataset.panel, name: root.dataset.name };
    lineOf.get(root).connect({
      send: (/** @type {object} */ message) => port.postMessage({ ...message, ...about }),
      on: (_, listener) => listeners.push(listener),
    });
  }
  document.documentElement.dataset.python = "browser";
  addEventListener("pageshow", ({ persisted }) => persisted && reloadPage()); // its worker may have ended meanwhile
  return true;
}

if (site.edition === "static" && site.needsPython) {
  (async () => {
    const lookUp = encodeURIComponent(site.page) + site.lookUpSuffix;
    for (let tries = 1; !(await useOwnPython(reloadPage)); tries++) {
      // If the host answers, the fault is not in the connection, and Python will not start in this browser.
      if (tries > 1 && (await fetch(lookUp).catch(() => null))?.ok) return location.replace(lookUp + location.search + location.hash);
      if (tries > 1) sayOfConnection("download");
      await retryIn(tries > 1 ? 5 : 0.5);
    }
    storage.tab.write("python-failed", null);
    sayOfConnection(null);
    keepOffline();
  })();
} else if (site.edition !== "served") keepOffline();
