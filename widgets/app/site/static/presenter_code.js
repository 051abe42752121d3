// The presenter view's QR code, which holds the link that Copy link gives.
/** @import { CalculatorGiven } from "../../../static/messages.js" */
/** @import { Code } from "../../../static/scripts/qr.js" */
import { panels } from "../../../pages/panels.js";
import * as address from "../../../static/scripts/address.js";
import { dataOf, find, findAs } from "../../../static/scripts/dom.js";
import { queryFor } from "../../../static/scripts/links.js";
import { codeFor, enlargeCode } from "../../../static/scripts/qr.js";
import { sharedPath } from "../../../static/scripts/sharing.js";

/** Milliseconds without a change before a code is asked for, so that no slider's answer waits behind one. */
const DEBOUNCE = 500;

/** @param {HTMLElement} root */
function pathTo(root) {
  const present = root.dataset.name ?? "";
  if (root.dataset.panel === "puzzles") return sharedPath(new URLSearchParams({ present }), find(root, ".puzzle.current").dataset.puzzle ?? "");
  const { start } = /** @type {CalculatorGiven} */ (dataOf(root, "given"));
  const query = queryFor(present, { ...start, ...address.inputs(present) });
  query.set("present", present);
  return sharedPath(query, present);
}

/**
 * Gives a function to call whenever the link may have changed.
 * @param {HTMLElement} container
 * @param {() => HTMLElement | undefined} presented
 */
export function openPresenterCode(container, presented) {
  const button = findAs(HTMLButtonElement, container, "button");
  const warning = find(container, ".warning");
  /** @type {{ path: string, code: Code | null, timer: number }} */
  const state = { path: "", code: null, timer: 0 };

  /** @param {Code | null} code */
  function show(code) {
    state.code = code;
    button.innerHTML = code?.svg ?? "";
    button.disabled = !code?.svg;
    if (code) warning.textContent = code.warning; // it stays meanwhile, so that the bar holds still
  }

  button.addEventListener("click", () => {
    if (state.code) enlargeCode(state.code, "Scan it to open this on your phone.");
  });

  return function follow() {
    const panel = panels.find(({ root }) => root === presented());
    const path = panel ? pathTo(panel.root) : "";
    if (path === state.path) return;
    state.path = path;
    if (state.code) show(null);
    clearTimeout(state.timer);
    if (!panel) return;
    state.timer = setTimeout(async () => {
      const code = await codeFor(panel.connection, path);
      if (path === state.path) show(code);
    }, DEBOUNCE);
  };
}
