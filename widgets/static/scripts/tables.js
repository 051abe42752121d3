import { closest } from "./dom.js";

/**
 * Sorts a table by the heading chosen: figures largest first, words A to Z, and the other way on a second press.
 * @param {MouseEvent} click
 */
export function sortTable({ target }) {
  const heading = closest(target, ".rb button.sort")?.parentElement;
  const body = heading?.closest("table")?.tBodies[0];
  if (!(heading instanceof HTMLTableCellElement) || !body) return;
  const rows = [...body.rows].map((row) => {
    const text = row.cells[heading.cellIndex].textContent.trim();
    return { row, text, figure: parseFloat(text.replaceAll(",", "")) };
  });
  const areFigures = rows.every(({ figure }) => !Number.isNaN(figure));
  const isDescending = heading.ariaSort ? heading.ariaSort === "ascending" : areFigures;
  const direction = isDescending ? -1 : 1;
  rows.sort((a, b) => direction * (areFigures ? a.figure - b.figure : a.text.localeCompare(b.text)));
  body.append(...rows.map(({ row }) => row));
  for (const each of heading.parentElement?.children ?? []) each.ariaSort = null;
  heading.ariaSort = isDescending ? "descending" : "ascending";
}
