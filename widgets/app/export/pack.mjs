// node pack.mjs RUNTIME WORK: runs under_pyodide.py on WORK/book, which fills WORK/packed.
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { argv } from "node:process";
import { URL, pathToFileURL } from "node:url";

const [runtime, work] = argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
const pyodide = await loadPyodide();
mkdirSync(join(work, "packed"));
for (const name of ["book", "packed"]) {
  pyodide.FS.mkdir(`/${name}`);
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: join(work, name) }, `/${name}`);
}
pyodide.FS.writeFile("/lock.json", readFileSync(join(runtime, "pyodide-lock.json")));
pyodide.runPython(readFileSync(new URL("under_pyodide.py", import.meta.url), "utf8"));
