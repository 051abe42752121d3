// node pack.mjs RUNTIME WORK SCRIPT: runs a Python script in Pyodide, with WORK/packed at /packed.
// WORK/book is at /book, and on Python's path.
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { argv } from "node:process";
import { pathToFileURL } from "node:url";

/**
 * @typedef {object} Files
 * @property {(path: string) => void} mkdir
 * @property {(kind: unknown, options: { root: string }, path: string) => void} mount
 * @property {(path: string, content: Uint8Array) => void} writeFile
 * @property {{ NODEFS: unknown }} filesystems
 */
/** @typedef {{ FS: Files, runPython(code: string): unknown }} Pyodide */

const [runtime, work, script] = argv.slice(2);
/** @type {unknown} */
const loader = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
const { loadPyodide } = /** @type {{ loadPyodide(options: { indexURL: string }): Promise<Pyodide> }} */ (loader);
// Pyodide would read its own folder from a stack trace, and misreads a path that has parentheses.
const pyodide = await loadPyodide({ indexURL: runtime });
for (const name of ["book", "packed"]) {
  mkdirSync(join(work, name), { recursive: true });
  pyodide.FS.mkdir(`/${name}`);
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: join(work, name) }, `/${name}`);
}
pyodide.FS.writeFile("/lock.json", readFileSync(join(runtime, "pyodide-lock.json")));
pyodide.runPython('import sys; sys.path.insert(0, "/book"); sys.dont_write_bytecode = True');
pyodide.runPython(readFileSync(script, "utf8"));
