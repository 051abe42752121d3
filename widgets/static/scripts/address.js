// The address bar, which holds the calculators' inputs and the house rules, so that a reload keeps them.
/** @import { Inputs } from "./links.js" */
import { closest } from "./dom.js";
import { historyEntry } from "./history_entry.js";
import * as house from "./house.js";
import { inputsIn, setInputs, written } from "./links.js";
import { site } from "./site.js";

/** Call `update` or `updateNow` after changing it. */
export const query = new URLSearchParams(site ? location.search : "");
let timer = 0;

export function updateNow() {
  clearTimeout(timer);
  timer = 0;
  if (!site) return;
  if (house.text() === house.usual && !house.isLinked()) query.delete("house");
  else query.set("house", house.text());
  const search = written(query) ? `?${written(query)}` : "";
  history.replaceState({ ...historyEntry(), ownHouse: house.isStored() }, "", location.pathname + search + location.hash);
}

/** Browsers limit how often a page may change its address, and each change would slow a repaint. */
export function update() {
  clearTimeout(timer);
  timer = setTimeout(updateNow, 150);
}

/** @param {string} id */
export const inputs = (id) => inputsIn(query, id);

/** @param {string} id */
export const hasInputs = (id) => Object.keys(inputs(id)).length > 0;

/**
 * @param {string} id
 * @param {Inputs} values
 * @param {Inputs} start What need not be in the address.
 */
export function follow(id, values, start) {
  setInputs(query, id, values, start);
  update();
}

// A jump within the page, or Back from one, makes another entry in the history current. It must match the page too.
addEventListener("popstate", updateNow);
// The entry that a link leaves behind must not miss the last change.
document.addEventListener("click", ({ target }) => {
  if (timer && closest(target, "a")) updateNow();
});
house.watch(update);
