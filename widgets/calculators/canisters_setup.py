from collections import Counter as Tally
from fractions import Fraction

from rulekit import Hex, HouseRules, RuleError, book, canisters, hexes
from rulekit.canisters import dice, scenario
from rulekit.checks import whole
from rulekit.numerals import Number, count, is_awkward, near, show
from widgets.calculators.defining import define
from widgets.core import hexmap
from widgets.core.blocks import BASE, RULING, STATED, Actions, Answer, Shown, table, working
from widgets.core.hexmap import KEY, SIDES, Counter, start_counters
from widgets.core.inputs import Bpv, Choice, HexList, OneHex, Points, Rolls, Slider

STARTS = {reading.id: reading.label for reading in book.switch("first-player-start").readings}
TWO_BPVS = "If your chart gives two, as in 125/100, the second is the combat BPV, and it is the one used."
EXCEPTIONS = "Some ships may spend more: check the exceptions in (S3.2)."


@define(
    "canister-setup",
    "Who starts nearer?",
    start=Choice("First player’s start", "house", {"house": "As our house rules have it", **STARTS}),
    based_on={
        STATED: "The start hexes, as printed.",
        BASE: "The canister hexes, and the map.",
        RULING: "The corrected start for the first player.",
    },
)
def setup(start: str, house: HouseRules) -> Shown:
    house = house if start == "house" else house.with_reading("first-player-start", start)
    first, second = canisters.starts(house)
    listed = canisters.ASTEROID_HEXES
    nearer = Tally(scenario.nearer(where, house) for where in listed)
    ahead = first.hex.step(first.heading)
    yield Answer(
        f"The first player is nearer to **{nearer[1]}** of the {len(listed)} canister hexes, "
        f"and the second to **{nearer[2]}**.",
        [STATED, BASE] if house.first_player_start == "as-printed" else [BASE, RULING],
        f"The fleets start {first.hex.distance(second.hex)} hexes apart. "
        f"From {first.hex} heading {first.heading}, the first move is to "
        f"{ahead}, {'on the sheet' if ahead.on_sheet else '**off the sheet**'}.",
        value=(first, second),
    )
    sheet = hexes.sheet()
    shades = {
        side: [h for h in sheet if scenario.nearer(h, house) == player] for player, side in SIDES.items()
    }
    for side, each in zip(SIDES.values(), (first, second), strict=True):
        shades[f"{side} zone"] = [
            h for r in range(scenario.START_RADIUS + 1) for h in hexmap.ring(each.hex, r)
        ]
    yield hexmap.Overview(
        "Shaded for the nearer player, and darker in the start zones",
        [*(Counter(where, "canister", n) for n, where in enumerate(listed, 1)), *start_counters(house)],
        shades,
        KEY,
    )
    rows = []
    for reading, label in STARTS.items():
        tally = Tally(scenario.nearer(h, house.with_reading("first-player-start", reading)) for h in listed)
        rows.append((label, tally[1], tally[2], tally[None]))
    head = ["First player’s start", "First nearer", "Second nearer", "Equal"]
    yield table("Canister hexes, by who is nearer", head, rows, list(STARTS).index(house.first_player_start))


@define(
    "canister-count",
    "Count the canisters",
    first=Bpv("First fleet’s BPV", 250, 0, 1000, hint=TWO_BPVS),
    first_options=Points("First fleet’s options", 30, 0, 200),
    second=Bpv("Second fleet’s BPV", 245, 0, 1000),
    second_options=Points("Second fleet’s options", 30, 0, 200),
    based_on={
        STATED: "Divide by 30, and round a half up.",
        RULING: "Only the options that were bought count.",
    },
)
def how_many(first: Number, first_options: Number, second: Number, second_options: Number) -> Shown:
    parts = [first, first_options, second, second_options]
    fleets = canisters.options_budget(first, first_options), canisters.options_budget(second, second_options)
    total = sum(parts)
    number = canisters.count(total)
    rolls = scenario.rolls_needed(number)
    yield Answer(
        f"Place **{count(number, 'canister')}**.",
        [STATED, RULING],
        (f"That takes {count(rolls, 'direction roll')}." if rolls else "No dice are needed.")
        + (
            ""
            if all(fleet.legal for fleet in fleets)
            else f" But a fleet’s options are **over the 20% limit**. {EXCEPTIONS}"
        ),
        value=number,
    )
    share = Fraction(total, scenario.BPV_PER_CANISTER)
    quotient = f"about {near(share)}" if is_awkward(share) else show(share)
    yield working(
        f"{' + '.join(map(show, parts))} = {show(total)}.",
        f"{show(total)} ÷ {scenario.BPV_PER_CANISTER} = {quotient}"
        + ("." if share == number else f", which rounds to {number}."),
    )


@define(
    "canister-placement",
    "Place the canisters",
    count=Slider("Canisters", 19, 1, 60),
    rolls=Rolls(
        "Your direction rolls",
        [3],
        hint="One die for each canister past the list. The book rolls any you leave out.",
    ),
    throw=Slider(
        "The book’s throw number", 1, 1, 50, hint="The same number always gives the same dice.", folded=True
    ),
    hexes=HexList(
        "The list of hexes, from (P3.11)",
        " ".join(map(str, canisters.ASTEROID_HEXES)),
        hint="Second-hand. Change it if your rulebook differs.",
        folded=True,
    ),
    examples={
        "The scenario’s 19th canister": {"count": 19, "rolls": [3]},
        "37 canisters": {"count": 37, "rolls": [3]},
    },
    based_on={
        STATED: "Extra canisters go 3 hexes away, in a rolled direction.",
        BASE: "The list of hexes, and which way each roll points.",
        RULING: "A canister may land off the sheet, or share a hex.",
    },
)
def placement(count: int, rolls: list[int], throw: int, hexes: tuple[Hex, ...], house: HouseRules) -> Shown:
    if not hexes:
        raise RuleError("List at least one hex.", "canister-placement")
    whole(count, "The number of canisters", "canister-placement", 1, scenario.MOST_CANISTERS)
    needed = scenario.rolls_needed(count, hexes)
    thrown = dice.placement(whole(throw, "The throw number", "", most=10**6), needed, rolls)
    placed = canisters.place(count, thrown, hexes)
    source = hexes[(count - 1) % len(hexes)]
    others = ", ".join(str(source.step(die, scenario.SCATTER)) for die in range(1, 7))
    yield Answer(
        f"Canister {count}, the last, goes in **{placed[-1]}**.",
        [STATED, BASE, RULING],
        f"It starts from {source} with a roll of {thrown[needed - 1]}. Rolls of 1 to 6 would give {others}."
        if needed
        else "No dice are needed.",
        value=placed,
    )
    roll = "Roll them all for me"
    yield Actions({roll: {"rolls": "", "throw": throw + 1} if needed else None}, once=(roll,))
    title = (
        f"The first {len(hexes)} have fixed hexes, and the rest are rolled for"
        if needed
        else "Each has a fixed hex"
    )
    yield hexmap.placement(title, placed, len(hexes), house)
    yield working("From the list: " + " ".join(map(str, placed[: len(hexes)])) + ".")
    if needed:
        rows = [
            (
                len(hexes) + n + 1,
                hexes[n % len(hexes)],
                die,
                "yours" if n < len(rolls) else "the book’s",
                where,
            )
            for n, (die, where) in enumerate(zip(thrown, placed[len(hexes) :], strict=False))
        ]
        yield table("Placed by a roll", ["Canister", "From", "Roll", "Whose die", "Hex"], rows)


@define(
    "commanders-options",
    "Check a ship’s budget",
    bpv=Bpv("Combat BPV", 250, 50, 500, hint=TWO_BPVS),
    prime_teams=Slider("Prime Teams", 1, 0, 4),
    options=Points("Points on other options", 20, 0, 100),
    examples={"Just short of a Prime Team": {"bpv": 124, "prime_teams": 1, "options": 0}},
    based_on={STATED: "The limit of 20%, and a Prime Team’s price.", RULING: "The 20% is not rounded."},
)
def budget(bpv: Number, prime_teams: int, options: Number) -> Shown:
    found = canisters.options_budget(bpv, options, prime_teams)
    allowed, gap = show(found.allowed), show(abs(found.left))
    verdict = f"**legal**, with {gap} to spare" if found.legal else f"**{gap} too many**"
    yield Answer(
        f"It spends {show(found.spent)} of {allowed} points: {verdict}.",
        [STATED, RULING],
        "" if found.legal else EXCEPTIONS,
        value=found,
    )
    yield working(
        f"Allowed: 20% of {show(bpv)} = {allowed}.",
        f"Spent: {prime_teams} × {scenario.PRIME_TEAM_COST} + {show(options)} = {show(found.spent)}.",
    )


@define(
    "canister-map",
    "Measure the range",
    ship=OneHex("The ship’s hex", "5530", hint="As 0505, 505 or 05 05. Above or left of the sheet: 05,-02."),
    loose=HexList("Loose canisters", "0505 0713"),
    examples={
        "Exactly 50": {"ship": "5530", "loose": "0505"},
        "One hex more": {"ship": "5630", "loose": "0505"},
    },
    based_on={
        STATED: "The limit of 50 hexes.",
        BASE: "How range is counted.",
        RULING: "Only loose canisters count.",
    },
)
def ranges(ship: Hex, loose: tuple[Hex, ...]) -> Shown:
    nearest = scenario.nearest_range(ship, loose)
    verdict = "has **disengaged**" if canisters.separated(ship, loose) else "is **still in the game**"
    reason = "No canister is loose" if nearest is None else f"The nearest canister is at **range {nearest}**"
    yield Answer(
        f"{reason}, so the ship {verdict}.", [STATED, BASE, RULING], value=canisters.separated(ship, loose)
    )
    counters = [
        *(Counter(where, "canister", n) for n, where in enumerate(loose, 1)),
        Counter(ship, "first", "S"),
    ]
    yield hexmap.Overview(
        "The map goes on past the sheet", counters, key={"first": "the ship", "canister": "canister"}
    )
    rows = [(n, where, ship.distance(where)) for n, where in enumerate(loose, 1)]
    yield table(f"Ranges from {ship}", ["Canister", "Hex", "Range"], rows)
