// The engine on the home page: the button doubles it once more, and a box doubles it far enough to burn that box.
import { closest, dataOf, find, findAll } from "../../../static/scripts/dom.js";
import { itemsOf } from "../../../static/scripts/json.js";

/** @param {HTMLElement} hero */
function startHero(hero) {
  const button = find(hero, "button");
  const energies = itemsOf(dataOf(hero, "energy"));
  const most = energies.length - 1;
  const burnedBy = (/** @type {HTMLOrSVGElement} */ box) => Number(box.dataset.burnedBy) || Infinity;
  let times = Number(hero.dataset.times);
  hero.addEventListener("click", ({ target }) => {
    const box = closest(target, ".box");
    if (!box && target !== button) return;
    if (!box) times = (times + 1) % energies.length;
    else if (burnedBy(box) <= times) times = burnedBy(box) - 1; // a burned box comes back
    else times = Math.min(most, burnedBy(box));
    hero.dataset.times = String(times);
    hero.style.setProperty("--energy", String(energies[times]));
    findAll(hero, ".readout p").forEach((line, n) => (line.hidden = n !== times));
    for (const each of hero.querySelectorAll(".box")) {
      if (each instanceof HTMLElement || each instanceof SVGElement) each.classList.toggle("burned", burnedBy(each) <= times);
    }
    if (times === most) button.textContent = "Start again";
    else button.textContent = times ? "Double it again" : "Double the engine";
  });
}

export const startHeroes = () => findAll(document, ".hero").forEach(startHero);
