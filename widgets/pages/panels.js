// Panels: HTML from Python, driven by the script of the panel's kind, with a connection to Python.
import { fetchPlotlyFrom } from "../static/scripts/charts.js";
import { Connection } from "../static/scripts/connection.js";
import { closest, find, findAll, findIfThere } from "../static/scripts/dom.js";
import { decorate } from "../static/scripts/paint.js";
import { site } from "../static/scripts/site.js";
import { sortTable } from "../static/scripts/tables.js";
import { startCalculator } from "./calculator/calculator.js";
import { dragToken } from "./calculator/dragging.js";
import { startChart } from "./chart/chart.js";
import { startDuel } from "./duel/duel.js";
import { startCompanion } from "./play/play.js";
import { startQuiz } from "./practice/quiz.js";
import { startPuzzles } from "./puzzles/puzzles.js";
import { startHouseSheet } from "./reference/house_sheet.js";
import { startShipSheet } from "./ship/ship.js";
import { startSlides } from "./slides/slides.js";

/** @type {Record<string, ((root: HTMLElement, connection: Connection) => void) | undefined>} */
const KINDS = {
  calculator: startCalculator,
  chart: startChart,
  duel: startDuel,
  house: startHouseSheet,
  play: startCompanion,
  puzzles: startPuzzles,
  quiz: startQuiz,
  ship: startShipSheet,
  slides: startSlides,
};

/** @typedef {{ root: HTMLElement, connection: Connection }} Panel */

/** @type {Panel[]} Those on the app's page, for its transport to look after. */
export const panels = [];

/**
 * @param {HTMLElement} root
 * @returns {Panel}
 */
function mount(root) {
  const connection = new Connection();
  KINDS[root.dataset.panel ?? ""]?.(root, connection);
  decorate(root);
  root.dataset.mounted = "";
  return { root, connection };
}

/**
 * @param {Panel} panel
 * @param {Transport} transport
 */
export function connect({ root, connection }, transport) {
  connection.connect(transport);
  root.dataset.state = "live";
}

/**
 * Joins a widget to its panel: the one already in the app's page, or one made from the widget's HTML.
 * @param {WidgetModel} model
 * @param {HTMLElement} place
 * @param {FromKernel} fromKernel
 */
async function attach(model, place, fromKernel) {
  fetchPlotlyFrom(fromKernel);
  // JupyterLab moves the focus to its active cell when it sees a control take the focus, or a key pressed there.
  for (const type of ["focusin", "keydown"]) place.addEventListener(type, (event) => event.stopPropagation());
  // Voila puts the view in its slot just after this is called.
  for (let tries = 0; site && !place.isConnected && tries < 20; tries++) await new Promise((resolve) => setTimeout(resolve));
  const slot = closest(place, "[data-slot]")?.dataset.slot;
  const inPage = slot ? findIfThere(document, `[data-panel-of="${slot}"] > .panel`) : undefined;
  let panel = panels.find(({ root, connection }) => root === inPage && !connection.isLive);
  if (!panel) {
    place.innerHTML = await fromKernel("frame");
    panel = mount(find(place, "*"));
    if (site) panels.push(panel);
  }
  if (!document.documentElement.dataset.python) connect(panel, model); // or the page has fallen back on its own Python
}

/** @param {HTMLElement} place A part of the app's page. */
export function mountWithin(place) {
  panels.push(...findAll(place, "[data-panel]").map(mount));
  decorate(place);
}

export function startPanels() {
  window.Rulebook = { site, attach };
  document.addEventListener("click", sortTable);
  document.addEventListener("pointerdown", dragToken);
  if (site) mountWithin(find(document, "main"));
}
