from rulekit import engines
from rulekit.house import HouseRules
from rulekit.numerals import listed
from rulekit.practice.marking import Question
from rulekit.practice.writing import RULING, asks, linked, number
from rulekit.seeded import Dice


@asks("engine-doubling")
def doubling_energy(dice: Dice, house: HouseRules) -> Question:
    boxes, times = dice.randint(11, 30), dice.randint(2, 4)
    burn, steps = engines.double(boxes, times), engines.ladder(boxes)
    question = number(
        f"You double your {boxes}-box engine {times} times this turn. How much energy does it give in all?",
        burn.energy,
        f"Each doubling adds the boxes still standing: {' + '.join(map(str, burn.parts))} = {burn.energy}.",
        (boxes * 2**times, "You doubled the running total. A doubling adds only the engine’s current boxes."),
        (
            sum(step.boxes_left for step in steps[: times + 1]),
            "You destroyed the boxes before adding their energy.",
        ),
        (boxes * (times + 1), "You forgot that the engine shrinks after each doubling."),
    )
    return linked(question, "engine-doubling", boxes=boxes, times=times)


@asks("engine-doubling", RULING, until=2)
def two_engines(dice: Dice, house: HouseRules) -> Question:
    boxes, times = dice.randint(12, 20), dice.randint(2, 3)
    each = engines.double(boxes, times)
    question = number(
        f"Your ship has two {boxes}-box engines, and you double each of them {times} times. "
        "How many boxes do you lose in all?",
        2 * each.damage,
        f"Each engine keeps its own count and loses {each.damage}, so together they lose {2 * each.damage}.",
        (
            engines.double(2 * boxes, 2 * times).damage,
            "You ran one count across both engines. Each keeps its own.",
        ),
        (each.damage, "You treated the two engines as one big one. Each pays for its own doublings."),
    )
    return linked(question, "doubling-mix", boxes=[boxes, boxes], energy=2 * each.energy)


@asks("engine-doubling", RULING, since=3)
def two_counts(dice: Dice, house: HouseRules) -> Question:
    boxes, first, second = dice.randint(22, 30), dice.randint(2, 4), dice.randint(2, 4)
    left, right = engines.double(boxes, first).damage, engines.double(boxes, second).damage
    return number(
        f"Your ship has two {boxes}-box engines. You double one of them {first} times, and the other {second} times. "
        "How many boxes do you lose in all?",
        left + right,
        f"Each engine keeps its own count: {left} + {right} = {left + right}.",
        (
            engines.double(2 * boxes, first + second).damage,
            "You ran one count across both engines. Each keeps its own.",
        ),
    )


@asks("engine-doubling", RULING)
def doubling_next_turn(dice: Dice, house: HouseRules) -> Question:
    boxes, times = dice.randint(14, 30), dice.randint(2, 3)
    left = engines.double(boxes, times).boxes_left
    question = number(
        f"Last turn you doubled your {boxes}-box engine {times} times. This turn you double it once. "
        "With no repairs, how many boxes does it have left?",
        engines.double(left, 1).boxes_left,
        f"Last turn cost {boxes - left} boxes. The count restarts, so this turn costs 1: {left} − 1 = {left - 1}.",
        (engines.double(boxes, times + 1).boxes_left, "You carried the count over. It restarts every turn."),
    )
    return linked(question, "engine-doubling", boxes=left, times=1)


@asks("reactors")
def reactor_energy(dice: Dice, house: HouseRules) -> Question:
    boxes = {"A3R": dice.randint(1, 4), "A2WR": dice.randint(1, 3), "A2B4R": dice.randint(1, 3)}
    mix = engines.reactor_mix(boxes)
    question = number(
        f"Your ship has {listed(f'{n} {name}' for name, n in boxes.items())}. How much energy do they make each turn?",
        mix.energy,
        f"{' + '.join(f'{n} × {engines.REACTORS[name].energy}' for name, n in boxes.items())} = {mix.energy}.",
        (mix.energy + mix.battery, "You counted an A2B4R as 6 energy. It makes 2; the other 4 is a battery."),
    )
    return linked(question, "reactors", **{name.lower(): n for name, n in boxes.items()})


@asks("batteries", RULING)
def overburn(dice: Dice, house: HouseRules) -> Question:
    boxes, size, burned = dice.randint(3, 6), dice.choice(engines.BATTERY_SIZES), dice.randint(1, 3)
    bank = engines.battery_bank([size] * boxes, burned)
    question = number(
        f"You drain {boxes} full batteries of {size} points each, and then overburn {burned} of them. "
        "How much energy do you get in all?",
        bank.energy,
        f"{boxes} × {size} stored, and 1 for each box overburned: {bank.stored} + {burned} = {bank.energy}.",
        (bank.stored + sum(bank.burned), "Overburn adds 1 point a box, not the box’s capacity."),
    )
    return linked(question, "batteries", capacities=[size] * boxes, overburn=burned)
