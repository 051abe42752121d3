from rulekit import Hex, HouseRules, book, canisters, drones, hexes
from rulekit.canisters import Result, recovery, results, victory
from rulekit.checks import whole
from rulekit.figures import count, listed, odds, show
from rulekit.movement import TURN
from widgets import charts, hexmap
from widgets.blocks import (
    BASE,
    RULING,
    STATED,
    Answer,
    Box,
    Shown,
    boxes as picture,
    roll_button,
    table,
)
from widgets.calculators.canisters_setup import OneHex
from widgets.frame import define
from widgets.hexmap import Counter
from widgets.inputs import Choice, Slider, YesNo
from widgets.working import working

TITLES = {result: book.rule(result.id).title for result in Result}


@define(
    "canister-recovery",
    "When does it open, and when is the box free?",
    crews=Slider("Deck crews on it", 2, 1, 2),
    turn=Slider("It comes aboard on turn", 1, 1, 10),
    impulse=Slider("On impulse", 20, 1, 32),
)
def timeline(crews: int, turn: int, impulse: int) -> Shown:
    line = canisters.timeline(crews, turn, impulse)
    yield Answer(
        f"It opens on **{line.opened}**. The box is free on **{line.stowed}**.",
        [STATED, BASE, RULING],
        "It scores from the moment it is aboard.",
    )

    def look(now: canisters.Time) -> str:
        if not line.aboard <= now <= line.stowed:
            return "off"
        return "mark" if now == line.opened else "on" if now < line.opened else "plain"

    rows = {
        f"Turn {each}": [Box(look(canisters.Time(each, i)), i) for i in TURN]
        for each in range(turn, line.stowed.turn + 1)
    }
    key = {"on": "analyzing", "mark": "opens", "plain": "stowing", "off": "box empty"}
    yield picture(f"It blocks a box for {line.stowed - line.aboard} impulses", rows, key)
    yield working(
        f"{recovery.ACTIONS_TO_OPEN} actions × {recovery.ACTION} impulses ÷ {count(crews, 'crew')} = "
        f"{line.opened - line.aboard} impulses to open. Stowing is {recovery.ACTION} more."
    )


@define(
    "canister-room",
    "How many can this ship handle at once?",
    rule="canister-recovery",
    size_class=Slider("Size class", 3, 1, 7),
    andromedan=YesNo("Andromedan", False),
    boxes=Slider("Empty shuttle boxes", 4, 0, 12, only_if=("andromedan", "no")),
    hangars=Slider(
        "Free hangar space, in Cobras", 1, 0, 6, only_if=("andromedan", "yes"), hint="0 if it has no hangar."
    ),
    crews=Slider("Deck crews", 2, 0, 12),
    is_2x=YesNo("A 2X ship with its minimum crew", False),
    examples={
        "The same ship at 2X": {"is_2x": True},
        "A satellite ship": {"size_class": 4, "andromedan": True, "hangars": 0},
    },
)
def room(size_class: int, andromedan: bool, boxes: int, hangars: int, crews: int, is_2x: bool) -> Shown:
    recovery.check_size(size_class)
    held = (
        canisters.hangar_room(hangars)
        if andromedan
        else whole(boxes, "Shuttle boxes", recovery.RULE, most=100)
    )
    workers = drones.deck_crew_actions(crews, is_2x)
    opened = recovery.opened_at_once(workers, held)
    yield Answer(
        f"It can hold **{count(held, 'canister')}**, and open **{opened}** of them in 32 impulses.",
        [STATED, BASE, RULING],
    )
    row = [Box("on")] * opened + [Box("plain")] * (held - opened)
    yield picture("Its canisters after 32 impulses", {"": row}, {"on": "opened", "plain": "waiting"})
    yield working(
        f"It has {count(workers, 'deck crew action')} a turn, and each canister takes {recovery.ACTIONS_TO_OPEN}."
    )


@define(
    "canister-results",
    "What are the odds?",
    roll=Choice(
        "Result", "7", {str(int(result)): f"{int(result)}: {title}" for result, title in TITLES.items()}
    ),
    openings=Slider("Canisters opened", 4, 1, 30),
)
def chances(roll: str, openings: int) -> Shown:
    result = Result.of(int(roll))
    chance = canisters.chance_within(result, openings)
    yield Answer(
        f"{TITLES[result]} comes up **{odds(result.odds)}** of the time. The chance of it within "
        f"{count(openings, 'opening')} is **{odds(chance)}**.",
        [STATED],
    )
    yield working(f"At least once = 1 − ({1 - result.odds}) to the power {openings}.")
    ways = {"Ways in 36": [36 * each.odds for each in Result]}
    yield charts.bars(
        "The middle rolls come up most", "Total of two dice", range(2, 13), "Ways in 36", ways, int(roll)
    )
    tries = range(1, max(20, min(openings, 60)) + 1)
    curve = {"Chance, %": charts.percents([canisters.chance_within(result, n) for n in tries])}
    yield charts.lines(
        "More openings make it likelier, but never sure",
        "Canisters opened",
        tries,
        "Chance, %",
        curve,
        openings,
    )


@define(
    "canister-roll",
    "Open one",
    rule="canister-results",
    first=Slider("First die", 3, 1, 6),
    second=Slider("Second die", 4, 1, 6),
)
def roll_one(first: int, second: int) -> Shown:
    first, second = (whole(die, "A die", results.RULE, 1, 6) for die in (first, second))
    result = Result.of(first + second)
    yield Answer(
        f"{first} + {second} = **{int(result)}: {TITLES[result]}**.", [STATED], book.rule(result.id).statement
    )
    yield roll_button("Roll the dice", "first", "second")
    grid = {
        f"First die {a}": [
            Box("on" if (a, b) == (first, second) else "mark" if a + b == result else "plain", a + b)
            for b in range(1, 7)
        ]
        for a in range(1, 7)
    }
    yield picture(
        f"{show(36 * result.odds)} of the 36 throws give this result",
        grid,
        {"on": "this throw", "mark": "the same total"},
    )


@define(
    "canister-gamble",
    "Should I open it?",
    rule="canister-results",
    openings=Slider("Canisters you would open", 1, 1, 12),
)
def gamble(openings: int) -> Shown:
    helps, hurts = canisters.outlook_odds("helps", openings), canisters.outlook_odds("hurts", openings)
    yield Answer(
        f"The chance of a lasting gift is **{odds(helps)}**, and of a critical hit roll **{odds(hurts)}**.",
        [STATED, RULING],
        "The canister scores whether you open it or not. Open it to free the box, or to bring the end nearer.",
    )
    rows = [(int(each), TITLES[each], each.outlook, f"{show(36 * each.odds)} in 36") for each in Result]
    yield table(
        "What helps and what hurts, in the book’s opinion",
        ["Roll", "Result", "For you", "Odds"],
        rows,
        sortable=True,
    )


@define(
    "wormhole",
    "Where does it come out?",
    start=OneHex("The ship’s hex", "2113"),
    distance=Slider("Distance, on two dice", 7, 2, 12),
    direction=Slider("Direction, on one die", 4, 1, 6),
)
def wormhole(start: Hex, distance: int, direction: int) -> Shown:
    end = canisters.wormhole(start, distance, direction)
    yield Answer(
        f"It goes {distance} hexes in direction {hexes.heading(direction)}, to **{end}**.",
        [STATED, BASE, RULING],
    )
    exits = [canisters.wormhole(start, far, way) for far in range(2, 13) for way in range(1, 7)]
    counters = [Counter(start, "extra", ""), Counter(end, "first", "S")]
    key = {"extra": "where it was", "first": "where it lands"}
    yield hexmap.overview("It can land only on the six shaded spokes", counters, {"first zone": exits}, key)


@define(
    "white-flag",
    "How long does a 32-impulse effect last?",
    turn=Slider("Opened on turn", 3, 1, 10),
    impulse=Slider("On impulse", 20, 1, 32),
)
def timer(turn: int, impulse: int) -> Shown:
    last = canisters.lasts_through(turn, impulse)
    yield Answer(
        f"It lasts through **{last}**.",
        [STATED, RULING],
        "The Subspace Shroud and the Love Boat run on the same clock.",
    )
    rows = {
        f"Turn {turn}": [Box("mark" if i == impulse else "on" if i > impulse else "off", i) for i in TURN],
        f"Turn {last.turn}": [Box("on" if i <= last.impulse else "off", i) for i in TURN],
    }
    yield picture("The clock runs across the end of the turn", rows, {"mark": "opens", "on": "in effect"})


@define("critical-hit", "What fails?", roll=Slider("A fresh roll of two dice", 9, 2, 12))
def critical(roll: int) -> Shown:
    system = canisters.critical_hit(roll)
    yield Answer(
        f"The hit is on **{system}**." if system else "**Nothing** fails.",
        [BASE],
        "Andromedans use another table, which is not given.",
    )
    rows = [(each, canisters.critical_hit(each) or "nothing") for each in range(2, 13)]
    yield table("Critical hits (D8.2)", ["Roll", "What fails"], rows, roll - 2)


@define(
    "subspace-explosion", "How hard does the wave hit?", radius=Slider("Hexes from the explosion", 3, 0, 12)
)
def wave(radius: int, house: HouseRules) -> Shown:
    strength = canisters.wave_strength(radius, house)
    when = f"after {count(radius, 'impulse')}" if radius else "at once"
    yield Answer(
        f"The ring gets there {when}, at **strength {show(strength)}**."
        if strength
        else "The wave **fades** before it gets there.",
        [STATED, BASE, RULING],
    )
    radii = range(1 + next(r for r in range(100) if not canisters.wave_strength(r, house)))
    series = {"Strength": [canisters.wave_strength(r, house) for r in radii]}
    yield charts.bars("The ring weakens as it grows", "Radius in hexes", radii, "Strength", series, radius)


@define("love-boat", "When am I pulled?", distance=Slider("Range to the Love Boat", 8, 0, 32))
def pull(distance: int) -> Shown:
    impulses = canisters.pull_impulses(distance)
    when = (
        "every impulse"
        if len(impulses) == len(TURN)
        else f"impulse{'s' * (len(impulses) > 1)} {listed(impulses)}"
    )
    yield Answer(
        f"You are pulled one hex on **{when}**." if impulses else "You are **not pulled** at that range.",
        [STATED, BASE],
        f"Some sources say impulse {results.DISPUTED_PULL} instead."
        if len(impulses) == 1
        else "Measure again after every move.",
    )
    strip = [Box("on" if i in impulses else "off", i) for i in TURN]
    yield picture(f"Pulls in a turn at range {distance}", {"": strip}, {"on": "pulled"})


@define(
    "canister-victory",
    "Score a game",
    first=Slider("First player’s canisters", 4, 0, 20, hint="On surviving ships that the player controls."),
    first_turns=Slider("First’s nanofactory turns", 1, 0, 10),
    second=Slider("Second player’s canisters", 4, 0, 20),
    second_turns=Slider("Second’s nanofactory turns", 0, 0, 10),
    examples={"A tie": {"first_turns": 0}},
)
def scoring(first: int, first_turns: int, second: int, second_turns: int) -> Shown:
    scores = canisters.score(first, first_turns), canisters.score(second, second_turns)
    side = "first" if canisters.winner(*scores) == 1 else "second"
    yield Answer(
        f"The **{side} player wins**, {show(max(scores))} to {show(min(scores))}.",
        [STATED, RULING] if first_turns or second_turns else [STATED],
        "A tie goes to the second player." if scores[0] == scores[1] else "",
    )
    half = show(victory.NANOFACTORY_POINTS)
    yield working(
        f"First: {first} + {first_turns} × {half} = {show(scores[0])}.",
        f"Second: {second} + {second_turns} × {half} = {show(scores[1])}.",
    )
    parts: charts.Series = {
        "Canisters": [first, second],
        "Nanofactories": [scores[0] - first, scores[1] - second],
    }
    yield charts.bars(
        "Where the points come from", "Player", ["First", "Second"], "Victory points", parts, stack=True
    )
