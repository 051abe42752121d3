// Puts Python's HTML in the page.
import { forgetChart, watchCharts } from "./charts.js";
import { findAll, findAllAs } from "./dom.js";
import { notebookLink, pageAddress } from "./links.js";
import { patch } from "./patch.js";
import { site } from "./site.js";

/** @type {WeakMap<Element, string>} */
const painted = new WeakMap();

/**
 * Points links to notebooks at the app's pages, or has JupyterLab open them.
 * @param {ParentNode} place
 */
function relink(place) {
  for (const link of findAllAs(HTMLAnchorElement, place, 'a[href*=".ipynb"]')) {
    const target = notebookLink(link.getAttribute("href") ?? "");
    if (target && site) link.href = pageAddress(site, target.page, target.rest);
    else if (target && !document.body.dataset.voila) {
      const folder = location.pathname.match(/\/lab\/(?:workspaces\/[^/]+\/)?tree\/(.*?)[^/]*$/)?.[1] ?? "";
      link.dataset.commandlinkerCommand = "docmanager:open";
      link.dataset.commandlinkerArgs = JSON.stringify({ path: `${decodeURIComponent(folder)}${target.page}.ipynb` });
    }
  }
}

/**
 * Brings to life the links and charts in HTML that came with the page.
 * @param {HTMLElement} place
 */
export function decorate(place) {
  relink(place);
  watchCharts(place);
}

/**
 * Changes only what differs. So charts, open tables, the focus and the button under a finger all stay.
 * @param {HTMLElement} place
 * @param {string} html
 */
export function paint(place, html) {
  if (painted.get(place) === html) return;
  painted.set(place, html);
  const controls = () => findAll(place, "button, summary, input, select, a");
  const focused = place.contains(document.activeElement) ? document.activeElement : null;
  const focusedAt = focused ? controls().findIndex((each) => each === focused) : -1;
  const plots = findAll(place, ".plot");
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  relink(fresh.content);
  patch(place, fresh.content);
  plots.filter((plot) => !place.contains(plot)).forEach(forgetChart);
  if (focused && !place.contains(focused)) controls()[focusedAt]?.focus({ preventScroll: true });
  watchCharts(place);
}
