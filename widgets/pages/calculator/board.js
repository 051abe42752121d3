// The hex board: a control for a range, with two ships to drag. The slider beside it holds the value.

/**
 * @param {Found} board
 * @param {(range: number) => void} moved
 */
function hexBoard(board, moved) {
  const { columns, rows, rings } = JSON.parse(board.dataset.board);
  const [svg, ...ships] = board.querySelectorAll(":scope > *");
  const [width, height] = [30 * columns + 10, 34 * rows + 17];
  /** @type {(cell: number[]) => number[]} */
  const center = ([column, row]) => [20 + 30 * column, 17 + 34 * row + 17 * (column % 2)];
  const cells = [...Array(columns * rows).keys()].map((n) => [n % columns, Math.floor(n / columns)]);
  const between = (one, other) => {
    const [across, down] = [other[0] - one[0], other[1] - (other[0] >> 1) - one[1] + (one[0] >> 1)];
    return Math.max(Math.abs(across), Math.abs(down), Math.abs(across + down));
  };
  const nearest = (point, among = cells) => {
    const off = (cell) => Math.hypot(center(cell)[0] - point[0], center(cell)[1] - point[1]);
    return among.reduce((best, each) => (off(each) < off(best) ? each : best));
  };
  const home = [0, rows >> 1];
  const at = [home, home];
  let [range, labels, marks] = [0, [], []];

  /** The hex so far from your ship, on the line toward his. None if that is off the board. */
  function toward(hexes, [from, to] = at.map(center)) {
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const [across, down] = length ? [(to[0] - from[0]) / length, (to[1] - from[1]) / length] : [1, 0];
    const among = cells.filter((cell) => between(at[0], cell) === hexes);
    const aim = [from[0] + 31 * hexes * across, from[1] + 31 * hexes * down];
    const found = among.length ? nearest(aim, among) : null;
    return found && Math.hypot(center(found)[0] - aim[0], center(found)[1] - aim[1]) < 40 + 4 * hexes ? found : null;
  }

  function draw() {
    const make = (tag, attributes, text = "") => {
      const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
      for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
      return Object.assign(made, { textContent: text });
    };
    const text = (cell, words, look) => make("text", { x: center(cell)[0], y: center(cell)[1], class: look }, words);
    const bands = [...rings.keys(), -1].map((band) => make("path", {
      class: `band-${band}`,
      d: cells.filter((cell) => rings.findIndex(([limit]) => between(at[0], cell) <= limit) === band)
        .map((cell) => `M${center(cell)}m-20 0l10-17h20l10 17-10 17h-20z`).join(""),
    }));
    const isFree = (cell) => at.every((ship) => between(ship, cell));
    const figures = cells.filter((cell) => isFree(cell) && labels[between(at[0], cell)]).map((cell) => text(cell, labels[between(at[0], cell)], ""));
    const counters = marks.filter(([hexes]) => toward(hexes)).flatMap(([hexes, label, look]) => [
      make("circle", { cx: center(toward(hexes))[0], cy: center(toward(hexes))[1], r: Math.max(15, 0.85 * columns), class: look }),
      text(toward(hexes), label, "on-mark"),
    ]);
    svg.replaceChildren(...bands, ...figures, ...counters);
    ships.forEach((ship, n) => Object.assign(ship.style, { left: `${(100 * center(at[n])[0]) / width}%`, top: `${(100 * center(at[n])[1]) / height}%` }));
    board.classList.toggle("beyond", between(at[0], at[1]) !== range);
  }

  function move(n, cell) {
    if (!between(at[n], cell)) return;
    at[n] = cell;
    moved((range = between(at[0], at[1])));
  }

  const under = ({ clientX, clientY }) => {
    const box = svg.getBoundingClientRect();
    return nearest([((clientX - box.left) * width) / box.width, ((clientY - box.top) * height) / box.height]);
  };
  svg.addEventListener("click", (click) => move(1, under(click)));
  ships.forEach((ship, n) => {
    ship.addEventListener("pointerdown", ({ pointerId }) => ship.setPointerCapture(pointerId));
    ship.addEventListener("pointermove", (event) => ship.hasPointerCapture(event.pointerId) && move(n, under(event)));
    ship.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
      if (!step) return;
      event.preventDefault();
      move(n, cells.find(([column, row]) => column === at[n][0] + step[0] && row === at[n][1] + step[1]) ?? at[n]);
    });
  });

  return {
    /** A range that was typed puts his ship that far off, or at the edge if the board is too small. */
    show(typed) {
      range = /^\d+$/.test(typed.trim()) ? Number(typed) : NaN;
      if (range >= 0 && range !== between(at[0], at[1])) {
        if (!toward(range)) at[0] = home;
        at[1] = (at[0] !== home && toward(range)) || [Math.min(range, columns - 1), home[1]];
      }
      draw();
    },
    /** What the answer adds to the board: a label for each range, and counters on the line between the ships. */
    mark(added) {
      ({ labels = [], marks = [] } = added);
      draw();
    },
  };
}
