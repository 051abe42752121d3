"""How the release tests reach what has no promised name. When the book's insides move, only this file follows."""

import json
import subprocess
from urllib.parse import parse_qsl

from bs4 import BeautifulSoup

from tests.support import BIN
from tests.widgets.reading import ask
from widgets import calculator
from widgets.calculators import registry


def calculators():
    return registry.books()


def linked_inputs(page, name, query):
    """The inputs that a browser gives this calculator, on a served page that was opened with this query."""
    panel = page.select_one(f'[data-name="{name}"]')
    named = {key.removeprefix(f"{name}."): text for key, text in parse_qsl(query, keep_blank_values=True)}
    named.pop("house", None)
    return json.loads(panel["data-given"])["start"] | named


def answer(name, inputs, house):
    """The answer's stressed phrases, its lines, and the text under it. None if the inputs are refused."""
    reply = ask(calculator(name), inputs, house)
    status = BeautifulSoup(reply.get("status", ""), "html.parser")
    if not status.select(".sentence"):
        return None
    lines = status.select("p:not(.other)")
    under = BeautifulSoup("".join(reply["blocks"]).replace("<", " <"), "html.parser")
    stressed = [each.get_text() for line in lines for each in line.select("strong")]
    return stressed, [line.get_text() for line in lines], under.get_text()


def usage(command):
    return subprocess.check_output([BIN / "rulebook", *command.split(), "--help"], text=True)
