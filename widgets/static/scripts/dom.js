// Making and finding elements. A selector cannot be checked against the templates, so a wrong one fails at once.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties).append(...children);
  return made;
}

/**
 * @template {Element} Kind
 * @param {new () => Kind} kind
 * @param {ParentNode} container
 * @param {string} selector
 */
export function findAs(kind, container, selector) {
  const found = container.querySelector(selector);
  if (found instanceof kind) return found;
  throw new Error(`The page has no ${kind.name} at ${selector}.`);
}

/**
 * @template {Element} Kind
 * @param {new () => Kind} kind
 * @param {ParentNode} container
 * @param {string} selector
 * @returns {Kind[]}
 */
export const findAllAs = (kind, container, selector) => [...container.querySelectorAll(selector)].flatMap((each) => (each instanceof kind ? [each] : []));

/** @type {(container: ParentNode, selector: string) => HTMLElement} */
export const find = (container, selector) => findAs(HTMLElement, container, selector);

/** @type {(container: ParentNode, selector: string) => HTMLElement[]} */
export const findAll = (container, selector) => findAllAs(HTMLElement, container, selector);

/** @type {(container: ParentNode, selector: string) => HTMLElement | undefined} */
export const findIfThere = (container, selector) => findAll(container, selector).at(0);

/**
 * The element itself, or the nearest around it, that matches.
 * @param {EventTarget | null} target
 * @param {string} selector
 */
export function closest(target, selector) {
  const found = target instanceof Element ? target.closest(selector) : null;
  return found instanceof HTMLElement || found instanceof SVGElement ? found : null;
}

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/**
 * @param {unknown} target
 * @returns {target is Control}
 */
export const isControl = (target) => [HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement].some((kind) => target instanceof kind);

/** @param {ParentNode} container */
export const controlsIn = (container) => [...container.querySelectorAll("[name]")].filter(isControl);

/**
 * The JSON that Python put in a data attribute.
 * @param {HTMLOrSVGElement} holder
 * @param {string} name
 */
export const dataOf = (holder, name) => JSON.parse(holder.dataset[name] ?? "{}");
