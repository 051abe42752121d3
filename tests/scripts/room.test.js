import assert from "node:assert/strict";
import { test } from "node:test";
import { followRoom } from "../../widgets/pages/room/follow.js";
import { hostRoom } from "../../widgets/pages/room/host.js";

const aMoment = () => new Promise((resolve) => setImmediate(resolve));

/** A server that the test answers by hand, and a clock that it turns. */
function server(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  let waiting = [];
  return {
    fetch: (address, { body, signal }) => new Promise((resolve, reject) => {
      const request = { action: address.replace("/book/api/rooms/", ""), message: JSON.parse(body), resolve, reject };
      waiting.push(request);
      signal.addEventListener("abort", () => {
        waiting = waiting.filter((each) => each !== request);
        reject(new Error("aborted"));
      });
    }),
    waiting: () => waiting.map(({ action }) => action),
    /** With no reply, the connection fails. Gives what was sent. */
    async answer(action, reply) {
      await aMoment();
      const request = waiting.find((each) => each.action === action);
      assert.ok(request, `no ${action} was sent`);
      waiting = waiting.filter((each) => each !== request);
      if (reply) request.resolve({ ok: !reply.trouble, text: async () => (typeof reply === "string" ? reply : JSON.stringify(reply)) });
      else request.reject(new TypeError("Failed to fetch"));
      await aMoment();
      return request.message;
    },
    async wait(milliseconds = 3000) {
      t.mock.timers.tick(milliseconds);
      await aMoment();
    },
  };
}

const slide = (number, phase = "posed") => ({ number, phase });
const report = (version, ...numbers) => ({ code: "BCDFG", version, tallies: numbers.map((number) => ({ number })) });
const refusal = (trouble, reason = "") => ({ trouble, reason });

function host(t) {
  const [net, states, tallies] = [server(t), [], []];
  const listeners = { tallied: ({ number }) => tallies.push(number), changed: (...state) => states.push(state.join(" ").trim()) };
  return { net, states, tallies, room: hostRoom("/book/", "key", listeners, net.fetch) };
}

async function opened(t) {
  const made = host(t);
  const opening = made.room.open(slide(1));
  assert.equal(made.room.code(), "");
  await made.net.answer("open", report(1, 1));
  await opening;
  return made;
}

test("an open room has a code, and hears each tally once even when replies cross", async (t) => {
  const { net, room, states, tallies } = await opened(t);
  room.show(slide(2));
  await net.answer("show", report(3, 1, 2));
  assert.equal((await net.answer("tally", report(2, 1))).since, 1);
  assert.equal((await net.answer("tally", report(4, 2))).since, 3);
  assert.deepEqual([room.code(), states, tallies], ["BCDFG", ["open"], [1, 1, 2, 2]]);
});

test("a clicker held down sends the latest move, and names the reveals that it passed", async (t) => {
  const { net, room } = await opened(t);
  [slide(2), slide(2, "revealed"), slide(3), slide(4)].forEach(room.show);
  await net.answer("show", report(2));
  const { showing, revealed, move } = await net.answer("show", report(3));
  assert.deepEqual([showing, revealed, move, net.waiting()], [slide(4), [2], 5, ["tally"]]);
});

test("a move is tried until the server is back, whatever a proxy says or a silence lasts", async (t) => {
  const { net, room, states } = await opened(t);
  room.show(slide(2));
  await net.answer("show", "<h1>502 Bad Gateway</h1>");
  await net.wait();
  await net.wait(8000);
  await net.wait();
  assert.deepEqual((await net.answer("show", report(2))).showing, slide(2));
  assert.deepEqual(states, ["open", "unreachable", "open"]);
});

test("after a restart the room is gone, and stays so until the teacher opens it", async (t) => {
  const { net, room, states, tallies } = await opened(t);
  await net.answer("tally");
  await net.wait();
  assert.equal((await net.answer("tally", refusal("gone"))).waits, false);
  await net.wait();
  assert.deepEqual(net.waiting(), []);
  room.open(slide(3));
  await net.answer("open", report(1, 3));
  assert.deepEqual([states, tallies, net.waiting()], [["open", "unreachable", "gone", "open"], [1, 3], ["tally"]]);
});

test("a move made while an opening is lost still opens the room", async (t) => {
  const { net, room, states } = host(t);
  room.open(slide(1));
  room.show(slide(2));
  await net.answer("open");
  assert.deepEqual((await net.answer("open", refusal("full", "No more rooms."))).showing, slide(2));
  await net.wait();
  assert.deepEqual([states, net.waiting()], [["unreachable", "refused No more rooms."], []]);
});

test("resuming never opens a room, and a tab that only listens sends no move", async (t) => {
  const { net, room, states } = host(t);
  room.resume(slide(1));
  await net.answer("resume", refusal("gone"));
  room.resume(slide(1));
  await net.answer("resume", report(1, 4));
  await net.answer("tally", report(2, 5));
  assert.deepEqual([states, net.waiting()], [["gone", "open"], ["tally"]]);
  room.stop();
  room.show(slide(2));
  await net.wait();
  assert.deepEqual(net.waiting(), []);
});

test("closing waits for an opening on its way, tries again, and brings the last tally", async (t) => {
  const { net, room, tallies } = host(t);
  room.open(slide(1));
  room.close();
  await aMoment();
  assert.deepEqual(net.waiting(), ["open"]);
  await net.answer("open", report(1));
  await net.answer("close");
  await net.wait();
  await net.answer("close", report(2, 1));
  assert.deepEqual([tallies, net.waiting()], [[1], []]);
});

const view = (version, question, guess = "") => ({ version, question, guess, phase: "posed", form: "<form>" });

async function following(t) {
  const made = { net: server(t), state: null };
  made.room = followRoom("/book/", "BCDFG", (state) => (made.state = state), made.net.fetch);
  made.room.follow();
  await made.net.answer("view", view(1, "first"));
  await made.net.wait(200);
  return made;
}

test("a phone's guess that was held up still names the question that it was for", async (t) => {
  const phone = await following(t);
  phone.room.guess("7");
  await phone.net.answer("guess");
  await phone.net.wait();
  await phone.net.answer("view", view(2, "second"));
  assert.equal((await phone.net.answer("guess", refusal("late", "Too late."))).question, "first");
  assert.deepEqual([phone.state.refusal, phone.state.isSending, phone.state.trouble], ["Too late.", false, null]);
});

test("a phone keeps the newer of two replies that cross, and asks nothing while it rests", async (t) => {
  const phone = await following(t);
  phone.room.guess("7");
  await phone.net.answer("view", view(3, "second"));
  await phone.net.answer("guess", view(2, "first", "7"));
  assert.equal(phone.state.view.question, "second");
  phone.room.rest();
  await phone.net.wait();
  assert.deepEqual(phone.net.waiting(), []);
});

for (const [trouble, resent] of [["gone", ["guess"]], ["closed", []]]) {
  test(`a phone sends ${resent.length} guesses again when a room that was ${trouble} reopens`, async (t) => {
    const phone = await following(t);
    phone.room.guess("7");
    await phone.net.answer("guess", view(2, "first", "7"));
    await phone.net.answer("view", refusal(trouble));
    await phone.net.wait();
    await phone.net.answer("view", view(9, "first"));
    assert.deepEqual(phone.net.waiting(), resent);
  });
}
