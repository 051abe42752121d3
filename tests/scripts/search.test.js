import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { searchOf } from "../../widgets/app/site/static/search.js";
import { hitsOf, remarkOn } from "../../widgets/app/site/static/search_results.js";

const { index, answers } = JSON.parse(execFileSync(process.env.PYTHON ?? "python3", ["-m", "tests.scripts.search_answers"], { maxBuffer: 2 ** 26 }));
const find = searchOf(index);
const hits = (query, house = "default") => hitsOf(find(query, house), { page: "index", suffix: ".html" });
const plain = (pieces) => pieces.map(({ text }) => text).join("");

test("the browser finds what Python finds", () => {
  assert.ok(answers.length > 500);
  for (const [query, expected] of answers) {
    const { hits: entries, unknown, guesses, weak } = find(query, "default");
    assert.deepEqual([entries.map(({ id }) => id), unknown, guesses, weak], expected, query);
  }
});

test("it says when it is unsure", () => {
  for (const [query, remark, tone] of [
    ["what is an SO", "best matches", "visually-hidden"],
    ["what is the", "Add a word", "hint"],
    ["claok", "“cloak”", "hint"],
    ["J4.815", "“J4.815”", "doubt"],
    ["D7.5", "not in these rules", "doubt"],
    ["turn mode", "weak", "doubt"],
  ]) {
    const said = remarkOn(find(query, "default"), hits(query).length);
    assert.ok(said.text.includes(remark), said.text);
    assert.equal(said.tone, tone, query);
  }
});

test("no place is offered twice", () => {
  const query = "best load for a rack";
  assert.equal(hits(query).filter(({ href }) => href === "drones.html#drone-load").length, 1);
  assert.ok(hits(query).length < find(query, "default").hits.length);
});

test("results follow the house rules, however a link spells them", () => {
  for (const [house, answer] of [["default", "The defender wins a tied"], ["Flagship-Ties:reroll", "is rolled again"]]) {
    const found = hits("Who wins a tied flagship contest?", house).filter(({ href }) => /#flagship(-ties)?$/.test(href));
    assert.deepEqual(found.map(({ passage }) => plain(passage).includes(answer)), [true, true], house);
  }
});

test("the words that matched are marked, and only those", () => {
  const [{ title }] = hits("doubled engines");
  assert.deepEqual([plain(title), title.filter(({ isMatch }) => isMatch).map(({ text }) => text)], ["Engine doubling", ["Engine", "doubling"]]);
});
