// Panels: HTML from Python, driven by a script of the panel's kind, with a line to the kernel.
// These are plain scripts, not modules, because modules do not load from disk in the offline edition.
window.Rulebook = (() => {
  /** The app's settings for this page. Null in JupyterLab and plain Voila. */
  const site = JSON.parse(document.getElementById("rulebook-site")?.textContent ?? "null");
  const kinds = {};
  const lines = new Map();

  function mount(root) {
    const line = Rulebook.lines.open(root);
    lines.set(root, line);
    kinds[root.dataset.panel]?.(root, line);
    decorate(root);
    root.dataset.mounted = "";
  }

  /** Joins a widget to its panel: the one already in the app's page, or one made from the widget's HTML. */
  function attach(model, el, load) {
    Rulebook.loadFromKernel = load;
    // JupyterLab moves the focus to its active cell when it sees a control take the focus, or a key pressed there.
    for (const type of ["focusin", "keydown"]) el.addEventListener(type, (event) => event.stopPropagation());
    const show = () => {
      if (model.get("frame")) el.innerHTML = model.get("frame");
      const root = el.firstElementChild ?? document.querySelector(`[data-name="${model.get("name")}"]`);
      if (!lines.has(root)) mount(root);
      lines.get(root).connect(model);
      root.dataset.state = "live";
    };
    show();
    model.on("change:frame", show);
    return () => lines.delete(el.firstElementChild);
  }

  function decorate(element) {
    Rulebook.links.relink(element);
    Rulebook.charts.watch(element);
  }

  const painted = new WeakMap();

  /** Each control of a form that names itself with data-keep and has not been sent, by a name that lasts. */
  const keptControls = (element) => new Map([...element.querySelectorAll("form[data-keep]:not([data-sent]) input")].map(
    (input) => [[input.form.dataset.keep, input.name, input.defaultValue, input.defaultChecked].join(), input],
  ));

  /** Replaces an element's HTML, keeping its charts, open tables, half-filled forms and keyboard focus. */
  function paint(element, html) {
    if (painted.get(element) === html) return;
    painted.set(element, html);
    const all = (selector) => [...element.querySelectorAll(selector)];
    const controls = "button, summary, input, select, a";
    const [plots, open] = [all(".plot"), all("details").map((each) => each.open)];
    const focus = all(controls).indexOf(document.activeElement);
    const filled = keptControls(element);
    element.innerHTML = html;
    for (const [name, input] of keptControls(element)) {
      if (filled.has(name)) Object.assign(input, { value: filled.get(name).value, checked: filled.get(name).checked });
    }
    all(".plot").forEach((fresh) => {
      const old = plots.shift();
      if (!old) return;
      Object.assign(old, { ariaLabel: fresh.ariaLabel }).dataset.figure = fresh.dataset.figure;
      fresh.replaceWith(old);
    });
    plots.forEach(Rulebook.charts.forget);
    all("details").forEach((each, index) => (each.open = open[index] ?? each.open));
    all(controls)[focus]?.focus({ preventScroll: true });
    decorate(element);
  }

  /** Browser storage, which may be switched off or full: `write` says whether it worked. */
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
    /** Asks the browser not to clear our storage to make room. Only a secure page can ask. */
    persist: () => navigator.storage?.persist?.().catch(() => false),
    /** Calls back when another tab changes the key. */
    watch(key, changed) {
      addEventListener("storage", (event) => [null, `rulebook:${key}`].includes(event.key) && changed());
    },
  };

  const element = (tag, properties = {}, ...children) => {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  };

  return { site, kinds, mount, attach, decorate, paint, storage, element };
})();
