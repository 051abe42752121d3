// The screen's wake lock, against a browser that answers when the test says so.
import assert from "node:assert/strict";
import { test } from "node:test";
import { aMoment } from "./stores.js";

let pages = 0;

async function newPage({ hasWakeLock = true } = {}) {
  const [requests, locks] = [[], []];
  const wakeLock = { request: (type) => new Promise((resolve, reject) => requests.push({ type, resolve, reject })) };
  globalThis.document = Object.assign(new EventTarget(), { hidden: false });
  Object.defineProperty(globalThis, "navigator", { value: hasWakeLock ? { wakeLock } : {}, configurable: true });
  const { keepAwake } = await import(`../../widgets/static/scripts/awake.js?${pages++}`);
  return {
    keepAwake,
    requests,
    held: () => locks.filter(({ released }) => !released).length,
    grant() {
      locks.push({ released: false, async release() { this.released = true; } });
      requests.at(-1).resolve(locks.at(-1));
      return aMoment();
    },
    setHidden(hidden) {
      if (hidden) locks.forEach((lock) => lock.release());
      Object.assign(document, { hidden }).dispatchEvent(new Event("visibilitychange"));
    },
  };
}

test("one lock is held, however often it is asked for, until it is off", async () => {
  const { keepAwake, requests, grant, held } = await newPage();
  [true, true, false, true].forEach(keepAwake);
  await grant();
  keepAwake(true);
  assert.deepEqual([requests.map(({ type }) => type), held()], [["screen"], 1]);
  [false, false].forEach(keepAwake);
  assert.equal(held(), 0);
});

test("a lock that comes after it is off is let go", async () => {
  const { keepAwake, grant, held } = await newPage();
  [true, false].forEach(keepAwake);
  await grant();
  assert.equal(held(), 0);
});

test("it is taken again when the page shows again, but only while on", async () => {
  const { keepAwake, requests, grant, held, setHidden } = await newPage();
  keepAwake(true);
  await grant();
  setHidden(true);
  keepAwake(true);
  assert.equal(requests.length, 1);
  setHidden(false);
  await grant();
  assert.deepEqual([requests.length, held()], [2, 1]);
  keepAwake(false);
  [true, false].forEach(setHidden);
  assert.equal(requests.length, 2);
});

test("a browser that refuses is asked again at the next redraw, and one without it is left alone", async () => {
  const { keepAwake, requests } = await newPage();
  keepAwake(true);
  requests[0].reject(new Error("NotAllowedError"));
  await aMoment();
  keepAwake(true);
  assert.equal(requests.length, 2);
  [true, false].forEach((await newPage({ hasWakeLock: false })).keepAwake);
  await aMoment();
});
