from rulekit import canisters, drones
from rulekit.canisters import recovery
from rulekit.movement import TURN
from rulekit.numerals import count
from widgets.calculators.defining import define
from widgets.core.blocks import BASE, RULING, STATED, Answer, Box, Boxes, Shown, working
from widgets.core.inputs import Slider, YesNo


@define(
    "canister-recovery",
    "When is the box free again?",
    crews=Slider("Deck crews on it", 2, 1, 2),
    turn=Slider("It comes aboard on turn", 1, 1, 10),
    impulse=Slider("On impulse", 20, 1, 32),
    based_on={
        STATED: "Two actions open it, and one more stows it.",
        BASE: "An action takes 32 impulses.",
        RULING: "It must be opened before it is stowed.",
    },
)
def timeline(crews: int, turn: int, impulse: int) -> Shown:
    times = canisters.timeline(crews, turn, impulse)
    yield Answer(
        f"It opens on **{times.opened}**. The box is free on **{times.stowed}**.",
        [STATED, BASE, RULING],
        f"That is with {count(crews, 'deck crew')} on it from {times.aboard}. It scores from the moment it is aboard.",
        value=times,
    )

    def look(now: canisters.Time) -> str:
        if not times.aboard <= now <= times.stowed:
            return "off"
        return "mark" if now == times.opened else "on" if now < times.opened else "plain"

    rows = {
        f"Turn {each}": [Box(look(canisters.Time(each, i)), i) for i in TURN]
        for each in range(turn, times.stowed.turn + 1)
    }
    key = {"on": "analyzing", "mark": "opens", "plain": "stowing", "off": "box empty"}
    yield Boxes(f"It blocks a box for {times.stowed - times.aboard} impulses", rows, key, impulses=True)
    yield working(
        f"{recovery.ACTIONS_TO_OPEN} actions × {recovery.ACTION} impulses ÷ {count(crews, 'crew')} = "
        f"{times.opened - times.aboard} impulses to open. Stowing is {recovery.ACTION} more."
    )


@define(
    "canister-room",
    "How many fit at once?",
    rule="canister-recovery",
    size_class=Slider("Size class", 3, 1, 7),
    andromedan=YesNo("Andromedan", False),
    boxes=Slider("Empty shuttle boxes", 4, 0, 12, only_if=("andromedan", "no")),
    hangars=Slider(
        "Free hangar space, in Cobras", 1, 0, 6, only_if=("andromedan", "yes"), hint="0 if it has no hangar."
    ),
    crews=Slider("Deck crews", 2, 0, 12),
    is_2x=YesNo("2X, with minimum crew", False),
    examples={
        "The same ship at 2X": {"is_2x": True},
        "A satellite ship": {"size_class": 4, "andromedan": True, "hangars": 0},
    },
    based_on={
        STATED: "Each canister needs an empty box, or hangar space.",
        BASE: "Each deck crew gives one action a turn.",
        RULING: "The free 2X actions open more canisters, but none sooner.",
    },
)
def room(size_class: int, andromedan: bool, boxes: int, hangars: int, crews: int, is_2x: bool) -> Shown:
    recovery.check_size(size_class)
    held = recovery.room(andromedan, boxes, hangars)
    workers = drones.deck_crew_actions(crews, is_2x)
    opened = recovery.opened_at_once(workers, held)
    yield Answer(
        f"It can hold **{count(held, 'canister')}**, and open **{opened}** of them in 32 impulses.",
        [STATED, BASE, RULING],
        f"That is for {'a 2X ship' if is_2x else 'a ship that is not 2X,'} with {count(crews, 'deck crew')}.",
        value=held,
    )
    row = [Box("on")] * opened + [Box("plain")] * (held - opened)
    yield Boxes("Its canisters after 32 impulses", {"": row}, {"on": "opened", "plain": "waiting"})
    yield working(
        f"It has {count(workers, 'deck crew action')} a turn, and each canister takes {recovery.ACTIONS_TO_OPEN}."
    )
