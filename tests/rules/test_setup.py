from fractions import Fraction

import pytest

from rulekit import Hex, RuleError
from rulekit.canisters import Setup, Ship

MARLIN = Ship("Marlin", 2, 100)


def kestrel(**entries):
    return Ship("Kestrel", 1, **{"bpv": 100, **entries})


def test_points_spent_count_toward_the_canisters():
    assert len(Setup([kestrel(), MARLIN]).placed) == 7  # 200 / 30
    assert len(Setup([kestrel(bpv=200, options=5, prime_teams=1), MARLIN]).placed) == 11  # 330 / 30


def test_a_ship_may_start_two_hexes_out():
    assert Setup([kestrel(hex=Hex(42, 3)), MARLIN]).ships[0].hex == Hex(42, 3)


def test_the_defaults_that_a_saved_game_leans_on():
    assert Setup([kestrel(), MARLIN]).seed == 0
    assert kestrel() == kestrel(
        options=0, prime_teams=0, size_class=3, shuttle_boxes=4, shuttles=0, deck_crews=2
    )


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Setup([kestrel(prime_teams=1), MARLIN]), "20%.* 100 .* 20"),
        (lambda: Setup([kestrel(hex=Hex(42, 4)), MARLIN]), "within 2 hexes of 4201"),
        (lambda: Setup([kestrel()]), "second player needs"),
        (lambda: Setup([MARLIN]), "first player needs"),
        (lambda: Setup([kestrel(), Ship("KESTREL", 2, 9)]), "Two ships are called"),
        (lambda: Setup([kestrel(), MARLIN], players=["A", "B", "C"]), "two players"),
        (lambda: Setup([kestrel(), MARLIN], players="AB"), "two players"),
        (lambda: Setup([kestrel(), MARLIN], seed=2**32 + 1), "The seed"),
        (lambda: kestrel(bpv=Fraction(100_001, 1000)), "two decimal places"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_illegal_setup(make, message):
    with pytest.raises(RuleError, match=message):
        make()
