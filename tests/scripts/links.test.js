import assert from "node:assert/strict";
import { test } from "node:test";
import { inputsIn, notebookLink, pageAddress, publicAddress, queryFor, setInputs, written } from "../../widgets/static/scripts/links.js";
import { seeded } from "./stores.js";

test("any text comes back from an address as it went in", () => {
  const [roll, letters] = [seeded(1), [..."a1 ,:.&=%+#?/½<\"🚀", "%2C"]];
  for (let n = 0; n < 300; n++) {
    const inputs = { boxes: Array.from({ length: roll(8) }, () => letters[roll(letters.length)]).join("") };
    const { searchParams } = new URL(`https://club.test/engines?${written(queryFor("doubling-mix", inputs))}#doubling-mix`);
    assert.deepEqual(inputsIn(searchParams, "doubling-mix"), inputs);
  }
});

test("the address holds only the inputs that differ, and leaves the rest of it alone", () => {
  const query = new URLSearchParams("drones.by=hp&drones.old=1&drones-more.x=2&step=5&house=last-box:no,ew-cap:yes");
  setInputs(query, "drones", { by: "warhead", spaces: "4,5", kind: "" }, { by: "warhead", spaces: "4", kind: "XII" });
  assert.equal(written(query), "drones-more.x=2&step=5&house=last-box:no,ew-cap:yes&drones.spaces=4,5&drones.kind=");
});

test("a link to a notebook leads to its page in each edition", () => {
  const leads = (href, suffix) => {
    const { page, rest } = notebookLink(href);
    return pageAddress({ page: "engines", suffix }, page, rest);
  };
  assert.deepEqual(
    [leads("tractors.ipynb#repair", ""), leads("tractors.ipynb?a.b=1", ".html"), leads("engines.ipynb#reactors", ".html"), leads("engines.ipynb?a.b=1#c", ""), leads("index.ipynb", "")],
    ["tractors#repair", "tractors.html?a.b=1", "#reactors", "engines?a.b=1#c", "./"],
  );
  assert.equal(notebookLink("https://elsewhere.test/tractors.ipynb"), null);
});

test("a link to share uses the public address, or says who can open it", () => {
  const path = "engines?house=default#reactors";
  for (const [site, here, href, warning] of [
    [{}, "http://club.test/book/play", `http://club.test/book/${path}`, ""],
    [{}, "http://127.0.0.1:8866/play", `http://127.0.0.1:8866/${path}`, "only on this computer"],
    [{ root: "/user/a/book/" }, "https://hub.test/user/a/book/play", `https://hub.test/user/a/book/${path}`, "only for your own account"],
    [{ publicUrl: "https://club.test/2x" }, "http://localhost/play", `https://club.test/2x/${path}`, ""],
    [{ publicUrl: "https://binder.test/v2/x?urlpath=book" }, "http://localhost/play", "https://binder.test/v2/x?urlpath=book%2Fengines%3Fhouse%3Ddefault%23reactors", "afresh"],
  ]) {
    const found = publicAddress({ root: "/", publicUrl: "", ...site }, here, path);
    assert.equal(found.href, href);
    assert.match(found.warning, new RegExp(warning || "^$"));
  }
});
