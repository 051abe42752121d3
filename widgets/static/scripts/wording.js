// The reader's house rules, and the wording that fits them. The app also runs this file alone, before the first paint.

/**
 * Where this book's house rules are stored. Several books may share an origin, so a book is known by its folder.
 * On Binder the folder changes at every launch, and the launch link does not.
 * @param {Site | null} page
 */
function rulebookHouseKey(page) {
  if (!page) return "house:jupyter";
  if (page.publicUrl.includes("urlpath=")) return `house:${page.publicUrl}`;
  return `house:${page.edition === "served" ? page.root : location.pathname.replace(/[^/]*$/, "")}`;
}

/**
 * Parts the rules that the book has from those that it lacks.
 * @param {string} rules
 * @param {Site | null} page Only the app's pages list the book's readings. Elsewhere, Python names one that it lacks.
 */
function siftRulebookHouse(rules, page) {
  const bare = (part) => part.replace(/[\s_–-]/g, "").toLowerCase(); // as Python reads them
  const known = (part) => (page ? Object.keys(page.sentences).find((reading) => bare(reading) === bare(part)) : part);
  const parts = rules.split(",").filter((part) => !["", "default"].includes(part.trim()));
  return { rules: parts.map(known).filter(Boolean).join(), lacking: parts.filter((part) => !known(part)) };
}

/**
 * The stored house rules, or null if there are none that can be read.
 * Releases 1 and 2 kept one set for the whole origin. It holds in each book until the reader chooses again there.
 * @param {Site | null} page
 */
function storedRulebookHouse(page) {
  try {
    const own = localStorage.getItem(`rulebook:${rulebookHouseKey(page)}`);
    const { version, rules } = JSON.parse(own ?? localStorage.getItem("rulebook:house"));
    return version === 1 ? { ...siftRulebookHouse(rules, page), isShared: own === null } : null;
  } catch { return null; }
}

// The page holds every wording, with the book's own showing.
// This writes a style, so that it also reaches text which has yet to arrive.
function showRulebookWording(rules) {
  const parts = rules.split(",").sort().map((part) => part.replace(/\s/g, ""));
  const bySwitch = new Map(parts.map((part) => [part.split(":")[0].toLowerCase(), part])); // as in Python, the last wins
  const style = document.getElementById("rulebook-wording")
    ?? document.head.appendChild(Object.assign(document.createElement("style"), { id: "rulebook-wording" }));
  style.textContent = [...bySwitch.values()].filter((part) => /^[\w-]+:[\w-]+$/.test(part)).map((reading) => `
    .rb [data-unless~="${reading}" i] { display: none !important; }
    .rb [data-if~="${reading}" i][hidden] { display: block !important; }
    .rb span[data-if~="${reading}" i][hidden] { display: inline !important; }`).join("");
}
