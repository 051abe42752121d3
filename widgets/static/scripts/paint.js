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
 * @param {ParentNode} container
 */
function relink(container) {
  for (const link of findAllAs(HTMLAnchorElement, container, 'a[href*=".ipynb"]')) {
    const target = notebookLink(link.getAttribute("href") ?? "");
    if (!target) continue;
    if (site) link.href = pageAddress(site, target.page, target.rest);
    else if (!document.body.dataset.voila) {
      const folder = location.pathname.match(/\/lab\/(?:workspaces\/[^/]+\/)?tree\/(.*?)[^/]*$/)?.[1] ?? "";
      link.dataset.commandlinkerCommand = "docmanager:open";
      link.dataset.commandlinkerArgs = JSON.stringify({ path: `${decodeURIComponent(folder)}${target.page}.ipynb` });
    }
  }
}

/**
 * Sets up the links and charts in HTML that came with the page.
 * @param {HTMLElement} container
 */
export function decorate(container) {
  relink(container);
  watchCharts(container);
}

/**
 * Changes only what differs. So charts, open tables, the focus and the button under a finger all stay.
 * @param {HTMLElement} container
 * @param {string} html
 */
export function paint(container, html) {
  if (painted.get(container) === html) return;
  painted.set(container, html);
  const controls = () => findAll(container, "button, summary, input, select, a");
  const focused = container.contains(document.activeElement) ? document.activeElement : null;
  const focusedAt = focused ? controls().findIndex((each) => each === focused) : -1;
  const plots = findAll(container, ".plot");
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  relink(fresh.content);
  patch(container, fresh.content);
  plots.filter((plot) => !container.contains(plot)).forEach(forgetChart);
  if (focused && !container.contains(focused)) controls()[focusedAt]?.focus({ preventScroll: true });
  watchCharts(container);
}
