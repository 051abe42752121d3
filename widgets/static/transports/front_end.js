// Voila's front end. It draws widgets, and has the MathJax that sets a club's LaTeX, on every edition.
/** @import { PageSettings } from "../messages.js" */
import { element, findAll } from "../scripts/dom.js";

const LATEX = /\$.+\$|\\[([$]|\\begin\{/s;
const hex = (/** @type {number} */ bytes) => [...crypto.getRandomValues(new Uint8Array(bytes))].map((b) => b.toString(16).padStart(2, "0"));
/** The page names its own kernel, so that the front end can load in the meantime. */
export const kernelId = [4, 2, 2, 2, 6].map((bytes) => hex(bytes).join("")).join("-");
/** @type {Promise<Typesetter> | undefined} */
let loading;

/**
 * Takes MathJax from among the modules that Voila shares with its extensions, and so needs no kernel and no npm.
 * That is no public interface. The tests' comparison with Voila would show a change.
 * @param {WebpackRuntime} webpack
 */
async function sharedTypesetter(webpack) {
  await webpack.I("default");
  const [shared] = Object.values(webpack.S.default["@jupyterlab/mathjax-extension"]);
  const { MathJaxTypesetter } = (await shared.get())();
  // Voila would fetch all of MathJax for any page. This leaves it to an element that has a formula.
  const { typeset } = MathJaxTypesetter.prototype;
  MathJaxTypesetter.prototype.typeset = async function (/** @type {HTMLElement} */ container) {
    if (LATEX.test(container.textContent ?? "")) await typeset.call(this, container);
  };
  return new MathJaxTypesetter();
}

/**
 * MathJax's fonts and the widgets' icons come with Voila's styles. The rest of those would restyle the book.
 * @param {PageSettings} site
 */
export function loadFonts(site) {
  if (document.getElementById("voila-fonts")) return;
  const script = element("script", { id: "voila-fonts", src: `${String(site.voila.fullStaticUrl)}/voila-style.js` });
  document.head.append(script);
  new MutationObserver((changes, watcher) => {
    if (document.currentScript !== script) return;
    watcher.disconnect();
    for (const style of changes.flatMap((change) => [...change.addedNodes])) {
      if (!/@font-face|\.fa\./.test(style.textContent ?? "")) document.head.removeChild(style);
    }
  }).observe(document.head, { childList: true });
}

/**
 * Voila starts on the window's load event, and needs its kernel by then. So we hold the event, to repeat it later.
 * It has no other hook for a kernel that arrives late. This ties the book to Voila 0.5.
 * @param {PageSettings} site
 * @returns {Promise<Typesetter>}
 */
export function loadFrontEnd(site) {
  loading ??= new Promise((resolve) => {
    const config = JSON.stringify({ ...site.voila, kernelId });
    document.head.append(element("script", { id: "jupyter-config-data", type: "application/json" }, config));
    const isHeld = new Promise((held) => addEventListener("load", (load) => {
      load.stopImmediatePropagation();
      held(null);
    }, { once: true }));
    const script = element("script", { src: `${String(site.voila.fullStaticUrl)}/voila.js` });
    const hasRun = new Promise((done) => (script.onload = done));
    document.head.append(script);
    (window.webpackChunk_JUPYTERLAB_CORE_OUTPUT ??= []).push([["rulebook"], {}, (webpack) => {
      const typesetter = hasRun.then(() => sharedTypesetter(webpack));
      resolve(isHeld.then(() => typesetter));
    }]);
  });
  return loading;
}

/**
 * Sets the formulas in order, so that a macro is defined before it is used.
 * @param {PageSettings} site
 * @param {ParentNode} container
 */
export async function setLatex(site, container) {
  const holders = findAll(container, ".latex");
  if (!holders.length) return;
  loadFonts(site);
  const typesetter = await loadFrontEnd(site);
  for (const holder of [...holders, ...findAll(container, "#rail a")]) {
    await typesetter.typeset(holder);
    holder.classList.replace("latex", "typeset");
  }
}
