// Runs before the first paint, so that neither the theme nor a calculator's example flashes up wrong.
(() => {
  const saved = (key) => { try { return localStorage.getItem(`rulebook:${key}`); } catch { return null; } };
  const root = document.documentElement;
  root.dataset.theme = saved("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  root.classList.toggle("personal", Boolean(location.search || saved("house")));
})();
