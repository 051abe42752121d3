from rulekit import drones
from rulekit.house import HouseRules
from rulekit.numerals import count, reduced, show
from rulekit.practice.marking import Question
from rulekit.practice.writing import BASE, RULING, asks, linked, number
from rulekit.seeded import Dice


@asks("drones")
def rack_warhead(dice: Dice, house: HouseRules) -> Question:
    drone = dice.choice(drones.TYPES)
    spaces = int(drone.space * dice.choice([2, 4]))
    holds = drones.rack_holds(spaces, drone.name)
    question = number(
        f"You fill {count(spaces, 'space')} of rack with Type {drone.name} drones, with warhead {drone.warhead} and "
        f"size {show(drone.space)}. All of them hit. How much damage is that?",
        drones.rack_warhead(spaces, drone.name),
        f"{spaces} ÷ {show(drone.space)} = {holds} drones, and {holds} × {drone.warhead} = {holds * drone.warhead}.",
        (spaces * drone.warhead, "You counted one drone a space."),
    )
    return linked(question, "drone-racks", spaces=spaces, drone=drone.name, launches=holds, turns=1)


@asks("drones", BASE)
def drone_arrival(dice: Dice, house: HouseRules) -> Question:
    distance = 2 * dice.randint(3, 20)
    impulses = drones.impulses_to_impact("XII", distance)
    assert impulses
    question = number(
        f"A 2X drone is launched at a stopped ship {distance} hexes away. How many impulses until it hits?",
        impulses,
        f"Speed 64 over 32 impulses is 2 hexes an impulse: {distance} ÷ 2 = {impulses}.",
        (distance, "That is speed 32. A 2X drone flies at 64."),
    )
    return linked(question, "drone-impact", distance=distance)


@asks("drone-racks", RULING)
def reloading(dice: Dice, house: HouseRules) -> Question:
    drone, wanted = dice.choice([each for each in drones.TYPES if each.space > 1]), dice.randint(1, 3)
    turns = drones.reload_turns(wanted, drone.name)
    question = number(
        f"Your one rack is empty, and keeps its progress from turn to turn. How many turns does it need to reload "
        f"itself with {wanted} Type {drone.name}, of {drone.space} spaces each?",
        turns,
        f"At 1 space a turn, {wanted} × {drone.space} spaces takes {turns} turns.",
        (wanted, "A rack reloads one space a turn, not one drone."),
    )
    return linked(
        question,
        "drone-racks",
        spaces=wanted * drone.space,
        drone=drone.name,
        launches=wanted,
        turns=turns + 1,
    )


@asks("seeking-control")
def channels(dice: Dice, house: HouseRules) -> Question:
    sensor = dice.randint(3, 6)
    flying, total = dice.randint(2, 8), drones.control_channels(sensor)
    question = number(
        f"Your sensor rating is {sensor} and you are guiding {flying} drones. How many more can you guide?",
        drones.free_channels(total, flying),
        f"3 × {sensor} = {total} channels, less {flying} in use, leaves {total - flying}.",
        (max(0, sensor - flying), "That is the base game’s limit. At 2X it is triple the rating."),
    )
    return linked(question, "seeking-control", sensor=sensor, guiding=flying)


@asks("special-sensors")
def lock_ons(dice: Dice, house: HouseRules) -> Question:
    tech, salvo = dice.choice(["0X", "1X", "1X"]), dice.randint(1, 3)
    chance, highest = drones.salvo_odds(tech, salvo)[-1], drones.lock_break_roll(tech)
    question = number(
        f"Your 2X special sensor tries once against each of the enemy’s {tech} drones, {salvo} in all. "
        "What is the chance that none keeps its lock-on?",
        chance,
        f"Each breaks on 1 to {highest}: {reduced(' × '.join([f'{highest}/6'] * salvo), chance)}.",
        (drones.salvo_odds("2X", salvo)[-1], "You used 1 to 4. Against lower tech the roll is better."),
        chance=True,
    )
    return linked(question, "special-sensors", tech=tech, salvo=salvo)
