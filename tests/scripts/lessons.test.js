import assert from "node:assert/strict";
import { test } from "node:test";
import { hashOf, linkedStep, placeIn, withLinkedInputs } from "../../widgets/pages/slides/places.js";
import { askedIn, missedRules, questionKey } from "../../widgets/pages/slides/results.js";
import { NEW_LESSON, Shelf, editable } from "../../widgets/pages/slides/stored.js";
import { Store } from "../../widgets/static/scripts/storage.js";
import { newStore } from "./stores.js";

const [CLOAK, DRONES] = [{ kind: "rule", id: "cloak" }, { kind: "rule", id: "drones" }];
/** @type {(shelf: Shelf, id: string) => unknown} */
const slidesOf = (shelf, id) => editable(shelf.read(id))?.slides;

test("slides from two tabs go into one lesson, and a double tap adds one", () => {
  const store = newStore();
  const [one, other] = [new Shelf(store), new Shelf(store)];
  const { id } = one.add(CLOAK);
  assert.deepEqual(other.add(DRONES), { id, outcome: "added", number: 2 });
  assert.deepEqual(one.add(DRONES), { id, outcome: "repeated", number: 2 });
  assert.deepEqual(slidesOf(one, id), [CLOAK, DRONES]);
});

for (const text of ["{", NEW_LESSON.replace('"version":1', '"version":2'), NEW_LESSON.replace("[]", "[7]")]) {
  test(`a lesson that cannot be read is left as it is: ${text}`, () => {
    const shelf = new Shelf(newStore());
    shelf.write("old", text);
    shelf.change("old", (lesson) => lesson.slides.push(CLOAK));
    const { id } = shelf.add(CLOAK);
    assert.equal(shelf.read("old"), text);
    assert.deepEqual([slidesOf(shelf, id), shelf.chosen()], [[CLOAK], id]);
  });
}

test("nothing is added that would make the lesson unreadable", () => {
  const shelf = new Shelf(newStore());
  assert.equal(shelf.add({ kind: "calculator", id: "batteries", inputs: { capacities: "6,".repeat(201) } }).outcome, "too long");
  const outcomes = Array.from({ length: 61 }, (_, n) => shelf.add(n % 2 ? CLOAK : DRONES).outcome);
  assert.deepEqual(outcomes.slice(59), ["added", "full"]);
});

test("with no storage, adding says so, and an edited lesson lasts for the page", () => {
  const shelf = new Shelf(new Store(() => { throw new Error("off"); }));
  assert.equal(shelf.add(CLOAK).outcome, "unsaved");
  const id = shelf.keep(NEW_LESSON);
  shelf.change(id, (lesson) => lesson.slides.push(DRONES));
  assert.deepEqual([shelf.ids(), slidesOf(shelf, id)], [[id], [DRONES]]);
});

test("a lesson that is opened twice is kept once, and two damaged ones are not twins", () => {
  const shelf = new Shelf(newStore());
  shelf.write("old", "{");
  assert.equal(shelf.keep(NEW_LESSON), shelf.keep(NEW_LESSON));
  assert.equal(shelf.ids().length, 2);
});

test("an address names a lesson and a slide", () => {
  const place = /** @type {const} */ ({ from: "lesson", name: "día-1", slide: 3 });
  assert.deepEqual(placeIn(hashOf(place)), place);
  assert.deepEqual(placeIn("#copy=eN-_&slide=x"), { from: "copy", name: "eN-_", slide: 1 });
  assert.equal(placeIn("#text"), null);
});

test("a link to a lesson's step finds its slide, and brings its own figures", () => {
  const query = new URLSearchParams("cloak.distance=4&present=cloak&lesson=hide-and-seek-2");
  assert.deepEqual(linkedStep(query, { "hide-and-seek": [3, 5] }), { from: "lesson", name: "hide-and-seek", slide: 5 });
  const slide = { kind: "calculator", id: "cloak", inputs: { distance: "2" } };
  const lesson = { format: "", version: 1, title: "", slides: [slide, slide] };
  assert.deepEqual(withLinkedInputs(lesson, 2, query).slides, [slide, { ...slide, inputs: { distance: "4" } }]);
});

test("a question is missed if fewer than two in three were right, however it is reworded or moved", () => {
  const slides = ["a", "b", "c", "d"].map((id) => ({ kind: "puzzle", id }));
  const results = Object.fromEntries([[3, 2], [2, 1], [5, 0]].map(([answered, right], n) => [questionKey("ours", slides, n), { answered, right }]));
  const edited = [slides[3], { ...slides[2], prompt: "New" }, slides[1], slides[0]];
  const asked = askedIn("ours", edited, edited.map(({ id }) => ({ title: id, rules: [id, "shared"] })), results);
  assert.deepEqual(asked.map(({ number, isMissed }) => [number, isMissed]), [[2, true], [3, true], [4, false]]);
  assert.deepEqual(missedRules(asked), ["c", "shared", "b"]);
});

test("a question that is asked twice, or in another lesson, has results of its own", () => {
  const slides = [CLOAK, DRONES, CLOAK];
  assert.equal(new Set([questionKey("ours", slides, 0), questionKey("ours", slides, 2), questionKey("theirs", slides, 0)]).size, 3);
});
