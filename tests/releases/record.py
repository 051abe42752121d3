"""`python -m tests.releases.record N` writes down what release N promises, in a new folder that is never rewritten.

The figures are what that release gave, so they show a change and not an error. Other tests show that they are right.
"""

import contextlib
import hashlib
import json
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

from rulekit import HouseRules, RuleError, book, canisters, practice, ships
from rulekit.ships import events
from tests.releases import facts, reaching
from tests.support import ROOT
from widgets.core import definitions

HOUSES = ["default", ",".join(f"{each.id}:{each.readings[-1].id}" for each in book.switches())]
KEPT = "turn shields lost battery capacitor heavy racks internals sensor deck_crews het_bonuses"


def names():
    found = [
        *facts.documented(),
        *(f"rulekit.ships:events.{each.__name__}" for each in events.TYPES.values()),
    ]
    written = facts.documented()
    return {
        name: facts.arguments(facts.promised(name)) if written.get(name, True) else None for name in found
    }


def stressed(name, inputs, house):
    answer = reaching.answer(name, inputs, house)
    return answer and facts.headline(answer[0])


def calculators():
    """Each one's page, and its start, its examples and each input's last sample, with the figures that they give."""
    found = {}
    for name, each in definitions.books().items():
        changes = [{key: last} for key, declared in each.inputs.items() for last in declared.samples()[-1:]]
        links = [[each.texts(values), "default"] for values in [{}, *each.examples.values(), *changes]]
        links += [[each.texts({}), HOUSES[1]]] * each.takes_house
        found[name] = {"page": each.page_id, "links": [[*link, stressed(name, *link)] for link in links]}
    return found


def worksheet(topic, house, edition):
    sheet = practice.questions(1, 40, [topic], HouseRules.parse(house), edition=edition)
    rows = [[each.rule, each.prompt, str(each.answer), each.choices] for each in sheet]
    return hashlib.sha256(json.dumps(rows).encode()).hexdigest()[:12]


def standing(sheet):
    kept = {name: getattr(sheet.state, name) for name in KEPT.split()}
    mounts = [[each.fitting.system, each.actions_left] for each in sheet.state.mounts]
    forms = [[form.supply, form.spent] for form in sheet.forms]
    return facts.plain(kept | {"lost": sorted(kept["lost"]), "mounts": mounts, "forms": forms})


def flown(design):
    """Seeded play that tries every type of event, and keeps what is legal."""
    dice, sheet = Random(design.name), ships.Sheet.start(design)
    for turn in range(4):
        group = dice.choice(list(design.groups))
        form = {
            "speed": 5,
            "tractor": 2 * bool(design.tractors),
            "transporters": len(design.transporters[:1]),
        }
        tries = [
            events.Swap(1, 1),
            events.Allocate(ships.Allocation(**form, doublings=[int(design.can_double and turn == 1)])),
            events.FirePhaser("Phaser-1"),
            events.FireHeavy(1),
            events.Launch(1, "XII"),
            events.Tractor(turn),
            events.Transport(),
            events.Reserve("ecm", 1),
            events.Hit(facing := dice.randint(1, 6), dice.randint(30, 45)),
            events.Damage(group, 1),
            events.OtherInternals(1),
            events.RepairShield(facing),
            *[events.Repair(group, 1)] * (turn % 2),
            events.Adjust(5, 2),
            events.Internals(1),
            events.HetBonus(),
            *[events.Refit(replace(design, shields=[41] * 6))] * (turn == 2),
            events.EndTurn(),
        ]
        for event in tries:
            with contextlib.suppress(RuleError):
                sheet = sheet.play(event)
    return sheet.undo()


def record(folder):
    def write(name, found):
        lines = ",\n".join(
            f"{json.dumps(key)}:{json.dumps(each, ensure_ascii=False)}" for key, each in found.items()
        )
        (folder / f"{name}.json").write_text(f"{{\n{lines}\n}}\n", "utf-8")

    folder.mkdir()
    edition, cells = (
        practice.latest_edition(),
        json.loads((ROOT / "notebooks/workbook.ipynb").read_bytes())["cells"],
    )
    write("names", names())
    write("calculators", calculators())
    write("rules", {each.id: each.chapter for each in book.rules()})
    write(
        "worksheets",
        {t: [[house, edition, worksheet(t, house, edition)] for house in HOUSES] for t in book.topics()},
    )
    write("workbook", {each["id"]: "".join(each["source"]) for each in cells if each["cell_type"] == "code"})
    sheets = {f"ship-{name}.json": flown(design) for name, design in ships.EXAMPLES.items()}
    write("ships", {name: standing(sheet) for name, sheet in sheets.items()})
    fleets = [canisters.Ship("Kestrel", 1, 100, options=40), canisters.Ship("Marlin", 2, 100)]
    game = canisters.Game.start(canisters.Setup(fleets, extra_options=True), [canisters.events.PickUp(1, 2)])
    for name, text in (
        {name: ships.save(each) for name, each in sheets.items()} | {"game.json": canisters.save(game)}
    ).items():
        (folder / name).write_text(text, "utf-8")


if __name__ == "__main__":
    record(Path(__file__).with_name(sys.argv[1]))
