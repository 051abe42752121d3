// Draws each .plot as it nears the screen, with one copy of plotly.js and the page's own colors.
Rulebook.charts = (() => {
  const watched = new Set();
  const near = new Set();
  const drawn = new WeakMap();
  let loading;

  const load = () => (loading ??= Rulebook.site
    ? new Promise((onload, fail) => {
      const onerror = () => fail((loading = undefined));
      document.head.append(Rulebook.element("script", { src: Rulebook.site.plotly, onload, onerror }));
    })
    : Rulebook.loadFromKernel("plotly"));

  function themed(plot, { data, layout = {} }) {
    const style = getComputedStyle(plot);
    const size = parseFloat(style.fontSize);
    const color = (name) => style.getPropertyValue(`--${name}`).trim();
    const axis = (own = {}) => ({
      gridcolor: color("grid"), linecolor: color("line"), zerolinecolor: color("line"),
      fixedrange: true, ...own, title: { standoff: 10, ...own.title },
    });
    for (const trace of data) {
      if (trace.meta === "ink") trace.marker.color = color("ink");
      if (trace.type === "bar" && trace.marker?.line) trace.marker.line.color ??= color("ink");
    }
    return [data, {
      paper_bgcolor: "rgba(0,0,0,0)", plot_bgcolor: "rgba(0,0,0,0)",
      colorway: [1, 2, 3, 4, 5].map((n) => color(`series-${n}`)),
      font: { family: style.fontFamily, size, color: color("ink") },
      // Set margins spare Plotly a second pass at every redraw. Only names along the axis need measuring.
      margin: { l: 4.6 * size, r: size, t: size, b: 3.6 * size },
      legend: { orientation: "h", x: 0, y: 1.02, yanchor: "bottom", traceorder: "normal" },
      hovermode: "x", dragmode: false,
      ...layout,
      xaxis: axis({ showgrid: false, zeroline: false, automargin: layout.xaxis?.type === "category", ...layout.xaxis }),
      yaxis: axis({ rangemode: "tozero", ...layout.yaxis }),
      width: plot.clientWidth, height: plot.clientHeight,
    }];
  }

  async function draw(plot) {
    if (!Rulebook.plotly) {
      try { await load(); } catch { return; } // offline: the table under the chart has the same figures
      Rulebook.plotly = window.Plotly;
    }
    const look = [plot.dataset.figure, plot.clientWidth, getComputedStyle(plot).color].join();
    if (!plot.clientWidth || drawn.get(plot) === look) return;
    drawn.set(plot, look);
    Rulebook.plotly.react(plot, ...themed(plot, JSON.parse(plot.dataset.figure)), { displayModeBar: false });
  }

  const resized = new ResizeObserver((entries) => {
    requestAnimationFrame(() => entries.forEach(({ target }) => near.has(target) && draw(target)));
  });
  const approached = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) draw(target);
      near[isIntersecting ? "add" : "delete"](target);
    }
  }, { rootMargin: "25% 0px" });

  const themes = new MutationObserver(() => near.forEach(draw));
  themes.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  themes.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  addEventListener("beforeprint", () => watched.forEach(draw));

  return {
    watch(element) {
      for (const plot of element.querySelectorAll(".plot")) {
        if (drawn.has(plot)) draw(plot);
        watched.add(plot);
        approached.observe(plot);
        resized.observe(plot);
      }
    },
    forget(plot) {
      [watched, near].forEach((plots) => plots.delete(plot));
      [approached, resized].forEach((observer) => observer.unobserve(plot));
      if (drawn.has(plot)) Rulebook.plotly.purge(plot);
    },
  };
})();
