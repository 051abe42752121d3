// Gives a Plotly figure the page's own colors and type.
import { fieldsOf } from "./json.js";

/** The light theme's colors, as Python writes them, and the theme's name for each. */
const NAMED = new Map([
  ["#17222e", "ink"], ["#4f5d6b", "soft"],
  ["#0072b2", "series-1"], ["#d55e00", "series-2"], ["#008a64", "series-3"], ["#b5578b", "series-4"], ["#8a6d00", "series-5"],
]);

/**
 * @param {string} json The figure.
 * @param {CSSStyleDeclaration} style The style where it stands.
 */
export function themed(json, style) {
  const size = parseFloat(style.fontSize);
  const color = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`).trim();
  const { data, layout, frames } = /** @type {PlotlyFigure} */ (JSON.parse(json, (_, value) => {
    const name = typeof value === "string" ? NAMED.get(value) : undefined;
    return name ? color(name) : value;
  }));
  // A figure with a template has a look of its own, which half of ours would spoil.
  if (layout.template) {
    const own = /** @type {PlotlyFigure} */ (JSON.parse(json));
    own.layout.margin = { l: 50, r: 30, t: 40, b: 50, ...fieldsOf(own.layout.margin) }; // Plotly's take half of a phone
    return { ...own, config: { displayModeBar: false } };
  }
  const lines = { gridcolor: color("grid"), linecolor: color("line"), zerolinecolor: color("line"), title: { standoff: 10 } };
  const look = {
    paper_bgcolor: "rgba(0,0,0,0)", plot_bgcolor: "rgba(0,0,0,0)",
    colorway: [1, 2, 3, 4, 5].map((n) => color(`series-${n}`)),
    font: { family: style.fontFamily, size, color: color("ink") },
    margin: { l: 4.6 * size, r: size, t: size, b: 3.6 * size },
    legend: { orientation: "h", x: 0, y: 1.02, yanchor: "bottom", traceorder: "normal" },
    xaxis: { ...lines, automargin: true }, yaxis: { ...lines, automargin: true },
  };
  if (layout.annotations && layout.meta !== "book") Object.assign(look.margin, { t: 2.4 * size, r: 2.4 * size }); // facets have titles there
  if (layout.meta !== "book") return { data, frames, layout: { template: { layout: look }, ...layout }, config: { displayModeBar: false } };

  // The book's own charts are redrawn at every input, so they skip Plotly's slower ways: a template, and measured margins.
  const axes = Object.entries({ xaxis: {}, yaxis: {}, ...layout }).filter(([name]) => /^[xy]axis/.test(name)).map(([name, value]) => {
    const given = fieldsOf(value);
    const own = name.startsWith("x") ? { showgrid: false, zeroline: false, automargin: given.type === "category" } : { rangemode: "tozero" };
    return /** @type {const} */ ([name, { ...lines, fixedrange: true, ...own, ...given, title: { ...lines.title, ...fieldsOf(given.title) } }]);
  });
  const tightMargin = { l: 3.7 * size, r: 0.4 * size, t: 0.6 * size, b: 3.4 * size };
  const margin = { ...(size < 12.5 ? tightMargin : look.margin), ...fieldsOf(layout.margin) };
  const legend = { ...look.legend, ...fieldsOf(layout.legend) };
  return {
    data,
    layout: { ...look, hovermode: "x", dragmode: false, ...layout, margin, legend, ...Object.fromEntries(axes) },
    config: { displayModeBar: false, typesetMath: false },
  };
}
