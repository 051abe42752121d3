"""A teacher and phones without a browser: the same requests that host.js and follow.js send."""

import json
import uuid

from tests.support import fetch

SUM = {"kind": "words", "title": "A sum", "text": "What is 1,000 + 234?", "answer": "1,234"}
DOUBLING = {"kind": "calculator", "id": "engine-doubling", "inputs": {"boxes": "11", "times": "4"}}
"""11 + 11 + 10 + 8 + 5 makes 45 energy."""


def showing(slide=SUM, phase="posed", number=1, house="default", name=None):
    slide = None if phase == "ended" else slide
    return {
        "lesson": "A first lesson",
        "name": name or str(number),
        "number": number,
        "total": 5,
        "slide": slide,
        "house": house,
        "phase": phase,
    }


class Client:
    def __init__(self, url):
        self.url, self.since = url, 0
        self.headers = {"Cookie": f"rulebook-reader={uuid.uuid4().hex}", "Content-Type": "application/json"}

    def post(self, action, **message):
        """The reply, which has `trouble` if the request was refused."""
        body = json.dumps({"since": self.since, **message}).encode()
        status, text = fetch(f"{self.url}/api/rooms/{action}", "POST", self.headers, body)
        reply = json.loads(text)
        assert (status == 200) == ("trouble" not in reply)
        self.since = reply.get("version", self.since)
        return reply


class Teacher(Client):
    def __init__(self, url):
        super().__init__(url)
        self.key, self.moves, self.code, self.tallies = uuid.uuid4().hex, 0, "", {}

    def ask(self, action, **message):
        reply = self.post(action, **{"key": self.key, **message})
        self.code = reply.get("code", self.code)
        self.tallies |= {tally["number"]: tally for tally in reply.get("tallies", [])}
        return reply

    def move(self, action, shown):
        self.moves += 1
        return self.ask(action, showing=shown, tab="light", move=self.moves)

    def show(self, *arguments, action="show", **options):
        """Returns once the slide has been worked out."""
        shown = showing(*arguments, **options)
        self.tallies.pop(shown["number"], None)
        assert "trouble" not in self.move(action, shown)
        self.tally(shown["number"])
        return self

    def open(self, *arguments, **options):
        return self.show(*arguments, action="open", **options)

    def tally(self, number=1, **wanted):
        """Waits for a tally of that slide with these figures."""
        for _ in range(200):
            if number in self.tallies and wanted.items() <= self.tallies[number].items():
                return self.tallies[number]
            assert self.ask("tally", waits=True)["tallies"], f"{wanted} never came: {self.tallies}"
        raise AssertionError(f"{wanted} never came")


class Phone(Client):
    def __init__(self, url, code):
        super().__init__(url)
        self.code, self.question = code, ""

    def view(self, waits=False):
        reply = self.post("view", code=self.code, waits=waits)
        self.question = reply.get("question", self.question)
        return reply

    def guess(self, text):
        if not self.question:
            self.view()
        return self.post("guess", code=self.code, question=self.question, text=text)
