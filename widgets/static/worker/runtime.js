// Loads Pyodide, afresh or from a snapshot of its memory. Its downloads begin as soon as this is imported.
import { download } from "./download.js";

const folder = new URL(`../../${new URLSearchParams(location.search).get("runtime")}/`, location.href).href;
const wasm = `${folder}pyodide.asm.wasm`;

/** WebAssembly compiles as it arrives only under a type that some hosts do not send. */
async function compile() {
  const [response, headers] = [await download(wasm), { "Content-Type": "application/wasm" }];
  const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(isTyped ? response : new Response(response.body, { headers }));
}

const compiled = compile();
/** @type {Promise<[{ loadPyodide: LoadPyodide }, { default: CreateModule }]>} */
const scripts = Promise.all([import(`${folder}pyodide.js`), import(`${folder}pyodide.asm.js`)]);

// Pyodide would fetch and compile its WebAssembly only after its scripts have loaded, and has no option to take ours.
const realFetch = fetch;
self.fetch = (address, options) => (String(address) === wasm ? Promise.resolve(new Response()) : realFetch(address, options));
/** @type {typeof WebAssembly.instantiateStreaming} */
const instantiate = async (_, imports) => {
  const module = await compiled;
  return { module, instance: await WebAssembly.instantiate(module, imports) };
};
Object.assign(WebAssembly, { instantiateStreaming: instantiate });

/**
 * @param {object} lock
 * @param {Uint8Array} [snapshot]
 */
export async function loadRuntime(lock, snapshot) {
  const [{ loadPyodide }, { default: createModule }] = await scripts;
  // Pyodide only logs a file that it could not load, and then waits for ever.
  /** @type {Promise<never>} */
  const failed = new Promise((_, fail) => (console.warn = console.error = (...said) => fail(new Error(said.join(" ")))));
  const loaded = loadPyodide({
    indexURL: folder,
    packageBaseUrl: folder,
    stdLibURL: new URL("library.zip", location.href).href,
    lockFileContents: lock,
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot,
    async createPyodideModule(settings) {
      const module = await createModule(settings);
      // Pyodide copies a snapshot into its first 30 MB of memory, and makes no room for a larger one.
      if (snapshot && snapshot.length > module.HEAP8.length) module.growMemory(snapshot.length);
      return module;
    },
  });
  return Promise.race([failed, loaded]).finally(() => Object.assign(console, { warn: console.info, error: console.info }));
}
