"""Talks to the static edition's worker directly, with no page of the book around it."""

import json
import re

from tests.support import fetch

ASK = """async ([address, messages]) => {
  window.worker = new Worker(address, { type: "module" });
  const heard = { replies: [] };
  await new Promise((done, fail) => {
    worker.onmessage = ({ data }) => {
      if (data.failed) fail(data.failed);
      if (data.ready) heard.restored = data.restored;
      if (data.reply) heard.replies.push(data.reply);
      if ("restored" in heard && heard.replies.length === messages.length) done();
    };
    messages.forEach((message) => worker.postMessage(message));
  });
  return JSON.stringify(heard);
}"""


def ask_new_worker(page, url, messages):
    """Gives its `replies`, and whether it was `restored` from a snapshot. It runs on until the next is asked."""
    _, html = fetch(f"{url.replace('club.test', '127.0.0.1')}/engines.html")
    python = json.loads(re.search(r'id="rulebook-site">(.*?)</script>', html)[1])["python"]
    page.goto(f"{url}/licenses.txt")
    return json.loads(
        page.evaluate(ASK, [f"{python['folder']}/python.js?runtime={python['runtime']}", messages])
    )
