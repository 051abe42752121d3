// The search boxes: results as you type, arrows to choose, Enter to go, and / to get there.
for (const box of document.querySelectorAll(".search")) {
  const [field, results, note, list] = ["input", ".results", ".results p", ".results ol"].map((part) => box.querySelector(part));
  const pieces = (text) => text.split(/([A-Za-z]{1,2}\d+\.\d+|[\p{L}\p{N}]+)/u);
  const quoted = (word) => `“${search.isRuleNumber(word) ? word.toUpperCase() : word}”`;
  const BASE_GAME = "If it is a base-game matter, your rulebook applies unchanged.";

  function address(page, anchor) {
    const path = page === site.page ? "" : page === "index" && !site.suffix ? "./" : encodeURIComponent(page) + site.suffix;
    return `${path}#${encodeURIComponent(anchor)}`;
  }

  function hit({ kind, title, page, passages, within }, matched) {
    const marked = (text) => pieces(text).map((piece) => (matched(piece) ? element("mark", {}, piece) : piece));
    const count = (text) => new Set(pieces(text).map(matched).filter(Boolean)).size;
    const [anchor, passage] = passages.reduce((best, each) => (count(`${title} ${each[1]}`) > count(`${title} ${best[1]}`) ? each : best));
    const label = kind === "rule" ? page : kind === "section" ? within || kind : [kind, within].filter(Boolean).join(" · ");
    return element("li", {}, element("a", { href: address(page, anchor) },
      element("strong", {}, ...marked(title)), " ",
      element("span", { className: "label" }, label),
      element("span", { className: "passage" }, ...marked(passage))));
  }

  /** What to say above the results, and the class that says how loudly. */
  function remark(found) {
    if (!found) return ["Search cannot reach the book’s server.", "doubt"];
    const { hits, unknown, guesses, weak } = found;
    if (!hits.length && unknown.length) return [`That is not in these rules. ${BASE_GAME}`, "doubt"];
    if (!hits.length) return ["Add a word for what you are looking for, such as “tractor” or “house rules”.", "hint"];
    const typos = Object.entries(guesses).map(([word, guess]) => `Search read ${quoted(word)} as ${quoted(guess)}. `).join("");
    if (unknown.length) return [`${typos}Nothing in these rules mentions ${[...new Set(unknown)].map(quoted).join(" or ")}. Nearest matches:`, "doubt"];
    if (weak) return [`${typos}These are weak matches, and may be about something else. ${BASE_GAME}`, "doubt"];
    return typos ? [typos, "hint"] : [list.children.length === 1 ? "1 match" : `${list.children.length} best matches`, "visually-hidden"];
  }

  async function show() {
    const query = field.value;
    const found = await search.find(query).catch(() => null);
    if (query !== field.value) return null;
    results.hidden = !query.trim();
    const items = (found?.hits ?? []).map((entry) => hit(entry, found.matched));
    // A rule may lead to one of its calculators, which is a result of its own as well.
    list.replaceChildren(...items.filter((item) => item === items.find((each) => each.firstChild.href === item.firstChild.href)));
    [note.textContent, note.className] = remark(found);
    return found;
  }

  field.addEventListener("focus", show);
  field.addEventListener("input", show);
  house.watch(() => results.hidden || show());
  box.addEventListener("submit", async (event) => {
    event.preventDefault();
    const found = await show();
    const first = found && list.querySelector("a");
    // Leaving at once would hide the warning. A second Enter follows the link.
    if (first && note.className === "doubt") first.focus();
    else first?.click();
  });
  box.addEventListener("keydown", (event) => {
    const stops = [field, ...list.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops.at((stops.indexOf(event.target) + step) % stops.length).focus();
    } else if (event.key === "Escape") {
      [field.value, results.hidden] = ["", true];
      field.focus();
    }
  });
  document.addEventListener("click", ({ target }) => (results.hidden ||= !box.contains(target) || Boolean(target.closest("a"))));
  document.addEventListener("focusin", ({ target }) => (results.hidden ||= !box.contains(target)));
}

// The index is fetched before anyone asks, since the connection may be gone by then. It waits for the page's own files.
const fetchSearchIndex = () => search.load().catch(() => null);
document.addEventListener("readystatechange", () => document.readyState === "complete" && setTimeout(fetchSearchIndex));
addEventListener("online", fetchSearchIndex);

document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.matches("[type=text], [type=search], textarea")) return;
  event.preventDefault();
  const field = document.querySelector(".search input");
  field.focus();
  field.select();
});
