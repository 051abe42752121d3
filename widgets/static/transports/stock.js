// The stock ipywidgets on a club's page. Their values live in the kernel, so they are carried over to a new one.
import { closest, find, findAll } from "../scripts/dom.js";
import { fieldsOf } from "../scripts/json.js";
import { decorate } from "../scripts/paint.js";
import { tabStorage } from "../scripts/storage.js";

const CONTROL = /Slider|Text|Checkbox|Toggle|Dropdown|Radio|Select|Combobox|Picker|^Date|^Time|Input|^Tab|Accordion/;
const KEY = `stock ${location.pathname}`;
const buttons = () => findAll(document, ".stock .widget-button");

/** @type {Map<string, { model: StockModel, trait: string, start: string }>} Each control, by its position on the page. */
const controls = new Map();
/** @type {number[]} The buttons that were pressed with no kernel to hear them, in order. */
let pressed = [];
let hasShown = false;
let usedAt = 0;

export const stockHasShown = () => hasShown;

/** True once a reader has used one that had no kernel, and has let go of it. */
export const stockIsWaiting = () => usedAt > 0 && Date.now() - usedAt > 600 && !document.querySelector(".stock :active");

export function clearStockInput() {
  usedAt = 0;
  pressed = [];
}

/**
 * @param {StockModel} model
 * @param {string} position
 */
function registerControls(model, position) {
  const trait = ["index", "selected_index", "value"].find((name) => model.get(name) !== undefined);
  if (trait && CONTROL.test(String(model.get("_model_name")))) {
    controls.set(`${position} ${String(model.get("description"))}`, { model, trait, start: JSON.stringify(model.get(trait)) });
  }
  model.get("children")?.forEach((child, n) => {
    if (child) registerControls(child, `${position}.${n}`);
  });
}

/** Before the page starts again. A reader's own reload starts afresh, as in Voila. */
export function saveStockOnLeaving() {
  addEventListener("pagehide", () => {
    const changed = [...controls].filter(([, { model, trait, start }]) => JSON.stringify(model.get(trait)) !== start);
    const values = Object.fromEntries(changed.map(([position, { model, trait }]) => [position, model.get(trait)]));
    if (changed.length || pressed.length) tabStorage.write(KEY, JSON.stringify({ values, pressed }));
  });
}

function restore() {
  const saved = fieldsOf(tabStorage.parsed(KEY));
  tabStorage.write(KEY, null);
  for (const [position, { model, trait }] of controls) {
    const value = fieldsOf(saved.values)[position];
    if (value === undefined) continue;
    model.set(trait, value);
    model.save_changes();
  }
  for (const position of Object.values(saved.pressed ?? [])) buttons()[Number(position)]?.click();
}

/**
 * Resolves when Voila has drawn the slot's widget, which then takes the place of its still picture.
 * @param {HTMLElement} slot
 */
const shown = (slot) => new Promise((resolve) => {
  const still = find(slot, ".still");
  new MutationObserver(() => {
    decorate(slot); // an Output may come to hold a chart at any time
    if (!slot.querySelector(":scope > .lm-Widget > *")) return;
    still.remove();
    resolve(null);
  }).observe(slot, { childList: true, subtree: true });
});

/**
 * @param {Record<string, string>} widgets Each slot's model.
 * @param {() => boolean} isConnected
 */
export async function startStock(widgets, isConnected) {
  for (const type of ["pointerup", "click", "keydown", "input", "change"]) {
    addEventListener(type, (event) => {
      const isNavigating = event instanceof KeyboardEvent && ["Tab", "Shift"].includes(event.key);
      if (isConnected() || isNavigating || !closest(event.target, ".stock .jupyter-widgets:not(.widget-output, .widget-box)")) return;
      usedAt = Date.now();
      const button = closest(event.target, ".widget-button");
      if (type === "click" && button) pressed.push(buttons().findIndex((each) => each === button));
    }, { capture: true });
  }
  await Promise.all(findAll(document, "main .stock:not(.still .stock)").map(async (slot) => {
    await shown(slot);
    hasShown = true;
    const name = slot.dataset.slot ?? "";
    const model = await window.jupyterapp?.widgetManager?.get_model(widgets[name]).catch(() => null);
    if (model) registerControls(model, name);
  }));
  restore();
}
