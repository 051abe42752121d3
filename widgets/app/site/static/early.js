// Runs before the first paint, so that no theme, wording or calculator's example flashes up wrong.
import { historyEntry } from "../../../static/scripts/history_entry.js";
import { houseKey, storedHouse } from "../../../static/scripts/house_rules.js";
import { site } from "../../../static/scripts/site.js";
import { storage, watchKey } from "../../../static/scripts/storage.js";
import { showWording } from "../../../static/scripts/wording.js";

if (!site) throw new Error("The page has no settings.");
const root = document.documentElement;
const query = new URLSearchParams(location.search);
const system = matchMedia("(prefers-color-scheme: dark)");
const setTheme = () => (root.dataset.theme = storage.read("theme") ?? (system.matches ? "dark" : "light"));
system.onchange = setTheme;
watchKey("theme", setTheme);
setTheme();

if (site.edition === "static" && (location.protocol === "file:" || !window.WebAssembly || !window.Worker)) {
  location.replace(encodeURIComponent(site.page) + site.lookUpSuffix + location.search + location.hash);
} else if (query.has("present") && query.has("lesson") && site.page !== "slides" && site.edition !== "look-up") {
  location.replace(`slides${site.suffix}${location.search}`); // a lesson's step is a slide
} else if (site.edition !== "served" && location.protocol !== "file:") {
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }));
}

// The same choice that house.js makes once it has loaded.
const { ownHouse } = historyEntry();
const linked = ownHouse ? null : query.get("house");
const own = storedHouse(storage, houseKey(site, location.pathname), site);
showWording(linked ?? own?.rules ?? site.house);
const isRight = site.answered && !ownHouse && (linked !== null || !own);
root.classList.toggle("personal", !isRight && Boolean(location.search || own));
// The page holds what a projector must not show, so nothing of it shows until the script has picked out what it should.
if (site.edition !== "look-up") {
  const isSlides = site.page === "slides";
  root.classList.toggle("projecting", isSlides && (/[#&]slide=/.test(location.hash) || query.has("lesson")));
  root.classList.toggle("presenting", !isSlides && query.has("present"));
}
