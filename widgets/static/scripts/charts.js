// Draws each .plot as it nears the screen, with one copy of plotly.js and the page's own colors.
const charts = (() => {
  const watched = new Set();
  const near = new Set();
  const drawn = new WeakMap();
  /** The light theme's colors, as Python writes them, and the theme's name for each. */
  const NAMED = {
    "#17222e": "ink", "#4f5d6b": "soft", "#0072b2": "series-1", "#d55e00": "series-2", "#008a64": "series-3", "#b5578b": "series-4", "#8a6d00": "series-5",
  };
  /** @type {Record<string, Promise<Plotly>>} */
  const bundles = {};
  /** @type {Record<string, Plotly>} */
  const loaded = {};

  /**
   * The small bundle has only scatter, bar and pie traces. Each sets window.Plotly, so we keep our own hold on it.
   * @param {"plotly" | "fullPlotly"} name
   */
  const load = (name) => (bundles[name] ??= new Promise((resolve, fail) => {
    const onerror = () => fail(delete bundles[name]);
    if (site) document.head.append(element("script", { src: site[name], onload: () => resolve(window.Plotly), onerror }));
    else {
      Rulebook.fromKernel(name).then((textContent) => {
        document.head.append(element("script", { textContent }));
        resolve(window.Plotly);
      });
    }
  }));

  /** @param {HTMLElement} plot */
  function themed(plot) {
    const style = getComputedStyle(plot);
    const size = parseFloat(style.fontSize);
    const color = (name) => style.getPropertyValue(`--${name}`).trim();
    const { data, layout, frames } = JSON.parse(plot.dataset.figure, (_, value) => (typeof value === "string" && Object.hasOwn(NAMED, value) ? color(NAMED[value]) : value));
    const lines = { gridcolor: color("grid"), linecolor: color("line"), zerolinecolor: color("line"), title: { standoff: 10 } };
    const look = {
      paper_bgcolor: "rgba(0,0,0,0)", plot_bgcolor: "rgba(0,0,0,0)",
      colorway: [1, 2, 3, 4, 5].map((n) => color(`series-${n}`)),
      font: { family: style.fontFamily, size, color: color("ink") },
      margin: { l: 4.6 * size, r: size, t: size, b: 3.6 * size },
      legend: { orientation: "h", x: 0, y: 1.02, yanchor: "bottom", traceorder: "normal" },
      xaxis: { ...lines, automargin: true }, yaxis: { ...lines, automargin: true },
    };
    if (layout.meta === "book") {
      // Set margins spare Plotly a second pass at every redraw. Only names along the axis need measuring.
      Object.assign(look, { hovermode: "x", dragmode: false });
      Object.assign(look.xaxis, { fixedrange: true, showgrid: false, zeroline: false, automargin: layout.xaxis.type === "category" });
      Object.assign(look.yaxis, { fixedrange: true, rangemode: "tozero", automargin: false });
      if (size < 12.5) look.margin = { l: 3.7 * size, r: 0.4 * size, t: 0.6 * size, b: 3.4 * size };
    }
    const sized = { template: { layout: look }, ...layout, width: plot.clientWidth, height: plot.clientHeight };
    return { data, frames, layout: sized, config: { displayModeBar: false } };
  }

  /** @param {HTMLElement} plot */
  async function draw(plot) {
    const isBasic = JSON.parse(plot.dataset.figure).data.every(({ type = "scatter" }) => ["scatter", "bar", "pie"].includes(type));
    const name = isBasic ? "plotly" : "fullPlotly";
    // Offline, the table under the chart has the same figures. Printing cannot wait, so a loaded bundle is used at once.
    const plotly = loaded[name] ?? (loaded[name] = await load(name).catch(() => null));
    const look = [plot.dataset.figure, plot.clientWidth, getComputedStyle(plot).color].join();
    if (!plotly || !plot.clientWidth || drawn.get(plot)?.look === look) return;
    if (drawn.get(plot)?.plotly !== plotly) drawn.get(plot)?.plotly.purge(plot);
    const isNew = drawn.get(plot)?.plotly !== plotly;
    drawn.set(plot, { look, plotly });
    const chart = await plotly.react(plot, themed(plot));
    if (!isNew) return;
    chart.on("plotly_click", ({ points }) => {
      const detail = chart.layout.meta === "book" && points.find((point) => point.customdata)?.customdata;
      if (detail) plot.dispatchEvent(new CustomEvent("rulebook:set", { detail, bubbles: true }));
    });
  }

  const resized = new ResizeObserver(() => requestAnimationFrame(() => near.forEach(draw)));
  const approached = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) draw(/** @type {HTMLElement} */ (target));
      near[isIntersecting ? "add" : "delete"](target);
    }
  }, { rootMargin: "25% 0px" });

  const themes = new MutationObserver(() => near.forEach(draw));
  themes.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  themes.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  addEventListener("beforeprint", () => watched.forEach(draw));

  return {
    watch(place) {
      for (const plot of place.querySelectorAll(".plot")) {
        if (drawn.has(plot)) draw(plot);
        watched.add(plot);
        approached.observe(plot);
        resized.observe(plot);
      }
    },
    forget(plot) {
      [watched, near].forEach((plots) => plots.delete(plot));
      [approached, resized].forEach((observer) => observer.unobserve(plot));
      drawn.get(plot)?.plotly.purge(plot);
    },
  };
})();
