// Draws each .plot as it nears the screen, with one copy of plotly.js. Each FigureWidget would send its own 5 MB.
import { themed } from "./chart_theme.js";
import { dataOf, element, findAll } from "./dom.js";
import { site } from "./site.js";

/** @typedef {"plotly" | "fullPlotly"} Bundle The small one has only scatter, bar and pie traces. */

/** @type {Set<HTMLElement>} */
const watched = new Set();
/** @type {Set<HTMLElement>} */
const near = new Set();
/** @type {WeakMap<HTMLElement, { look: string, plotly: Plotly }>} */
const drawn = new WeakMap();
/** @type {Map<Bundle, Promise<Plotly | undefined>>} */
const loading = new Map();
/** @type {Map<Bundle, Plotly>} Each bundle sets window.Plotly, so we keep our own hold on it. */
const loaded = new Map();
/** @type {FromKernel | undefined} */
let fromKernel;

/**
 * JupyterLab and plain Voila do not serve our files.
 * @param {FromKernel} source
 */
export function fetchPlotlyFrom(source) {
  fromKernel = source;
}

/**
 * Nothing if it cannot be had, as when offline. The table under the chart has the same figures.
 * @param {Bundle} bundle
 */
async function load(bundle) {
  const script = element("script", site ? { src: site[bundle] ?? "" } : { textContent: await fromKernel?.(bundle) });
  const hasArrived = new Promise((resolve) => {
    script.onload = () => resolve(true);
    script.onerror = () => resolve(false);
  });
  document.head.append(script);
  if (site && !(await hasArrived)) loading.delete(bundle);
  else loaded.set(bundle, window.Plotly);
  return loaded.get(bundle);
}

/** @param {HTMLElement} plot */
async function draw(plot) {
  const { data } = /** @type {PlotlyFigure} */ (dataOf(plot, "figure"));
  const bundle = data.every(({ type = "scatter" }) => ["scatter", "bar", "pie"].includes(type)) ? "plotly" : "fullPlotly";
  if (!loading.has(bundle)) loading.set(bundle, load(bundle));
  const plotly = loaded.get(bundle) ?? (await loading.get(bundle)); // printing cannot wait
  const json = plot.dataset.figure ?? "";
  const style = getComputedStyle(plot);
  const width = plot.clientWidth;
  const look = [json, width, style.color].join();
  const before = drawn.get(plot);
  if (!plotly || !width || before?.look === look) return;
  if (before?.plotly !== plotly) before?.plotly.purge(plot);
  drawn.set(plot, { look, plotly });
  const figure = themed(json, style);
  const chart = await plotly.react(plot, { ...figure, layout: { ...figure.layout, width, height: plot.clientHeight } });
  if (before?.plotly === plotly) return;
  chart.on("plotly_click", ({ points }) => {
    if (chart.layout.meta !== "book") return;
    const detail = points.find((point) => point.customdata)?.customdata;
    if (detail) plot.dispatchEvent(new CustomEvent("rulebook:set", { detail, bubbles: true }));
  });
}

const drawNear = () => near.forEach(draw);
const resized = new ResizeObserver(() => requestAnimationFrame(drawNear));
const approached = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (!(target instanceof HTMLElement)) continue;
    if (isIntersecting) {
      draw(target);
      near.add(target);
    } else near.delete(target);
  }
}, { rootMargin: "25% 0px" });

/** @param {HTMLElement} container */
export function watchCharts(container) {
  for (const plot of findAll(container, ".plot")) {
    if (drawn.has(plot)) draw(plot);
    watched.add(plot);
    approached.observe(plot);
    resized.observe(plot);
  }
}

/** @param {HTMLElement} plot */
export function forgetChart(plot) {
  watched.delete(plot);
  near.delete(plot);
  approached.unobserve(plot);
  resized.unobserve(plot);
  drawn.get(plot)?.plotly.purge(plot);
}

const themes = new MutationObserver(drawNear);
themes.observe(document.documentElement, { attributeFilter: ["data-theme"] });
themes.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
addEventListener("beforeprint", () => watched.forEach(draw));
