from fractions import Fraction

from rulekit import Hex, canisters
from rulekit.canisters import Result, scenario
from rulekit.hexes import heading
from rulekit.house import HouseRules
from rulekit.numerals import count
from rulekit.practice.marking import Question
from rulekit.practice.writing import BASE, RULING, asks, choose, judge, linked, number, yes_no
from rulekit.seeded import Dice


@asks("canister-setup")
def start_zone(dice: Dice, house: HouseRules) -> Question:
    start, distance = canisters.starts()[1].hex, dice.randint(1, 4)
    where = start.step("A", distance)
    return yes_no(
        f"You are the second player, whose start hex is {start}. May you set up a ship in {where}?",
        distance <= scenario.START_RADIUS,
        f"That is {count(distance, 'hex')} from {start}, and ships start within 2.",
    )


@asks("canister-count")
def how_many(dice: Dice, house: HouseRules) -> Question:
    total = 30 * dice.randint(14, 24) + dice.choice([15, 15, 10, 20])
    each = dice.choice([20, 25, 30])  # within 20%, and enough that forgetting it is not like rounding down
    spent, first = 2 * each, total // 2 - each - dice.randint(5, 20)
    second, answer = total - first - spent, canisters.count(total)
    question = number(
        f"The fleets are {first} and {second} BPV, with {spent} more spent on options. How many canisters?",
        answer,
        f"{first} + {second} + {spent} = {total}, and {total} ÷ 30 = {total / 30:.2f}, which rounds to {answer}.",
        *([(total // 30, "A half rounds up, always.")] if total % 30 == 15 else []),
        (canisters.count(first + second), "The points spent on options count too."),
    )
    return linked(
        question, "canister-count", first=first, first_options=each, second=second, second_options=each
    )


@asks("canister-placement", BASE)
def extra_canister(dice: Dice, house: HouseRules) -> Question:
    index, die = dice.randint(0, 2), dice.choice([2, 3, 5, 6])
    start, rolls = canisters.ASTEROID_HEXES[index], [1] * index + [die]
    lands, step = canisters.place(19 + index, rolls)[-1], start.step(die)
    wrong = {
        Hex(
            lands.column, lands.row + 1
        ): "You have the columns the wrong way: even ones sit half a hex lower.",
        Hex(
            lands.column, start.row + 3 * (step.row - start.row)
        ): "Three steps are not three times the first one.",
    }
    question = choose(
        f"An extra canister goes three hexes in a straight line from {start}. You roll {die}, which is direction "
        f"{heading(die)}. Where does it land?",
        str(lands),
        [*map(str, wrong), str(start.step(die, 2)), str(start.step(die % 6 + 1, 3))],
        f"Step by step: {', '.join(str(start.step(die, n)) for n in range(4))}.",
        *((str(where), why) for where, why in wrong.items()),
    )
    return linked(question, "canister-placement", count=19 + index, rolls=rolls)


@asks("commanders-options")
def budget(dice: Dice, house: HouseRules) -> Question:
    bpv, teams = 10 * dice.randint(26, 40), dice.randint(1, 2)
    plan = canisters.options_budget(bpv, 0, teams)
    question = number(
        f"Your ship’s Combat BPV is {bpv}, and it buys {count(teams, 'Prime Team')}. What is left for options?",
        plan.left,
        f"20% of {bpv} is {plan.allowed}. Less {teams} × 25 leaves {plan.left}.",
        (plan.allowed, "Prime Teams come out of the same 20%."),
    )
    return linked(question, "commanders-options", bpv=bpv, prime_teams=teams, options=0)


@asks("canister-shuttles")
def shuttles(dice: Dice, house: HouseRules) -> Question:
    return judge(
        dice,
        "Packs and advanced shuttles come with the year. A squadron may have one EW fighter.",
        yes=["The year you chose allows warp booster packs. Do your shuttles have them?"],
        no=["You are using EW fighters, and want two in one squadron. May you?"],
    )


@asks("canister-map")
def separation(dice: Dice, house: HouseRules) -> Question:
    distance = dice.choice([49, 50, 50, 51, 52])
    question = yes_no(
        f"The nearest canister still on the map is {distance} hexes from your ship. Have you disengaged?",
        distance > scenario.SEPARATION,
        "A unit disengages at more than 50 hexes.",
        "Separation takes more than 50, so 50 itself is safe." if distance == scenario.SEPARATION else "",
    )
    return linked(question, "canister-map", ship=Hex(5, 5).step("D", distance), loose="0505")


@asks("canister-recovery", BASE)
def opening_time(dice: Dice, house: HouseRules) -> Question:
    crews, turn, impulse = dice.randint(1, 2), dice.randint(1, 5), dice.randint(2, 30)
    line = canisters.timeline(crews, turn, impulse)
    question = number(
        f"A canister comes aboard on turn {turn}, impulse {impulse}, and you put {count(crews, 'deck crew')} on it. "
        "An action is 32 impulses of one crew’s work. On which turn does it open?",
        line.opened.turn,
        f"Two actions take {line.opened - line.aboard} impulses, so it opens on {line.opened}.",
        (line.stowed.turn, "That is when it could be stowed. It opens an action earlier."),
        (turn, "Picking it up does not open it."),
    )
    return linked(question, "canister-recovery", crews=crews, turn=turn, impulse=impulse)


@asks("canister-results")
def result_odds(dice: Dice, house: HouseRules) -> Question:
    result = dice.choice(list(Result))
    question = number(
        f"You are about to open a canister, and hope to roll {result.value}. What is the chance?",
        result.odds,
        f"Two dice make {result.value} in {count(result.odds * 36, 'way')} out of 36.",
        (Fraction(1, 11), "You treated 2 to 12 as equally likely. The middle totals come up far more."),
        chance=True,
    )
    return linked(question, "canister-results", roll=result.value, openings=1)


@asks("canister-length")
def the_end(dice: Dice, house: HouseRules) -> Question:
    return judge(
        dice,
        "It ends with the turn in which every canister is opened, or when one side is gone. Stowing does not matter.",
        yes=["The turn ends with every canister opened, but two not yet stowed. Is the game over?"],
        no=[
            "The turn ends with every canister picked up, but two unopened. Both fleets fight on. Is the game over?"
        ],
    )


@asks("canister-victory")
def scoring(dice: Dice, house: HouseRules) -> Question:
    opened, unopened, lost = dice.randint(1, 5), dice.randint(1, 3), dice.randint(1, 4)
    points = canisters.score(opened + unopened)
    question = number(
        f"Your surviving ship has {count(opened, 'opened canister')} and {unopened} unopened. "
        f"Your other ship was destroyed with {lost} "
        "aboard. How many points do the canisters score you?",
        points,
        f"Picking up scores, opened or not, if the ship survives: {opened} + {unopened} = {points}.",
        (opened, "Picked up and opened are different things. Picking up is what scores."),
        (points + lost, "Canisters on a destroyed ship score nothing."),
    )
    return linked(question, "canister-victory", first=points, first_turns=0)


@asks("canister-placement", RULING)
def awkward_hex(dice: Dice, house: HouseRules) -> Question:
    if dice.coin():
        return yes_no(
            "An extra canister’s roll takes it off the edge of the sheet. By the book’s ruling, does it stay there?",
            True,
            "The map floats, so every hex exists.",
            "You held it to the sheet. A floating map has no edge.",
        )
    return yes_no(
        "Two canisters land in one hex. By the book’s ruling, do they count as one?",
        False,
        "Canisters may share a hex, and each can be picked up and scored.",
        "You lost one. A hex can hold any number of canisters.",
    )


def box_with(state: str) -> Question:
    return yes_no(
        f"Your only shuttle box took a canister, which is now {state}. Can the box take another?",
        state == "opened and stowed",
        "The box is free only when a further deck crew action has moved the canister to stores.",
        "Picked up, opened and stowed are three states. Stowing is the one that frees the box.",
    )


@asks("canister-recovery", until=2)
def freeing_the_box(dice: Dice, house: HouseRules) -> Question:
    return box_with(dice.choice(["picked up", "opened", "opened and stowed"]))


@asks("canister-recovery", since=3)
def free_or_blocked(dice: Dice, house: HouseRules) -> Question:
    return box_with("opened and stowed" if dice.coin() else dice.choice(["picked up", "opened"]))
