/**
 * Shows the wording that fits these house rules. The page holds every wording, with the book's own showing.
 * This writes a style, so that it also reaches text which has yet to arrive.
 * @param {string} rules
 */
export function showWording(rules) {
  const parts = rules.split(",").sort().map((part) => part.replace(/\s/g, ""));
  const bySwitch = new Map(parts.map((part) => [part.split(":")[0].toLowerCase(), part])); // as in Python, the last wins
  const style = document.getElementById("rulebook-wording")
    ?? document.head.appendChild(Object.assign(document.createElement("style"), { id: "rulebook-wording" }));
  style.textContent = [...bySwitch.values()].filter((part) => /^[\w-]+:[\w-]+$/.test(part)).map((reading) => `
    .rb [data-unless~="${reading}" i] { display: none !important; }
    .rb [data-if~="${reading}" i][hidden] { display: block !important; }
    .rb span[data-if~="${reading}" i][hidden] { display: inline !important; }`).join("");
}
