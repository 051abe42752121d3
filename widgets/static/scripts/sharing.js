// Links to give to someone else.
import { element, findAll } from "./dom.js";
import * as house from "./house.js";
import { publicAddress, written } from "./links.js";
import { site } from "./site.js";

/**
 * Takes down any link that is showing, once it no longer matches the page.
 * @param {ParentNode} place
 */
export const unshare = (place) => findAll(place, ".rb .share").forEach((link) => link.remove());

/**
 * Shows the link after `place` and copies it. A club's plain HTTP has no navigator.clipboard.
 * @param {Element} place
 * @param {URLSearchParams} query
 * @param {string} anchor
 * @param {string} [page] This one, unless another is named.
 */
export async function share(place, query, anchor, page) {
  if (!site) return;
  query.set("house", house.text());
  const path = `${encodeURIComponent(page ?? site.page)}${site.suffix}?${written(query)}${anchor ? `#${anchor}` : ""}`;
  const { href, warning } = publicAddress(site, location.href, path);
  const field = element("input", { type: "text", readOnly: true, value: href, ariaLabel: "Link to share" });
  const note = element("p", { className: "fine", ariaLive: "polite" });
  unshare(place.parentElement ?? place);
  place.after(element("div", { className: "share" }, field, note));
  field.select();
  const isCopied = document.execCommand("copy") || await navigator.clipboard?.writeText(href).then(() => true, () => false);
  note.textContent = `${isCopied ? "Link copied." : "Copy this link."} ${warning}`;
}

house.watch(() => unshare(document));
