// Panels: HTML from Python, driven by a script of the panel's kind, with a line to the kernel.
// These are plain scripts, not modules, because modules do not load from disk in the offline edition.
window.Rulebook = (() => {
  /** The app's settings for this page. Null in JupyterLab and plain Voila. */
  const site = JSON.parse(document.getElementById("rulebook-site")?.textContent ?? "null");
  const kinds = {};
  const lines = new Map();
  const waiting = new Map();

  /** Requests go one at a time, and wait for a kernel if there is none yet. */
  function openLine() {
    let connect;
    const connected = new Promise((resolve) => (connect = resolve));
    let last = Promise.resolve();
    const send = async (request) => {
      const serial = Math.random();
      const replied = new Promise((resolve) => waiting.set(serial, { resolve, since: Date.now() }));
      const model = await connected;
      waiting.get(serial).since = Date.now();
      model.set("request", { house: Rulebook.house.text(), ...request, serial });
      model.save_changes();
      return replied;
    };
    return {
      connected,
      ask: (request) => (last = last.then(() => send(request))),
      connect(model) {
        model.on("change:reply", () => {
          const reply = model.get("reply");
          waiting.get(reply?.serial)?.resolve(reply);
          waiting.delete(reply?.serial);
        });
        connect(model);
      },
    };
  }

  function mount(root) {
    const line = openLine();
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

  /** Replaces an element's HTML, keeping its charts, open tables and keyboard focus. */
  function paint(element, html) {
    if (painted.get(element) === html) return;
    painted.set(element, html);
    const all = (selector) => [...element.querySelectorAll(selector)];
    const controls = "button, summary, input, select, a";
    const [plots, open] = [all(".plot"), all("details").map((each) => each.open)];
    const focus = all(controls).indexOf(document.activeElement);
    element.innerHTML = html;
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
  const storage = {
    read(key) {
      try { return localStorage.getItem(`rulebook:${key}`); } catch { return null; }
    },
    write(key, text) {
      try {
        if (text === null) localStorage.removeItem(`rulebook:${key}`);
        else localStorage.setItem(`rulebook:${key}`, text);
        return true;
      } catch { return false; }
    },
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

  /** How long the oldest unanswered request has waited, in milliseconds. */
  const longestWait = () => Math.max(0, ...[...waiting.values()].map(({ since }) => Date.now() - since));

  return { site, kinds, mount, attach, decorate, paint, storage, element, longestWait };
})();
