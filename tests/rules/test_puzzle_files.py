"""A club's puzzle, starting from the one in the manual."""

import copy
import datetime
import re

import pytest
from hypothesis import given, settings, strategies as st

from rulekit import RuleError, puzzles
from rulekit.puzzles import files, reading
from rulekit.puzzles.measures import MEASURES
from rulekit.puzzles.steps import STEPS
from rulekit.puzzles.table import Side, Table
from rulekit.ships import Design, Fitting, Sheet
from tests.support import ROOT
from widgets.app import club_puzzles
from widgets.app.settings import SetupError

MANUAL = (ROOT / "docs/puzzles.md").read_text("utf-8")
BRACE = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]


@pytest.fixture
def read(tmp_path):
    def reading_it(text, name="2 Brace.toml", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return puzzles.read(tmp_path / name)

    return reading_it


def test_the_manuals_puzzle(read):
    brace = read(BRACE)
    assert (brace.id, brace.par) == ("brace", 4)  # 31 - 24 is 7, which takes 4 energy
    assert brace.attempt({"brace": 3}).reply == {"shot": 31}


def test_the_manual_names_every_step_and_measure():
    assert [name for name in (*STEPS, *MEASURES) if f"`{name}`" not in MANUAL] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_people_save_it(read, encoding):
    text = BRACE.replace("title", "Title").replace('"volley"', '"Volley"').replace("[orders]", "[Orders]")
    text = (
        text.replace("must-be-unhurt", "Must be unhurt")
        .replace('"Brace"', '"Niña’s"')
        .replace("brace", "Brace")
    )
    brace = read(f"# Ours\n\n{text}".replace("\n", "\r\n"), "BRACE.TOML", encoding)
    assert (brace.id, brace.title, brace.par) == ("brace", "Niña’s", 4)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('title = "Brace"', "title = Brace", "not valid TOML.*line 1"),
        ('hint = "Each energy stops 2 damage."', "", "hint is missing"),
        ("hint =", "hnit =", "cannot be “hnit”"),
        ("range = 5", "range = 5\nRange = 6", "range is given twice"),
        ("range = 5", "range = 29", "more than 30 columns"),
        ('"shield-reinforcement"', '"shield-reinforcment"', "“shield-reinforcment” is not one"),
        ('"energy"', '"glory"', "score cannot be “glory”.*boxes"),
        ("brace = 4 }", "brace = 5 }", "not the best. It scores 5.*score 4: brace = 4"),
        ("brace = 4 }", "brace = 3 }", "does not solve it.*1 gets through"),
        ("brace = 4 }", "brace = 9 }", "In solution:.*from 0 to 8, not “9”"),
        ("brace = 2 }", "brace = 4 }", "trap scores par"),
        ('"$shot"', '"$shoot"', r"step 2: \$shoot is no order or reply"),
        ('"$shot"', "31", "No step uses shot"),
        ('"$shot"', "2020-01-01", "neither a number nor text"),
        ('do = "volley"', 'do = "ram"', "step 2: do cannot be “ram”"),
        ("reinforcement = ", "reinforce = ", "step 1: A name cannot be “reinforce”"),
        ("[27, 31]", "[27, -1]", "the enemy cannot do the step “volley”. The damage cannot be less than 1"),
        ("[27, 31]", "[27, 27]", "same value"),
        ("options = [27, 31]", "least = 20, most = 40", "21 ways to reply. The limit is 12"),
        ("[[turn]]", "[[turn]]\ntimes = 14", "42 steps in all"),
        ("[orders]", "[you]\nwarp = [500]\n[orders]", r"In \[you\]: Warp engine boxes can be at most 120"),
        ("[orders]", 'house = "last-box:maybe"\n[orders]', "last-box must be yes or no"),
        ("[orders]", f"#{'x' * 20_000}\n[orders]", "The limit is 20 KB"),
    ],
    ids=lambda each: each[:24],
)
def test_a_bad_one_is_named_with_its_cause(read, old, new, cause):
    assert BRACE.count(old) == 1
    with pytest.raises(RuleError, match=rf"2 Brace\.toml: .*{cause}"):
        read(BRACE.replace(old, new))


def test_a_puzzle_keeps_its_own_house_rules(read):
    """Half of 47 is 24 by the book, and 23 by the house rule. That leaves 8 or 9 of the 32 to reinforce."""
    text = BRACE.replace("31]", "32]").replace('"$brace"', '"$brace", shields = "minimum"')
    text = text.replace("[orders]", "[you]\nshields = [47, 47, 47, 47, 47, 47]\n[orders]")
    assert read(text).par == 4
    assert read('house = "odd-shields:down"\n' + text.replace("brace = 4", "brace = 5")).par == 5


def first_side(**entries):
    """A table, and your side of it with this ship."""
    you = Side(True, Sheet.start(Design("Kestrel", warp=[15], **entries)), column=1)
    return Table(you, Side(False, Sheet.start(reading.PLAIN_SHIP), column=3)), you


def test_a_ship_that_moves_for_nothing_can_fly_at_its_top_speed():
    table, you = first_side(move_cost=0, top_speed=20)
    STEPS["allocate"](table, you, speed="most")
    assert you.state.form.allocation.speed == 20


def test_a_spare_phaser_does_not_stop_the_others_from_firing():
    table, you = first_side(phasers={"Phaser-1": 2}, spares=[Fitting("Phaser", kind="Phaser-3")])
    STEPS["phasers"](table, you, damage=5)
    assert table.enemy.state.shield_damage[0] == 2 * 5


def test_a_folder_follows_the_book_in_the_order_of_its_names(tmp_path, monkeypatch):
    for name in "10-last.toml", "2 First.TOML", "_draft.toml", "notes.txt":
        (tmp_path / name).write_text(BRACE)
    monkeypatch.setenv(files.CLUBS, str(tmp_path))
    assert [each.id for each in puzzles.catalog()[-3:]] == ["the-quiet-turn", "first", "last"]
    (tmp_path / "3 Two walls.toml").write_text(BRACE)
    with pytest.raises(
        RuleError, match=r"Two walls\.toml would share the id two-walls with a puzzle of the book"
    ):
        puzzles.catalog()


@pytest.mark.parametrize("name", ["Theme", "all puzzles"])
def test_a_clubs_puzzle_cannot_take_an_anchor_of_the_page(tmp_path, name):
    (tmp_path / "puzzles").mkdir()
    (tmp_path / f"puzzles/{name}.toml").write_text(BRACE)
    with pytest.raises(SetupError, match="which the page uses itself"), club_puzzles.in_force(tmp_path):
        pass


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


ODD = [
    True,
    -1,
    0,
    1,
    2.5,
    10**30,
    float("inf"),
    "",
    "x",
    "most",
    "$turn",
    [],
    [[1]],
    {},
    {"x": 1},
    datetime.date.min,
]


@settings(max_examples=400)
@given(st.sampled_from(puzzles.catalog()), st.data())
def test_any_slip_in_a_file_gives_a_puzzle_or_a_reason(puzzle, data):
    written = copy.deepcopy(puzzle.written)
    holder, key = data.draw(st.sampled_from(list(places(written))))
    if (value := data.draw(st.sampled_from([None, *ODD, *(STEPS if key == "do" else ())]))) is None:
        del holder[key]
    else:
        holder[key] = value
    try:
        changed = reading.parsed("changed", written)
        assert changed.attempt(changed.solution).log != [""]
    except RuleError as refusal:
        assert str(refusal).endswith(".")
