// The paths, within the book, that a lesson's QR codes lead to.
/** @import { Drawn } from "../../static/messages.js" */
/** @import { Route } from "./routes.js" */
import * as house from "../../static/scripts/house.js";
import { site } from "../../static/scripts/site.js";
import { hashOf } from "./routes.js";

/** @param {Route} route */
export function pathTo(route) {
  const query = house.text() === house.usual ? "" : `?house=${house.text()}`;
  return `slides${site?.suffix ?? ""}${query}${hashOf(route)}`;
}

/** @param {Drawn} drawn */
export const practicePath = (drawn) => drawn.practice.replace(".ipynb", site?.suffix ?? "");
