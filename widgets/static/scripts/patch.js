// Makes one tree of elements like another, with as few changes as is simple. No node that stays is ever moved.
// A library for this would need npm at install.

/** A fold stays as the reader left it, unless Python has newly opened it. */
const DRAWN_OPEN = "data-drawn-open";

/**
 * A node is patched into another only if their identities match.
 * @param {Node} node
 */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  if (node.classList.contains("plot")) return "plot";
  const name = node.getAttribute("data-key") ?? node.getAttribute("data-form") ?? node.getAttribute("name");
  return `${node.nodeName} ${name ?? (node.nodeName === "DETAILS" ? node.className : "")}`;
}

/**
 * What the reader or Plotly has set, and Python's HTML does not know of.
 * @param {Element} old
 * @param {string} attribute
 */
const isLeftAlone = (old, attribute) => (old.nodeName === "DETAILS" && attribute === "open") || (attribute === "class" && identity(old) === "plot");

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function patchNode(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.isEqualNode(fresh)) return;
  if (fresh.hasAttribute(DRAWN_OPEN) && !old.hasAttribute(DRAWN_OPEN)) old.setAttribute("open", "");
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === old.getAttribute(name) || isLeftAlone(old, name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  if (identity(old) !== "plot") patchChildren(old, fresh);
}

/** @type {(container: Element, model: ParentNode) => void} */
function patchChildren(container, model) {
  const wanted = [...model.childNodes];
  const identities = wanted.map(identity);
  const olds = [...container.childNodes];
  wanted.forEach((fresh, n) => {
    // Text is cheap to make again, so it never holds up an element behind it.
    const isOfUse = (/** @type {Node} */ old) => (old instanceof Element ? identities.includes(identity(old), n) : identity(old) === identities[n]);
    while (olds.length && !isOfUse(olds[0])) olds.shift()?.remove();
    if (olds.length && identity(olds[0]) === identities[n]) {
      patchNode(olds[0], fresh);
      olds.shift();
    } else container.insertBefore(fresh, olds[0] ?? null);
  });
  olds.forEach((old) => old.remove());
}

/**
 * Gives `container` the children that `model` has. It takes from `model` those that it lacks.
 * @param {Element} container
 * @param {ParentNode} model
 */
export function patch(container, model) {
  for (const fold of model.querySelectorAll("details[open]")) fold.setAttribute(DRAWN_OPEN, "");
  patchChildren(container, model);
}
