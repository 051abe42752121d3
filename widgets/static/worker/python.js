// The worker: answers each page's requests with widgets/worker.py, which Pyodide runs.
import { download } from "./download.js";
import { forgetSnapshot, writeSnapshot } from "./snapshot.js";
import { startPython } from "./start.js";

const NOT_DOWNLOADED = "That needs a part of the book which could not be downloaded. Try again with a connection.";
/** Milliseconds in which a page's first requests are answered, before any work that is only for the snapshot. */
const QUIET = 500;

/**
 * A browser may end a shared worker and tell no page. So it holds a lock for life, which the pages wait for. That needs HTTPS.
 * @type {Promise<string | null>}
 */
const lifetimeLock = new Promise((resolve) => {
  if (!("onconnect" in self && navigator.locks)) return resolve(null);
  const name = `rulebook ${crypto.randomUUID()}`;
  navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(() => resolve(null));
});
const started = startPython();
let last = Promise.resolve();
/** True until Python is given a request, after which its memory holds something of a reader's. */
let maySnapshot = true;

/**
 * Most of a snapshot's cost is in loading the calculators, which a calculator's first answer would wait for anyway.
 * So a page that first asks for a game or a quiz makes none.
 * @param {Awaited<typeof started>} python
 */
function takeSnapshot({ pyodide, book, isRestored }) {
  if (isRestored || !maySnapshot) return;
  maySnapshot = false;
  try {
    book.prepare_snapshot();
    setTimeout(writeSnapshot, QUIET, pyodide.makeMemorySnapshot());
  } catch (error) {
    console.info("Python's memory could not be copied.", error);
  }
}

/**
 * @param {Pick<MessagePort, "postMessage">} port
 * @param {PageMessage} sent
 */
async function reply(port, { serial, ...message }) {
  const python = await started;
  if (message.kind === "calculator") takeSnapshot(python);
  maySnapshot = false;
  let reported = Date.now();
  /** @type {Progress} */
  const progress = (done, total) => {
    if (Date.now() - reported < 500) return;
    reported = Date.now();
    port.postMessage({ serial, progress: [done, total] });
  };
  for (;;) {
    const answered = /** @type {{ reply?: object, fetch?: string }} */ (JSON.parse(python.book.answer(JSON.stringify(message), progress)));
    if (!answered.fetch) return port.postMessage({ serial, reply: answered.reply });
    const archive = await download(answered.fetch).then((response) => response.arrayBuffer()).catch(() => null);
    if (!archive) return port.postMessage({ serial, reply: { refusal: `<p class="refusal">${NOT_DOWNLOADED}</p>`, reason: NOT_DOWNLOADED } });
    python.pyodide.FS.writeFile(`/${answered.fetch}`, new Uint8Array(archive));
    python.pyodide.runPython(`sys.path.append("/${answered.fetch}")`);
  }
}

/** @param {MessagePort | DedicatedWorkerGlobalScope} port */
function serve(port) {
  /**
   * Closing lets the page start another worker of the same name.
   * @param {unknown} error
   */
  function fail(error) {
    port.postMessage({ failed: String(error) });
    setTimeout(close);
  }

  /** @param {unknown} error */
  async function crash(error) {
    await forgetSnapshot(); // it may be the cause, and the page is about to start again
    fail(error);
  }

  port.onmessage = (/** @type {MessageEvent<PageMessage>} */ { data }) => {
    last = last.then(() => reply(port, data)).catch(crash);
  };
  started.then(async (python) => {
    port.postMessage({ ready: true, lock: await lifetimeLock, restored: python.isRestored });
    setTimeout(takeSnapshot, QUIET, python);
  }, fail);
}

if ("onconnect" in self) self.onconnect = (/** @type {MessageEvent<unknown>} */ { ports }) => serve(ports[0]);
else if (self instanceof DedicatedWorkerGlobalScope) serve(self);
