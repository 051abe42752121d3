// Gives a Plotly figure the page's own colors and type.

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
    const name = typeof value === "string" && NAMED.get(value);
    return name ? color(name) : value;
  }));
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
    Object.assign(look.xaxis, { fixedrange: true, showgrid: false, zeroline: false, automargin: layout.xaxis?.type === "category" });
    Object.assign(look.yaxis, { fixedrange: true, rangemode: "tozero", automargin: false });
    if (size < 12.5) look.margin = { l: 3.7 * size, r: 0.4 * size, t: 0.6 * size, b: 3.4 * size };
  }
  return { data, frames, layout: { template: { layout: look }, ...layout }, config: { displayModeBar: false, typesetMath: layout.meta !== "book" } };
}
