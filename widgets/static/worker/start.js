// Starts the book's Python: from this device's snapshot if there is one that works, and otherwise afresh.
// Snapshots use a private interface of Pyodide's, so the plain start is always behind them.
import { download } from "./download.js";
import { loadRuntime } from "./runtime.js";
import { readSnapshot, release } from "./snapshot.js";

// Nothing that is imported is garbage, so collecting it would only slow the start.
const START = `
  import gc, sys
  gc.disable()
  sys.path.insert(0, "/book")
  sys.dont_write_bytecode = True
  from widgets import worker
  worker.start()
  gc.freeze()
  gc.enable()`;

async function downloadPack() {
  const { body } = await download("book.pack");
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * @param {Pyodide} pyodide
 * @param {Contents["sizes"]} sizes
 * @param {ArrayBuffer} pack
 */
function unpack({ FS }, sizes, pack) {
  const folders = new Set(Object.keys(sizes).map((name) => `/book/${name}`.replace(/\/[^/]*$/, "")));
  folders.forEach((folder) => FS.mkdirTree(folder));
  let at = 0;
  for (const [name, size] of Object.entries(sizes)) {
    FS.writeFile(`/book/${name}`, new Uint8Array(pack, at, size), { canOwn: true });
    at += size;
  }
}

export async function startPython() {
  const packed = downloadPack();
  const contents = /** @type {Promise<Contents>} */ (download("start.json").then((response) => response.json()));
  const [{ lock, sizes }, stored] = await Promise.all([contents, readSnapshot()]);

  /** @param {Uint8Array} [snapshot] */
  async function startFrom(snapshot) {
    const [pyodide, pack] = await Promise.all([loadRuntime(lock, snapshot), packed]);
    unpack(pyodide, sizes, pack); // a snapshot holds no files
    if (!snapshot) pyodide.runPython(START);
    const book = pyodide.pyimport("widgets.worker");
    if (snapshot) book.resume();
    return { pyodide, book, isRestored: Boolean(snapshot) };
  }

  if (!stored) return startFrom();
  return startFrom(stored).finally(() => release(stored)).catch(() => startFrom());
}
