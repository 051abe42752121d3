from fractions import Fraction

import pytest
from hypothesis import given, strategies as st

from rulekit import Hex, RuleError
from rulekit.canisters import Ship, read_fleet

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
def test_one_fleet_as_spreadsheets_save_it(data):
    assert read_fleet(data) == FLEET


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("Title\n" + PLAIN.replace("245", "lots"), "Row 4, column “BPV”: BPV must be a number"),
        (PLAIN.replace(",2,", ",3,"), "Row 3, column “Player”"),
        (PLAIN.replace("1200", "1.200"), "Row 2, column “BPV”: “1.200” may be thousands or a decimal"),
        (PLAIN.replace("0201", '"4,202"'), "Row 2, column “Start hex”"),
        (PLAIN.replace("22.5", "22,5"), "Row 2 has more cells"),
        (PLAIN.replace("Héron", '"Héron'), "row 2. Look for an unclosed quote"),
        ('Ship,Player,BPV\n"A,1,9\nB,2,9', "Look for an unclosed quote"),
        (PLAIN.replace("Options", "bpv"), "Columns 3 and 4 each give BPV"),
        ("Ship,Player,BPV,Shuttles\nA,1,9,5", "Row 2, column “Shuttles”: .* its 4 shuttle boxes"),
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
def test_any_damage_gives_ships_or_a_reason(place, junk):
    try:
        assert read_fleet(PLAIN.encode()[:place] + junk + PLAIN.encode()[place:])
    except RuleError as refusal:
        assert str(refusal).endswith(".")
