// Runs before the first paint, so that neither the theme nor a calculator's example flashes up wrong.
(() => {
  const saved = (key) => { try { return localStorage.getItem(`rulebook:${key}`); } catch { return null; } };
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  system.onchange = () => (root.dataset.theme = saved("theme") ?? (system.matches ? "dark" : "light"));
  system.onchange();
  root.classList.toggle("personal", Boolean(location.search || saved("house")));
})();
