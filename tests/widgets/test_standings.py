"""Each of the 39 rules of the 2X notes is applied, cautioned or reminded. This lists which, and shows it."""

from dataclasses import replace

import pytest
from bs4 import BeautifulSoup

from rulekit import HouseRules, RuleError, book, ships
from rulekit.ships import Design, Fitting, Rack, Sheet, Weapon, events as e
from tests.widgets.reading import words
from widgets.pages.ship.panel import ShipSheet

HULL = Design("Made-up", warp=[11, 20], shields=[60] * 6, allowance=100, race="Orion")


def ship(**parts):
    return Sheet.start(replace(HULL, **parts))


def turn(sheet, *events, **entries):
    sheet = sheet.commit(sheet.allocate(**entries))
    for event in events:
        sheet = sheet.play(event)
    return sheet


def refusal(**parts):
    with pytest.raises(RuleError) as refused:
        ship(**parts)
    return refused.value.rule


def swap_needs(mount):
    sheet = ship(mounts=[Fitting("Lab", mount)], spares=[Fitting("A3R", repair_cost=7)])
    return sheet.play(e.Swap(1, 1)).state.mounts[0].actions_left


def doubled():
    form = ship(can_double=True).allocate(doublings=[3])
    return form.burns[0].energy, form.after.warp[0]


def repaired():
    sheet = ship(repair=1, mounts=[Fitting("Lab", "Hold")]).play(e.Damage("mount", 1))
    first = turn(sheet.play(e.StartRepair("mount", 1)), e.EndTurn())
    return [bool(each.state.lost) for each in (first, turn(first, e.EndTurn()))]


RACK = {"racks": [Rack(6, ["XIII", "XI", "XI"])]}
APPLIED = {
    "engine-doubling": (doubled, (40, 5)),
    "reactors": (lambda: ship(reactors={"A3R": 1, "AXR": 1}).allocate().supply - 31, 3 + 2),
    "batteries": (lambda: ship(batteries=[7]).allocate(overburn=1).sources["Batteries"], 8),
    "tractors": (
        lambda: turn(ship(tractors=["Trac-H"]), e.Tractor(3), tractor=5).state.report[1],
        "Breaking free takes 5 energy.",
    ),
    "transporters": (lambda: ship(transporters=[2, 3]).state.most_transporter_uses, 5),
    "repair": (repaired, [True, False]),
    "drones": (lambda: turn(ship(**RACK), e.Launch(1, "XIII")).state.seekers[0].drone.warhead, 48),
    "drone-racks": (
        lambda: len(
            turn(ship(**RACK), e.Launch(1, "XI"), e.Launch(1, "XI"), e.EndTurn()).state.racks[0].drones
        ),
        3,
    ),
    "transwarp": (
        lambda: turn(ship(drive="TWARP"), speed=11).state.report[1],
        "It may move up to 4 hexes in one impulse.",
    ),
    "het-em": (lambda: ship().allocate(hets=2, em=True).uses["Movement"], 9),
    "minimum-shields": (lambda: turn(ship(), shields="minimum").state.active[0], 30),
    "electronic-warfare": (lambda: [len(ship().allocate(ecm=9, eccm=n).problems) for n in (9, 10)], [0, 1]),
    "arming": (lambda: turn(ship(heavy=[Weapon("Plasma-R")]), e.FireHeavy(1), heavy=[9]).state.heavy, (0,)),
    "fusion": (
        lambda: turn(ship(heavy=[Weapon("Fusion")] * 2), e.FireHeavy(1), heavy=[7]).state.lost,
        {("heavy", 1)},
    ),
    "special-options": (lambda: ship(mounts=[Fitting("Mauler", "SO", "2X", 8)]).design.allowance_spent, 18),
    "any-options": (lambda: refusal(mounts=[Fitting("Photon", "AO")]), "any-options"),
    "holds": (lambda: refusal(mounts=[Fitting("Fab", "Hold")]), "holds"),
    "option-mounts": (lambda: swap_needs("OPT"), 700),
    "variant-mounts": (lambda: swap_needs("Variant OPT"), 7),
    "side-options": (lambda: refusal(mounts=[Fitting("Lab", "OPT-S")]), "side-options"),
    "wing-options": (lambda: refusal(mounts=[Fitting("SpecSen", "OPT-W")]), "wing-options"),
}
"""What the sheet works out, and what the notes make of the same case."""

CAUTIONED = {
    "phasers": lambda: (turn(ship(phasers={"Phaser-1": 2})), e.FirePhaser("Phaser-1", 3)),
    "disruptors": lambda: (turn(ship(heavy=[Weapon("Disruptor")]), e.FireHeavy(1)), e.FireHeavy(1)),
    "cloak": lambda: (turn(ship(cloak=5, **RACK), cloak=True), e.Launch(1, "XI")),
    "seeking-control": lambda: (
        turn(ship(sensor=1, racks=[Rack(2, ["XI"] * 4)]), *[e.Launch(1, "XI")] * 3),
        e.Launch(1, "XI"),
    ),
    "shield-reinforcement": lambda: (ship(shields=[0] + [9] * 5), e.Allocate(ships.Allocation(specific=[1]))),
}
"""A sheet, and an action that breaks the rule."""

REMINDED = {
    "special-sensors": {"mounts": [Fitting("SpecSen", "OPT")]},
    "flagship": {"boxes": {"FLAGS": 2}},
    "security": {"boxes": {"SCTY": 1}},
    "displacement": {"mounts": [Fitting("Displacement device", "OPT", "0X")]},
    "overloads": {"heavy": [Weapon("Hellbore")]},
    "photons": {"heavy": [Weapon("Photon")]},
    "plasma": {"heavy": [Weapon("Plasma-S")]},
    "hellbores": {"heavy": [Weapon("Hellbore")]},
    "ppd": {"heavy": [Weapon("Other", "PPD8", arm=4)]},
    "web-casters": {"mounts": [Fitting("Snare", "OPT")]},
    "acceleration": {},
    "selective-targeting": {},
    "aegis": {},
}
"""What a ship must have for the rule's line to show. With nothing, every ship shows it."""


def test_each_rule_of_the_notes_has_one_standing():
    """A rule that the book gains later need not have one."""
    listed = [*APPLIED, *CAUTIONED, *REMINDED]
    outside_canisters = {rule.id for rule in book.rules() if rule.chapter != "canisters"}
    assert len(listed) == len(outside_canisters.intersection(listed)) == 39


@pytest.mark.parametrize("rule", APPLIED)
def test_the_sheet_does_the_sums(rule):
    worked, expected = APPLIED[rule]
    assert worked() == expected


@pytest.mark.parametrize("rule", CAUTIONED)
def test_a_breach_is_named_and_stands_and_is_marked(rule):
    sheet, event = CAUTIONED[rule]()
    (caution,) = sheet.cautions(event)
    assert (caution.rule, caution.asks) == (rule, True)
    log = ShipSheet().answer({"do": "show", "save": ships.save(sheet.play(event)), "view": {"tab": "log"}})
    marks = BeautifulSoup(log["parts"]["tab"], "html.parser")("mark")
    assert [each.text for each in marks] == [f"Warning: {caution.text}"]


def reminders(sheet):
    tabs = (
        ShipSheet().answer({"do": "show", "save": ships.save(each)})["parts"]["tab"]
        for each in (sheet, turn(sheet))
    )
    page = BeautifulSoup("".join(tabs), "html.parser")
    return {each["data-reminds"]: words(each) for each in page.select("[data-reminds]")}


@pytest.mark.parametrize("rule", REMINDED)
def test_a_rule_that_the_sheet_cannot_apply_shows_where_it_bites(rule):
    assert book.rule(rule).short in reminders(ship(**REMINDED[rule]))[rule]
    assert (rule in reminders(ship())) == (not REMINDED[rule])


@pytest.mark.parametrize(
    ("rule", "house", "wording"),
    [
        ("flagship", "flagship-ties:attacker", "The attacker wins ties."),
        ("special-sensors", "plasma-lock-on:as-printed", "a drone’s or plasma’s lock-on"),
        ("transwarp", "shattered-universe:yes", "In your setting, only Tholians"),
    ],
)
def test_a_reminder_follows_the_games_house_rules(rule, house, wording):
    design = replace(HULL, drive="TWARP", boxes={"FLAGS": 1, "Special sensor": 1})
    assert wording in reminders(Sheet.start(design, HouseRules().with_reading(*house.split(":"))))[rule]
    assert wording not in reminders(Sheet.start(design))[rule]
