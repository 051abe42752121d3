"""A spreadsheet's totals are never ships, and the players have the last word on every row."""

import csv
import io
import re
from collections import namedtuple
from random import Random

import pytest

from rulekit import RuleError
from rulekit.canisters import read_fleet, read_fleet_list
from rulekit.canisters.fleets import review
from tests.rules.messages import mentions

Group = namedtuple("Group", "name side copies economic combat options size")
FORMULAS = [
    lambda each: each.combat if each.economic == each.combat else 0,  # SUM, which skips 125/100
    lambda each: each.combat,
    lambda each: each.copies * each.combat,
    lambda each: each.copies * (each.combat + each.options),
]
LABELS = ["", "Total", "Summe", "Yhteensä", "合計", "All told", "Итого {}", "{} fleet"]


def word(dice):
    return "".join(dice.choices("bdgklmnprvz", k=6)).title()


def spreadsheet(dice):
    """A list with totals, its ships, and the numbers of the rows that are totals."""
    columns = ["Ship", "Side", "BPV", *(each for each in ("Qty", "Options", "SC") if dice.random() < 0.6)]
    formula, label = dice.choice(FORMULAS), dice.choice([*LABELS, word(dice)])
    subtotals, grand = dice.choice(["", "under", "over", "at the end"]), dice.choice(["", "under", "over"])
    adds_every_column, names_every_side = dice.random() < 0.5, dice.random() < 0.7

    def group(side):
        combat = dice.randint(50, 300)
        copies = dice.randint(1, 3) if "Qty" in columns else 1
        options = dice.randint(0, 10) if "Options" in columns else 0
        return Group(
            word(dice), side, copies, combat + dice.choice([0, 0, 0, 25]), combat, options, dice.randint(2, 4)
        )

    def ship(each, is_first):
        bpv = each.combat if each.economic == each.combat else f"{each.economic}/{each.combat}"
        side = each.side if is_first or names_every_side else ""
        return {
            "Ship": each.name,
            "Side": side,
            "BPV": bpv,
            "Qty": each.copies,
            "Options": each.options,
            "SC": each.size,
        }

    def total(groups, side):
        row = {"Ship": label.format(side).strip(), "BPV": sum(map(formula, groups)), "is_total": True}
        if adds_every_column:
            row |= {
                "Qty": sum(each.copies for each in groups),
                "Options": sum(each.options for each in groups),
            }
        return [row]

    fleets = {side: [group(side) for _ in range(dice.randint(1, 5))] for side in ("Gold", "Teal")}
    groups, rows = [*fleets["Gold"], *fleets["Teal"]], []
    for side, fleet in fleets.items():
        ships = [ship(each, each is fleet[0]) for each in fleet]
        rows += {"under": ships + total(fleet, side), "over": total(fleet, side) + ships}.get(
            subtotals, ships
        )
    if subtotals == "at the end":
        rows += total(fleets["Gold"], "Gold") + total(fleets["Teal"], "Teal")
    rows = {"under": rows + total(groups, ""), "over": total(groups, "") + rows}.get(grand, rows)
    sheet = io.StringIO()
    writer = csv.DictWriter(
        sheet, dice.sample(columns, len(columns)), extrasaction="ignore", delimiter=dice.choice(",;\t")
    )
    writer.writeheader()
    writer.writerows(rows)
    return sheet.getvalue(), groups, {number for number, row in enumerate(rows, 2) if "is_total" in row}


def test_generated_totals_are_never_ships_and_ships_are_seldom_doubted():
    doubted = 0
    for seed in range(400):
        text, groups, totals = spreadsheet(Random(seed))
        found, offers = review(text)
        left_out = {offer.row.number for offer in offers if not offer.counted and offer.reason}
        assert totals <= left_out, text
        assert all(f"Row {number}, " in " ".join(found.passed_over) for number in left_out)
        if by_chance := left_out - totals:
            doubted += 1
            found = read_fleet_list(text, dict.fromkeys(by_chance, True))
        assert len(found.ships) == sum(each.copies for each in groups)
        assert found.total(1) + found.total(2) == sum(map(FORMULAS[-1], groups))
    assert doubted <= 2


GOLD, TEAL = (
    "Skua,Gold,1,130,12,3|Auk,Gold,1,90/80,0,4|Tern,Gold,2,60,5,4",
    "Pike,Teal,2,110,8,3|Ide,Teal,1,70/50,0,4",
)


def club(*rows):
    return "|".join(["Ship,Side,Qty,BPV,Options,Size class", *rows]).replace("|", "\n")


@pytest.mark.parametrize(
    "rows",
    [
        (GOLD, TEAL, ",,7,300,25,"),  # SUM skips the two BPVs with a slash
        (GOLD, TEAL, ",,7,300,25,18"),
        (GOLD, "Total Gold,,4,190,17,", TEAL, "Total Teal,,3,110,8,"),
        (GOLD, "Or,Gold,4,190,17,", TEAL, "Sarcelle,Teal,3,110,8,", "Tout,,14,600,50,"),
        (GOLD, TEAL, "Everyone,Both,7,600,38,"),
        (GOLD, TEAL, "Last week,,7,575,38,"),
        (GOLD, TEAL, "Spent,,,638,,", "Limit,,,650,,", "Left,,,12,,"),
        (GOLD, TEAL, "Total,,,#VALUE!,,"),
    ],
)
def test_a_club_s_list_has_seven_ships_whatever_is_under_them(rows):
    found = read_fleet_list(club(*rows))
    assert (len(found.ships), found.total(1), found.total(2)) == (7, 130 + 12 + 80 + 2 * 65, 2 * 118 + 50)


@pytest.mark.parametrize(
    "rows",
    [
        "Ship,Player,BPV|Auk,1,70|Tern,1,70|Pike,2,70|Ide,2,70",
        "Ship,Player,BPV|Auk,1,70|Tern,,70|Pike,2,90|Ide,,90",
        "Ship,Player,BPV,Options|Skua,1,90,5|Auk,,95,0|Auk,,95,0|Pike,2,200,0",
        "Ship,Player,BPV,Qty|Auk,1,135,1|Skua,1,295,2|Pike,2,160,1",
        "Ship,Player,BPV|Auk,1,70|Auk,,70|Auk,2,70|Auk,,70",
        "Ship,Player,BPV|Skua,1,200|Auk,1,100|Auk,1,100|Skua,2,200|Auk,2,100|Auk,2,100",
        "Ship,Player,BPV|Skua,1,200|Auk,1,100|Tern,1,100|Pike,2,400",
        "Ship,Player,BPV|Auk,1,100|Tern,1,100|Skua,1,200|Gull,1,90|Pike,2,490",
        "Ship,Player,BPV,SC|Auk,1,50,4|Tern,1,50,4|Gull,1,50,4|Skua,1,150,3|Pike,2,90,3",
        "Ship,Player,BPV,SC|Auk,1,50,4|Total Eclipse,1,150,3|Pike,2,90,3",
    ],
)
def test_ships_that_add_up_by_chance_are_ships(rows):
    found, offers = review(rows.replace("|", "\n"))
    assert ([offer.counted for offer in offers], found.warnings) == ([True] * rows.count("|"), ())


def test_a_ship_that_only_stands_where_a_total_would_is_counted_and_named():
    found = read_fleet_list("Ship,Player,BPV\nAuk,1,100\nTern,1,100\nSkua,1,200\nPike,2,390")
    assert found.total(1) == 400
    assert mentions(found.warnings[0], "Skua", "counted", "2 and 3")


DOUBTFUL = "Ship,Player,BPV\nAuk,1,100\nPike,2,150\nLeviathan,,250"


def test_python_is_told_of_a_row_that_is_left_out():
    told = "Row 4.*Leviathan.*left out.*2 and 3"
    assert re.search(told, read_fleet_list(DOUBTFUL).warnings[0])
    with pytest.warns(UserWarning, match=told):
        assert len(read_fleet(DOUBTFUL)) == 2


@pytest.mark.filterwarnings("error")
def test_the_caller_settles_any_row():
    assert [(ship.name, ship.player) for ship in read_fleet(DOUBTFUL, {3: False, 4: True})] == [
        ("Auk", 1),
        ("Leviathan", 2),
    ]
    assert len(read_fleet(DOUBTFUL, {4: False})) == 2


@pytest.mark.parametrize(
    ("counted", "message"),
    [({1: True}, "no row “1”"), ([4], "True or False"), ({2: False, 3: False}, "at least one ship")],
)
def test_rows_that_cannot_be_settled_so(counted, message):
    with pytest.raises(RuleError, match=message):
        read_fleet(DOUBTFUL, counted)


@pytest.mark.parametrize("heading", ["Total", "Total BPV", "Points", "Cost"])
@pytest.mark.parametrize("figures", [(140, 90), (150, 90), (140, "#VALUE!")])
def test_a_column_of_each_row_s_total_is_not_extra_points(heading, figures):
    found = read_fleet_list(
        "Ship,Player,Qty,BPV,Options,{}\nAuk,1,2,70,5,{}\nPike,2,1,90,0,{}".format(heading, *figures)
    )
    assert (found.total(1), found.warnings, found.passed_over) == (150, (), (f"Column “{heading}”.",))


def test_a_row_s_total_that_is_wrong_is_named():
    found = read_fleet_list("Ship,Player,Qty,BPV,Total\nAuk,1,2,70,140\nPike,2,1,90,95")
    (warning,) = found.warnings
    assert mentions(warning, "Total", "agree", "row 3")
