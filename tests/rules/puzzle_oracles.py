"""Each puzzle's score, worked out a second time from the texts' own figures. None is a failure."""

from fractions import Fraction
from itertools import product
from math import ceil, isqrt

DRONES = {  # space, warhead, hit points
    "XI": (Fraction(1, 2), 10, 5),
    "XII": (1, 24, 8),
    "XIII": (2, 48, 10),
    "XIV": (3, 72, 12),
    "XIV-Exo": (3, 100, 8),
    "XV": (4, 96, 14),
}


def doubled(boxes, times):
    """The energy and the boxes lost, or None if the engine is too small."""
    energy, left = boxes, boxes
    for cost in range(1, times + 1):
        energy, left = energy + left, left - cost
    return (energy, boxes - left) if left >= 0 else None


def run_for_it(first, second):
    (one, lost), (other, more) = doubled(6, first), doubled(6, second)
    return lost + more if 3 + min(one + other, 31) - 24 > 0 else None


def slip_the_leash(back, pull):
    distance = 1 + back
    return 3 * back + pull if distance > 4 or pull >= Fraction(6 * 4, distance + 1) else None


def which_shield(first, second, general):
    holds = 22 + 2 * (first + general) >= 30 and 18 + 2 * (second + general) >= 30
    return first + second + general if holds else None


def two_walls(first, extra, second):
    cost, up = {"full": 4, "minimum": 1}, {"full": 60, "minimum": 30}
    on_shield = 34 - 2 * extra
    holds = on_shield <= up[first] and min(up[second], 60 - on_shield) >= 30
    return cost[first] + extra + cost[second] if holds else None


def landed(load, shots=4, channels=18):
    """The least that any way of sharing out the shots leaves."""
    space = sum(DRONES[name][0] * number for name, number in load.items())
    if not 0 < space <= 6 or sum(load.values()) > channels:
        return None
    return min(
        sum(DRONES[name][1] * (load[name] - dead) for name, dead in zip(load, kills, strict=True))
        for kills in product(*(range(number + 1) for number in load.values()))
        if sum(ceil(DRONES[name][2] / 8) * dead for name, dead in zip(load, kills, strict=True)) <= shots
    )


def the_best_drone(exo, medium, small):
    return landed({"XIV-Exo": exo, "XIII": medium, "XI": small}) or None


def nine_channels(medium, light, small):
    return landed({"XIII": medium, "XII": light, "XI": small}, channels=9) or None


def the_long_arm(close):
    return 2 * 16 - 24 if 16 - close - 5 > 4 and 16 - close + 2 <= 12 else None


def stern_chase(close, first, second):
    if (
        close + 4 * first > 40
        or (first == 8 and 15 - close + 2 > 12)
        or (second == 8 and 15 - close + 4 > 12)
    ):
        return None
    through = 4 * 2 * (first + second) - 40
    return through if through > 0 else None


def four_volleys(second, third, fourth):
    capacitor, distance = 18, 16
    for added in 0, second, third, fourth:
        capacitor, distance = capacitor + added - 6, max(0, distance + 21 - min(24, 26 - added))
        if capacitor < 0:
            return None
    return distance if distance <= 4 else None


def out_of_nowhere(speed):
    return speed if 13 - ceil(speed / 3) <= 4 else None


def hit_and_run(movement, close):
    out = movement - 3 - close
    return movement if out >= 0 and 16 - close <= 8 and 16 - close + out - 2 > 12 else None


def hold_the_ghost(close, grip):
    return close + grip if Fraction(grip * 4, 3 - close + 1) > 9 else None


def eighteen_points(ecm, eccm):
    lead = min(isqrt(max(0, ecm - aim)) - isqrt(max(0, jam - eccm)) for jam, aim in [(8, 4), (4, 8)])
    return lead if ecm + eccm <= 18 and lead >= 2 else None


def the_last_point(draw, overburn):
    """An overburned battery gives up its charge too."""
    return overburn + max(0, 50 - 12 - 2 * (max(draw, 4 * overburn) + overburn))


def keep_them_coming(drone):
    space, warhead, hit_points = DRONES[drone]
    launches = min(4, 6 // space + 3 // space)  # three turns' reloading comes before the last launch
    return launches * warhead if hit_points > 8 else 0


def the_thin_wall(first, second, third):
    charge, shield, through = 0, 40, 0
    for shot in first, second, third:
        charge += 2 - shot
        if charge < 0:
            return None
        damage = 2 * {0: 0, 2: 6, 4: 11, 6: 16}[shot]
        stopped = min(damage, 20, shield)
        shield, through = shield - stopped, through + damage - stopped
    return through or None


def break_the_tie(fetch, stay):
    yours, enemys, lost = (4, 4, 36 - 24) if fetch == "yes" else (3, 5, 0)
    return lost + 5 * stay if yours + stay / 2 > enemys else None


def quick_change(mount, start):
    actions = 12 if mount == 2 else 1200
    return 8 * 4 + 8 * (start - 1) if (2 + 6) * (5 - start) >= actions else None


def the_quiet_turn(first, second, third):
    engines, battery = (15, 15, 4), 18
    for burn, need in zip((first, second, third), (58, 40, 100), strict=True):
        plans = [[doubled(boxes, n) for n in range(5) if doubled(boxes, n)] for boxes in engines]
        allowed = [plan for plan in product(*plans) if sum(lost for _, lost in plan) <= burn]
        best = max(allowed, key=lambda plan: (sum(each[0] for each in plan), -sum(each[1] for each in plan)))
        engines = tuple(boxes - lost for boxes, (_, lost) in zip(engines, best, strict=True))
        battery = min(18, battery + sum(energy for energy, _ in best) + 6 - need)
        if battery < 0:
            return None
    return 34 - sum(engines)
