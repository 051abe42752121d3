"""Ships that bring their sheets. The sheet's own events do the work, and this keeps it in step with the ship's card."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Self

from rulekit import saving
from rulekit.canisters import results
from rulekit.canisters.events.bays import DestroyBox, DestroyCanisterBox
from rulekit.canisters.results import Result
from rulekit.canisters.state import Card, State
from rulekit.errors import RuleError
from rulekit.events import Caution, Event
from rulekit.movement import IMPULSES
from rulekit.numerals import listed
from rulekit.ships import Sheet, events
from rulekit.ships.effects import Effects
from rulekit.ships.state import State as SheetState

_FIXED = {"name": "name", "size_class": "size class", "race": "race", "bpv": "BPV"}
"""The fields of a design that the set-up rests on."""


def _sheet_event(given: object) -> Event[SheetState]:
    if isinstance(given, Event) and type(given) in events.TYPES.values():
        return given
    return saving.read_event(given, events.TYPES)


@dataclass(frozen=True)
class OnSheet(Event[State]):
    """Any event of `rulekit.ships`, on the sheet that this ship brought."""

    ship: int
    event: Annotated[Event[SheetState], _sheet_event]

    def judge(self, state: State) -> None:
        state.active(self.ship)
        if not isinstance(self.event, events.EndTurn):
            Sheet.judge(state.sheet(self.ship), self.event)
        if isinstance(self.event, events.Refit):
            edits = self.event.edits(state.sheet(self.ship))
            if fixed := [label for name, label in _FIXED.items() if name in edits]:
                raise RuleError(
                    f"A ship keeps the {listed(fixed)} that it was set up with.", "canister-setup"
                )

    def recorded(self, state: State) -> Self:
        return replace(self, event=self.event.recorded(state.sheet(self.ship)))

    def cautions(self, state: State) -> Iterator[Caution]:
        name = state.card(self.ship).name
        for each in self.event.cautions(state.sheet(self.ship)):
            yield replace(each, text=f"{name}: {each.text}")

    def apply(self, state: State) -> State:
        if isinstance(self.event, events.EndTurn):
            raise RuleError("A ship’s turn ends with the game’s. Move the clock on.", "canister-length")
        return _with_sheet(state, self.ship, Sheet.apply(state.sheet(self.ship), self.event))


def end_turn(state: State) -> State:
    """A swap gets the deck crew actions that the canisters left. Part of an action on a canister uses it up."""
    for card in state.in_play:
        if card.sheet:
            lent = replace(card.sheet.effects, lent_actions=math.ceil(card.crew_impulses / IMPULSES))
            ended = Sheet.apply(card.sheet.under(lent), events.EndTurn())
            # Its first line names the new turn, which the clock shows.
            ended = replace(ended, report=ended.report[1:], effects=card.sheet.effects)
            state = _with_sheet(state.with_(replace(card, crew_impulses=0)), card.number, ended)
    return state


def with_internals(card: Card, damage: int) -> Card:
    """They wait on its sheet, to be crossed off."""
    if not card.sheet:
        return card
    return replace(card, sheet=replace(card.sheet, internals=card.sheet.internals + damage))


def _with_sheet(state: State, ship: int, sheet: SheetState) -> State:
    """The card takes its crews and its shuttle boxes from the sheet."""
    card = replace(state.card(ship), sheet=sheet, deck_crews=sheet.crews, minimum_crew=sheet.minimum_crew)
    state = state.with_(card).with_log(f"{card.name}: {' '.join(sheet.report)}" if sheet.report else "")
    boxes = card.boxes if card.ship.andromedan else len(sheet.working("Shuttle"))
    if boxes > card.boxes:
        state = state.with_(replace(card, boxes=boxes))
    for _ in range(card.boxes - boxes):
        state = _cheapest_loss(state, state.card(ship)).apply(state)
    return _without_spare_work(state, ship)


def _cheapest_loss(state: State, card: Card) -> Event[State]:
    if state.empty_boxes(card) > 0 or card.shuttles:
        return DestroyBox(card.number, shuttle=state.empty_boxes(card) <= 0)
    boxed = [each for each in state.cargo(card) if each.in_box and not each.box_destroyed]
    return DestroyCanisterBox(min(boxed, key=lambda each: len(each.work)).number)


def _without_spare_work(state: State, ship: int) -> State:
    """Stops the work that has lost its crews, beginning with the last canister."""
    card = state.card(ship)
    for canister in reversed(state.cargo(card)):
        crews, free = state.idle(card)
        if any(free < 0 if action.free else crews < 0 for action in canister.work):
            state = state.with_(replace(canister, work=())).with_log(
                f"{card.name} has too few crews, so work stops on canister {canister.number}."
            )
    return state


def sync_sheets(before: State, state: State) -> State:
    """After any event, each sheet takes from its card the canisters' results, and any loss of boxes or crews."""
    changed = (card for card, old in zip(state.cards, before.cards, strict=True) if card is not old)
    return state.with_(*(_synced(card, card.sheet) for card in changed if card.sheet))


def _synced(card: Card, sheet: SheetState) -> Card:
    effects = _effects(card)
    if effects != sheet.effects:
        sheet = sheet.under(effects)
    if (card.deck_crews, card.minimum_crew) != (sheet.crews, sheet.minimum_crew):
        own = max(0, sheet.deck_crews + card.deck_crews - sheet.crews)
        sheet = replace(sheet, deck_crews=own, minimum_crew=card.minimum_crew)
    if not card.ship.andromedan:
        own_last = sorted(sheet.working("Shuttle"), key=lambda n: ("Shuttle", n) not in sheet.option_boxes)
        for box in own_last[card.boxes :]:
            sheet = replace(sheet.losing(("Shuttle", box)), internals=max(0, sheet.internals - 1))
    return replace(card, sheet=sheet, deck_crews=sheet.crews)


def _effects(card: Card) -> Effects:
    generators = 0 if card.ship.andromedan else card.lasting.count(Result.SHIELD_GENERATOR)
    return Effects(
        sensor=card.lasting.count(Result.FIRE_CONTROL_UPGRADE),
        shield_boxes=results.SHIELD_BOXES * generators,
        natural_ecm=results.SHROUD_ECM if card.is_under(Result.SUBSPACE_SHROUD) else 0,
        white_flag=card.is_under(Result.WHITE_FLAG),
        nimble=Result.WARP_BUBBLE in card.lasting,
        engineer=Result.ENGINEERING_NANITES in card.lasting,
        failed=card.critical_hits,
    )
