// What the browser keeps: saves, half-typed forms, house rules and places in quizzes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { migrateForms } from "../../widgets/pages/journal/migrations.js";
import { Save } from "../../widgets/pages/journal/save.js";
import { rowsIn, withoutRow, withRow } from "../../widgets/pages/journal/rows.js";
import { Typed } from "../../widgets/pages/journal/typed.js";
import { storeQuizPlace, quizPlaces } from "../../widgets/pages/practice/quiz_places.js";
import { houseKey, storedHouse, normalize } from "../../widgets/static/scripts/house_rules.js";
import { newStore } from "./stores.js";

const json = JSON.stringify;

test("a store keeps to its own keys, and never throws", () => {
  const store = newStore({ "ship:theirs": "x", "rulebook:ship:a": "{", "rulebook:theme": "dark" });
  assert.deepEqual([store.keys("ship:"), store.parsed("ship:a"), store.read("theme")], [["ship:a"], null, "dark"]);
  store.isFull = true;
  assert.deepEqual([store.write("theme", "light"), store.write("theme", null), store.read("theme")], [false, true, null]);
  store.isOff = true;
  assert.deepEqual([store.write("theme", null), store.read("ship:a"), store.keys("")], [false, null, []]);
});

test("a save follows another tab's, and is never written over one that it has not seen", () => {
  const store = newStore({ "rulebook:game": "turn 1" });
  const [one, other, late] = [1, 2, 3].map(() => new Save(store, "game"));
  one.write("turn 2");
  assert.deepEqual([other.follow(), other.text, other.follow()], [true, "turn 2", false]);
  late.write("its own turn 2");
  assert.deepEqual([store.read("game"), late.isStored, late.follow(), late.text], ["turn 2", false, false, "its own turn 2"]);
});

test("a save that cannot be stored is still held", () => {
  const store = Object.assign(newStore(), { isFull: true });
  const save = new Save(store, "game");
  save.write("turn 1");
  assert.deepEqual([save.text, save.isStored], ["turn 1", false]);
  store.isFull = false;
  save.write("turn 2");
  assert.deepEqual([store.read("game"), save.isStored], ["turn 2", true]);
});

test("cleared storage gets a ship back, and a deleted ship stays deleted", () => {
  const store = newStore({ "rulebook:ship:a": "Kite" });
  const [one, other] = [1, 2].map(() => new Save(store, "ship:a"));
  store.items.clear();
  assert.deepEqual([other.follow(), store.read("ship:a")], [false, "Kite"]);
  one.delete();
  assert.deepEqual([other.follow(), other.text, store.read("ship:a")], [true, null, null]);
});

function tabs(saveKey = "ship:a") {
  const shared = newStore();
  return Object.assign((tab = newStore()) => Object.assign(new Typed({ tab, shared }, saveKey), { tab }), { shared });
}

test("what is typed outlives a reload, form by form, until it is used", () => {
  const open = tabs();
  const typed = open();
  typed.type("allocation-2", { speed: "2" });
  typed.type("allocation-2", { ecm: "4" });
  typed.type("hit", { damage: "9" });
  const reloaded = open(typed.tab);
  assert.deepEqual(reloaded.all("allocation-"), { "allocation-2": { speed: "2", ecm: "4" } });
  reloaded.forgetIfUnchanged("hit", { damage: "" });
  reloaded.forgetIfUnchanged("allocation-2", { speed: "2", ecm: "4" });
  assert.deepEqual(open(typed.tab).all(), { hit: { damage: "9" } });
});

test("a tab follows what was typed last, until it types for itself", () => {
  const open = tabs("game");
  const [one, other] = [open(), open()];
  const told = (tab) => [tab.follow("typed:game:setup"), tab.in("setup")];
  assert.equal(other.in("setup"), null);
  one.type("setup", { first: "Gold" });
  assert.deepEqual(told(other), ["setup", { first: "Gold" }]);
  other.type("setup", { second: "Teal" });
  assert.deepEqual(told(one), [null, { first: "Gold" }]);
  assert.deepEqual([open(one.tab).in("setup"), open().in("setup")], [{ first: "Gold" }, { first: "Gold", second: "Teal" }]);
});

test("one ship's forms are not another's", () => {
  const stores = { tab: newStore(), shared: newStore() };
  const [unsaved, one, other] = ["ship:", "ship:a", "ship:ab"].map((key) => new Typed(stores, key));
  for (const typed of [unsaved, one, other]) typed.type("design", { name: "Kite" });
  one.forgetAll();
  assert.deepEqual(stores.shared.keys(""), ["typed:ship::design", "typed:ship:ab:design"]);
});

test("typing that cannot be stored is held, and known to be at risk", () => {
  const open = tabs();
  const typed = open();
  typed.tab.isOff = open.shared.isOff = true;
  typed.type("hit", { damage: "9" });
  assert.deepEqual([typed.all(), typed.isStored], [{ hit: { damage: "9" } }, false]);
  typed.set("hit", null);
  assert.equal(typed.isStored, true);
});

test("a damaged form gives what can be read, and says so", () => {
  for (const [text, fields] of [["{", null], [json({ version: 2, fields: {} }), null], [json({ version: 1, fields: { a: [], b: "x\ud800" } }), { b: "x\ufffd" }]]) {
    const typed = tabs()(newStore({ "rulebook:typed:ship:a:design": text }));
    assert.deepEqual([typed.in("design"), typed.wasDamaged], [fields, true]);
  }
});

test("a new row comes after the rest, whatever has been removed", () => {
  const fields = withoutRow({ name: "Kite", "racks.1.spaces": "4", "racks.10.spaces": "6", "heavy.30.kind": "Photon" }, "racks.1");
  assert.deepEqual(rowsIn(withRow(fields, "racks", {}), "racks"), [10, 11]);
  assert.equal(withRow(fields, "racks", { load: "XII" }, 10)["racks.10.spaces"], "6");
});

test("the forms that release 2 stored are moved, whole", () => {
  const shared = newStore({
    "rulebook:draft": json({ version: 1, first: "Gold", seed: "7", pasted: "Ship,BPV", ships: [{ player: "1", bpv: "30" }, { player: "2", is_2x: "yes" }] }),
    "rulebook:design:": json({ name: "Kite" }),
    "rulebook:allocation:a": json({ turn: "3", draft: { speed: "20", em: "yes" } }),
  });
  migrateForms(shared);
  const forms = (key) => new Typed({ tab: newStore(), shared }, key).all();
  assert.deepEqual(forms("game"), {
    "fleet-list": { pasted: "Ship,BPV" },
    setup: { first: "Gold", seed: "7", "ships.0.player": "1", "ships.0.bpv": "30", "ships.1.player": "2", "ships.1.is_2x": "yes" },
  });
  assert.deepEqual(forms("ship:"), { design: { name: "Kite" } });
  assert.deepEqual(forms("ship:a"), { "allocation-3": { speed: "20", em: "yes", impulse_hex: "", fire_control: "", cloak: "" } });
  assert.deepEqual(shared.keys("").filter((key) => !key.startsWith("typed:")), []);
});

test("an old form stays where it is if there is no room to move it", () => {
  const store = Object.assign(newStore({ "rulebook:design:a": "{}" }), { isFull: true });
  migrateForms(store);
  assert.deepEqual(store.keys(""), ["design:a"]);
});

const BOOK = { edition: "static", root: "/", publicUrl: "", sentences: { "last-box:no": "", "ew-cap:yes": "" } };

test("house rules belong to a book, which on Binder is known by its launch link", () => {
  const launch = "https://binder.test/v2/x?urlpath=rulebook";
  const keys = [BOOK, { ...BOOK, edition: "served", root: "/user/a/" }, { ...BOOK, publicUrl: launch }, null].map((book) => houseKey(book, "/club/engines.html"));
  assert.deepEqual(keys, ["house:/club/", "house:/user/a/", `house:${launch}`, "house:jupyter"]);
});

test("a book starts from the house rules of earlier releases, and passes over what it lacks or cannot read", () => {
  const store = newStore({ "rulebook:house": json({ version: 1, rules: "Last_Box:no,warp-drive:on" }) });
  assert.deepEqual(storedHouse(store, "house:/", BOOK), { rules: "last-box:no", lacking: ["warp-drive:on"], isShared: true });
  store.write("house:/", json({ version: 1, rules: "default" }));
  assert.deepEqual(storedHouse(store, "house:/", BOOK), { rules: "", lacking: [], isShared: false });
  for (const text of ["{", json({ version: 1, rules: 7 }), json({ version: 2, rules: "" })]) {
    store.write("house:/", text);
    assert.equal(storedHouse(store, "house:/", BOOK), null);
  }
  assert.deepEqual(["", "b:x,default,a:y"].map(normalize), ["default", "a:y,b:x"]);
});

test("the last 20 quizzes keep their places, and a newer release's are left alone", () => {
  const store = newStore();
  const place = (name, at) => ({ name, at, right: 0, length: 4, house: "default" });
  for (let n = 0; n < 25; n++) storeQuizPlace(store, place(`quiz ${n}`, 1));
  storeQuizPlace(store, place("quiz 24", 0));
  assert.deepEqual([quizPlaces(store).length, quizPlaces(store)[0]], [19, place("quiz 23", 1)]);
  const newer = json({ version: 2, places: [place("control", 1)] });
  store.write("quizzes", newer);
  storeQuizPlace(store, place("control", 2));
  assert.deepEqual([quizPlaces(store), store.read("quizzes")], [[], newer]);
  store.write("quizzes", json({ version: 1, places: [null, { ...place("control", 1), right: 2 }] }));
  assert.deepEqual(quizPlaces(store), []);
});
