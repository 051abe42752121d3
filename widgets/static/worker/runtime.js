// Loads Pyodide, afresh or from a snapshot of its memory. Its scripts are fetched as soon as this is imported.
const folder = new URL(`../../${new URLSearchParams(location.search).get("runtime")}/`, location.href).href;
/** @type {Promise<[{ loadPyodide: LoadPyodide }, { default: CreateModule }]>} */
const scripts = Promise.all([import(`${folder}pyodide.js`), import(`${folder}pyodide.asm.js`)]);

// Pyodide compiles its WebAssembly as it arrives, which a browser allows only under a type that some hosts do not send.
const instantiate = WebAssembly.instantiateStreaming;
/** @type {typeof instantiate} */
const instantiateAnyType = async (source, imports) => {
  const response = await source;
  const headers = { "Content-Type": "application/wasm" };
  const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
  return instantiate(isTyped ? response : new Response(response.body, { headers, status: response.status }), imports);
};
Object.assign(WebAssembly, { instantiateStreaming: instantiateAnyType });

/**
 * @param {object} lock
 * @param {Uint8Array} [snapshot]
 */
export async function loadRuntime(lock, snapshot) {
  const [{ loadPyodide }, { default: createModule }] = await scripts;
  // Pyodide only logs a file that it could not load, and then waits for ever.
  /** @type {Promise<never>} */
  const failed = new Promise((_, fail) => {
    console.error = (...said) => fail(new Error(said.join(" ")));
    console.warn = console.error;
  });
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
