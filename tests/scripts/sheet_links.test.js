import assert from "node:assert/strict";
import { test } from "node:test";
import { sheetName } from "../../widgets/pages/practice/quiz_places.js";
import { publicAddress } from "../../widgets/static/scripts/links.js";

test("an address that others cannot open says what to do, and the network's takes a local one's place", () => {
  const networkUrl = "http://192.168.1.5:8232/";
  for (const [site, here, href, advice] of [
    [{}, "http://localhost:8232/teach", "http://localhost:8232/room/KQZT", "--host 0.0.0.0"],
    [{}, "http://0.0.0.0:8232/teach", "http://0.0.0.0:8232/room/KQZT", "--host 0.0.0.0"],
    [{ edition: "static" }, "http://127.0.0.1/2x/teach.html", "http://127.0.0.1/2x/room/KQZT", "web host"],
    [{ root: "/user/a/" }, "https://hub.test/user/a/teach", "https://hub.test/user/a/room/KQZT", "rulebook export"],
    [{ networkUrl }, "http://127.0.0.1:8232/teach", `${networkUrl}room/KQZT`, ""],
    [{ networkUrl }, "http://club.test/teach", "http://club.test/room/KQZT", ""],
  ]) {
    const found = publicAddress({ root: "/", publicUrl: "", networkUrl: "", edition: "served", ...site }, here, "room/KQZT");
    assert.deepEqual([found.href, found.isReachable], [href, !advice]);
    assert.match(found.warning, new RegExp(advice || "^$"));
  }
});

test("a sheet on rules has a name of its own, and one on chapters keeps the name that is stored", () => {
  const name = (subjects) => sheetName({ seed: "1", count: "8", ...subjects });
  assert.equal(name({ chapters: "tractors,drones" }), "quiz.seed=1&quiz.count=8&quiz.chapters=drones%2Ctractors&quiz.version=1&quiz.edition=1");
  assert.equal(name({ rules: "repair,cloak" }), name({ rules: "cloak,repair" }));
  assert.equal(new Set([{}, { chapters: "tractors" }, { rules: "tractors" }, { rules: "cloak" }].map(name)).size, 4);
});
