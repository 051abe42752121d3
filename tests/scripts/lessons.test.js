import assert from "node:assert/strict";
import { test } from "node:test";
import { hashOf, linkedStep, routeIn, withLinkedInputs } from "../../widgets/pages/slides/routes.js";
import { askedIn, missedRules, questionKey, worksheetOn } from "../../widgets/pages/slides/results.js";
import { NEW_LESSON, LessonStore, editable } from "../../widgets/pages/slides/lesson_store.js";
import { Store } from "../../widgets/static/scripts/storage.js";
import { newStore } from "./stores.js";

const [CLOAK, DRONES] = [{ kind: "rule", id: "cloak" }, { kind: "rule", id: "drones" }];
/** @type {(lessons: LessonStore, id: string) => unknown} */
const slidesOf = (lessons, id) => editable(lessons.read(id))?.slides;

test("slides from two tabs go into one lesson, and a double tap adds one", () => {
  const store = newStore();
  const [one, other] = [new LessonStore(store), new LessonStore(store)];
  const { id } = one.add(CLOAK);
  assert.deepEqual(other.add(DRONES), { id, outcome: "added", number: 2 });
  assert.deepEqual(one.add(DRONES), { id, outcome: "repeated", number: 2 });
  assert.deepEqual(slidesOf(one, id), [CLOAK, DRONES]);
});

for (const text of ["{", NEW_LESSON.replace('"version":1', '"version":2'), NEW_LESSON.replace("[]", "[7]")]) {
  test(`a lesson that cannot be read is left as it is: ${text}`, () => {
    const lessons = new LessonStore(newStore());
    lessons.write("old", text);
    lessons.change("old", (lesson) => lesson.slides.push(CLOAK));
    const { id } = lessons.add(CLOAK);
    assert.equal(lessons.read("old"), text);
    assert.deepEqual([slidesOf(lessons, id), lessons.chosen()], [[CLOAK], id]);
  });
}

test("nothing is added that would make the lesson unreadable", () => {
  const lessons = new LessonStore(newStore());
  assert.equal(lessons.add({ kind: "calculator", id: "batteries", inputs: { capacities: "6,".repeat(201) } }).outcome, "too long");
  const outcomes = Array.from({ length: 61 }, (_, n) => lessons.add(n % 2 ? CLOAK : DRONES).outcome);
  assert.deepEqual(outcomes.slice(59), ["added", "full"]);
});

test("with no storage, adding says so, and an edited lesson lasts for the page", () => {
  const lessons = new LessonStore(new Store(() => { throw new Error("off"); }));
  assert.equal(lessons.add(CLOAK).outcome, "unsaved");
  const id = lessons.create(NEW_LESSON);
  lessons.change(id, (lesson) => lesson.slides.push(DRONES));
  assert.deepEqual([lessons.ids(), slidesOf(lessons, id)], [[id], [DRONES]]);
});

test("a lesson that is opened twice is kept once, and two damaged ones are not twins", () => {
  const lessons = new LessonStore(newStore());
  lessons.write("old", "{");
  assert.equal(lessons.create(NEW_LESSON), lessons.create(NEW_LESSON));
  assert.equal(lessons.ids().length, 2);
});

test("an address names a lesson and a slide", () => {
  const route = /** @type {const} */ ({ from: "lesson", name: "día-1", slide: 3 });
  assert.deepEqual(routeIn(hashOf(route)), route);
  assert.deepEqual(routeIn("#copy=eN-_&slide=x"), { from: "copy", name: "eN-_", slide: 1 });
  assert.equal(routeIn("#text"), null);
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

test("a worksheet on the missed rules asks about each, but is never longer than a worksheet can be", () => {
  const countFor = (/** @type {number} */ rules) => worksheetOn(Array(rules).fill("cloak"), { usual_sheet: { count: "8" }, most_questions: 40 }).count;
  assert.deepEqual([2, 12, 45].map(countFor), ["8", "12", "40"]);
});

test("a question that is asked twice, or in another lesson, has results of its own", () => {
  const slides = [CLOAK, DRONES, CLOAK];
  assert.equal(new Set([questionKey("ours", slides, 0), questionKey("ours", slides, 2), questionKey("theirs", slides, 0)]).size, 3);
});
