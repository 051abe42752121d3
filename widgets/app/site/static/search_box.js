// The search boxes: results as you type, arrows to choose, Enter to go, and / to get there.
/** @import { PageSettings } from "../../../static/messages.js" */
/** @import { Hit, Marked } from "./search_results.js" */
import { closest, element, find, findAll, findAs, findIfThere } from "../../../static/scripts/dom.js";
import * as house from "../../../static/scripts/house.js";
import { searchOf } from "./search.js";
import { hitsOf, remarkOn } from "./search_results.js";

/** @type {Promise<ReturnType<typeof searchOf> | null> | undefined} */
let loading;

/**
 * Null if the index cannot be had. It is a script, since nothing else loads from disk.
 * @param {PageSettings} site
 */
function loadSearch(site) {
  loading ??= new Promise((done) => {
    document.head.append(element("script", { src: site.search, fetchPriority: "low", onload: done, onerror: done }));
  }).then(() => {
    const index = window.Rulebook?.searchIndex;
    if (index) return searchOf(index);
    loading = undefined;
    return null;
  });
  return loading;
}

/** @param {Marked} pieces */
const marked = (pieces) => pieces.map(({ text, isMatch }) => (isMatch ? element("mark", {}, text) : text));

/** @param {Hit} hit */
const item = ({ href, label, title, passage }) => element("li", {}, element("a", { href },
  element("strong", {}, ...marked(title)), " ",
  element("span", { className: "label" }, label),
  element("span", { className: "passage" }, ...marked(passage))));

/**
 * @param {HTMLElement} box
 * @param {PageSettings} site
 */
function startBox(box, site) {
  const field = findAs(HTMLInputElement, box, "input");
  const results = find(box, ".results");
  const note = find(results, "p");
  const list = find(results, "ol");

  async function show() {
    const search = await loadSearch(site);
    const found = search?.(field.value, house.text()) ?? null;
    const hits = found ? hitsOf(found, site) : [];
    const { text, tone } = remarkOn(found, hits.length);
    results.hidden = !field.value.trim();
    list.replaceChildren(...hits.map(item));
    Object.assign(note, { textContent: text, className: tone });
    return tone;
  }

  field.addEventListener("focus", show);
  field.addEventListener("input", show);
  house.watch(() => {
    if (!results.hidden) show();
  });
  box.addEventListener("submit", async (event) => {
    event.preventDefault();
    const tone = await show();
    // Leaving at once would hide the warning. A second Enter follows the link.
    const first = findIfThere(list, "a");
    if (tone === "doubt") first?.focus();
    else first?.click();
  });
  box.addEventListener("keydown", (event) => {
    const stops = [field, ...findAll(list, "a")];
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      const step = event.key === "ArrowDown" ? 1 : -1;
      event.preventDefault();
      stops.at((stops.findIndex((each) => each === event.target) + step) % stops.length)?.focus();
    } else if (event.key === "Escape") {
      field.value = "";
      results.hidden = true;
      field.focus();
    }
  });
  document.addEventListener("click", ({ target }) => {
    if (closest(target, ".search") !== box || closest(target, "a")) results.hidden = true;
  });
  document.addEventListener("focusin", ({ target }) => {
    if (closest(target, ".search") !== box) results.hidden = true;
  });
}

/** @param {PageSettings} site */
export function startSearchBoxes(site) {
  for (const box of findAll(document, ".search")) startBox(box, site);
  // The index is fetched before anyone asks, since the connection may be gone by then. It waits for the page's own files.
  document.addEventListener("readystatechange", () => {
    if (document.readyState === "complete") setTimeout(() => loadSearch(site));
  });
  addEventListener("online", () => loadSearch(site));
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || closest(event.target, "[type=text], [type=search], textarea")) return;
    event.preventDefault();
    const field = findAs(HTMLInputElement, document, ".search input");
    field.focus();
    field.select();
  });
}
