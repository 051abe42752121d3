/** @import { Inputs } from "../../static/scripts/links.js" */
import { element, find } from "../../static/scripts/dom.js";
import { decorate } from "../../static/scripts/paint.js";
import { chosenShip, watchChosenShip } from "../ship/chosen.js";

/**
 * Offers to fill a calculator in from the ship last shown. The figures then go into the address, like any others.
 * Gives a function to call when the inputs change.
 * @param {HTMLElement} root
 * @param {{ start: Inputs, current: () => Inputs, set: (inputs: Inputs) => void }} calculator
 */
export function offerShip(root, { start, current, set }) {
  const words = element("span");
  const button = element("button", { type: "button", className: "quiet" });
  const offer = element("p", { className: "from-ship fine" }, words, button);

  function show() {
    const ship = chosenShip();
    const figures = ship?.inputs[root.dataset.name ?? ""] ?? {};
    const names = Object.keys(figures).filter((name) => name in start);
    const matches = (/** @type {Inputs} */ inputs) => names.every((name) => inputs[name] === figures[name]);
    if (!ship || !names.length) return offer.remove();
    const isInUse = matches(current());
    words.replaceChildren(isInUse ? "Using your ship, " : "Your ship: ", element("a", { href: "ship.ipynb" }, ship.name));
    decorate(words);
    button.textContent = isInUse ? "Use the rule’s example" : "Use my ship";
    button.hidden = isInUse && matches(start);
    button.onclick = () => set(isInUse ? start : figures);
    if (!offer.isConnected) find(root, "form").before(offer);
  }

  watchChosenShip(show);
  show();
  return show;
}
