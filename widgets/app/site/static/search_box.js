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
const loadSearch = (site) => (loading ??= new Promise((done) => {
  document.head.append(element("script", { src: site.search, fetchPriority: "low", onload: done, onerror: done }));
}).then(() => {
  const index = window.Rulebook?.searchIndex;
  if (!index) loading = undefined;
  return index ? searchOf(index) : null;
}));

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
  const [results, note, list] = [".results", ".results p", ".results ol"].map((part) => find(box, part));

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
  house.watch(() => results.hidden || show());
  box.addEventListener("submit", async (event) => {
    event.preventDefault();
    const tone = await show();
    // Leaving at once would hide the warning. A second Enter follows the link.
    findIfThere(list, "a")?.[tone === "doubt" ? "focus" : "click"]();
  });
  box.addEventListener("keydown", (event) => {
    const stops = [field, ...findAll(list, "a")];
    const step = event.key === "ArrowDown" ? 1 : event.key === "ArrowUp" ? -1 : 0;
    if (step) {
      event.preventDefault();
      stops.at((stops.findIndex((each) => each === event.target) + step) % stops.length)?.focus();
    } else if (event.key === "Escape") {
      [field.value, results.hidden] = ["", true];
      field.focus();
    }
  });
  document.addEventListener("click", ({ target }) => (results.hidden ||= closest(target, ".search") !== box || Boolean(closest(target, "a"))));
  document.addEventListener("focusin", ({ target }) => (results.hidden ||= closest(target, ".search") !== box));
}

/** @param {PageSettings} site */
export function startSearchBoxes(site) {
  for (const box of findAll(document, ".search")) startBox(box, site);
  // The index is fetched before anyone asks, since the connection may be gone by then. It waits for the page's own files.
  document.addEventListener("readystatechange", () => document.readyState === "complete" && setTimeout(() => loadSearch(site)));
  addEventListener("online", () => loadSearch(site));
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || closest(event.target, "[type=text], [type=search], textarea")) return;
    event.preventDefault();
    const field = findAs(HTMLInputElement, document, ".search input");
    field.focus();
    field.select();
  });
}
