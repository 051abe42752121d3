// Runs before the first paint, so that no theme, wording or calculator's example flashes up wrong.
(() => {
  const saved = (key) => { try { return localStorage.getItem(`rulebook:${key}`); } catch { return null; } };
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const setTheme = () => (root.dataset.theme = saved("theme") ?? (system.matches ? "dark" : "light"));
  system.onchange = setTheme;
  setTheme();

  // The same choice that house.js makes once it has loaded.
  /** @type {Site} */
  const page = JSON.parse(document.getElementById("rulebook-site").textContent);
  if (page.edition === "static" && (location.protocol === "file:" || !window.WebAssembly || !window.Worker)) {
    location.replace(encodeURIComponent(page.page) + page.lookUpSuffix + location.search + location.hash);
  } else if (page.edition !== "served" && location.protocol !== "file:") {
    document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }));
  }
  const query = new URLSearchParams(location.search);
  const linked = history.state?.ownHouse ? null : query.get("house");
  const own = storedRulebookHouse(page);
  showRulebookWording(linked ?? own?.rules ?? page.house);
  const isRight = page.answered && !history.state?.ownHouse && (linked !== null || !own);
  root.classList.toggle("personal", !isRight && Boolean(location.search || own));
  // The chapter holds a lesson's answers, so nothing of it shows until presenter.js has picked out the step.
  root.classList.toggle("presenting", query.has("present") && page.edition !== "look-up");
})();
