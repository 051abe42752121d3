// Sorts a table by the heading chosen: figures largest first, words A to Z, and the other way on a second press.
document.addEventListener("click", ({ target }) => {
  const heading = /** @type {HTMLTableCellElement} */ (target.closest?.(".rb button.sort")?.parentElement);
  if (!heading) return;
  const body = heading.closest("table").getElementsByTagName("tbody")[0];
  const text = (row) => row.cells[heading.cellIndex].textContent.trim();
  const figure = (row) => parseFloat(text(row).replaceAll(",", ""));
  const figures = [...body.rows].every((row) => !Number.isNaN(figure(row)));
  const descending = heading.ariaSort ? heading.ariaSort === "ascending" : figures;
  const order = (a, b) => (figures ? figure(a) - figure(b) : text(a).localeCompare(text(b)));
  body.append(...[...body.rows].sort((a, b) => (descending ? order(b, a) : order(a, b))));
  for (const each of heading.parentElement.children) each.ariaSort = null;
  heading.ariaSort = descending ? "descending" : "ascending";
});
