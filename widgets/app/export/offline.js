// The service worker. The export puts its VERSION and its FILES before this.
//
// Each export has a cache of its own, and a request is answered from the oldest. So a newer export waits, whole,
// until a page asks for the older one to be deleted.
if (!(self instanceof ServiceWorkerGlobalScope)) throw new Error("This script is a service worker.");
/** @type {ServiceWorkerGlobalScope} */
const worker = self;
const prefix = `rulebook ${new URL(".", location.href).pathname} `;
const ours = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

/** @param {string} name */
async function fetchWhole(name) {
  // A file under static/ is named after its contents, so the copy that the page fetched will do. A cached 404 will not.
  const known = name.startsWith("static/") ? await fetch(name) : null;
  const response = known?.ok ? known : await fetch(name, { cache: "reload" });
  const body = await response.blob();
  // While a host is changing over, some of its pages are another export's.
  const isOtherExports = !known && name.endsWith(".html") && !(await body.text()).includes(VERSION);
  if (!response.ok || isOtherExports) throw new Error(`${name} is not this export's.`);
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/** Python's snapshot only saves time, so it gives up its room. See static/worker/snapshot.js. */
const dropSnapshot = () => new Promise((resolve) => {
  const request = indexedDB.deleteDatabase("rulebook-python");
  request.onsuccess = request.onerror = resolve;
});

async function install() {
  const responses = await Promise.all(FILES.map(fetchWhole));
  const cache = await caches.open(prefix + VERSION);
  try {
    await Promise.all(responses.map((response, n) => cache.put(FILES[n], response)));
    await cache.put("files-saved", new Response(String(FILES.length))); // by which a page tells that none is missing
  } catch (error) {
    await Promise.all([caches.delete(prefix + VERSION), dropSnapshot()]);
    throw error;
  }
  await worker.skipWaiting();
}

/** @param {string[]} names */
const forget = (names) => Promise.all(names.filter((name) => name !== prefix + VERSION).map((name) => caches.delete(name)));

/**
 * Unasked, it waits until the book is open in only one tab.
 * @param {boolean} isAsked
 */
async function update(isAsked) {
  const pages = await worker.clients.matchAll();
  if (pages.length > 1 && !isAsked) return;
  await forget(await ours());
  pages.forEach((page) => page.postMessage("reload"));
}

/** @param {Request} request */
async function answer(request) {
  const path = new URL(request.url).pathname.replace(/\/$/, "/index.html");
  return (await caches.match(path)) ?? (await caches.match(`${path}.html`)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(ours().then((names) => forget(names.slice(1))).then(() => worker.clients.claim())));
worker.addEventListener("message", (event) => event.waitUntil(update(/** @type {MessageFromPage} */ (event).data.isAsked)));
worker.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(location.origin)) event.respondWith(answer(event.request));
});
