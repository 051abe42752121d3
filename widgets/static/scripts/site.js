/** @import { PageSettings } from "../messages.js" */

/** The app's settings for this page. Null in JupyterLab and plain Voila. */
export const site = /** @type {PageSettings | null} */ (JSON.parse(document.getElementById("rulebook-site")?.textContent ?? "null"));
