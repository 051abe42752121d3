// A tap is made exactly once, on what the player saw, or it is listed as not made.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isDoubleTap } from "../../widgets/static/scripts/double_tap.js";
import { Queue } from "../../widgets/static/scripts/queue.js";
import { aMoment, newStore, seeded } from "./stores.js";

const CHANGED = "Changed.";

/** A page whose game is the list of what was made. Python answers only when the test says so. */
function openPage({ game = [], tab = newStore(), shared = newStore(), shown } = {}) {
  let reply = null;
  const queue = new Queue({
    state: () => game.join(),
    shown,
    changed: CHANGED,
    async make(action) {
      const failure = await new Promise((resolve) => (reply = resolve));
      if (failure instanceof Error) throw failure;
      if (!failure && action !== "look") game.push(action);
      return failure;
    },
  }, { key: "taps:play", tab, shared });
  queue.resume();
  const page = {
    game, tab, shared, queue,
    tap: (name, marks) => void queue.add({ action: name, label: name, ...marks }),
    async answer(failure) {
      await aMoment();
      const send = reply;
      reply = null;
      send?.(failure);
      await aMoment();
    },
    async answerAll() {
      while (queue.waiting.length) await page.answer();
    },
    listed: () => queue.unmade.flatMap(({ names }) => names),
  };
  return page;
}

test("taps are made in order, one at a time", async () => {
  const page = openPage();
  ["a", "b", "c"].forEach((name) => page.tap(name));
  await page.answer();
  assert.deepEqual([page.game, page.queue.labels], [["a"], ["b", "c"]]);
  await page.answerAll();
  assert.deepEqual([page.game, page.listed(), page.tab.items.size], [["a", "b", "c"], [], 0]);
});

test("a tap that is already waiting counts once, unless it is one that repeats", async () => {
  const page = openPage();
  page.tap("buy");
  page.tap("buy");
  for (let n = 0; n < 4; n++) page.tap("next turn", { repeats: true });
  await page.answerAll();
  assert.deepEqual(page.game, ["buy", "next turn", "next turn", "next turn", "next turn"]);
  assert.deepEqual(page.listed(), ["buy"]);
});

test("taps are not made on a game that something else has changed", async () => {
  const page = openPage();
  page.queue.add({ action: "look" });
  page.tap("a");
  page.tap("b");
  page.game.push("another tab's");
  page.tap("c");
  await page.answerAll();
  assert.deepEqual(page.game, ["another tab's", "c"]);
  assert.deepEqual(page.queue.unmade, [{ names: ["a", "b"], why: CHANGED }]);
});

test("a tap names the game on the screen, even if a newer one is about to be drawn", async () => {
  const page = openPage({ game: ["old", "new"], shown: () => "old" });
  page.tap("a");
  await page.answerAll();
  assert.deepEqual([page.game, page.listed()], [["old", "new"], ["a"]]);
});

test("a place in the log means nothing once an earlier tap has changed the log", async () => {
  const page = openPage();
  page.tap("a");
  page.tap("undo to here", { isExact: true });
  page.tap("b");
  await page.answerAll();
  assert.deepEqual([page.game, page.listed()], [["a", "b"], ["undo to here"]]);
});

test("an undo is dropped with the tap that it would have undone, and other taps go on", async () => {
  const page = openPage();
  page.tap("a");
  page.tap("undo", { undoes: true });
  page.tap("b");
  await page.answer({ why: "Against the rules." });
  await page.answerAll();
  assert.deepEqual([page.game, page.listed()], [["b"], ["a", "undo"]]);
});

test("a refusal that the panel has shown is not listed as well, and a crash is", async () => {
  const [page, errors] = [openPage(), []];
  page.queue.onError = (error) => errors.push(error.message);
  ["a", "b", "c"].forEach((name) => page.tap(name));
  await page.answer({ why: "No.", isSaid: true });
  await page.answer(new Error("planted"));
  await page.answerAll();
  assert.deepEqual([page.game, page.listed(), errors], [["c"], ["b"], ["planted"]]);
});

test("the second half of a double tap is listed only until the next tap", () => {
  const page = openPage();
  page.queue.ignoreSecondTap("buy");
  assert.deepEqual([page.listed(), openPage(page).listed()], [["buy"], []]);
  page.tap("a");
  assert.deepEqual(page.listed(), []);
});

test("waiting taps outlive a reload, and no other tab hears of them", async () => {
  const first = openPage();
  ["a", "b"].forEach((name) => first.tap(name));
  await first.answer();
  first.queue.leave();
  const reloaded = openPage(first);
  await reloaded.answerAll();
  assert.deepEqual([reloaded.game, reloaded.listed()], [["a", "b"], []]);
  assert.deepEqual(openPage({ ...first, tab: newStore() }).listed(), []);
});

test("taps that a second tab has listed are not then made by the first", async () => {
  const first = openPage();
  ["a", "b", "c"].forEach((name) => first.tap(name));
  first.queue.leave(); // and the server is down, so the page does not come back yet
  const second = openPage({ ...first, tab: newStore() });
  const reloaded = openPage(first);
  await reloaded.answerAll();
  assert.deepEqual([first.game, second.listed(), reloaded.listed()], [[], ["a", "b", "c"], ["a", "b", "c"]]);
});

test("it knows when a reload would lose its taps", () => {
  const page = openPage();
  page.tab.isFull = true;
  page.tap("a");
  assert.equal(page.queue.isStored, false);
});

test("what another edition left in storage is passed over", () => {
  for (const text of ["{", "7", '{"waiting": [{"do": "play"}, null], "unmade": [3]}']) {
    const { queue } = openPage({ tab: newStore({ "rulebook:taps:play": text }) });
    assert.deepEqual([queue.waiting, queue.unmade], [[], []]);
  }
});

test("whatever happens, each tap is made or listed and never both, and those made keep their order", async () => {
  for (let seed = 1; seed <= 60; seed++) {
    const roll = seeded(seed);
    const listed = new Set();
    let [page, tapped] = [openPage(), 0];
    const reload = (meanwhile) => () => {
      page.queue.leave();
      meanwhile?.();
      page = openPage(page);
    };
    const tap = () => page.tap(`tap ${String(tapped++).padStart(2, "0")}`, [{}, { undoes: true }, { isExact: true }][roll(3)]);
    const steps = [
      tap, tap, tap, () => page.answer(), () => page.answer(), () => page.answer({ why: "Refused." }), reload(),
      reload(() => openPage({ ...page, tab: newStore() }).listed().forEach((name) => listed.add(name))),
      reload(() => page.game.push("another tab's")),
    ];
    for (let n = 0; n < 40; n++) await steps[roll(steps.length)]();
    await page.answerAll();
    page.listed().forEach((name) => listed.add(name));
    const made = page.game.filter((name) => name.startsWith("tap"));
    assert.deepEqual(made, [...new Set(made)].sort(), `seed ${seed}`);
    assert.deepEqual(made.filter((name) => listed.has(name)), [], `seed ${seed}`);
    assert.equal(made.length + listed.size, tapped, `seed ${seed}`);
  }
});

test("only a second tap on the same spot is surplus, and not on a button that is meant to be tapped quickly", () => {
  const half = (timeStamp, more) => ({ timeStamp, clientX: 100, clientY: 100, detail: 1, ...more });
  for (const [first, second, expected] of [
    [undefined, half(0), false],
    [half(0), half(270), true],
    [half(0), half(450), false],
    [half(0), half(100, { clientY: 144 }), false],
    [half(0, { detail: 0 }), half(10, { detail: 0 }), false],
    [half(0, { repeats: "Next turn" }), half(270, { repeats: "Next turn" }), false],
    [half(0, { repeats: "Move 1" }), half(270, { repeats: "Take it back" }), true],
    [half(0), half(270, { repeats: "Move 1" }), true],
  ]) assert.equal(isDoubleTap(first, second), expected, JSON.stringify([first, second]));
});
