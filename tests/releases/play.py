"""The games and ships that a release's saves are made from."""

import contextlib
from dataclasses import fields, replace
from fractions import Fraction
from itertools import count
from random import Random

from rulekit import Hex, HouseRules, RuleError, canisters, ships
from rulekit.ships import EXAMPLES, Allocation, Design, Fitting, Sheet, Weapon, events as e

RAIDER, CRUISER, CORSAIR = (EXAMPLES[name] for name in ("raider", "cruiser", "corsair"))


def legal_part(history, events):
    for event in events:
        with contextlib.suppress(RuleError):
            history = history.play(event)
    return history


def random_game(seed, house):
    """Two fleets large enough to need direction rolls, one of them past its 20% for options. Two ships bring sheets."""
    dice, events = Random(seed), canisters.events
    fleets = [
        canisters.Ship("Kestrel", 1, 200, options=45, prime_teams=1, shuttles=1, is_2x=True),
        canisters.Ship("Heron", 1, 60, hex=Hex(41, 2)),
        canisters.Ship("Tern", 1, 40, design=RAIDER),
        canisters.Ship("Marlin", 2, Fraction(301, 2), shuttles=2, design=CRUISER),
        canisters.Ship("Visitor", 2, 50, andromedan=True, hangars=1),
        canisters.Ship("Pike", 2, 40),
    ]
    setup = canisters.Setup(fleets, [3, 6], house=HouseRules.parse(house), seed=seed, extra_options=True)
    game = canisters.Game.start(setup)
    by_type = {int: lambda: dice.randint(1, 6), bool: lambda: dice.random() < 0.7, str: lambda: ""}
    on_sheet = [lock_in(speed=8), e.Hit(1, 40), e.FirePhaser("Phaser-1"), e.Damage("Hull", 1), e.HetBonus()]
    by_name = {
        "hex": lambda: Hex(dice.randint(36, 44), dice.randint(1, 9)),
        "heading": lambda: dice.choice("ABCDEF"),
        "event": lambda: dice.choice(on_sheet),
    }

    def any_event(kind):
        return kind(*((by_name.get(each.name) or by_type[each.type])() for each in fields(kind)))

    fates = [events.Destroy(3), events.Capture(6), events.Disengage(2)]
    others = [kind for kind in events.TYPES.values() if kind not in map(type, fates)]
    for number in range(1, 17):
        tries = [events.PickUp(dice.randint(1, 6), number), events.Analyze(number, dice.randint(1, 2))]
        tries += [any_event(kind) for kind in dice.sample(others, 7)]
        tries += [events.OnSheet(ship, event) for ship in (3, 4) for event in on_sheet[: number % 5]]
        tries += [events.Repair(card.number, hit) for card in game.state.cards for hit in card.critical_hits]
        game = legal_part(
            game, [*tries, events.Advance(32), events.Advance(8), *(fates if number == 14 else [])]
        )
        while not game.state.over and (game.state.awaiting_roll or game.state.ready):
            game = game.roll()
        game = legal_part(game, [events.Stow(number)])
    return game.undo()


def games():
    def with_every_event(first_seed, house):
        tries = (random_game(seed, house) for seed in count(first_seed))
        return next(
            game for game in tries if {each.type for each in game.events} == set(canisters.events.TYPES)
        )

    return {
        "game-a": with_every_event(0, "default"),
        "game-b": with_every_event(1000, "lost-canisters:drift,gravity-wave-decay:tenth"),
    }


def flown(design, house="default"):
    """Seeded play that tries every type of event, and keeps what is legal."""
    dice, sheet = Random(design.name), Sheet.start(design, HouseRules.parse(house))
    for turn in range(4):
        group, facing = dice.choice(list(design.groups)), dice.randint(1, 6)
        allocation = Allocation(
            speed=5,
            ecm=2,
            shields="minimum" if turn == 3 else "full",
            tractor=2 * bool(design.tractors),
            transporters=len(design.transporters[:1]),
            doublings=[int(design.can_double and turn == 1)],
            cloak=bool(design.cloak) and turn == 0,
        )
        tries = [
            e.Swap(1, 1),
            e.Allocate(allocation),
            e.Cloak(on=False),
            e.FirePhaser("Phaser-1"),
            e.FireHeavy(1),
            e.Launch(1, "XII"),
            e.SeekerGone("Type XII", 1, hit=True),
            e.Count("Boarding parties", -1),
            e.Tractor(turn),
            e.Transport(),
            e.Reserve("ecm", 1),
            e.Hit(facing, dice.randint(30, 45)),
            e.Damage(group, 1),
            e.OtherInternals(1),
            e.StartRepair(group, 1, 6),
            e.RepairShield(facing),
            *([e.Repair(group, 1)] if turn % 2 else []),
            e.Adjust(5, 2),
            e.Internals(1),
            e.HetBonus(),
            *([e.Refit(replace(design, shields=[41] * 6))] if turn == 2 else []),
            e.EndTurn(),
        ]
        sheet = legal_part(sheet, tries)
    return sheet.undo()


def lock_in(**entries):
    return e.Allocate(ships.Allocation(**entries))


def doubtful():
    """What the sheet allows and a stricter one would object to, and what rests on a default or a guess."""
    swapped = [Fitting("SpecSen", "OPT", "2X", 10, 12), *CORSAIR.mounts[1:]]
    rebought = replace(CORSAIR, mounts=swapped, spares=[Fitting("Plasma", tech="0X", bpv=13)])
    repriced = replace(rebought, mounts=[replace(swapped[0], bpv=9), *swapped[1:]])
    heavy = [Weapon(kind) for kind in ("Photon", "Plasma-S", "Hellbore", "Fusion")]
    return {
        "second-volley": (RAIDER, [lock_in(), *[e.FirePhaser("Phaser-1", 6)] * 3, *[e.FireHeavy(1)] * 2]),
        "reinforced-while-down": (
            RAIDER,
            [
                *(lock_in(), e.Hit(1, 36), e.EndTurn()),
                *(lock_in(specific=[5]), e.Hit(1, 12), e.EndTurn()),
                *(lock_in(shields="off", reinforcement=3, ecm=12, eccm=6), e.Hit(2, 4)),
            ],
        ),
        "refit-after-a-swap": (CORSAIR, [e.Swap(1, 1), e.Refit(rebought), lock_in(), e.Refit(repriced)]),
        "usual-costs": (
            Design("Kestrel", 2, Fraction(133, 100), [40, 40], 4, heavy=heavy, phasers={"Phaser-3": 2}),
            [
                *(lock_in(speed=30, heavy=[8, 8, 9, 7]), e.FireHeavy(3), e.FireHeavy(4), e.EndTurn()),
                *(
                    lock_in(heavy=["hold", "hold"], doublings=[0]),
                    e.FireHeavy(1),
                    e.FirePhaser("Phaser-3", 2),
                ),
            ],
        ),
        "last-box": (
            Design("Kestrel", warp=[10], shields=[61] * 6, can_double=True),
            [lock_in(doublings=[4], shields="minimum")],
        ),
    }


def sheets():
    found = {name: flown(design) for name, design in EXAMPLES.items()}
    found["house-rules"] = flown(replace(CRUISER, shields=[45] * 6), "odd-shields:down,reactor-warp:yes")
    found |= {name: Sheet.start(design, events=events) for name, (design, events) in doubtful().items()}
    return {f"ship-{name}": sheet for name, sheet in found.items()}
