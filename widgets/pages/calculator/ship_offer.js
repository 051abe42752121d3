/**
 * Offers to fill a calculator in from the ship last shown. The figures then go into the address, like any others.
 * @param {Found} root
 * @param {Inputs} start
 * @param {() => Inputs} current
 */
function offerShip(root, start, current) {
  const id = root.dataset.name;
  const words = element("span");
  const button = element("button", { type: "button", className: "quiet" });
  const offer = element("p", { className: "from-ship fine" }, words, button);
  /** @type {Inputs} What the button sets. */
  let onOffer;

  function figuresOf(ship) {
    const figures = ship?.version === 1 ? ship.inputs?.[id] : null;
    // Release 2 stored only the warp engines for the planner. The whole ship is there once its sheet has been opened again.
    return id === "doubling-needs" && figures?.impulse === undefined ? {} : { ...figures };
  }

  function show() {
    const ship = storage.parsed("chosen-ship");
    const figures = figuresOf(ship);
    const names = Object.keys(figures).filter((name) => name in start);
    const matches = (inputs) => names.every((name) => inputs[name] === figures[name]);
    if (!names.length) return offer.remove();
    const isInUse = matches(current());
    words.replaceChildren(isInUse ? "Using your ship, " : "Your ship: ", element("a", { href: "ship.ipynb" }, String(ship.name)));
    links.relink(words);
    button.textContent = isInUse ? "Use the rule’s example" : "Use my ship";
    button.hidden = isInUse && matches(start);
    onOffer = isInUse ? start : figures;
    if (!offer.isConnected) root.querySelector("form").before(offer);
  }

  button.addEventListener("click", (click) => {
    if (!isDoubleTap(click)) root.dispatchEvent(new CustomEvent("rulebook:set", { detail: onOffer })); // a double tap would undo itself
  });
  root.addEventListener("rulebook:changed", show);
  storage.watch("chosen-ship", show);
  addEventListener("pageshow", ({ persisted }) => persisted && show());
  show();
}
