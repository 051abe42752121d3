// Panels: HTML from Python, driven by a script of the panel's kind, with a line to Python.
// These are plain scripts, joined into one function, because modules do not load from disk.

/** @type {Site | null} The app's settings for this page. Null in JupyterLab and plain Voila. */
const site = JSON.parse(document.getElementById("rulebook-site")?.textContent ?? "null");
/** @type {Record<string, (root: Found, line: Line) => void>} */
const kinds = {};
/** @type {WeakMap<Element, Line>} */
const lineOf = new WeakMap();

/** @param {Found} root */
function mount(root) {
  lineOf.set(root, lines.open(root));
  kinds[root.dataset.panel]?.(root, lineOf.get(root));
  decorate(root);
  root.dataset.mounted = "";
}

/**
 * Joins a widget to its panel: the one already in the app's page, or one made from the widget's HTML.
 * @param {Model} model
 * @param {HTMLElement} el
 * @param {(name: string) => Promise<string>} fromKernel
 */
async function attach(model, el, fromKernel) {
  Rulebook.fromKernel = fromKernel;
  // JupyterLab moves the focus to its active cell when it sees a control take the focus, or a key pressed there.
  for (const type of ["focusin", "keydown"]) el.addEventListener(type, (event) => event.stopPropagation());
  let root = model.get("_slot") && document.querySelector(`[data-panel-of="${model.get("_slot")}"] > .panel:not([data-state])`);
  if (!root) {
    el.innerHTML = await fromKernel("frame");
    mount((root = el.querySelector("*")));
  }
  if (!document.documentElement.dataset.python) lineOf.get(root).connect(model);
}

/** @param {HTMLElement} place */
function decorate(place) {
  links.relink(place);
  charts.watch(place);
}

const painted = new WeakMap();

/** Each control of a form that names itself with data-keep and has not been sent, by a name that lasts. */
const keptControls = (place) => new Map([...place.querySelectorAll("form[data-keep]:not([data-sent]) input")].map(
  (input) => [[input.form.dataset.keep, input.name, input.defaultValue, input.defaultChecked].join(), input],
));

/**
 * Replaces an element's HTML, keeping its charts, open tables, half-filled forms and keyboard focus.
 * @param {HTMLElement} place
 * @param {string} html
 */
function paint(place, html) {
  if (painted.get(place) === html) return;
  painted.set(place, html);
  const all = (selector) => [...place.querySelectorAll(selector)];
  const controls = "button, summary, input, select, a";
  const [plots, open] = [all(".plot"), all("details").map((each) => each.open)];
  const focus = all(controls).indexOf(document.activeElement);
  const filled = keptControls(place);
  place.innerHTML = html;
  for (const [name, input] of keptControls(place)) {
    if (filled.has(name)) Object.assign(input, { value: filled.get(name).value, checked: filled.get(name).checked });
  }
  all(".plot").forEach((fresh) => {
    const old = plots.shift();
    if (!old) return;
    Object.assign(old, { ariaLabel: fresh.ariaLabel }).dataset.figure = fresh.dataset.figure;
    fresh.replaceWith(old);
  });
  plots.forEach(charts.forget);
  all("details").forEach((each, index) => (each.open = open[index] ?? each.open));
  all(controls)[focus]?.focus({ preventScroll: true });
  decorate(place);
}

/**
 * Browser storage, which may be switched off or full: `write` says whether it worked.
 * @param {"localStorage" | "sessionStorage"} area
 */
const store = (area) => ({
  read(key) {
    try { return window[area].getItem(`rulebook:${key}`); } catch { return null; }
  },
  write(key, text) {
    try {
      if (text === null) window[area].removeItem(`rulebook:${key}`);
      else window[area].setItem(`rulebook:${key}`, text);
      return true;
    } catch { return false; }
  },
  /** What the key holds as JSON, or null if that cannot be read. */
  parsed(key) {
    try { return JSON.parse(this.read(key)); } catch { return null; }
  },
});
const storage = {
  ...store("localStorage"),
  /** What belongs to this tab, and outlives a reload. */
  tab: store("sessionStorage"),
  keys() {
    try { return Object.keys(localStorage).map((key) => key.replace(/^rulebook:/, "")); } catch { return []; }
  },
  /** Asks the browser not to clear our storage to make room. Only a secure page can ask. */
  persist: () => navigator.storage?.persist?.().catch(() => false),
  /** Calls back when another tab changes the key. */
  watch(key, changed) {
    addEventListener("storage", (event) => [null, `rulebook:${key}`].includes(event.key) && changed());
  },
};

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
const element = (tag, properties = {}, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};

window.Rulebook = { site, attach };
