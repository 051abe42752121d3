/** What a page sends. Only `kind` is read here: the rest is for widgets/worker.py. */
interface PageMessage {
  serial: string;
  kind: string;
}

type Progress = (done: number, total: number) => void;

/** The export's start.json. */
interface Contents {
  lock: object;
  /** The files in book.pack, in order. */
  sizes: Record<string, number>;
}

/** The functions of widgets/worker.py. */
interface WorkerModule {
  answer(message: string, progress: Progress): string;
  prepare_snapshot(): void;
  resume(): void;
}

// The rest is as much of Pyodide as we use.

interface Pyodide {
  FS: { mkdirTree(path: string): void; writeFile(path: string, content: Uint8Array, options?: { canOwn: boolean }): void };
  runPython(code: string): unknown;
  pyimport(name: "widgets.worker"): WorkerModule;
  makeMemorySnapshot(): Uint8Array<ArrayBuffer>;
}

type CreateModule = (settings: object) => Promise<{ HEAP8: Int8Array; growMemory(size: number): void }>;

type LoadPyodide = (options: {
  indexURL: string;
  packageBaseUrl: string;
  stdLibURL: string;
  lockFileContents: object;
  createPyodideModule: CreateModule;
  _makeSnapshot: boolean;
  _loadSnapshot?: Uint8Array;
}) => Promise<Pyodide>;

// The export puts these before the service worker.
declare const VERSION: string;
declare const FILES: string[];

type MessageFromPage = { data: { isAsked: boolean } };
