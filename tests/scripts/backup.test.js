// Making a backup, reading it, and restoring it over what a browser has.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { backupText, LARGEST_BACKUP, readBackup, recordsIn } from "../../widgets/pages/journal/backup_file.js";
import { recordWords, replacedWords } from "../../widgets/pages/journal/backup_words.js";
import { planRestore, writeAll } from "../../widgets/pages/journal/restoring.js";
import { Save } from "../../widgets/pages/journal/save.js";
import { storedHouse } from "../../widgets/static/scripts/house_rules.js";
import { newStore } from "./stores.js";

const json = JSON.stringify;
const sample = (name) => readFileSync(new URL(`../saves/${name}-1.json`, import.meta.url), "utf8");
const rules = (text) => json({ version: 1, rules: text });
const storeOf = (records) => newStore(Object.fromEntries(Object.entries(records).map(([key, text]) => [`rulebook:${key}`, text])));
const contents = (store) => Object.fromEntries(store.keys("").map((key) => [key, store.read(key)]));
const backupOf = (records) => ({ made: "2026-01-02T03:04:05.000Z", houseKey: "house:/", records: recordsIn(storeOf(records)) });
const read = (...parts) => readBackup(new Blob(parts));

function restore(store, records, { isReplacing = false, houseKey = "house:/" } = {}) {
  const plan = planRestore(backupOf(records), recordsIn(store), houseKey);
  return { ...plan, isWritten: writeAll(store, new Map([...plan.adds, ...(isReplacing ? plan.replaces : [])])) };
}

const EVERYTHING = {
  "ship:a": sample("ship"),
  "ship:b": "{ damaged, and kept: Æ 🚀",
  "game": sample("game"),
  "typed:game:setup": "set-up",
  "typed:ship::design": "a new ship",
  "typed:ship:a:allocation-2": "speed 20",
  "house": rules("ew-cap:yes"),
  "house:/": rules("last-box:no"),
  "practice": sample("practice"),
  "path": "cloak",
  "quizzes": "places",
  "theme": "dark",
  "chosen-ship": json({ version: 1, id: "a" }),
};

test("all that is the reader's arrives in a fresh browser, and nothing else", async () => {
  const text = backupText(backupOf({ ...EVERYTHING, "played": "1", "probe": "", "deleted:ship:c": "", "taps:ship:ship:x": "[]" }));
  const store = newStore();
  const { adds, replaces } = planRestore(await read(text), recordsIn(store), "house:/");
  assert.deepEqual([writeAll(store, adds), replaces.size, contents(store)], [true, 0, EVERYTHING]);
  assert.equal(restore(store, EVERYTHING).adds.size, 0);
});

test("version 1 reads, with a byte-order mark and CRLF too", async () => {
  const text = '{"format": "rulebook-backup", "version": 1, "made": "then", "house_key": "house:/",\r\n"records": {"theme": "dark"}}\r\n';
  assert.deepEqual(await read("\ufeff", text), { made: "then", houseKey: "house:/", records: new Map([["theme", "dark"]]) });
});

test("a file that is no backup is refused with its cause", async () => {
  const whole = Buffer.from(backupText(backupOf(EVERYTHING)));
  const changed = (changes) => json({ ...JSON.parse(whole), ...changes });
  for (const [file, cause] of [
    [" \n", /it is empty/],
    [whole.subarray(0, 300), /cut short/],
    [whole.subarray(0, whole.indexOf("🚀") + 2), /cut short/],
    [Buffer.from(String(whole), "latin1"), /not UTF-8/],
    ["Ship,BPV", /not a JSON object/],
    [sample("ship"), /“Open a saved ship”/],
    [sample("game"), /“Open a saved game”/],
    [sample("practice"), /“format” is not/],
    [changed({ version: 2 }), /newer edition.*version 2/],
    [changed({ version: "1" }), /not a whole number/],
    [changed({ records: [] }), /no “records”/],
    [changed({ records: {} }), /holds nothing/],
    [changed({ records: { "theme": "dark", "deleted:ship:a": "" } }), /“deleted:ship:a”, which is no kind/],
    [changed({ records: { game: {} } }), /“game” is not text/],
    [Buffer.alloc(LARGEST_BACKUP + 1), /limit is 25 MB/],
  ]) assert.match(await read(file), cause);
});

test("a ship that differs is added beside the one here, with its forms, and only once", () => {
  const mine = { "ship:a": "mine", "typed:ship:a:hit": "3" };
  const theirs = { "ship:a": "theirs", "typed:ship:a:hit": "7", "chosen-ship": json({ id: "a" }) };
  const store = storeOf(mine);
  assert.deepEqual(restore(store, theirs, { isReplacing: true }).beside, ["ship:a"]);
  const key = store.keys("ship:").find((each) => each !== "ship:a");
  const both = { ...mine, [key]: "theirs", [`typed:${key}:hit`]: "7", "chosen-ship": json({ id: key.slice(5) }) };
  assert.deepEqual(contents(store), both);
  const again = restore(store, theirs, { isReplacing: true });
  assert.deepEqual([again.same, again.replaces.size, contents(store)], [["ship:a"], 0, both]);
});

test("two ships that are alike stay two", () => {
  const store = storeOf({ "ship:b": "raider" });
  restore(store, { "ship:a": "raider", "ship:b": "raider" });
  assert.deepEqual(contents(store), { "ship:a": "raider", "ship:b": "raider" });
});

test("a deleted ship comes back, and outlives cleared storage like any other", () => {
  const store = storeOf({ "ship:a": "raider" });
  const save = new Save(store, "ship:a");
  save.delete();
  restore(store, { "ship:a": "raider" });
  assert.deepEqual([save.follow(), contents(store)], [true, { "ship:a": "raider" }]);
});

test("a game's forms stand or fall with it, and adding replaces nothing", () => {
  const mine = { "game": "mine", "typed:game:move-1": "0101", "typed:game:setup": "fleets", "practice": "mine" };
  const theirs = { "game": "theirs", "typed:game:move-2": "0202", "practice": "theirs", "theme": "dark" };
  const store = storeOf(mine);
  restore(store, theirs);
  assert.deepEqual(contents(store), { ...mine, theme: "dark" });
  restore(store, theirs, { isReplacing: true });
  assert.deepEqual(contents(store), { ...theirs, "typed:game:setup": "fleets" });
});

test("house rules follow the reader to a book at another path", () => {
  const inClub = (here, records) => {
    const store = storeOf(here);
    const plan = restore(store, records, { houseKey: "house:/club/" });
    return [storedHouse(store, "house:/club/", null).rules, replacedWords(plan, recordsIn(storeOf(here)))];
  };
  const [served, club] = [rules("last-box:no"), rules("ew-cap:yes")];
  assert.deepEqual(inClub({}, { "house:/": served }), ["last-box:no", []]);
  assert.deepEqual(inClub({}, { "house:/": served, "house:/club/": club }), ["ew-cap:yes", []]);
  assert.deepEqual(inClub({ "house:/club/": club }, { "house:/": served }), ["ew-cap:yes", ["House rules"]]);
  assert.deepEqual(inClub({ "house:/club/": club }, { house: served }), ["ew-cap:yes", ["House rules"]]);
  assert.deepEqual(inClub({ house: club }, { "house:/": served }), ["ew-cap:yes", ["House rules"]]);
});

test("storage that fills up at any point, or is off, is left as it was", () => {
  const mine = { "game": "mine", "practice": "mine", "typed:game:move-1": "0101", "deleted:ship:a": "" };
  const size = (store) => [...store.items].flat().join("").length;
  const outcomes = new Set();
  for (let room = 100; room < 20_000; room += 37) {
    const store = storeOf(mine);
    const write = store.write.bind(store);
    store.write = (key, text) => (text === null || size(store) + text.length - (store.read(key) ?? "").length <= room) && write(key, text);
    const { isWritten } = restore(store, EVERYTHING, { isReplacing: true });
    assert.deepEqual(contents(store), isWritten ? EVERYTHING : mine);
    outcomes.add(isWritten);
  }
  assert.equal(outcomes.size, 2);
  assert.equal(restore(Object.assign(newStore(), { isOff: true }), EVERYTHING).isWritten, false);
});

test("what a backup holds is told in plain words", () => {
  const [ships, game, ...others] = recordWords(backupOf(EVERYTHING).records);
  assert.equal(ships, "2 ships: Example raider, A ship that cannot be read");
  assert.match(game, /^A game of Canisters, after 28 actions: Kestrel, /);
  assert.deepEqual(others.slice(0, 3), ["3 half-typed forms", "2 sets of house rules", "A practice record of 3 answers"]);
});
