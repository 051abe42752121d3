"""A second opinion on every kind of question, worked from the prompt's own words and never from the rules' code.

Each takes the prompt and the numbers that stand alone in it. A house rule counts only if the prompt states it.
"""

from fractions import Fraction as F  # noqa: N817
from math import ceil, floor

from rulekit import HouseRules, book
from rulekit.practice.writing import WRITERS

KINDS = {name: writer for writers in WRITERS.values() for name, writer in writers.items()}
HOUSES = [
    HouseRules(),
    *(HouseRules().with_reading(s.id, r.id) for s in book.switches() for r in s.readings[1:]),
    HouseRules.parse(",".join(f"{s.id}:{s.readings[-1].id}" for s in book.switches())),
]
TRACTORS = {"Trac at": 2, "Trac-H at": 4, "Trac-HH at": 6}


def pick(prompt, table):
    return next(value for words, value in table.items() if words in prompt)


def has(*phrases):
    return lambda p, *_: any(phrase in p for phrase in phrases)


def states(p, switch, reading):
    return next(each.condition for each in book.switch(switch).readings if each.id == reading) in p


def rounded(way, strength):
    return {"exact": strength, "down": floor(strength), "nearest": floor(strength + F(1, 2))}[way]


def beam(p, energy, distance):
    way = next((each for each in ("down", "nearest") if states(p, "tractor-rounding", each)), "exact")
    return rounded(way, F(energy * pick(p, TRACTORS), distance + 1))


def contest(p, flags, bridges):
    wins, ties = (
        sum(test(x + flags - y - bridges) for x in range(6) for y in range(6))
        for test in (lambda d: d > 0, lambda d: d == 0)
    )
    if states(p, "flagship-ties", "reroll"):
        return F(wins, 36 - ties)
    return F(wins + ties * states(p, "flagship-ties", "attacker"), 36)


def three_hexes(p, start, die, low_columns=0):
    column, row = divmod(start, 100)
    for _ in range(3):
        low = column % 2 == low_columns
        column, row = column + (1 if die < 4 else -1), row + (low if die in (3, 5) else low - 1)
    return f"{column:02}{row:02}"


def swap(p, _space, _bpv, cost, crews):
    return ceil(F(cost * (100 if "standard" in p else 1), crews + 6))


def cheapest_doublings(short, boxes):
    """The boxes lost and the doublings made, by trying every way to double two engines."""

    def gain(n):
        return sum(boxes - triangle(k) for k in range(n))

    ways = [(a, b) for a in range(5) for b in range(5) if gain(a) + gain(b) >= short]
    return min((triangle(a) + triangle(b), a + b) for a, b in ways)


ORACLES = {
    "closing_any_gap": lambda p, short, boxes: cheapest_doublings(short, boxes)[0],
    "two_counts": lambda p, _boxes, a, b: triangle(a) + triangle(b),
    "third_jump": lambda p, speed, moved: min(ceil(F(speed, 3)), speed - moved),
    "speed_gain": lambda p, last, paid: paid - last,
    "any_shield": lambda p, boxes: min(max(15, boxes // 2), boxes),
    "any_variant_swap": swap,
    "overload_limit": lambda p, r: r <= 12,
    "boxes_after_suicide_mode": lambda p, boxes, suicide, _others: boxes - suicide,
    "direct_volley": lambda p, d, hits: d * hits,
    "free_or_blocked": has("stowed"),
    "doubling_energy": lambda p, b, n: b * (n + 1) - (n**3 - n) // 6,
    "two_engines": lambda p, b, n: n * (n + 1),
    "doubling_next_turn": lambda p, b, n: b - n * (n + 1) // 2 - 1,
    "reactor_energy": lambda p, a3r, a2wr, a2b4r: 3 * a3r + 2 * a2wr + 2 * a2b4r,
    "overburn": lambda p, boxes, size, burned: boxes * size + burned,
    "spare_energy": lambda p, boxes, impulse, a3r, upkeep, speed, _, points: (
        2 * boxes + impulse + 3 * a3r - upkeep - speed - points // 2
    ),
    "fastest_speed": lambda p, boxes, a2wr, cost: (
        (2 * boxes + 2 * a2wr * states(p, "reactor-warp", "yes")) // cost + 1
    ),
    "closing_the_gap": lambda p, short, boxes: 1 if short <= boxes else 2,
    "beam_strength": beam,
    "breaking_free": lambda p, e, r: ceil(beam(p, e, r)),
    "tractor_reach": lambda p, e, r: r <= 4,
    "transporter_uses": lambda p, plain, numbered: 2 * plain + 3 * numbered,
    "transporter_reach": lambda p, r: r <= 8,
    "nobody_left": has("is at its minimum"),
    "awkward_hex": has("off the edge"),
    "freeing_the_box": has("stowed"),
    "repairing_a_mount": lambda p, boxes: ceil(F(pick(p, {" SO ": 10, " AO ": 6, " Hold ": 4}), 2 * boxes)),
    "rack_warhead": lambda p, spaces, warhead, size: spaces / size * warhead,
    "drone_arrival": lambda p, r: F(r, 2),
    "reloading": lambda p, n, size: n * size,
    "channels": lambda p, sensor, flying: 3 * sensor - flying,
    "lock_ons": lambda p, n: pick(p, {"0X": 1, "1X": F(5, 6)}) ** n,
    "contest_odds": contest,
    "flagship_reach": lambda p, r: r < 19,
    "boarders": lambda p, a, b: a + b,
    "second_jump": lambda p, speed, _moved: ceil(F(speed, 3)),
    "maneuver_budget": lambda p, speed, hets: speed - 3 - 3 * hets,
    "speed_change": lambda p, _last, paid: paid,
    "stun": has("May you fire", "Is it stunned"),
    "reinforcing": lambda p, e: 2 * e,
    "shield_reset": lambda p, boxes, damage: min(max(15, boxes // 2), boxes - damage),
    "second_volley": lambda p, boxes, hits: max(15, boxes // 2) - hits,
    "small_shield": lambda p, boxes: min(15, boxes),
    "cloaked_range": lambda p, r: 5 * r + 18,
    "overload_at_a_cloak": lambda p, r: r <= 12,
    "eccm_left": lambda p, ecm: 18 - ecm,
    "pairings": lambda p, a, b: a + b,
    "overload_range": lambda p, r: r <= 12,
    "next_shot": lambda p, turn: turn + 1,
    "capacitor_left": lambda p, cost, phasers, fired: cost * (3 * phasers - fired),
    "double_overload": lambda p, d: d * pick(p, {"most": 3, "least": 2}),
    "bolted_envelope": lambda p, warhead: F(warhead, 6),
    "bolted_shotgun": lambda p, warhead, hits: F(warhead * hits, 2),
    "fast_load": has("Is that safe"),
    "suicide_mode": lambda p, n: n,
    "direct_fire": lambda p, d: d,
    "pulses": lambda p, a, b: 8 * (a + b),
    "snares": lambda p, n: n <= pick(p, {"hexes": 7, "energy": 3}),
    "who_has_aegis": has("Does it have"),
    "price": lambda p, bpv: bpv * F(3, 2) ** pick(p, {"a 0X": 0, "a 1X": 1, "a 2X": 2}),
    "in_an_ao": has(": A3R.", ": Hold.", ": Trac-H."),
    "in_a_hold": has(": Tran.", ": Btty-4.", ": Lab.", ": Trac."),
    "in_a_side_mount": has(": Photon.", ": Disruptor.", ": Phaser."),
    "in_a_wing_mount": has(": Phaser.", ": Drone rack."),
    "standard_swap": swap,
    "variant_swap": swap,
    "start_zone": lambda p, start, where: start == 4030 and start - where <= 2,
    "how_many": lambda p, a, b, spent: floor(F(a + b + spent, 30) + F(1, 2)),
    "extra_canister": three_hexes,
    "budget": lambda p, bpv, teams: F(bpv, 5) - 25 * teams,
    "shuttles": has("booster packs"),
    "separation": lambda p, r: r >= 51,
    "opening_time": lambda p, turn, _impulse, crews, _action: turn + 2 // crews,
    "result_odds": lambda p, total: F(sum(x + y == total for x in range(1, 7) for y in range(1, 7)), 36),
    "the_end": has("every canister opened"),
    "scoring": lambda p, opened, unopened, _lost: opened + unopened,
    "upgraded_channels": lambda p, sensor: 3 * sensor + 3,
    "bigger_minimum": lambda p, boxes: F(boxes + 5, 2),
    "nanites": has("Tholian"),
    "displaced": lambda p, *hexes: bool(hexes) and 2 <= hexes[0] <= 12,
    "shroud": lambda p, ecm: ecm + 9,
    "flag_timer": lambda p, turn, impulse, later, then: 32 * (later - turn) + then - impulse > 32,
    "who_is_hit": has("Andromedan"),
    "who_feels_the_wave": has("frigate"),
    "nimble": has("still nimble"),
    "half_points": lambda p, aboard, turns: aboard + F(turns, 2),
    "who_is_pulled": has("frigate"),
}


def slow_swaps(p, space, bpv, cost, crews):
    times = 100 if "standard" in p else 1
    by = [ceil(F(each * times, crews + 6)) for each in (bpv, space)]
    return [ceil(F(cost * times, crews)), F(cost * times, crews + 6), *by]


def repair_slips(p, boxes):
    cost = pick(p, {" SO ": 10, " AO ": 6, " Hold ": 4})
    return [ceil(F(cost, boxes)), F(cost, 2 * boxes)]


def triangle(n):
    return n * (n + 1) // 2


# What each diagnosed slip would give, worked from the diagnosis's words.
MISTAKES = {
    "closing_any_gap": lambda p, short, boxes: [cheapest_doublings(short, boxes)[1]],
    "two_counts": lambda p, _boxes, a, b: [triangle(a + b)],
    "third_jump": lambda p, speed, moved: [ceil(F(speed - moved, 3)), speed - moved, ceil(F(speed, 3))],
    "speed_gain": lambda p, last, paid: [min(paid, max(last + 10, 2 * last)) - last, paid],
    "any_variant_swap": slow_swaps,
    "boxes_after_suicide_mode": lambda p, boxes, suicide, others: [boxes - suicide - others],
    "direct_volley": lambda p, d, hits: [F(d * hits, 2)],
    "doubling_energy": lambda p, b, n: [
        b * 2**n,
        b + sum(b - triangle(k) for k in range(1, n + 1)),
        b * (n + 1),
    ],
    "two_engines": lambda p, b, n: [triangle(2 * n), triangle(n)],
    "doubling_next_turn": lambda p, b, n: [b - triangle(n + 1)],
    "reactor_energy": lambda p, a3r, a2wr, a2b4r: [3 * a3r + 2 * a2wr + 6 * a2b4r],
    "overburn": lambda p, boxes, size, burned: [(boxes + burned) * size],
    "spare_energy": lambda p, boxes, impulse, a3r, upkeep, speed, _, points: [
        2 * boxes + impulse + 3 * a3r - upkeep - speed - points
    ],
    "fastest_speed": lambda p, boxes, a2wr, cost: [
        (2 * boxes + 2 * a2wr * states(p, "reactor-warp", "yes")) // cost
    ],
    "closing_the_gap": lambda p, short, boxes: [1 + 2],
    "transporter_uses": lambda p, plain, numbered: [2 * plain + 6 * numbered, plain + 3 * numbered],
    "repairing_a_mount": repair_slips,
    "rack_warhead": lambda p, spaces, warhead, size: [spaces * warhead],
    "drone_arrival": lambda p, r: [r],
    "reloading": lambda p, n, size: [n],
    "channels": lambda p, sensor, flying: [max(0, sensor - flying)],
    "lock_ons": lambda p, n: [F(4, 6) ** n],
    "contest_odds": lambda p, f, b: [
        F(sum(x + f + tie > y + b for x in range(6) for y in range(6)), 36) for tie in (1, 0)
    ],
    "boarders": lambda p, a, b: [a],
    "second_jump": lambda p, speed, moved: [ceil(F(speed - moved, 3)), speed // 3],
    "maneuver_budget": lambda p, speed, hets: [speed - 6 - 5 * hets],
    "speed_change": lambda p, last, paid: [min(paid, max(last + 10, 2 * last))],
    "reinforcing": lambda p, e: [e // 2],
    "shield_reset": lambda p, boxes, damage: [(boxes - damage) // 2, boxes // 2 - damage],
    "second_volley": lambda p, boxes, hits: [max(15, boxes // 2)],
    "small_shield": lambda p, boxes: [15, boxes // 2],
    "cloaked_range": lambda p, r: [5 * (r + 18), 2 * r + 5],
    "eccm_left": lambda p, ecm: [18],
    "pairings": lambda p, a, b: [2],
    "capacitor_left": lambda p, cost, phasers, fired: [cost * max(0, phasers - fired)],
    "double_overload": lambda p, d: [4 * d],
    "bolted_envelope": lambda p, warhead: [F(warhead, 3), F(warhead, 12)],
    "bolted_shotgun": lambda p, warhead, hits: [warhead * hits],
    "direct_fire": lambda p, d: [F(d, 2)],
    "price": lambda p, bpv: [bpv * F(9, 4)] + [2 * bpv, 3 * bpv] * ("a 2X system" in p),
    "standard_swap": slow_swaps,
    "variant_swap": slow_swaps,
    "how_many": lambda p, a, b, spent: (
        [floor(F(a + b, 30) + F(1, 2))] + [(a + b + spent) // 30] * ((a + b + spent) % 30 == 15)
    ),
    "budget": lambda p, bpv, teams: [F(bpv, 5)],
    "opening_time": lambda p, turn, _impulse, crews, _action: [turn + 2 // crews + 1, turn],
    "result_odds": lambda p, total: [F(1, 11)],
    "scoring": lambda p, opened, unopened, lost: [opened, opened + unopened + lost],
    "upgraded_channels": lambda p, sensor: [3 * sensor + 1],
    "half_points": lambda p, aboard, turns: [aboard, aboard + turns],
}

# Words from the diagnosis of each of those slips, in the same order.
SWAP_SLIPS = "six free actions|part turn|used the BPV|used the size"
DIAGNOSES = {
    "closing_any_gap": "1 box for each doubling",
    "two_counts": "one count across",
    "third_jump": "third of what remains|all that remains|less than that left",
    "speed_gain": "base game’s limit|the new speed",
    "any_variant_swap": SWAP_SLIPS,
    "boxes_after_suicide_mode": "fires normally",
    "direct_volley": "reduced it",
    "doubling_energy": "running total|before adding|shrinks",
    "two_engines": "one count across|one big one",
    "doubling_next_turn": "carried the count",
    "reactor_energy": "A2B4R as 6",
    "spare_energy": "1 energy buys 2",
    "fastest_speed": "impulse power may buy",
    "closing_the_gap": "one engine twice",
    "overburn": "not the box’s capacity",
    "transporter_uses": "six uses|works twice",
    "repairing_a_mount": "2 points a turn, not 1|part turn",
    "rack_warhead": "one drone a space",
    "drone_arrival": "speed 32",
    "reloading": "not one drone",
    "channels": "base game’s limit",
    "lock_ons": "1 to 4",
    "contest_odds": "ties as wins|ties as losses",
    "boarders": "SCTYS box counts",
    "second_jump": "what remains|rounds up",
    "maneuver_budget": "base game’s costs",
    "speed_change": "base game’s limit",
    "reinforcing": "base game’s rate",
    "shield_reset": "halved what is left|resets each turn",
    "second_volley": "refilled it",
    "small_shield": "more active boxes than|whichever is more",
    "cloaked_range": "added the 18 first|base game’s cloak",
    "eccm_left": "18 of each",
    "pairings": "counted the targets",
    "capacitor_left": "three shots",
    "double_overload": "not doubled twice",
    "bolted_envelope": "doubled the warhead|halved it",
    "bolted_shotgun": "takes half",
    "direct_fire": "reduced it",
    "price": "ship’s tech level|× 2.25|× 2.25",
    "standard_swap": SWAP_SLIPS,
    "variant_swap": SWAP_SLIPS,
    "how_many": "options count too|half rounds up",
    "budget": "Prime Teams come out",
    "opening_time": "could be stowed|does not open it",
    "result_odds": "equally likely",
    "scoring": "opened are different|destroyed ship",
    "upgraded_channels": "before it is tripled",
    "half_points": "adds half a point|not one",
}


def tractor_slips(kind, way, p, energy, distance):
    """A reader who errs may still round as the table does, or may err only in the rounding."""
    power = energy * pick(p, TRACTORS)
    exact, too_near = F(power, distance + 1), F(power, distance)
    found = [(rounded(way, too_near), "divided by the range")]
    if way != "exact":
        found += [(rounded(other, exact), "did not round") for other in ("exact", "down", "nearest")]
    if kind == "beam_strength":
        return [*found, (too_near, "divided by the range")]
    own_beam = next(n for n in range(99) if rounded(way, F(4 * n, distance + 1)) >= rounded(way, exact))
    return [*((ceil(value), words) for value, words in found), (own_beam, "breaker a multiplier")]


def slips(kind, house, p, *numbers):
    """Each wrong answer that should be diagnosed, with words from its diagnosis."""
    if kind in ("beam_strength", "breaking_free"):
        return tractor_slips(kind, house.tractor_rounding, p, *numbers)
    if kind == "extra_canister":
        start, die = numbers
        lands, first_step = three_hexes(p, start, die), (start // 100 % 2 == 0) - (die in (2, 6))
        tripled = (f"{lands[:2]}{start % 100 + 3 * first_step:02}", "three times the first")
        return [tripled] + [(three_hexes(p, start, die, 1), "wrong way")] * (start // 100 % 2)
    if kind == "any_shield":
        (boxes,) = numbers
        return [
            (15, "more active boxes than" if boxes < 15 else "whichever is more"),
            (boxes // 2, "whichever is more"),
        ]
    if kind not in MISTAKES:
        return []
    return list(zip(MISTAKES[kind](p, *numbers), DIAGNOSES[kind].split("|"), strict=False))
