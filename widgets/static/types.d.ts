// Types for the scripts' JSDoc. Nothing loads this file: `make lint` checks the scripts against it.

/** The settings that widgets/app/site/site.py puts in a page. */
interface Site {
  page: string;
  root: string;
  suffix: string;
  edition: "served" | "static" | "look-up";
  lookUpSuffix: string;
  version: string;
  needsPython: boolean;
  python: { folder: string; runtime: string } | null;
  publicUrl: string;
  house: string;
  answered: boolean;
  plotly: string;
  fullPlotly: string;
  search: string;
  sentences: Record<string, string>;
  voila: { fullStaticUrl: string } | null;
}

type Inputs = Record<string, string>;

/** A calculator's reply: `Result` or `Refusal` in Python. */
interface Result {
  refusal?: string;
  status?: string;
  blocks?: string[];
  inputs?: Inputs;
}

/** What Python sends unasked, when a notebook changes a widget. */
interface Pushed {
  inputs?: Inputs;
  view?: string;
  house?: string;
  html?: string;
}

/** The part of a widget's model that a line uses. The worker offers the same. */
interface Model {
  get?(name: string): string;
  widget_manager?: { get_model(id: string): Promise<any> };
  send(message: unknown): void;
  on(event: "msg:custom", listener: (message: any, buffers: DataView[]) => void): void;
}

interface Line {
  /** Each panel's requests and replies are the dataclass and the TypedDict beside its Python. */
  ask(request: object): Promise<any>;
  onPush(listener: (pushed: Pushed) => void): void;
  connect(model: Model): void;
}

/** `do` names its step. The other fields are that step's own. */
interface Tap {
  do: string;
  label?: string;
  once?: boolean;
  undoes?: boolean;
  [field: string]: any;
}

interface Plotly {
  react(plot: HTMLElement, figure: object): Promise<{ layout: any; on(event: "plotly_click", listener: (click: any) => void): void }>;
  purge(plot: HTMLElement): void;
}

declare var Rulebook: {
  site: Site | null;
  attach(model: Model, el: HTMLElement, fromKernel: (name: string) => Promise<string>): Promise<void>;
  fromKernel?(name: string): Promise<string>;
  search?: unknown;
  searchIndex?: any;
};

/** What the export tells its service worker. */
declare const VERSION: string;
declare const FILES: string[];

interface Window {
  Plotly: Plotly;
  MathJax: unknown;
  rulebookLoading?: Promise<void>;
  jupyterapp?: any;
}

interface HTMLElementEventMap {
  "rulebook:set": CustomEvent<Inputs>;
}

/** Every event that we listen to in a page comes from an element. */
type Listener<Type extends keyof HTMLElementEventMap> = (event: HTMLElementEventMap[Type] & { target: Found }) => unknown;
interface Listening {
  addEventListener<Type extends keyof HTMLElementEventMap>(type: Type, listener: Listener<Type>): void;
}

/** A selector cannot be checked against the templates, so what it finds may be any of the elements that they hold. */
type Found = Listening & HTMLElement
  & Pick<HTMLInputElement, "name" | "type" | "value" | "checked" | "defaultChecked" | "defaultValue" | "disabled" | "form" | "files" | "select">
  & Pick<HTMLDialogElement, "open" | "showModal" | "close" | "returnValue">
  & Pick<HTMLFormElement, "reset" | "method">
  & Pick<HTMLAnchorElement, "href">;

interface ParentNode {
  querySelector(selector: string): Found;
  querySelectorAll(selector: string): NodeListOf<Found>;
}

interface Element {
  closest(selector: string): Found;
}

interface Document {
  getElementById(id: string): Found;
  addEventListener<Type extends keyof HTMLElementEventMap>(type: Type, listener: Listener<Type>): void;
}
