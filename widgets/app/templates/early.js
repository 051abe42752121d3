// Runs before the first paint, so that no theme, wording or calculator's example flashes up wrong.
(() => {
  const saved = (key) => { try { return localStorage.getItem(`rulebook:${key}`); } catch { return null; } };
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  system.onchange = () => (root.dataset.theme = saved("theme") ?? (system.matches ? "dark" : "light"));
  system.onchange();
  root.classList.toggle("personal", Boolean(location.search || saved("house")));

  // The same choice that house.js makes once it has loaded.
  const takesLinks = root.classList.contains("live-book") && !history.state?.ownHouse;
  const linked = takesLinks ? new URLSearchParams(location.search).get("house") : null;
  const own = () => {
    try {
      const { version, rules } = JSON.parse(saved("house"));
      return version === 1 && typeof rules === "string" ? rules : "default";
    } catch { return "default"; }
  };
  showRulebookWording(linked ?? own());
})();
