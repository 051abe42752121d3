// The search boxes: results as you type, arrows to choose, Enter to go, and / to get there.
for (const box of document.querySelectorAll(".search")) {
  const { site, element, search } = Rulebook;
  const [field, results, note, list] = ["input", ".results", ".results p", ".results ol"].map((part) => box.querySelector(part));
  const pieces = (text) => text.split(/([\p{L}\p{N}]+)/u);

  function hit({ kind, title, page, passages }, matched) {
    const marked = (text) => pieces(text).map((piece) => (matched(piece) ? element("mark", {}, piece) : piece));
    const count = (text) => new Set(pieces(text).map(matched).filter(Boolean)).size;
    const [id, passage] = passages.reduce((best, each) => (count(`${title} ${each[1]}`) > count(`${title} ${best[1]}`) ? each : best));
    return element("li", {}, element("a", { href: `${page === site.page ? "" : page + site.suffix}#${id}` },
      element("strong", {}, ...marked(title)), " ",
      element("span", { className: "label" }, kind === "rule" ? page : kind),
      element("span", { className: "passage" }, ...marked(passage))));
  }

  async function show() {
    const query = field.value;
    const found = await search.find(query).catch(() => null);
    if (query !== field.value) return;
    results.hidden = !query.trim();
    list.replaceChildren(...(found?.hits ?? []).map((entry) => hit(entry, found.matched)));
    const unknown = found?.unknown.map((word) => `“${word}”`).join(" or ");
    note.textContent = !found ? "Search cannot reach the book’s server."
      : !found.hits.length ? "That is not in these rules. If it is a base-game matter, your rulebook applies unchanged."
        : unknown ? `Nothing in these rules mentions ${unknown}. Nearest matches:` : `${found.hits.length} best matches`;
    note.className = found?.hits.length && !unknown ? "visually-hidden" : "";
  }

  field.addEventListener("focus", show);
  field.addEventListener("input", show);
  box.addEventListener("submit", async (event) => {
    event.preventDefault();
    await show();
    list.querySelector("a")?.click();
  });
  box.addEventListener("keydown", (event) => {
    const stops = [field, ...list.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus(event.preventDefault());
    if (event.key === "Escape") field.focus((field.value = ""), (results.hidden = true));
  });
  document.addEventListener("click", ({ target }) => (results.hidden ||= !box.contains(target) || Boolean(target.closest("a"))));
  document.addEventListener("focusin", ({ target }) => (results.hidden ||= !box.contains(target)));
}

addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.matches("[type=text], [type=search], textarea")) return;
  event.preventDefault();
  const field = document.querySelector(".search input");
  field.focus();
  field.select();
});
