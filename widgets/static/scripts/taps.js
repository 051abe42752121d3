// A panel's queue of taps. Each is made once, in order, on the state that the reader saw; or the page says it was not.
//
// A tap is plain data, kept in the tab's storage until it is made, so it outlives a reload. `steps[tap.do](tap)` makes
// it. A step changes the panel's state only after its last await: the tap then leaves the queue in the same instant,
// and no reload can fall between the two. A step that cannot make its tap returns the reason, or true if it has said so.
// `state()` sums up whatever the taps act on. If anything but this queue changes it, the waiting taps are not made.
/**
 * @param {object} panel
 * @param {HTMLElement} panel.root
 * @param {HTMLElement} panel.place The queue's notes go before this.
 * @param {Record<string, (tap: any, isStale: () => boolean) => Promise<unknown>>} panel.steps
 * @param {() => unknown} panel.state
 * @param {string} panel.changed What to say if the state was changed from outside.
 */
const queueOfTaps = ({ root, place, steps, state, changed }) => {
  const key = `taps:${site?.page}:${root.dataset.name}`;
  const kept = (site && storage.tab.parsed(key)) || {};
  let { waiting = [], unmade = [], on = null } = kept;
  let [running, stored, timer] = [false, true, 0];
  const note = element("div", { className: "taps", hidden: true });
  place.before(note);

  /** A few characters that stand for the state, which may be a whole saved game. */
  function summary() {
    const text = String(state());
    let hash = 0;
    for (let n = 0; n < text.length; n++) hash = (Math.imul(hash, 31) + text.charCodeAt(n)) | 0;
    return `${text.length}:${hash}`;
  }

  /** Steps that only redraw have no label, and are not worth reporting. */
  const labels = (taps) => taps.map((tap) => tap.label).filter(Boolean);
  const listed = (names) => names.map((name) => `“${name}”`).join(", ");

  function show(slow = false) {
    const dismiss = element("button", { type: "button", className: "quiet", ariaLabel: "Dismiss the taps not made" }, "✕");
    dismiss.onclick = () => {
      unmade = [];
      keep();
    };
    const lines = unmade.map(({ names, why }) => element("p", {}, element("strong", {}, `Not made: ${listed(names)}.`), ` ${why}`));
    const late = slow && labels(waiting).length ? [element("p", { className: "waiting-taps" }, `Waiting to be made: ${listed(labels(waiting))}.`)] : [];
    note.replaceChildren(...(lines.length ? [element("div", { className: "unmade", role: "alert" }, element("div", {}, ...lines), dismiss)] : []), ...late);
    note.hidden = !note.children.length;
  }

  function keep() {
    if (site) stored = storage.tab.write(key, waiting.length || unmade.length ? JSON.stringify({ waiting, unmade, on }) : null);
    root.dataset.taps = waiting.length;
    clearTimeout(timer);
    show(Boolean(note.querySelector(".waiting-taps")));
    if (waiting.length) timer = setTimeout(show, 1000, true);
  }

  function report(taps, why) {
    if (labels(taps).length) unmade.push({ names: labels(taps), why });
  }

  async function run() {
    if (running) return;
    running = true;
    while (waiting.length) {
      const [tap] = waiting;
      const isStale = () => on !== summary();
      const failure = tap.label && isStale() ? changed : await steps[tap.do](tap, isStale).catch((error) => {
        reportError(error);
        return "The page went wrong here.";
      });
      waiting.shift();
      if (failure && tap.label) {
        const isVoid = (each) => each.label && (failure === changed || each.undoes);
        if (failure === changed) report([tap, ...waiting], changed);
        else {
          report(failure === true ? [] : [tap], failure);
          report(waiting.filter(isVoid), `“${tap.label}” came first, and was not made.`);
        }
        waiting = waiting.filter((each) => !isVoid(each));
      }
      if (tap.label || !labels(waiting).length) on = summary();
      keep();
    }
    running = false;
  }

  // A closed tab takes its queue with it. The next visit at least says what was waiting.
  addEventListener("pagehide", () => site && labels(waiting).length && storage.write(key, JSON.stringify(labels(waiting))));
  addEventListener("rulebook:reloading", (event) => stored || !labels(waiting).length || event.preventDefault());
  const abandoned = site && storage.parsed(key);
  if (Array.isArray(abandoned) && !labels(waiting).length) unmade.push({ names: abandoned, why: "The page was closed first." });
  if (abandoned) storage.write(key, null);

  return {
    /**
     * `tap.label` is its name on the screen. A tap marked `once` counts once, however often it is made while it waits.
     * One marked `undoes` is not made if a tap before it was not, since it would undo something else.
     * @param {Tap} tap
     */
    add(tap) {
      if (!labels(waiting).length) on = summary();
      if (tap.once && waiting.some((each) => JSON.stringify(each) === JSON.stringify(tap))) {
        report([tap], "The same tap was already waiting, so it counts once.");
      } else waiting.push(tap);
      keep();
      run();
    },
    /** Goes on with what was waiting before a reload, after this first step. */
    resume(first) {
      if (first) waiting.unshift(first);
      keep();
      run();
    },
    waiting: () => waiting,
  };
};

/** True of the second half of a double tap, which may land on whatever the first half brought up. */
const isDoubleTap = (() => {
  let [before, latest] = [null, null];
  addEventListener("click", (click) => ([before, latest] = [latest, click]), { capture: true });
  return (click) => Boolean(click.detail && before?.detail) && click.timeStamp - before.timeStamp < 400
    && Math.hypot(click.clientX - before.clientX, click.clientY - before.clientY) < 16;
})();
