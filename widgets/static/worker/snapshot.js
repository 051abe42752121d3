// Keeps one snapshot of Python's memory on the device. It only saves time, so a fault in storage is never passed on.
// Shipping one would double the download. Keeping one page alive between chapters would be quicker, but the book
// would then have to do the browser's work on history, scrolling and leaving.

/** @typedef {{ memory: Blob | Uint8Array<ArrayBuffer>, sum: number }} Stored */

/** The address holds a digest of the book's Python, and Pyodide sets itself up by what the browser can do. */
const KEY = `${location.href} ${navigator.userAgent}`;
const STORE = "snapshot";
/** Milliseconds to wait for storage, which in some browsers may never answer. */
const TIMEOUT = 3000;
/** Bytes that must be free, where the browser tells. Some count the reader's saves against the same quota. */
const FREE_BYTES = 200e6;

/**
 * Does some work in one transaction, which is kept whole or not at all.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => { result: unknown }} work
 * @returns {Promise<unknown>}
 */
async function transact(mode, work) {
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, fail) => {
    const opening = indexedDB.open("rulebook-python");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => fail(opening.error);
  });
  /** @type {Promise<unknown>} */
  const done = new Promise((resolve, fail) => {
    const transaction = database.transaction(STORE, mode);
    const request = work(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => fail(transaction.error);
  });
  return done.finally(() => database.close());
}

/**
 * Gives undefined if the work fails or takes too long.
 * @template T
 * @param {Promise<T>} work
 * @returns {Promise<T | undefined>}
 */
const attempt = (work) => Promise.race([work.catch(() => undefined), new Promise((resolve) => setTimeout(resolve, TIMEOUT))]);

/**
 * Damaged memory could give wrong answers in silence. The browser's own digests need HTTPS.
 * @param {ArrayBuffer} buffer
 */
function checksum(buffer) {
  const words = new Int32Array(buffer);
  let sum = 0;
  for (let at = 0; at < words.length; at++) sum = Math.imul(sum ^ (sum >>> 15) ^ words[at], 0x9e3779b1);
  return sum;
}

async function read() {
  const stored = /** @type {Stored | undefined} */ (await transact("readonly", (store) => store.get(KEY)));
  if (!stored) return undefined;
  const buffer = stored.memory instanceof Blob ? await stored.memory.arrayBuffer() : stored.memory.buffer;
  return checksum(buffer) === stored.sum ? new Uint8Array(buffer) : undefined;
}

/** @param {Uint8Array<ArrayBuffer>} snapshot */
async function write(snapshot) {
  await forgetSnapshot(); // all the books at an origin share one place, so that old snapshots cannot pile up
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage < FREE_BYTES) return;
  const sum = checksum(snapshot.buffer);
  /** @param {Stored["memory"]} memory */
  const put = (memory) => transact("readwrite", (store) => {
    store.clear(); // another tab may have written since
    return store.put({ memory, sum }, KEY);
  });
  // A Blob is read back two to four times as fast, but WebKit's private windows cannot store one.
  await put(new Blob([snapshot])).catch(() => put(snapshot));
}

/** The snapshot that this export made in this browser, if it is there and whole. */
export const readSnapshot = () => attempt(read());

/** @param {Uint8Array<ArrayBuffer>} snapshot It is emptied. */
export const writeSnapshot = (snapshot) => write(snapshot).catch(() => {}).finally(() => release(snapshot));

export const forgetSnapshot = () => attempt(transact("readwrite", (store) => store.clear()));

/** In Chromium a large buffer brings a collection on, and takes no memory while it is untouched. WebKit would fill it. */
async function collectGarbage() {
  new ArrayBuffer(2 ** 27);
}

/**
 * Frees a snapshot's memory, which Pyodide keeps hold of after a restore.
 * @param {Uint8Array<ArrayBuffer>} snapshot
 */
export function release(snapshot) {
  snapshot.buffer.transfer?.(0);
  // Chromium frees it only at a full collection, which a quiet worker never has.
  if (navigator.userAgent.includes("Chrome/")) setTimeout(() => collectGarbage().catch(() => {}), 1000);
}
