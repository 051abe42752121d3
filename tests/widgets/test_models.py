"""The models that close each chapter, in the cells tagged lab-only. They run here without a kernel."""

import contextlib
import io
import json
import re
from fractions import Fraction
from functools import cache
from itertools import accumulate, product
from unittest.mock import patch

import ipywidgets
import plotly.graph_objects as go
import plotly.io
import pytest

from rulekit import (
    HouseRules,
    RuleError,
    book,
    canisters,
    control,
    defenses,
    drones,
    engines,
    movement,
    options,
    tractors,
    weapons,
)
from tests.support import ROOT

CHAPTERS = [chapter.id for chapter in book.chapters()]


@pytest.fixture(autouse=True)
def no_template(monkeypatch):
    """Copying Plotly's template would take most of each chart's time."""
    monkeypatch.setattr(plotly.io.templates, "default", "none")


def cells(chapter):
    return json.loads((ROOT / f"notebooks/{chapter}.ipynb").read_text("utf-8"))["cells"]


def is_lab_only(cell):
    return "lab-only" in cell["metadata"].get("tags", [])


def shown_by(action):
    """The one figure that an action shows."""
    with patch.object(go.Figure, "show", autospec=True) as show:
        action()
    [call] = show.call_args_list
    return call.args[0]


class Model:
    """A chapter's lab-only cells, run up to the last one, which is the what-if."""

    def __init__(self, chapter):
        code = [cell for cell in cells(chapter) if is_lab_only(cell) and cell["cell_type"] == "code"]
        *sources, self.last_cell = ["".join(cell["source"]) for cell in code]
        self.names = {"display": lambda *_: None}
        with patch("ipywidgets.interact", self.interact), contextlib.redirect_stdout(io.StringIO()) as output:
            for source in sources:
                exec(source, self.names)
        self.printed = output.getvalue()

    def interact(self, **ranges):
        """Makes the real controls, but leaves the calling to us, since ipywidgets swallows errors."""

        def keep(function):
            self.function = function
            self.controls = ipywidgets.interactive(function, {"manual": True}, **ranges).kwargs_widgets

        return keep

    def settings(self):
        """Each position of each control while the others rest, and each way to put them all at an end."""
        stops = {
            each.description: getattr(each, "options", None) or range(each.min, each.max + 1, each.step)
            for each in self.controls
        }
        resting = {each.description: each.value for each in self.controls}
        corners = product(*[(each[0], each[-1]) for each in stops.values()])
        found = [resting | {name: stop} for name in stops for stop in stops[name]]
        found += [dict(zip(stops, corner, strict=True)) for corner in corners]
        return list({str(each): each for each in found}.values())

    def chart(self, **setting):
        return shown_by(lambda: self.function(**setting))

    def what_if(self, **figures):
        """The last cell's chart, once a teacher has typed these figures over the ones at its top."""
        top, rest = self.last_cell.split("\n\n", 1)
        for name, figure in figures.items():
            top, changes = re.subn(rf"(?m)^our_{name} = \S+", f"our_{name} = {figure}", top)
            assert changes == 1, name
        return shown_by(lambda: exec(f"{top}\n{rest}", self.names))


model = cache(Model)


def heights(figure):
    return [list(trace.y) for trace in figure.data]


def numbers_in_title(figure):
    return [float(each) for each in re.findall(r"\d+(?:\.\d+)?", figure.layout.title.text)]


def floats(numbers):
    return pytest.approx([float(each) for each in numbers])


# Each of these holds a chapter's chart to rulekit, and its title to the truth, at one setting of its controls.


def check_engines(figure, boxes):
    gains, losses = heights(figure)
    assert list(accumulate([boxes, *gains])) == [burn.energy for burn in engines.ladder(boxes)]
    assert list(accumulate([0, *losses])) == [burn.damage for burn in engines.ladder(boxes)]
    assert len(gains) > 1
    assert (gains, losses) == (sorted(set(gains), reverse=True), sorted(set(losses)))


def check_tractors(figure, energy):
    *beams, dotted = figure.data
    assert [beam.name for beam in beams] == list(tractors.MULTIPLIERS)
    assert list(dotted.y) == [energy] * 5
    for beam in beams:
        assert list(beam.y) == floats(tractors.strength(energy, hexes, beam.name) for hexes in range(5))
        dearer = [tractors.energy_to_break(energy, hexes, beam.name) > energy for hexes in range(5)]
        assert [each > energy for each in beam.y] == dearer


def check_drones(figure, rack):
    loads, mixes = (list(zip(trace.y, trace.x, strict=True)) for trace in figure.data)
    hardest, toughest = drones.best_load(rack, "warhead"), drones.best_load(rack, "hp")
    assert max(loads) == (hardest.warhead, hardest.hp)
    assert max(hp for _, hp in loads) == toughest.hp > hardest.hp
    racks = [["XIV-Exo"] * exos + ["XI"] * (2 * rack - 6 * exos) for exos in range(rack // 3 + 1)]
    assert mixes == [(load.warhead, load.hp) for load in (drones.loaded(rack, each) for each in racks)]


def check_control(figure, bridges, ties):
    [bars] = figure.data
    house = HouseRules(flagship_ties=ties)
    odds = {flags: control.flagship_odds(flags, bridges, house=house) for flags in bars.x}
    assert list(bars.y) == floats(odds.values())
    assert numbers_in_title(figure) == [bridges, min(flags for flags in odds if odds[flags] > Fraction(1, 2))]


def check_movement(figure, speed):
    transwarp, warp = heights(figure)
    assert transwarp == [0, *accumulate(movement.flat_out(speed))]
    assert warp == [0, *accumulate(movement.hexes_moved(speed, impulse) for impulse in movement.TURN)]
    assert numbers_in_title(figure) == [transwarp.index(speed), warp.index(speed)]


def check_defenses(figure, boxes, volley):
    damage, leaks = 0, []
    for stopped, through in zip(*heights(figure), strict=True):
        shield = defenses.hit_shield(boxes, damage, volley)
        assert (stopped, through) == (shield.damage - damage, shield.through)
        damage = shield.damage
        leaks.append(through > 0)
    assert numbers_in_title(figure) == [volley, leaks.index(True) + 1]


def check_weapons(figure, phasers, recharge):
    drained, short_turns = 0, []
    for turn, (fired, kept) in enumerate(zip(*heights(figure), strict=True), 1):
        assert kept == weapons.shots_left(phasers, drained + fired)
        if fired != phasers:
            short_turns.append(turn)
            with pytest.raises(RuleError):
                weapons.shots_left(phasers, drained + phasers)
        drained = max(0, drained + fired - recharge)
    assert numbers_in_title(figure) == [turn - 1 for turn in short_turns[:1]]
    assert bool(short_turns) == (recharge < phasers)


def check_options(figure, cost):
    turns = [[options.swap_turns(cost, crews, variant) for crews in range(13)] for variant in (False, True)]
    assert heights(figure) == turns
    assert numbers_in_title(figure) == [12, turns[0][12], turns[1][12]]


def check_canisters(figure, result):
    [bars] = figure.data
    roll = canisters.Result[result.upper().replace(" ", "_")]
    odds = {opened: canisters.chance_within(roll, opened) for opened in bars.x}
    assert list(bars.y) == floats(odds.values())
    assert numbers_in_title(figure) == [min(opened for opened in odds if odds[opened] > Fraction(1, 2))]


def fits_its_axes(figure):
    """Whether the axes, which hold still, leave every point in view."""
    across = [x for trace in figure.data for x in trace.x or range(len(trace.y))]
    stacks = [map(sum, zip(*heights(figure), strict=True))] if figure.layout.barmode == "stack" else []
    up = [y for line in [*heights(figure), *stacks] for y in line]
    left, right = figure.layout.xaxis.range or (min(across), max(across))
    bottom, top = figure.layout.yaxis.range
    return left <= min(across) and max(across) <= right and bottom <= min(up) and max(up) <= top


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_the_chart_agrees_with_rulekit_wherever_its_controls_stand(chapter):
    settings = model(chapter).settings()
    assert len(settings) >= 8
    for setting in settings:
        figure = model(chapter).chart(**setting)
        globals()[f"check_{chapter}"](figure, **setting)
        assert fits_its_axes(figure), setting


EXAMPLES = {
    "engines": "[(11, 0), (22, 1), (32, 3), (40, 6), (45, 10)]",
    "tractors": "10 5 10/3 5/2 2",
    "drones": "24 48 100 124 148 200 224 248",
    "control": "7/12",
    "movement": "4 4 3",
    "defenses": "30 30 30 20 0",
    "weapons": "12 6 0",
    "options": "100 86 75 67 60 55 50 47 43 40 38 36 34",
    "canisters": "1/6 11/36 91/216 671/1296",
}
"""Each chapter's first printed answer, worked out from the rule texts."""


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_the_model_prints_the_same_answers_as_rulekit(chapter):
    ours, rulekits = (
        re.findall(rf"(?m)^(.*), {source}: +(.*)$", model(chapter).printed) for source in ("model", "rulekit")
    )
    assert ours == rulekits
    assert ours[0][1] == EXAMPLES[chapter]


def test_the_crews_that_a_swap_needs_are_the_fewest_that_finish_in_time():
    [crews] = map(int, re.findall(r"in 10 turns takes (\d+) deck crews", model("options").printed))
    assert options.swap_turns(6, crews) <= 10 < options.swap_turns(6, crews - 1)


BOOK_FIGURES = {
    "engines": {"first": 1, "step": 1},
    "tractors": {"multiplier": 2, "reach": 4},
    "drones": {"exo_warhead": 100},
    "control": {"sides": 6},
    "movement": {"parts": 3},
    "defenses": {"percent": 50, "least": 15},
    "weapons": {"shots": 3},
    "options": {"multiplier": 100},
    "canisters": {"first": 6, "second": 6},
}


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_the_what_if_differs_from_the_book_until_it_is_given_the_books_figures(chapter):
    lab, figures = model(chapter), BOOK_FIGURES[chapter]
    before = lab.chart()
    books, ours = heights(lab.what_if())
    assert ours != books
    assert lab.chart() == before, "the what-if must leave the chart above it alone"
    assert heights(lab.what_if(**figures)) == [books, books]
    for name, figure in figures.items():
        same, changed = heights(lab.what_if(**figures | {name: figure + 1}))
        assert same[: len(books)] == books  # bigger dice add totals that the book never rolls
        assert changed != same, name


@pytest.mark.parametrize(
    ("chapter", "figures", "title"),
    [
        ("engines", {}, "peak at 31 energy (book: 45)"),  # 11 + 11 + 9, and then 6 boxes are too many
        ("engines", {"first": 1, "step": 0}, "peak at 77 energy"),
        ("engines", {"first": 12}, "peak at 11 energy"),
        ("tractors", {}, "out to range 2 "),
        ("tractors", {"multiplier": 9, "reach": 3}, "out to range 3 "),
        ("drones", {}, "carry 160 warhead at most (book: 200)"),
        ("drones", {"exo_warhead": 10}, "carry 144 warhead"),
        ("control", {}, "win 69% (book: 83%)"),  # 99 of 144 throws, and 30 of 36
        ("control", {"sides": 2}, "win 100%"),
        ("movement", {}, "need speed 25 (book: 13)"),
        ("movement", {"parts": 1}, "need speed 5 "),
        ("defenses", {}, "raise 15 (book: 30)"),
        ("defenses", {"least": 99}, "raise 60 "),
        ("weapons", {}, "turn 4 (book: 7)"),  # 12, 10, 8 and 6 shots before each volley
        ("weapons", {"shots": 1}, "turn 1 "),
        ("options", {}, "turn 8 (book: 75)"),
        ("options", {"cost": 2}, "turn 3 (book: 25)"),
        ("canisters", {}, "10.0% of the time (book: 16.7%)"),
        ("canisters", {"first": 1, "second": 4}, " 0.0% of the time"),
    ],
)
def test_the_what_ifs_title_has_the_right_figure(chapter, figures, title):
    assert title in model(chapter).what_if(**figures).layout.title.text


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_the_chapter_ends_in_an_unpublished_what_if(chapter):
    found = cells(chapter)
    start = next(at for at, cell in enumerate(found) if cell["source"][0] == "## Build the chart yourself\n")
    assert all(map(is_lab_only, found[start:]))
    words = "".join(found[-2]["source"])
    assert words.startswith("### What if")
    assert "made up" in words
