// ?present=<calculator id> shows that calculator alone, with its answer hidden until the room has guessed.
// A puzzle is shown alone too. It has nothing to hide, since Go reveals what happens.
/** @import { Inputs } from "../../../static/scripts/links.js" */
import * as address from "../../../static/scripts/address.js";
import { closest, find, findAll, findAs, findIfThere } from "../../../static/scripts/dom.js";
import * as house from "../../../static/scripts/house.js";
import { inputsIn } from "../../../static/scripts/links.js";
import { openPresenterCode } from "./presenter_code.js";

/**
 * @typedef {object} PresenterState
 * @property {HTMLElement | undefined} root The calculator that is presented.
 * @property {boolean} isConcealed
 * @property {Inputs} opening What Reset returns to: the inputs of the link that opened this view.
 */

export function startPresenter() {
  const bar = find(document, "#presenter");
  const reveal = find(bar, ".primary");
  const hidesAgain = findAs(HTMLInputElement, bar, "input");
  /** @type {PresenterState} */
  const state = { root: undefined, isConcealed: false, opening: {} };
  const isPuzzle = () => state.root?.dataset.panel === "puzzles";
  const followLink = openPresenterCode(find(bar, ".qr"), () => state.root);

  /** @param {boolean} isConcealed */
  function conceal(isConcealed) {
    state.isConcealed = isConcealed;
    state.root?.classList.toggle("concealed", isConcealed);
    reveal.textContent = isConcealed ? "Reveal the answer" : "Hide the answer";
  }

  /** @param {string} id */
  function present(id, query = new URLSearchParams()) {
    const root = findAll(document, "[data-panel=calculator], [data-panel=puzzles]").find((each) => each.dataset.name === id);
    state.root?.classList.remove("presented", "concealed");
    state.root = root;
    document.documentElement.classList.toggle("presenting", Boolean(root));
    bar.hidden = !root;
    followLink();
    if (!root) return address.query.delete("present");
    address.query.set("present", id);
    root.classList.add("presented");
    bar.classList.toggle("for-puzzle", isPuzzle());
    if (isPuzzle()) return root.append(bar);
    find(root, "form").after(bar);
    state.opening = inputsIn(query, id);
    find(root, ".result").dataset.ask = "What do you think?";
    conceal(true);
    scrollTo(0, 0);
    reveal.focus({ preventScroll: true });
  }

  function leave() {
    const { root } = state;
    present("");
    address.update();
    if (root) findIfThere(findIfThere(root, ".puzzle.current") ?? root, '[data-do="present"]')?.focus({ preventScroll: true });
    root?.scrollIntoView();
  }

  const toggle = () => conceal(!state.isConcealed);

  function changed() {
    if (state.root && !isPuzzle() && hidesAgain.checked) conceal(true);
  }

  /**
   * Space works wherever the last click left the focus, except where it types or ticks. Enter presses a button.
   * @param {KeyboardEvent} event
   */
  function space(event) {
    if (!state.root || isPuzzle() || event.key !== " " || closest(event.target, "[type=text], [type=checkbox]")) return;
    event.preventDefault();
    if (event.type === "keydown" && !event.repeat) toggle();
  }

  reveal.addEventListener("click", toggle);
  addEventListener("keydown", space);
  addEventListener("keyup", space);
  document.addEventListener("rulebook:changed", changed);
  house.watch(changed);
  house.watch(followLink);
  for (const type of ["rulebook:changed", "click", "hashchange"]) addEventListener(type, followLink);
  document.addEventListener("click", ({ target }) => {
    const action = closest(target, "[data-do]")?.dataset.do;
    if (action === "leave") leave();
    // The calculator has already gone back to its own start.
    if (action === "reset") state.root?.dispatchEvent(new CustomEvent("rulebook:set", { detail: state.opening }));
    if (action !== "present") return;
    present(closest(target, "[data-name]")?.dataset.name ?? "");
    if (state.root && isPuzzle()) findIfThere(state.root, ".current h2")?.focus();
    address.update();
  });
  document.addEventListener("keydown", ({ key, target }) => {
    if (state.root && key === "Escape" && !closest(target, ".term")) leave();
  });
  present(address.query.get("present") ?? "", address.query);
}
