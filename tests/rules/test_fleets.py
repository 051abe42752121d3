import csv
import io
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given, strategies as st

from rulekit import Hex, RuleError
from rulekit.canisters import Ship, read_fleet, read_fleet_list
from tests.rules.messages import mentions

FLEET = (Ship("Héron", 1, 1200, Fraction(45, 2), is_2x=True, hex=Hex(2, 1)), Ship("007", 2, 245))
PLAIN = "Ship,Player,BPV,Options,2X,Start hex\nHéron,1,1200,22.5,yes,0201\n007,2,245,,,\n"


@pytest.mark.parametrize(
    "data",
    [
        PLAIN,
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("cp1252"),
        PLAIN.replace("é", "e\N{COMBINING ACUTE ACCENT}"),
        PLAIN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        PLAIN.replace("\n", "\r"),
        "sep=;\n" + PLAIN.replace(",", ";").replace("22.5", "22,5").replace("1200", "1\xa0200"),
        PLAIN.replace("1200", '"1,200"').replace("22.5", '"22,5"').replace("245", "2.45E+02"),
        "Friday’s game\n\n" + PLAIN.replace("\n007", "\n,,,\n007") + "Total,3,1445\n",
        "HEX, notes, bpv, SIDE, name, tech, commander's options\n201, x, 1200, First, Héron, 2X, 22.5\n,,245,P2,007",
    ],
)
@pytest.mark.filterwarnings("ignore:.*looks like a total")
def test_one_fleet_as_spreadsheets_save_it(data):
    assert read_fleet(data) == FLEET


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("Title\n" + PLAIN.replace("245", "lots"), "Row 4, column “BPV”: BPV must be a number"),
        (PLAIN.replace(",2,", ",3,"), "Row 3, column “Player”"),
        (PLAIN.replace("1200", "1.200"), "Row 2, column “BPV”: “1.200”.*thousands"),
        (PLAIN.replace("0201", '"4,202"'), "Row 2, column “Start hex”"),
        (PLAIN.replace("22.5", "22,5"), "Row 2 has more cells"),
        (PLAIN.replace("Héron", '"Héron'), "row 2.*quote"),
        ('Ship,Player,BPV\n"A,1,9\nB,2,9', "Look for an unclosed quote"),
        (PLAIN.replace("Options", "bpv"), "Columns 3 and 4 each give BPV"),
        ("Ship,Player,BPV,Shuttles,Boxes\nA,1,9,5,4", "Row 2, column “Shuttles”: .* its 4 shuttle boxes"),
        ("Ship,BPV\nA,100", "no Player column"),
        ("Ship,Player,BPV", "no ships"),
        (b"", "empty"),
        (b"PK\3\4\0\0", "save as CSV"),
        ("Ship,Player,BPV\n" + "A,1,9\n" * 101, "Row 102: .* at most 100 ships"),
        (b" " * 200_001, "The limit is 200 KB"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_list_is_told_why(data, message):
    with pytest.raises(RuleError, match=message):
        read_fleet(data)


@pytest.mark.parametrize(("player", "words"), [(1, "First|1st|one|Player 1"), (2, "Second|2nd|two|side 2")])
def test_a_player_by_any_name(player, words):
    rows = "".join(f"{word},{word},9,no\n" for word in words.split("|"))
    assert [(ship.player, ship.is_2x) for ship in read_fleet(f"Ship,Player,BPV,2X\n{rows}")] == [
        (player, False)
    ] * 4


def test_what_only_looks_like_trouble():
    heron = (Ship("Heron, the", 1, 9),)
    assert read_fleet('Name, Ship, Player, BPV\nAl, "Heron, the", 1, 9') == heron
    assert read_fleet('Ship,Player,BPV,Notes\n"Heron, the",1,9,"old, slow, small, and\ngray"') == heron
    assert (
        read_fleet(
            'Ship,Player,BPV,Notes\n"Heron, the",1,9,"a, b, c, d, e"'.ljust(70_000).ljust(200_000, "\n")
        )
        == heron
    )


@given(st.integers(0, len(PLAIN)), st.binary(max_size=6) | st.text(',;"\n\t0-', max_size=6).map(str.encode))
@pytest.mark.filterwarnings("ignore:.*was left out")
def test_any_damage_gives_ships_or_a_reason(place, junk):
    try:
        assert read_fleet(PLAIN.encode()[:place] + junk + PLAIN.encode()[place:])
    except RuleError as refusal:
        assert str(refusal).endswith(".")


def brief(found):
    return [(ship.name, ship.player, ship.bpv + ship.options) for ship in found.ships]


TERN_AND_PIKE = [("Tern", 1, 90), ("Pike", 2, 175)]


@pytest.mark.parametrize(
    ("data", "told"),
    [
        ("Ship,Player,BPV|Tern,1,110/90|Pike,2,175", "combat BPV, is used. See row 2."),
        ("Ship,Player,BPV|Tern,1,110 / 90*|Pike,2,175†", "footnote mark"),
        ("Ship,Player,BPV,Combat BPV|Tern,1,110,90|Pike,2,175,", "Where column “Combat BPV” is blank"),
        ("Ship,Player,BPV (combat),BPV (economic)|Tern,1,90,110|Pike,2,175,9", "Column “BPV (economic)”."),
        ("Ship,Player,BPV,Commander’s Option Items|Tern,1,80,10|Pike,2,175,-", "is read as Options"),
        ("Ship Type,Player,BPV|Tern,1,90|Pike,2,175", "Column “Ship Type” is read as Ship"),
        ("Ship,Side,BPV|Tern,Gold,90|Pike,Azure,175", "“Gold” is the first player"),
        ("Ship,BPV|Gold|Tern,90|Azure|Pike,175", "the heading above a ship gives its side"),
        (
            "Ship,Player,BPV|Tern,1,90|Side total,1,90|Pike,2,175|,,175",
            "Row 5, “175”, was left out. It adds up row 4",
        ),
        (
            "Ship,Player,Qty,BPV|Tern,1,1,90|Skua,1,0,60|Pike,2,,175",
            "Row 3, “Skua, 1, 0, 60”, has a quantity",
        ),
        ("Spring league|Ship,Player,BPV|Tern,1,90|Pike,2,175", "Row 1, “Spring league”, is above"),
    ],
)
def test_what_charts_and_spreadsheets_hold_is_read_and_told(data, told):
    found = read_fleet_list(data.replace("|", "\n"))
    assert (brief(found), found.warnings) == (TERN_AND_PIKE, ())
    assert told in " ".join(found.guesses + found.passed_over)


@pytest.mark.parametrize(
    ("data", "warning"),
    [
        ("Ship,Player,BPV,Refit|Tern,1,90,12|Pike,2,175,", "Column “Refit” holds numbers"),
        ("Ship,Player,BPV,No.|Tern,1,90,3|Pike,2,175,2", "call it Quantity"),
        (
            "Ship,Player,BPV|Tern,1,90|Pike,2,175|Total,,300",
            "Row 4, “Total, 300”, was left out. It is called a total, but",
        ),
        ("Ship,Player,BPV|Tern,1,90|Skua,,|Pike,2,175", "Row 3, “Skua”, has no BPV"),
        ("Ship,Player,BPV|Tern,1,90|Total so far,,80|Pike,2,175", "Row 3, “Total so far, 80”, was left out"),
    ],
)
def test_what_may_change_the_total_is_a_warning(data, warning):
    found = read_fleet_list(data.replace("|", "\n"))
    assert brief(found) == TERN_AND_PIKE
    assert warning in " ".join(found.warnings)


def test_a_side_s_first_ship_is_not_the_other_side_s_total():
    found = read_fleet_list("Ship,Player,BPV\nTern,1,90\nTotal Eclipse,2,90")
    assert brief(found) == [("Tern", 1, 90), ("Total Eclipse", 2, 90)]


def test_a_ship_has_a_box_for_each_shuttle_unless_the_list_says_otherwise():
    found = read_fleet_list("Ship,Player,BPV,Shuttles\nTern,1,90,6\nPike,2,175,2")
    assert [(ship.shuttles, ship.shuttle_boxes) for ship in found.ships] == [(6, 6), (2, 4)]
    assert any(mentions(guess, "4 shuttles", "row 2") for guess in found.guesses)


def test_quantities_and_shared_names_are_numbered_and_a_blank_player_repeats():
    found = read_fleet_list("Ship,Player,Qty,BPV\nF5,1,2,70\nF5 #2,,1,71\nF5,2,1,72")
    assert brief(found) == [("F5 #1", 1, 70), ("F5 #3", 1, 70), ("F5 #2", 1, 71), ("F5 #4", 2, 72)]
    assert (found.total(1), found.total(2)) == (211, 72)


@pytest.mark.parametrize(("heading", "cell"), [("R0.6 Size Class", "5"), ("Size class", "5*"), ("SC", "SC5")])
def test_a_size_class_as_charts_print_it(heading, cell):
    assert read_fleet(f"Ship,Player,BPV,{heading}\nMite,1,20,{cell}")[0].size_class == 5


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("Ship,Player,BPV,Options\nA,1,90,10/18", "Row 2, column “Options”"),
        ("Ship,Player,BPV\nA,1,125" + " " * 20_000 + "7", "BPV must be a number"),
        ("Ship,Player,BPV\nA,1,125" + "*" * 20_000 + "7", "BPV must be a number"),
        ("Ship;Player;BPV\nA;1;1,200", "“1,200”.*thousands"),
        ("Ship,Player,BPV\nA,1,90/80/70", "Row 2, column “BPV”"),
        ("Ship,Side,BPV\nA,Gold,9\nB,Teal,9\nC,Rust,9", "Row 4, .*“Rust” would be a third side"),
        ("Ship,Player,BPV\nA,,9", "needs a player"),
        ("Ship,Player,BPV,Qty\nA,1,9,1.5", "Row 2, column “Qty”"),
        ("Ship,Player,BPV,Qty\nA,1,9,60\nB,2,9,41", "Row 3: .* at most 100 ships"),
        ("Ship,Player,BPV\nA,1,9" + "\n,,9" * 999, "at most 1,000 rows"),
    ],
    ids=lambda value: value[-20:],
)
def test_what_cannot_be_guessed_is_refused(data, message):
    with pytest.raises(RuleError, match=message):
        read_fleet(data)


@pytest.mark.parametrize("name", ["Niña", "Ægir", "Ö", "D’Arc", "Café™", "Þór", "Œil"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_short_list_keeps_its_accents(name, encoding):
    assert read_fleet(f"Ship,Player,BPV\n{name},1,9".encode(encoding))[0].name == name


@pytest.mark.parametrize("seed", range(30))
def test_a_random_spreadsheet_adds_up_to_what_was_put_in(seed):
    dice = Random(seed)
    headings = ["Ship", "Side", "Qty", "BPV", "Options", "Notes"]
    rows, totals = [], []
    for side in dice.choice([("1", "2"), ("Gold", "Azur é")]):
        ships = [[dice.randint(*span) for span in ((1, 3), (50, 300), (0, 10))] for _ in range(3)]
        for place, (copies, bpv, options) in enumerate(ships):
            cell = dice.choice([bpv, f"{bpv + 20}/{bpv}", f"{bpv}*"])
            player = dice.choice([side, ""]) if place else side
            rows.append([dice.choice(["F5", "Niña", "Tern, the"]), player, copies, cell, options, "a; b"])
        totals.append(sum(copies * (bpv + options) for copies, bpv, options in ships))
        rows.append([dice.choice(["", "Total"]), "", "", totals[-1], "", ""])
    order, sheet = dice.sample(range(6), 6), io.StringIO()
    csv.writer(sheet, delimiter=dice.choice(",;\t")).writerows(
        [row[i] for i in order] for row in [headings, *rows]
    )
    found = read_fleet_list(sheet.getvalue().encode(dice.choice(["utf-8", "utf-16", "cp1252"])))
    assert ([found.total(1), found.total(2)], found.warnings) == (totals, ())
    assert len({ship.name for ship in found.ships}) == len(found.ships)
    assert len(found.passed_over) == 3  # the notes and the two totals
