import assert from "node:assert/strict";
import { test } from "node:test";
import { Answers } from "../../widgets/pages/calculator/answers.js";
import { Connection } from "../../widgets/static/scripts/connection.js";
import { latestOnly } from "../../widgets/static/scripts/latest.js";
import { aMoment } from "./stores.js";

function transport() {
  const made = { sent: [], send: (message) => made.sent.push(message), on: (_, listener) => (made.deliver = listener) };
  return made;
}

test("a request waits for Python, goes alone, and can be sent again without being answered twice", async () => {
  const [connection, python, replies] = [new Connection(), transport(), []];
  for (const n of [1, 2]) connection.ask({ n }).then((reply) => replies.push(reply));
  await aMoment();
  connection.connect(python);
  connection.sendAgain();
  assert.deepEqual(python.sent.map(({ request }) => request.n), [1, 1]);
  for (const { serial } of [...python.sent]) {
    python.deliver({ serial, reply: "one" });
    await aMoment();
  }
  assert.deepEqual([replies, python.sent.at(-1).request, connection.isWaiting], [["one"], { n: 2 }, true]);
});

test("progress and pushes are not replies", async () => {
  const [connection, python, heard] = [new Connection(), transport(), []];
  Object.assign(connection, { onProgress: (...all) => heard.push(all), onPush: (pushed) => heard.push(pushed) });
  connection.connect(python);
  connection.ask({});
  await aMoment();
  python.deliver({ serial: python.sent[0].serial, progress: [5, 9] });
  python.deliver({ push: { house: "ew-cap:yes" } });
  assert.deepEqual([heard, connection.isWaiting], [[[5, 9], { house: "ew-cap:yes" }], true]);
});

test("a request of over 4 MB is refused, and not sent", async () => {
  const [connection, python] = [new Connection(), transport()];
  connection.connect(python);
  const { reason } = await connection.ask({ text: "é".repeat(2 ** 21) });
  assert.match(reason, /4 MB/);
  assert.deepEqual(python.sent, []);
});

test("however many calls come during a job, it runs once more, for the last", async () => {
  let value = 0;
  const seen = [];
  const job = latestOnly(async (isOutdated) => {
    const asked = value;
    await aMoment();
    seen.push([asked, isOutdated()]);
  });
  while (++value < 50) job.run();
  await job.run();
  assert.deepEqual(seen, [[1, true], [50, false]]);
});

test("a job that has failed can run again", async () => {
  const outcomes = [() => Promise.reject(new Error("planted")), () => Promise.resolve()];
  const job = latestOnly(() => outcomes.shift()());
  await assert.rejects(job.run(), /planted/);
  await job.run();
  assert.deepEqual(outcomes, []);
});

test("a calculator keeps its last three answers, by inputs and house rules, and a club's keeps none", async () => {
  const request = (boxes, house = "default") => ({ house, inputs: { boxes }, changed: ["boxes"] });
  for (const [mayKeep, asked, known] of [[true, ["1+", "2+", "3", "3+", "4"], [2, 3, 4]], [false, ["1+", "2+", "3+"], []]]) {
    const sent = [];
    const python = { ask: async ({ inputs, changed }) => sent.push(inputs.boxes + "+".repeat(changed.length)) && { inputs } };
    const answers = new Answers(python, mayKeep);
    for (const [how, boxes] of [["ask", 1], ["ask", 2], ["askAhead", 3], ["ask", 3], ["askAhead", 2], ["askAhead", 4]]) await answers[how](request(boxes));
    assert.deepEqual([sent, [1, 2, 3, 4].flatMap((boxes) => answers.known(request(boxes))?.inputs.boxes ?? [])], [asked, known]);
    assert.equal(answers.known(request(4, "last-box:no")), undefined);
  }
});
