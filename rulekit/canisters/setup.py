"""Everything that is decided before the first impulse."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from rulekit.canisters import scenario
from rulekit.canisters.figures import Figures
from rulekit.canisters.ships import MOST_SHIPS, RULE, Ship, check_name
from rulekit.checks import set_fields, whole
from rulekit.errors import RuleError
from rulekit.hexes import Hex
from rulekit.house import DEFAULT, HouseRules
from rulekit.saving import within
from rulekit.ships import equipment
from rulekit.ships.base_costs import BaseCosts

PLAYERS = ("First player", "Second player")


@dataclass(frozen=True)
class Setup:
    """A game's set-up.

    It refuses options past 20%, unless `extra_options` is true. `load` fills in `figures` and `base_costs`.

    Ships and canisters are numbered from 1, in the order that they have here. `rolls` has a direction for each
    canister past the end of `hexes`. `players` has the two players' names. `tracking` is whether the game starts by
    following positions, and `seed` fixes the dice that the app rolls. `extra_options` says that the players accept
    the excess as an exception under (S3.2).

    `figures` and `base_costs` are the second-hand figures that a saved game and its sheets began with. A set-up
    that has `figures` was judged then, and is not judged again.
    """

    ships: Sequence[Ship]
    rolls: Sequence[int] = ()
    players: Sequence[str] = PLAYERS
    house: HouseRules = DEFAULT
    hexes: Sequence[Hex] = scenario.ASTEROID_HEXES
    tracking: bool = True
    seed: int = 0
    extra_options: bool = False
    figures: Figures | None = field(default=None, compare=False)
    base_costs: BaseCosts | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        if len(self.ships) > MOST_SHIPS:
            raise RuleError(f"A game can have at most {MOST_SHIPS} ships.", RULE)
        if isinstance(self.players, str) or len(self.players) != 2:
            raise RuleError("A game has two players.", RULE)
        if not isinstance(self.tracking, bool):
            raise RuleError("Tracking must be true or false.", RULE)
        if not isinstance(self.extra_options, bool):
            raise RuleError("“extra_options” must be true or false.", RULE)
        self._check_fleets()
        if not self.figures:
            self._judge()
        needed = scenario.rolls_needed(len(self.placed), self.hexes)
        overspends = any(ship.overspending for ship in self.ships)
        normalized = {
            "ships": tuple(self.ships),
            "rolls": tuple(map(int, self.rolls[:needed])),
            "players": tuple(check_name(name, "A player’s name") for name in self.players),
            "hexes": tuple(map(Hex.parse, self.hexes)),
            "seed": whole(self.seed, "The seed", RULE, most=2**32),
            "extra_options": self.extra_options if self.figures else overspends,
        }
        set_fields(self, **normalized)
        if self.players[0].casefold() == self.players[1].casefold():
            raise RuleError("Give the two players different names.", RULE)

    def _check_fleets(self) -> None:
        for player, side in enumerate(PLAYERS, 1):
            if not any(ship.player == player for ship in self.ships):
                raise RuleError(f"The {side.lower()} needs at least one ship.", RULE)
        names = Counter(ship.name.casefold() for ship in self.ships)
        for ship in self.ships:
            if names[ship.name.casefold()] > 1:
                raise RuleError(f"Two ships are called {ship.name}. Give each its own name.", RULE)

    def _judge(self) -> None:
        for ship in self.ships:
            if ship.design:
                with within(f"{ship.name}:"):
                    equipment.judge(ship.design)
            if ship.overspending and not self.extra_options:
                raise RuleError(
                    f"{ship.overspending} Spend less, or accept it as an exception under (S3.2).",
                    "commanders-options",
                )
            start = scenario.starts(self.house)[ship.player - 1].hex
            distance = start.distance(self.start_hex(ship))
            if distance > scenario.START_RADIUS:
                raise RuleError(
                    f"{ship.name} must start within {scenario.START_RADIUS} hexes of {start}. "
                    f"{ship.hex} is {distance} away.",
                    RULE,
                )

    def start_hex(self, ship: Ship) -> Hex:
        return ship.hex or scenario.starts(self.house)[ship.player - 1].hex

    @property
    def game_figures(self) -> Figures:
        """Those of a saved game, or else the book's own."""
        return self.figures or Figures.current(total_bpv(self.ships), self.house)

    @property
    def placed(self) -> tuple[Hex, ...]:
        return scenario.place(self.game_figures.canisters, self.rolls, self.hexes)


def total_bpv(ships: Sequence[Ship]) -> Fraction:
    """With the points spent on options."""
    return sum((ship.bpv + ship.budget.spent for ship in ships), Fraction())
