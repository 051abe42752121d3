// Reading and writing addresses. docs/formats.md describes them.
/** @import { PageSettings } from "../messages.js" */

/** @typedef {Record<string, string>} Inputs */

/**
 * Commas and colons are left as they are, for people to read.
 * @param {URLSearchParams} query
 */
export const written = (query) => String(query).replaceAll("%2C", ",").replaceAll("%3A", ":");

/**
 * @param {string} id
 * @param {Inputs} inputs
 */
export const queryFor = (id, inputs) => new URLSearchParams(Object.entries(inputs).map(([name, value]) => [`${id}.${name}`, value]));

/**
 * @param {URLSearchParams} query
 * @param {string} id
 * @returns {Inputs}
 */
export const inputsIn = (query, id) => Object.fromEntries(
  [...query].filter(([key]) => key.startsWith(`${id}.`)).map(([key, value]) => [key.slice(id.length + 1), value]),
);

/**
 * Makes the query hold the inputs that differ from the start, and no others of this id.
 * @param {URLSearchParams} query
 * @param {string} id
 * @param {Inputs} inputs
 * @param {Inputs} start
 */
export function setInputs(query, id, inputs, start) {
  for (const name of Object.keys(inputsIn(query, id))) query.delete(`${id}.${name}`);
  for (const [name, value] of Object.entries(inputs)) if (value !== start[name]) query.set(`${id}.${name}`, value);
}

/**
 * Python writes links as notebooks do: tractors.ipynb#repair. Null for any other link.
 * @param {string} href
 */
export function notebookLink(href) {
  const found = href.match(/^([\w-]+)\.ipynb(.*)$/s);
  return found ? { page: found[1], rest: found[2] } : null;
}

/**
 * The way from this page of the app to another, or to a place on this one.
 * @param {Pick<PageSettings, "page" | "suffix">} site
 * @param {string} page
 * @param {string} rest A query, an anchor, or both.
 */
export function pageAddress(site, page, rest) {
  if (page === site.page && rest.startsWith("#")) return rest;
  return (page === "index" && !site.suffix ? "./" : encodeURIComponent(page) + site.suffix) + rest;
}

const ONLY_HERE = "It works only on this computer.";
const ADVICE = {
  served: `${ONLY_HERE} To reach other devices, join their network and start the book with “rulebook --host 0.0.0.0”.`,
  exported: `${ONLY_HERE} To reach other devices, copy the exported folder to a web host and open the book there.`,
  hub: "It works only for your own account. To reach others, publish the static edition with “rulebook export” and share from there.",
};

/**
 * The address that someone else can open. If they cannot, the warning says so, and what to do.
 * @param {Pick<PageSettings, "publicUrl" | "networkUrl" | "root" | "edition">} site
 * @param {string} here This page's address.
 * @param {string} path
 */
export function publicAddress(site, here, path) {
  if (!site.publicUrl) {
    const isLocal = /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(new URL(here).hostname);
    if (isLocal && site.networkUrl) return { href: new URL(path, site.networkUrl).href, warning: "", isReachable: true };
    const isPersonal = /\/user\/[^/]+\//.test(site.root);
    let warning = "";
    if (isPersonal) warning = ADVICE.hub;
    else if (isLocal) warning = site.edition === "served" ? ADVICE.served : ADVICE.exported;
    return { href: new URL(path, here).href, warning, isReachable: !warning };
  }
  const launch = new URL(site.publicUrl);
  const folder = launch.searchParams.get("urlpath");
  if (folder === null) return { href: site.publicUrl.replace(/\/?$/, "/") + path, warning: "", isReachable: true };
  launch.searchParams.set("urlpath", folder.replace(/\/?$/, "/") + path);
  return { href: launch.href, warning: "It starts the book afresh, which can take a minute or two.", isReachable: true };
}
