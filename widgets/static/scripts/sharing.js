// Links to give to someone else.
import { element, findAll } from "./dom.js";
import * as house from "./house.js";
import { publicAddress, written } from "./links.js";
import { site } from "./site.js";

/**
 * Takes down any link that is showing, once it no longer matches the page.
 * @param {ParentNode} container
 */
export const unshare = (container) => findAll(container, ".rb .share").forEach((link) => link.remove());

/**
 * A link's path from the book's root, with the house rules.
 * @param {URLSearchParams} query
 * @param {string} anchor
 * @param {string} [page] This one, unless another is named.
 */
export function sharedPath(query, anchor, page = site?.page ?? "") {
  const whole = new URLSearchParams(query);
  whole.set("house", house.text());
  return `${encodeURIComponent(page)}${site?.suffix ?? ""}?${written(whole)}${anchor ? `#${anchor}` : ""}`;
}

/**
 * Shows the link after `control` and copies it. A club's plain HTTP has no navigator.clipboard.
 * @param {Element} control
 * @param {URLSearchParams} query
 * @param {string} anchor
 * @param {string} [page] This one, unless another is named.
 */
export async function share(control, query, anchor, page) {
  if (!site) return;
  const { href, warning } = publicAddress(site, location.href, sharedPath(query, anchor, page));
  const field = element("input", { type: "text", readOnly: true, value: href, ariaLabel: "Link to share" });
  const note = element("p", { className: "fine", ariaLive: "polite" });
  unshare(control.parentElement ?? control);
  control.after(element("div", { className: "share" }, field, note));
  field.select();
  const isCopied = document.execCommand("copy") || await navigator.clipboard?.writeText(href).then(() => true, () => false);
  note.textContent = `${isCopied ? "Link copied." : "Copy this link."} ${warning}`;
}

house.watch(() => unshare(document));
