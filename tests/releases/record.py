"""`python -m tests.releases.record N` writes down what release N promises, in a new folder that is never rewritten.

The figures are what that release gave, so they show a change and not an error. Other tests show that they are right.

- `names.json`: every name that its manual promised. `calls.json`: what sample calls of them gave.
- `calculators.json`: each calculator's page, start values and choices, and links as the address bar held them.
  A link has its stressed figures and its sentence's other figures, or null if it was refused.
- `game-*.json` and `ship-*.json`: saves. `games.json` and `ships.json`: how each stood, at places in its log.
- `puzzles.json`: each puzzle's file and par. `lessons.json`: each ready lesson, as a teacher's saved copy of it.
- `codes.json`: the codes in links that hold a ship or a lesson, and what each holds.
- `questions.json`: the practice questions. `questions.py` says what they are held to.
- `anchors.json`, `house-rules.json`, `workbook.json`, `command.json`: each page's anchors, each reading, the
  workbook's cells, and each command's arguments.
"""

import dataclasses
import inspect
import json
import re
import sys
from enum import Enum
from pathlib import Path
from urllib.parse import urlencode

from bs4 import BeautifulSoup

from rulekit import HouseRules, book, canisters, puzzles, ships
from tests import names
from tests.releases import facts, play, questions, reaching
from tests.support import ROOT, fetch, rulebook

CALLS = [
    "puzzles.find('two-walls').attempt(puzzles.find('two-walls').solution).solved",
    "[each.rule for each in practice.questions(1, 2, rules=['cloak'])]",
    "canisters.read_fleet_list('Ship,Side,BPV\\nTern,1,90\\nPike,1,80\\nCod,2,175', {2: False}).total(1)",
    "[each.rule for each in ships.Sheet.start(ships.EXAMPLES['corsair']).play(ships.events.Allocate("
    "ships.Allocation(cloak=True))).cautions(ships.events.FirePhaser('Phaser-2'))]",
]
"""Those of names that the release before lacked."""
FIELDS = {
    "rulekit.ships:Form": "allocation supply spent spare sources uses problems",
    "rulekit.puzzles:Puzzle": "id title goal position hint idea rules house par solution trap",
    "rulekit.puzzles:Attempt": "orders reply solved score log failure",
}


def promised_names():
    events = [
        f"{module.__name__}:events.{kind.__name__}"
        for module in (canisters, ships)
        for kind in module.events.TYPES.values()
    ]
    found = {}
    for name in names.every_public_name() + events:
        each, parameters = names.find(name), names.parameters(name)
        if inspect.isclass(each) and issubclass(each, Enum):
            found[name] = {"members": {member.name: member.value for member in each}}
        elif name in FIELDS:
            found[name] = {"fields": FIELDS[name].split()}
        else:
            found[name] = {} if parameters is None else {"arguments": facts.arguments(parameters)}
    return found


def figures(name, inputs, house):
    if not (answer := reaching.answer(name, inputs, house)):
        return None
    stressed, lines, _ = answer
    headline = facts.headline(stressed)
    return [headline, [each for each in dict.fromkeys(facts.figures(lines[0])) if each not in headline]]


def links(name, definition, start):
    """The start, each example, each input changed alone, and each house rule that bears on it."""
    changes = [{key: each} for key, declared in definition.inputs.items() for each in declared.samples()[-1:]]
    houses = [
        f"{switch.id}:{reading.id}"
        for switch in book.switches()
        if definition.takes_house and definition.rule in switch.rules
        for reading in switch.readings[1:]
    ]
    found = {}
    for values in {}, *definition.examples.values(), *changes:
        texts = start | {key: definition.inputs[key].write(each) for key, each in values.items()}
        query = {f"{name}.{key}": text for key, text in texts.items() if text != start[key]}
        found[urlencode(query, safe=",")] = figures(name, texts, "default")
    return found | {f"house={house}": figures(name, start, house) for house in houses}


def calculators(pages):
    found = {}
    for name, each in reaching.calculators().items():
        start = reaching.linked_inputs(pages[each.page_id], name, "")
        choices = {
            key: [
                text
                for text in map(declared.write, declared.samples())
                if figures(name, start | {key: text}, "")
            ]
            for key, declared in each.inputs.items()
            if hasattr(declared, "options")
        }
        found[name] = {
            "page": each.page_id,
            "start": start,
            "choices": choices,
            "links": links(name, each, start),
        }
    return found


def anchors(pages):
    """Rule ids and calculator ids are the permanent ones."""
    permanent = {*(rule.id for rule in book.rules()), *reaching.calculators()}
    return {
        name: sorted({tag["id"] for tag in page.select("[id]")} & permanent) for name, page in pages.items()
    }


def house_rules():
    texts = [f"{switch.id}:{reading.id}" for switch in book.switches() for reading in switch.readings]
    fields = {text: text.partition(":")[0].replace("-", "_") for text in texts}
    return {
        text: {field: dataclasses.asdict(HouseRules.parse(text))[field]} for text, field in fields.items()
    }


def workbook():
    cells = json.loads((ROOT / "notebooks/workbook.ipynb").read_bytes())["cells"]
    return ["".join(each["source"]) for each in cells if each["cell_type"] == "code"]


def command():
    return {
        name: sorted(set(re.findall(r"--[\w-]+", reaching.usage(name)))) for name in ("", "lab", "export")
    }


def puzzle_files():
    """The book's own stand in for a club's, since they use every kind of step."""
    pars = {each.id: str(each.par) for each in puzzles.catalog()}
    files = dict(zip(pars, reaching.puzzle_files(), strict=True))
    return {name: {"file": files[name].read_text("utf-8"), "par": pars[name]} for name in pars}


def link_codes():
    """A link's code, with the save that it holds."""
    sheet = play.sheets()["ship-raider"].at(6)
    codes = {"ship": reaching.ship_code(sheet.design), "ship in play": reaching.ship_in_play_code(sheet)}
    found = {name: {"code": code, "holds": reaching.ship_in(code)} for name, code in codes.items()}
    code = reaching.lesson_code((ROOT / "tests/saves/lesson-1.json").read_bytes())
    return found | {"lesson": {"code": code, "holds": reaching.lesson_in(code)}}


def record(folder):
    def write(name, found):
        """With one entry to a line."""
        compact = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
        if isinstance(found, dict):
            text = (
                "{\n" + ",\n".join(f"{compact(key)}:{compact(each)}" for key, each in found.items()) + "\n}"
            )
        else:
            text = "[\n" + ",\n".join(map(compact, found)) + "\n]"
        (folder / f"{name}.json").write_text(f"{text}\n", "utf-8")

    def saves(histories, save, standing, places):
        found = {}
        for name, history in histories.items():
            (folder / f"{name}.json").write_text(save(history), "utf-8")
            stood = {place: standing(history.at(place).state) for place in places(history)}
            found[f"releases/{folder.name}/{name}.json"] = stood
        return found

    def halves(game):
        return len(game.events) // 2, len(game.events)

    def turn_ends(sheet):
        return [*(n for n, each in enumerate(sheet.events) if each.type == "end-turn"), len(sheet.events)]

    with rulebook() as server:
        ids = [each.id for each in book.chapters() + book.pages()]
        pages = {name: BeautifulSoup(fetch(f"{server.url}/{name}")[1], "html.parser") for name in ids}
    folder.mkdir()
    write("names", promised_names())
    write("calls", {call: facts.called(call) for call in CALLS})
    write("anchors", anchors(pages))
    write("calculators", calculators(pages))
    write("house-rules", house_rules())
    write("workbook", workbook())
    write("command", command())
    write("puzzles", puzzle_files())
    write("codes", link_codes())
    write("lessons", {each.id: reaching.saved_lesson(each) for each in book.lessons()})
    write("questions", questions.record())
    write("games", saves(play.games(), canisters.save, facts.game_standing, halves))
    write("ships", saves(play.sheets(), ships.save, facts.ship_standing, turn_ends))


if __name__ == "__main__":
    record(Path(__file__).with_name(sys.argv[1]))
