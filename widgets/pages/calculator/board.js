// The hex board: a control for a range, with two ships to drag. The slider beside it holds the value.
// So a drag never waits for Python, and links, traits and screen readers need nothing extra.
/** @import { Marks } from "../../static/messages.js" */
import { dataOf, findAll, findAs } from "../../static/scripts/dom.js";

/** @typedef {number[]} Cell A column and a row. */
/** @typedef {{ columns: number, rows: number, rings: [number, string][] }} Shape */

/** @type {Record<string, Cell | undefined>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Cell} cell */
const center = ([column, row]) => [20 + 30 * column, 17 + 34 * row + 17 * (column % 2)];

/**
 * In hexes. Every second column is half a hex lower, so the rows are first slanted to match.
 * @param {Cell} one
 * @param {Cell} other
 */
function distance(one, other) {
  const slantedRow = (/** @type {Cell} */ [column, row]) => row - Math.floor(column / 2);
  const across = other[0] - one[0];
  const down = slantedRow(other) - slantedRow(one);
  return Math.max(Math.abs(across), Math.abs(down), Math.abs(across + down));
}

/**
 * @param {number[]} point
 * @param {Cell[]} cells
 */
function nearest(point, cells) {
  const off = (/** @type {Cell} */ cell) => Math.hypot(center(cell)[0] - point[0], center(cell)[1] - point[1]);
  return cells.reduce((best, each) => (off(each) < off(best) ? each : best));
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return Object.assign(made, { textContent: text });
}

/** @type {(cell: Cell, words: string, look: string) => SVGElement} */
const text = (cell, words, look) => shape("text", { x: center(cell)[0], y: center(cell)[1], class: look }, words);

/**
 * @param {HTMLElement} board
 * @param {(range: number) => void} moved
 */
export function hexBoard(board, moved) {
  const { columns, rows, rings } = /** @type {Shape} */ (dataOf(board, "board"));
  const svg = findAs(SVGSVGElement, board, ":scope > svg");
  const ships = findAll(board, ":scope > button");
  const [width, height] = [30 * columns + 10, 34 * rows + 17];
  const cells = [...Array(columns * rows).keys()].map((n) => [n % columns, Math.floor(n / columns)]);
  const home = [0, Math.floor(rows / 2)];
  const at = [home, home];
  let range = 0;
  /** @type {Marks} */
  let marks = { labels: [], counters: [] };

  /**
   * The hex so far from your ship, on the line toward the enemy's. Null if that is off the board.
   * @param {number} hexes
   */
  function toward(hexes) {
    const [from, to] = at.map(center);
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const [across, down] = length ? [(to[0] - from[0]) / length, (to[1] - from[1]) / length] : [1, 0];
    const among = cells.filter((cell) => distance(at[0], cell) === hexes);
    const aim = [from[0] + 31 * hexes * across, from[1] + 31 * hexes * down];
    if (!among.length) return null;
    const found = nearest(aim, among);
    const miss = Math.hypot(center(found)[0] - aim[0], center(found)[1] - aim[1]);
    return miss < 40 + 4 * hexes ? found : null;
  }

  function draw() {
    const bands = [...rings.keys(), -1].map((band) => shape("path", {
      class: `band-${band}`,
      d: cells.filter((cell) => rings.findIndex(([limit]) => distance(at[0], cell) <= limit) === band)
        .map((cell) => `M${center(cell)}m-20 0l10-17h20l10 17-10 17h-20z`).join(""),
    }));
    const figures = cells.flatMap((cell) => {
      const label = marks.labels[distance(at[0], cell)];
      return label && at.every((ship) => distance(ship, cell) > 0) ? [text(cell, label, "")] : [];
    });
    const counters = marks.counters.flatMap(([hexes, label, look]) => {
      const cell = toward(hexes);
      if (!cell) return [];
      const [cx, cy] = center(cell);
      return [shape("circle", { cx, cy, r: Math.max(15, 0.85 * columns), class: look }), text(cell, label, "on-mark")];
    });
    svg.replaceChildren(...bands, ...figures, ...counters);
    ships.forEach((ship, n) => Object.assign(ship.style, { left: `${(100 * center(at[n])[0]) / width}%`, top: `${(100 * center(at[n])[1]) / height}%` }));
    board.classList.toggle("beyond", distance(at[0], at[1]) !== range);
  }

  /**
   * @param {number} n Which ship.
   * @param {Cell} cell
   */
  function move(n, cell) {
    if (distance(at[n], cell) === 0) return;
    at[n] = cell;
    range = distance(at[0], at[1]);
    moved(range);
  }

  const under = (/** @type {MouseEvent} */ { clientX, clientY }) => {
    const box = svg.getBoundingClientRect();
    return nearest([((clientX - box.left) * width) / box.width, ((clientY - box.top) * height) / box.height], cells);
  };
  svg.addEventListener("click", (click) => move(1, under(click)));
  ships.forEach((ship, n) => {
    ship.addEventListener("pointerdown", ({ pointerId }) => ship.setPointerCapture(pointerId));
    ship.addEventListener("pointermove", (event) => {
      if (ship.hasPointerCapture(event.pointerId)) move(n, under(event));
    });
    ship.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      move(n, cells.find(([column, row]) => column === at[n][0] + step[0] && row === at[n][1] + step[1]) ?? at[n]);
    });
  });

  return {
    /**
     * A range that was typed puts the enemy's ship that far off, or at the edge if the board is too small.
     * @param {string} typed
     */
    show(typed) {
      range = /^\d+$/.test(typed.trim()) ? Number(typed) : NaN;
      if (range >= 0 && range !== distance(at[0], at[1])) {
        if (!toward(range)) at[0] = home;
        const onTheLine = at[0] === home ? null : toward(range);
        at[1] = onTheLine ?? [Math.min(range, columns - 1), home[1]];
      }
      draw();
    },
    /** @param {Marks} added A label for each range, and counters on the line between the ships. */
    mark(added) {
      marks = added;
      draw();
    },
  };
}
