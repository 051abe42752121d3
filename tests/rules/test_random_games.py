"""Canisters under random play, with and without ships that bring their sheets."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

import pytest
from hypothesis import settings, strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from rulekit import HouseRules, RuleError, book
from rulekit.canisters import Game, Result, Setup, Ship, events, load, save
from rulekit.history import WARNING
from rulekit.ships import EXAMPLES, Fitting, events as e
from tests.rules.chance import allocations, any_event, sheet_event, small
from widgets.pages.play import game_view
from widgets.pages.play.view import PlayView

HOSTILE = '<b>"}, {"type": '
WITHOUT_SHEETS = (
    Ship(HOSTILE, 1, Fraction(121, 2), is_2x=True),
    Ship("B", 1, 60, shuttle_boxes=2, shuttles=1),
    Ship("C", 2, 60, andromedan=True),
    Ship("D", 2, 60, deck_crews=3),
)
ORION = replace(
    EXAMPLES["corsair"],
    repair=3,
    tractors=["Trac"],
    mounts=[Fitting("Shuttle", "Variant OPT"), Fitting("Hold", "AO", kind="Works"), Fitting("Photon", "OPT")],
    spares=[Fitting("A3R", repair_cost=9), Fitting("Shuttle", repair_cost=2)],
)
WITH_SHEETS = (
    Ship(HOSTILE, 1, Fraction(121, 2), shuttles=1, design=ORION),
    Ship("B", 1, 60, design=replace(EXAMPLES["raider"], minimum_crew=False, boxes={}), shuttle_boxes=2),
    Ship("C", 2, 60, design=replace(EXAMPLES["cruiser"], race="Andromedan")),
    WITHOUT_SHEETS[3],
)
ship = st.integers(1, 4)


class RandomGames(RuleBasedStateMachine):
    def __init__(self, ships, reached):
        super().__init__()
        self.ships, self.reached = ships, reached

    @initialize(drift=st.sampled_from(["drift", "out-of-play"]))
    def start(self, drift):
        self.game = Game.start(Setup(self.ships, house=HouseRules(lost_canisters=drift)))
        if self.ships[0].design:  # a long swap, and crews at work, so that there is something to disturb
            for event in events.OnSheet(1, e.Swap(3, 1)), events.PickUp(1, 8), events.Analyze(8, 1):
                self.game = self.game.play(event)
            self.game = self.game.play(events.PickUp(2, 7)).play(events.Analyze(7, 1))

    @rule(event=any_event)
    def play(self, event):
        before = self.game
        try:
            self.game = before.play(event)
        except RuleError as refusal:
            assert book.rule(refusal.rule)
            return
        assert self.game.undo().state == before.state
        assert self.game.undo().redo() == self.game
        warnings = [line for line in self.game.state.report if line.startswith(WARNING)]
        assert warnings == [WARNING + each.text for each in before.cautions(event)]
        self.reached.update([getattr(event, "event", event).type, *["warning"] * bool(warnings)])
        if self.game.state.time.turn > before.state.time.turn:
            self.check_the_pool(before.state)
        self.nothing_is_overbooked()
        self.each_sheet_is_in_step()

    def check_the_pool(self, before):
        """Counts the turn's work on canisters again, from what stood at each move of the clock."""
        states = self.game.states[: self.game.position + 1]
        for card in (card for card in before.in_play if card.sheet):
            crew_impulses = sum(
                min(action.ends, then.time) - now.time + _second_action(each, action, then)
                for now, then in pairwise(states)
                if now.time.turn == before.time.turn
                for each in now.cargo(card)
                for action in each.work
            )
            mounts = zip(card.sheet.mounts, self.game.state.sheet(card.number).mounts, strict=True)
            swapped = sum(old.actions_left - new.actions_left for old, new in mounts)
            pool = card.deck_crews + 6 * card.minimum_crew
            assert not swapped or swapped + Fraction(crew_impulses, 32) <= pool
            self.reached["shared pool"] += bool(swapped and crew_impulses)

    @rule(
        ship=ship,
        canister=st.integers(1, 8),
        crews=st.integers(1, 2),
        roll=st.integers(2, 12),
        wait=st.booleans(),
    )
    def collect(self, ship, canister, crews, roll, wait):
        """Events at random would seldom get a canister open."""
        steps = [events.PickUp(ship, canister), events.Analyze(canister, crews)]
        opening = [*[events.Advance(64)] * 3, events.Open(canister, roll), events.Stow(canister)]
        for event in steps + wait * opening:
            self.play(event)

    @precondition(lambda self: self.ships[0].design)
    @rule(ship=small, allocation=allocations, actions=st.lists(sheet_event, min_size=3, max_size=6))
    def fly(self, ship, allocation, actions):
        for event in e.Allocate(allocation), *actions:
            self.play(events.OnSheet(ship, event))

    @precondition(lambda self: self.ships[0].design)
    @rule(mount=small, spare=st.integers(1, 2))
    def swap(self, mount, spare):
        self.play(events.OnSheet(1, e.Swap(mount, spare)))

    @precondition(lambda self: self.ships[0].design)
    @rule(
        ship=small,
        group=st.sampled_from(["Shuttle", "mount"]),
        box=small,
        crews=st.integers(0, 2),
        at_once=st.booleans(),
    )
    def lose_a_bay_or_its_crews(self, ship, group, box, crews, at_once):
        repair = e.Repair(group, box) if at_once else e.StartRepair(group, box, 6)
        for event in e.Damage(group, box), e.Adjust(6, crews, minimum_crew=at_once), repair:
            self.play(events.OnSheet(ship, event))

    @precondition(
        lambda self: not self.game.state.over and (self.game.state.awaiting_roll or self.game.state.ready)
    )
    @rule()
    def roll(self):
        self.game = self.game.roll()

    @precondition(lambda self: self.game.position)
    @rule()
    def undo(self):
        self.game = self.game.undo()

    @rule(data=st.data())
    def go_to_a_place_in_the_log(self, data):
        before = self.game
        self.game = before.at(data.draw(st.integers(0, len(before.events))))
        assert load(save(self.game)).at(before.position) == before

    @rule(
        tab=st.sampled_from(list(game_view.TABS)),
        ship=st.integers(0, 4),
        sheet=st.integers(0, 4),
        sheet_tab=st.sampled_from(["action", "damage", "energy"]),
    )
    def reload(self, tab, ship, sheet, sheet_tab):
        again = load(save(self.game))
        assert (again, again.setup.ships) == (self.game, self.ships)
        view = PlayView(tab, picking=ship, more=ship, sheet=sheet, sheet_tab=sheet_tab)
        page = "".join(game_view.shown(self.game, view, None)["parts"].values())
        assert "<b>" not in page
        assert "None" not in page

    @invariant()
    def nothing_is_overbooked(self):
        state = self.game.state
        held = [each for card in state.cards for each in state.cargo(card)]
        assert sorted(each.number for each in held + state.loose) == list(range(1, 9))
        lost = sum(state.card(each.carrier).status == "destroyed" for each in held)
        assert state.holdings(1)[0] + state.holdings(2)[0] == len(held) - lost
        assert all(min(state.empty_boxes(card), *state.idle(card)) >= 0 for card in state.cards)
        assert all(action.ends > state.time for each in held for action in each.work)

    @invariant()
    def each_sheet_is_in_step(self):
        state = self.game.state
        for card in (card for card in state.in_play if card.sheet):
            sheet = card.sheet
            assert sheet.turn == state.time.turn
            assert (sheet.crews, sheet.minimum_crew) == (card.deck_crews, card.minimum_crew)
            assert card.ship.andromedan or len(sheet.working("Shuttle")) == card.boxes
            assert sheet.sensor_rating - sheet.sensor == card.lasting.count(Result.FIRE_CONTROL_UPGRADE)
            assert sheet.effects.white_flag == card.is_under(Result.WHITE_FLAG)
            assert all(0 <= up <= left for up, left in zip(sheet.active, sheet.shields, strict=True))


def _second_action(canister, action, then):
    """A lone crew goes straight on from a canister's first action to its second."""
    goes_on = canister.stage == "aboard" and len(canister.work) < canister.actions_left
    return max(0, then.time - action.ends) if goes_on else 0


@pytest.mark.parametrize(
    ("ships", "reaches"),
    [
        (WITHOUT_SHEETS, ["advance", "open", "stow"]),
        (WITH_SHEETS, ["advance", "open", "warning", "allocate", "swap", "damage", "repair", "shared pool"]),
    ],
    ids=["without sheets", "with sheets"],
)
def test_random_games(ships, reaches):
    reached, examples = Counter(), 25 if ships[0].design else 40
    run_state_machine_as_test(
        lambda: RandomGames(ships, reached), settings=settings(max_examples=examples, stateful_step_count=40)
    )
    assert [name for name in reaches if not reached[name]] == []
