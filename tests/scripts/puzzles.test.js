// The record of solved puzzles.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { recordsIn } from "../../widgets/pages/journal/backup_file.js";
import { storeResult, readRecord } from "../../widgets/pages/puzzles/record.js";
import { newStore } from "./stores.js";

const KEY = "rulebook:puzzles";

test("a version 1 record opens, and keeps the puzzles that this book lacks", () => {
  const store = newStore({ [KEY]: readFileSync("tests/saves/puzzles-1.json", "utf8") });
  assert.equal(storeResult(store, "two-walls", "par"), true);
  assert.deepEqual(JSON.parse(store.items.get(KEY)), {
    version: 1,
    puzzles: { "run-for-it": { tries: 2, result: "par" }, "two-walls": { tries: 4, result: "par" }, "a-clubs-own": { tries: 1, result: "failed" } },
  });
});

test("a worse try never lowers the result", () => {
  const store = newStore();
  const after = (result) => storeResult(store, "a", result) && readRecord(store).get("a").result;
  assert.deepEqual(["failed", "solved", "failed", "par", "solved"].map(after), ["failed", "solved", "solved", "par", "par"]);
});

test("a damaged or newer record is left as it is", () => {
  for (const text of ["{", "[]", '{"version":2,"puzzles":{}}', '{"version":1,"puzzles":{"a":{"tries":1,"result":"won"}}}']) {
    const store = newStore({ [KEY]: text });
    assert.deepEqual([readRecord(store), storeResult(store, "a", "par"), store.items.get(KEY)], [null, false, text]);
  }
});

test("storage that is off or full is reported", () => {
  for (const trouble of ["isOff", "isFull"]) assert.equal(storeResult(Object.assign(newStore(), { [trouble]: true }), "a", "par"), false);
});

test("a backup holds the record", () => {
  assert.deepEqual([...recordsIn(newStore({ [KEY]: "{}" })).keys()], ["puzzles"]);
});
