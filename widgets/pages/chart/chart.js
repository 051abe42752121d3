/** @import { Connection } from "../../static/scripts/connection.js" */
import { paint } from "../../static/scripts/paint.js";

/**
 * A chart that Python may draw again.
 * @param {HTMLElement} root
 * @param {Connection} connection
 */
export function startChart(root, connection) {
  connection.onPush = ({ html }) => {
    if (html) paint(root, html);
  };
}
