"""The figures of the Canisters chapter."""

from dataclasses import replace
from fractions import Fraction

from rulekit import Hex, canisters, defenses, drones, hexes
from rulekit.canisters import Result, recovery, results, scenario, standing
from rulekit.canisters.events import Advance
from tests.rules.ledger.entries import X2, accounts_for, allowed, given, speech, unheld
from tests.rules.ledger.reading import figures_in
from tests.rules.playing import game, opening

TOTALS = allowed(Result.of)
DICE = min(TOTALS)
FACES = max(TOTALS) // DICE


def label(where):
    """A hex as it is read: 4201 looks like a number, and 0505 does not."""
    (figure,) = figures_in(str(where))
    return figure


def effect(result, **ship):
    """The figures in what the companion says of this result."""
    return figures_in(standing.effect(game(**ship).state.card(1), result))


@accounts_for("canister-setup")
def _(house):
    first, second = canisters.starts(house)
    rule = [speech(1), scenario.START_RADIUS, label(first.hex), first.heading]
    rule += [speech(2), scenario.START_RADIUS, label(second.hex), second.heading]
    yield rule
    yield rule
    ship, beside = Hex.parse(given("0403" if first.hex.column < 21 else "4003")), first.hex.step("D")
    assert ship.distance(first.hex) > scenario.START_RADIUS
    ranges = [ship.distance(beside), label(beside), ship.distance(first.hex), label(first.hex)]
    yield [label(ship), *ranges, speech(1)]


@accounts_for("canister-count")
def _(house):
    each = scenario.BPV_PER_CANISTER
    rounds_up = Fraction(next(bpv for bpv in range(each) if canisters.count(bpv)), each)
    yield [canisters.count(each), each, each, rounds_up]
    yield [each, rounds_up]
    fleets, extras = (given(250), given(245)), given(30)
    total = sum(fleet + extras for fleet in fleets)
    yield [*fleets, extras, total, Fraction(total, each), canisters.count(total)]


@accounts_for("canister-placement")
def _(house):
    listed, rule = len(canisters.ASTEROID_HEXES), unheld("P3.11")
    yield [speech(1), listed, listed, rule, scenario.SCATTER, scenario.rolls_needed(listed + 1)]
    yield [listed, rule, scenario.SCATTER]
    placed = canisters.place(50, [roll := given(3)] * 50)
    again = [n for n, where in enumerate(placed, 1) if where == placed[0].step(roll, scenario.SCATTER)]
    yield [given(1), *again, label(placed[0]), roll, again[0], label(placed[again[0] - 1])]


@accounts_for("commanders-options")
def _(house):
    yield [1 / scenario.OPTIONS_SHARE, scenario.PRIME_TEAM_COST]
    yield [100 * scenario.OPTIONS_SHARE, scenario.PRIME_TEAM_COST]
    bpv, teams = given(250), given(1)
    budget = canisters.options_budget(bpv, prime_teams=teams)
    yield [bpv, budget.allowed, budget.allowed // scenario.PRIME_TEAM_COST, teams, budget.left]


@accounts_for("canister-shuttles")
def _(house):
    each, squadrons = unheld(1), given(2)
    return [each], [unheld("J8.5"), each], [squadrons, squadrons * each, each]


@accounts_for("canister-map")
def _(house):
    yield [scenario.SEPARATION, speech(1)]
    yield [scenario.SEPARATION]
    last = Hex.parse(given("0505"))
    out = next(n for n in range(99) if canisters.separated(last.step("C", n), [last]))
    yield [label(last), last.step("C", out - 1).column, out - 1, out]


@accounts_for("canister-recovery")
def _(house):
    times = canisters.timeline(crews := given(2), given(1), given(20))
    work = [
        recovery.SMALLEST_CLASS,
        recovery.ACTIONS_TO_OPEN,
        (times.stowed - times.opened) / recovery.ACTION,
    ]
    yield [*work, recovery.MOST_CREWS]
    yield work
    aboard, opened, fewer = times.aboard, times.opened, given(1)
    assert canisters.timeline(fewer, aboard.turn, aboard.impulse).opened == opened + 32
    yield [aboard.turn, aboard.impulse, opened.turn, opened.impulse, crews, fewer]


@accounts_for("canister-results")
def _(house):
    yield [DICE, unheld("6B8")]
    yield [f"{DICE}d{FACES}", unheld("6B8")]
    flag, boat, throws = Result.WHITE_FLAG, Result.LOVE_BOAT, FACES**DICE
    yield [flag, flag.odds * throws, throws, boat, boat.odds * throws]


@accounts_for("fire-control-upgrade")
def _(house):
    sensors, scanners = effect(roll := Result.FIRE_CONTROL_UPGRADE)
    yield [roll, sensors, -scanners, unheld(6), unheld(0)]
    yield [roll, sensors, scanners]
    channels = [drones.control_channels(rating := given(6)), drones.control_channels(rating, upgrades=1)]
    yield [X2, rating, drones.base_channels(rating, upgrades=1), *channels]


@accounts_for("shield-generator")
def _(house):
    rule = [roll := Result.SHIELD_GENERATOR, results.SHIELD_BOXES, *effect(roll, andromedan=True)]
    sizes = [boxes := given(40), boxes + results.SHIELD_BOXES]
    return rule, rule, [*sizes, X2, *(defenses.minimum_shield(size, house=house) for size in sizes)]


@accounts_for("engineering-nanites")
def _(house):
    roll, times = Result.ENGINEERING_NANITES, given(2)
    played = game(*(event for n in range(times) for event in opening(n + 1, int(roll))))
    return [roll, speech(1)], [roll], [roll, times, played.state.card(1).lasting.count(roll)]


@accounts_for("wormhole")
def _(house):
    start, distance, direction = Hex.parse(given("2113")), given(7), given(4)
    distances = allowed(lambda roll: canisters.wormhole(start, roll, direction))
    directions = allowed(lambda roll: canisters.wormhole(start, distance, roll))
    yield [Result.WORMHOLE, min(distances), max(distances)]
    yield [Result.WORMHOLE, f"{min(distances)}d{FACES}", f"{min(directions)}d{max(directions)}"]
    end = canisters.wormhole(start, distance, direction)
    yield [label(start), distance, direction, hexes.heading(direction), label(end)]


@accounts_for("subspace-shroud")
def _(house):
    rule = [Result.SUBSPACE_SHROUD, results.SHROUD_ECM, results.DURATION]
    if defenses.ew_spare(0, 0, results.SHROUD_ECM, house) < defenses.EW_LIMIT:
        rule += [X2, defenses.EW_LIMIT]
    return rule, rule, [results.SHROUD_ECM, defenses.die_shift(results.SHROUD_ECM, 0)]


@accounts_for("white-flag")
def _(house):
    yield [Result.WHITE_FLAG, speech(1), results.DURATION]
    yield [Result.WHITE_FLAG, results.DURATION]
    last = canisters.lasts_through(*(opened := (given(3), given(20))))
    yield [*opened, last.turn, last.impulse]


@accounts_for("critical-hit")
def _(house):
    rule = [roll := Result.CRITICAL_HIT, *effect(roll), *effect(roll, andromedan=True)]
    hits = {total: canisters.critical_hit(total) for total in TOTALS}
    return (
        rule,
        rule,
        [DICE, *(total for what in ("tractors", None) for total in hits if hits[total] == what)],
    )


@accounts_for("subspace-explosion")
def _(house):
    rule = [Result.SUBSPACE_EXPLOSION, canisters.wave_strength(0, house)]
    yield [*rule, speech(1)]
    yield rule + [unheld(10)] * (house.gravity_wave_decay == "tenth")
    state = game(*opening(1, int(Result.SUBSPACE_EXPLOSION)), house=str(house)).state
    (wave,) = state.waves
    state = state.with_(replace(state.card(2), hex=wave.hex.step("D", distance := given(3))))
    time, _, strength = next(standing.wave_path(state, wave))
    yield [distance, time - wave.began, strength]


@accounts_for("warp-bubble")
def _(house):
    return [Result.WARP_BUBBLE], [Result.WARP_BUBBLE], []


@accounts_for("salvage-nanofactory")
def _(house):
    rule = [roll := Result.SALVAGE_NANOFACTORY, results.NANOFACTORY_DAMAGE, canisters.score(0, 1)]
    opened, last = game(*opening(1, int(roll))).state.time.turn, given(5)
    card = game(*opening(1, int(roll)), *[Advance(32)] * (last - opened)).state.card(1)
    earned = canisters.score(0, card.nanofactory_turns)
    return rule, rule, [opened, last, standing.nanofactory_damage(card), earned]


@accounts_for("love-boat")
def _(house):
    rule, distance = [Result.LOVE_BOAT, results.DURATION], given(8)
    pulls = canisters.pull_impulses(distance)
    band = [each for each in range(40) if canisters.pull_impulses(each) == pulls]
    return rule, rule, [distance, unheld(1), *pulls, band[0], band[-1]]


@accounts_for("canister-length")
def _(house):
    turn, impulse = given(6), given(4)
    waiting = [Advance(32)] * (turn - 2) + [Advance(impulse - 1)]
    state = game(*waiting, *opening(1, int(Result.WARP_BUBBLE)), Advance(64), bpv=10).state
    assert state.over
    return [speech(1), speech(1)], [speech(1)], [state.time.turn, impulse, state.time.impulse]


@accounts_for("canister-victory")
def _(house):
    rule = [canisters.score(1), canisters.score(0, 1), canisters.winner(0, 0)]
    each, turns = given(4), given(1)
    scores = canisters.score(each, turns), canisters.score(each)
    return rule, rule, [each, canisters.winner(each, each), turns, *scores, canisters.winner(*scores)]
