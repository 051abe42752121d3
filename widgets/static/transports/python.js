// The worker: starts Pyodide on the book's own Python, and answers each page's requests with widgets/worker.py.
const runtime = new URL(`../../${new URLSearchParams(location.search).get("runtime")}/`, location.href).href;

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

// Pyodide compiles its WebAssembly as it arrives, which a browser allows only under a type that some hosts do not send.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (source, imports) => {
  const [response, headers] = [await source, { "Content-Type": "application/wasm" }];
  const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
  return instantiate(isTyped ? response : new Response(response.body, { headers, status: response.status }), imports);
};

async function start() {
  const book = fetched("book.pack").then(({ body }) => new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  const [{ lock, sizes }, { loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    fetched("start.json").then((response) => response.json()), import(`${runtime}pyodide.js`), import(`${runtime}pyodide.asm.js`),
  ]);
  const options = { indexURL: runtime, packageBaseUrl: runtime, stdLibURL: new URL("library.zip", location.href).href };
  // Pyodide only logs a file that it could not load, and then waits for ever.
  const failed = new Promise((_, fail) => (console.warn = console.error = (...said) => fail(new Error(said.join(" ")))));
  const [pyodide, bytes] = await Promise.race([failed, Promise.all([loadPyodide({ ...options, lockFileContents: lock, createPyodideModule }), book])]);
  Object.assign(console, { warn: console.info, error: console.info });
  let at = 0;
  for (const [name, size] of Object.entries(sizes)) {
    pyodide.FS.mkdirTree(`/book/${name}`.replace(/\/[^/]*$/, ""));
    pyodide.FS.writeFile(`/book/${name}`, new Uint8Array(bytes, at, size));
    at += size;
  }
  // Nothing that is imported is garbage, so collecting it would only slow the start.
  const answer = pyodide.runPython(`
    import gc, sys
    gc.disable()
    sys.path.insert(0, "/book")
    sys.dont_write_bytecode = True
    from widgets import worker
    worker.start()
    gc.freeze()
    gc.enable()
    worker.answer`);
  return { pyodide, answer };
}

/** A browser may end a shared worker and tell no page. So it holds a lock for life, which the pages wait for. */
const lifeline = new Promise((resolve) => {
  if (!("onconnect" in self && navigator.locks)) return resolve(null);
  const name = `rulebook ${crypto.randomUUID()}`;
  navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(() => resolve(null));
});
const started = start();
let last = Promise.resolve();

/** @param {Pick<MessagePort, "postMessage" | "onmessage">} port */
function serve(port) {
  async function reply({ serial, ...message }) {
    const { pyodide, answer } = await started;
    let reported = Date.now();
    const progress = (done, total) => {
      if (Date.now() - reported < 500) return;
      reported = Date.now();
      port.postMessage({ serial, progress: [done, total] });
    };
    for (;;) {
      const answered = JSON.parse(answer(JSON.stringify(message), progress));
      if (!answered.fetch) return port.postMessage({ serial, reply: answered.reply });
      const archive = await fetched(answered.fetch).then((response) => response.arrayBuffer()).catch(() => null);
      if (!archive) return port.postMessage({ serial, reply: { refusal: '<p class="refusal">That needs a part of the book which could not be downloaded. Try again with a connection.</p>' } });
      pyodide.FS.writeFile(`/${answered.fetch}`, new Uint8Array(archive));
      pyodide.runPython(`sys.path.append("/${answered.fetch}")`);
    }
  }

  /** Closing lets the page start another worker of the same name. */
  function fail(error) {
    port.postMessage({ failed: String(error) });
    setTimeout(close);
  }

  port.onmessage = ({ data }) => (last = last.then(() => reply(data)).catch(fail));
  started.then(async () => port.postMessage({ ready: true, lock: await lifeline }), fail);
}

/** @type {any} TypeScript is given the types of a page, not of a worker. */
const worker = self;
if ("onconnect" in worker) worker.onconnect = ({ ports }) => serve(ports[0]);
else serve(worker);

export {};
