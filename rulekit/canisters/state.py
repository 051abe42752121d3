"""How a game stands at one moment. An event makes a new state and leaves the old one as it was."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, Self, TypeVar

from rulekit import drones
from rulekit.canisters import recovery, scenario, victory
from rulekit.canisters.clock import Time
from rulekit.canisters.figures import Figures
from rulekit.canisters.results import Result
from rulekit.canisters.setup import Setup
from rulekit.canisters.ships import Ship, from_design
from rulekit.errors import RuleError, quoted
from rulekit.hexes import Hex
from rulekit.movement import IMPULSES
from rulekit.ships.base_costs import BaseCosts
from rulekit.ships.state import State as SheetState

Stage = Literal["loose", "aboard", "opened", "stowed"]
Status = Literal["in play", "destroyed", "disengaged"]


@dataclass(frozen=True, slots=True)
class Action:
    """One deck crew action under way. A `free` one is a 2X ship's, with no crew to lose."""

    ends: Time
    free: bool
    impulses: int


@dataclass(frozen=True, slots=True)
class Canister:
    number: int
    hex: Hex
    """Where it is, or last was, loose."""
    stage: Stage = "loose"
    carrier: int | None = None
    analyzed: int = 0
    """Deck crew actions finished, of the two that open it."""
    work: tuple[Action, ...] = ()
    box_destroyed: bool = False
    result: Result | None = None

    @property
    def in_box(self) -> bool:
        return self.stage in ("aboard", "opened")

    @property
    def actions_left(self) -> int:
        return recovery.ACTIONS_TO_OPEN - self.analyzed

    @property
    def work_ends(self) -> Time:
        """When the crews now on it will have it open, or stowed."""
        last = max(action.ends for action in self.work)
        return last + self.work[0].impulses if len(self.work) < self.actions_left else last


@dataclass(frozen=True, slots=True)
class Timer:
    result: Result
    through: Time


@dataclass(frozen=True, slots=True)
class Wave:
    began: Time
    hex: Hex | None
    """None if positions were not being tracked."""
    source: int


@dataclass(frozen=True, slots=True)
class Card:
    """A ship in play, and all that has happened to it."""

    number: int
    ship: Ship
    hex: Hex
    controller: int
    boxes: int
    """Undestroyed shuttle boxes, or the canisters that an Andromedan has room for."""
    shuttles: int
    deck_crews: int
    minimum_crew: bool = True
    status: Status = "in play"
    lasting: tuple[Result, ...] = ()
    timers: tuple[Timer, ...] = ()
    critical_hits: tuple[str, ...] = ()
    nanofactory_turns: int = 0
    heading: str = ""
    sheet: SheetState | None = None
    crew_impulses: int = 0
    """This turn's work on canisters, on a ship with a sheet: one for each crew on each impulse."""

    @classmethod
    def start(cls, number: int, ship: Ship, setup: Setup) -> Self:
        sheet = _first_sheet(ship, setup)
        return cls(
            number,
            ship,
            hex=setup.start_hex(ship),
            controller=ship.player,
            boxes=recovery.room(ship.andromedan, ship.shuttle_boxes, ship.hangars),
            shuttles=0 if ship.andromedan else ship.shuttles,
            deck_crews=sheet.crews if sheet else ship.deck_crews,
            minimum_crew=sheet.minimum_crew if sheet else True,
            heading=scenario.starts(setup.house)[ship.player - 1].heading,
            sheet=sheet,
        )

    def is_under(self, result: Result) -> bool:
        return any(timer.result is result for timer in self.timers)

    @property
    def name(self) -> str:
        return self.ship.name

    @property
    def in_play(self) -> bool:
        return self.status == "in play"

    @property
    def free_actions(self) -> int:
        return drones.deck_crew_actions(0, self.ship.is_2x and self.minimum_crew)


def _first_sheet(ship: Ship, setup: Setup) -> SheetState | None:
    if not ship.design:
        return None
    boxes = ship.design.boxes
    if not (ship.andromedan or "shuttle_boxes" in from_design(ship.design)):
        boxes = {**boxes, "Shuttle": ship.shuttle_boxes}
    design = replace(ship.design, name=ship.name, boxes=boxes)
    return SheetState.start(design, setup.house, setup.base_costs or BaseCosts.current())


@dataclass(frozen=True, slots=True)
class State:
    setup: Setup
    figures: Figures
    cards: tuple[Card, ...]
    canisters: tuple[Canister, ...]
    tracking: bool
    time: Time = Time()  # noqa: RUF009 - it is frozen
    waves: tuple[Wave, ...] = ()
    awaiting_roll: int | None = None
    """A canister whose wormhole or critical hit has yet to be rolled."""
    internals: tuple[tuple[Card, int], ...] = ()
    """The nanofactory damage that ships took as this turn began."""
    last_turn_ended: bool = False
    report: tuple[str, ...] = ()
    """What the event that led here did, for the log."""

    @classmethod
    def start(cls, setup: Setup) -> Self:
        cards = tuple(Card.start(number, ship, setup) for number, ship in enumerate(setup.ships, 1))
        canisters = tuple(Canister(number, where) for number, where in enumerate(setup.placed, 1))
        report = ["The game begins."]
        if setup.extra_options:
            report += [
                f"{ship.overspending} The players accept that." for ship in setup.ships if ship.overspending
            ]
        return cls(setup, setup.game_figures, cards, canisters, setup.tracking, report=tuple(report))

    def card(self, number: int | None) -> Card:
        if number is None or not 1 <= number <= len(self.cards):
            raise RuleError(f"This game has no ship {quoted(number)}.", "canister-setup")
        return self.cards[number - 1]

    def active(self, number: int | None) -> Card:
        """The card of a ship that can still act."""
        card = self.card(number)
        if not card.in_play:
            raise RuleError(f"{card.name} is out of the game: {card.status}.", "canister-length")
        return card

    def sheet(self, number: int) -> SheetState:
        card = self.card(number)
        if not card.sheet:
            raise RuleError(f"{card.name} has no sheet in this game.", "canister-setup")
        return card.sheet

    def canister(self, number: int) -> Canister:
        if not 1 <= number <= len(self.canisters):
            raise RuleError(f"This game has no canister {quoted(number)}.", "canister-count")
        return self.canisters[number - 1]

    def with_(self, *changed: Card | Canister) -> Self:
        """With each of these in place of the card or canister that has its number."""
        cards = _swapped(self.cards, [each for each in changed if isinstance(each, Card)])
        canisters = _swapped(self.canisters, [each for each in changed if isinstance(each, Canister)])
        return replace(self, cards=cards, canisters=canisters)

    def with_log(self, *lines: str) -> Self:
        return replace(self, report=(*self.report, *filter(None, lines)))

    def player(self, number: int) -> str:
        return self.setup.players[number - 1]

    @property
    def in_play(self) -> list[Card]:
        return [card for card in self.cards if card.in_play]

    @property
    def unallocated(self) -> list[Card]:
        """The ships with a sheet that have yet to lock in this turn's energy."""
        return [card for card in self.in_play if card.sheet and not card.sheet.form]

    @property
    def loose(self) -> list[Canister]:
        return [each for each in self.canisters if each.stage == "loose"]

    @property
    def ready(self) -> list[Canister]:
        """Canisters that have been analyzed, and wait for their roll."""
        return [
            each
            for each in self.canisters
            if each.stage == "aboard" and not each.actions_left and self.card(each.carrier).in_play
        ]

    @property
    def unopened(self) -> list[Canister]:
        """The canisters that the game is still waiting for."""
        aboard = [each for each in self.canisters if each.stage == "aboard"]
        return self.loose + [each for each in aboard if self.card(each.carrier).in_play]

    def by_range(self, where: Hex) -> list[tuple[int, Canister]]:
        """The loose canisters with their ranges, nearest first."""
        return sorted(((where.distance(each.hex), each) for each in self.loose), key=lambda pair: pair[0])

    def cargo(self, card: Card) -> list[Canister]:
        return [each for each in self.canisters if each.carrier == card.number]

    def empty_boxes(self, card: Card) -> int:
        boxed = [each for each in self.cargo(card) if each.in_box and not each.box_destroyed]
        return card.boxes - card.shuttles - len(boxed)

    def idle(self, card: Card) -> tuple[int, int]:
        """The deck crews and the free actions that are not at work."""
        busy = [action.free for each in self.cargo(card) for action in each.work]
        return card.deck_crews - busy.count(False), card.free_actions - busy.count(True)

    def holdings(self, player: int) -> tuple[int, int]:
        """The canisters and the turns of nanofactory damage that score for a player."""
        cards = {c.number: c for c in self.cards if c.controller == player and c.status != "destroyed"}
        turns = sum(card.nanofactory_turns for card in cards.values())
        carried = [each for each in self.canisters if each.carrier in cards]
        return len(carried), turns

    def score(self, player: int) -> Fraction:
        return victory.score(*self.holdings(player))

    @property
    def winner(self) -> int:
        """Who wins if the game ends now."""
        return victory.winner(self.score(1), self.score(2))

    @property
    def sides_gone(self) -> list[int]:
        return sorted({1, 2} - {card.controller for card in self.in_play})

    @property
    def over(self) -> bool:
        return self.last_turn_ended or bool(self.sides_gone)

    @property
    def clock_runs(self) -> bool:
        """False while a roll is waiting, and after the end."""
        return not (self.over or self.awaiting_roll or self.ready)

    @property
    def last_impulse(self) -> bool:
        """Whether moving the clock on would end the game."""
        return self.time.impulse == IMPULSES and not self.unopened


Numbered = TypeVar("Numbered", Card, Canister)


def _swapped(old: tuple[Numbered, ...], changed: list[Numbered]) -> tuple[Numbered, ...]:
    """With nothing changed it is the same tuple, which a long game's states then share."""
    new = list(old)
    for each in changed:
        new[each.number - 1] = each
    return tuple(new) if changed else old
