"""How the release tests reach what has no promised name. When the book's insides move, only this file follows."""

import json
import subprocess
from urllib.parse import parse_qsl

from bs4 import BeautifulSoup

from rulekit import puzzles, ships
from rulekit.lessons import saves as lesson_saves
from rulekit.ships import sharing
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


def puzzle_files():
    return puzzles.files.paths_in(puzzles.files.BOOKS)


def ship_code(design):
    return sharing.to_code(design)


def ship_in_play_code(sheet):
    return sharing.game_to_code(sheet)


def ship_in(code):
    return json.loads(ships.save(sharing.game_from_code(code)))


def saved_lesson(lesson):
    return json.loads(lesson_saves.written(lesson))


def reopened_lesson(saved):
    return saved_lesson(lesson_saves.read(json.dumps(saved)))


def lesson_code(data):
    return lesson_saves.to_code(lesson_saves.read(data))


def lesson_in(code):
    return saved_lesson(lesson_saves.from_code(code))
