// What the scripts take from outside, other than from Python: see messages.d.ts for that. Nothing loads this file.

/** The part of a widget's model that a connection uses. The worker offers the same. */
interface Transport {
  send(message: object): void;
  on(event: "msg:custom", listener: (message: unknown, buffers: DataView[]) => void): void;
}

/** What anywidget gives a widget's script. */
interface WidgetModel extends Transport {
  get(name: "_id"): string;
  send(message: object | string): void;
  widget_manager: { get_model(id: string): Promise<{ comm?: { on_msg(handler: Function): void } }> };
}

/** Asks a widget's kernel for one of the book's files, or for the widget's HTML. */
type FromKernel = (name: "script" | "styles" | "plotly" | "fullPlotly" | "frame") => Promise<string>;

/** The part of JupyterLab's kernel connection that the book uses. */
interface KernelConnection {
  connectionStatus: "connected" | "connecting" | "disconnected";
  connectionStatusChanged: { connect(listener: (kernel: unknown, status: string) => void): void };
  isDisposed: boolean;
  reconnect(): Promise<void>;
  dispose(): void;
}

interface StockModel {
  get(name: "children"): (StockModel | null)[] | undefined;
  get(name: string): unknown;
  set(name: string, value: unknown): void;
  save_changes(): void;
}

interface Typesetter {
  typeset: (this: Typesetter, place: HTMLElement) => Promise<void>;
}

/** How webpack shares the modules of Voila's front end, by name and version. */
interface WebpackRuntime {
  I(scope: "default"): Promise<unknown>;
  S: { default: Record<string, Record<string, { get(): Promise<() => { MathJaxTypesetter: { new (): Typesetter; prototype: Typesetter } }> }>> };
}

interface PlotlyFigure {
  data: Array<{ type?: string }>;
  layout: Record<string, unknown>;
  frames?: unknown[];
}

interface PlotlyChart {
  layout: PlotlyFigure["layout"];
  on(event: "plotly_click", listener: (click: { points: Array<{ customdata?: Record<string, unknown> }> }) => void): void;
}

interface Plotly {
  react(plot: HTMLElement, figure: object): Promise<PlotlyChart>;
  purge(plot: HTMLElement): void;
}

interface Window {
  /** How a widget's loader and the search index, which arrive on their own, reach the book's script. */
  Rulebook?: {
    site: import("./messages.js").PageSettings | null;
    attach(model: WidgetModel, place: HTMLElement, fromKernel: FromKernel): Promise<void>;
    searchIndex?: import("./messages.js").Index;
  };
  rulebookLoading?: Promise<void>;
  Plotly: Plotly;
  webpackChunk_JUPYTERLAB_CORE_OUTPUT?: [string[], object, (webpack: WebpackRuntime) => unknown][];
  jupyterapp?: { widgetManager?: { kernel?: KernelConnection; get_model(id: string): Promise<StockModel> } };
}

interface Navigator {
  /** iOS sets this in an app opened from the home screen. */
  standalone?: boolean;
}

interface WorkerOptions {
  extendedLifetime?: boolean;
}

interface GlobalEventHandlersEventMap {
  /** Sets a calculator's inputs. */
  "rulebook:set": CustomEvent<Record<string, unknown>>;
}
