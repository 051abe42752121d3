"""Each calculator's situation, from its inputs alone. Nothing here works anything out."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from rulekit import Hex, HouseRules, canisters, drones, hexes
from rulekit.numerals import count, show
from widgets.calculators.basics import BOXES
from widgets.core import hexmap
from widgets.core.blocks import Box
from widgets.core.hexmap import Counter, Overview
from widgets.pages.slides import sketches as draw
from widgets.pages.slides.sketches import (
    ENEMY,
    YOU,
    Row,
    Sketch,
    Throw,
    aboard,
    between,
    counted,
    like,
    tiles,
)


def _damaged_engine(lost: int) -> Sketch:
    engine = [Box("lost" if n < lost else "on") for n in reversed(range(BOXES))]
    return [aboard((f"An engine of {BOXES} boxes", engine))]


def _wormhole(start: Hex, direction: int) -> Sketch:
    heading = dict(enumerate(hexes.DIRECTIONS, 1)).get(direction, "")
    ship = Counter(start, "first", "", heading)
    return [Overview(f"The ship is in {start}", [ship], key={"first": "the ship, and the direction rolled"})]


def _setup(start: str, house: HouseRules) -> Sketch:
    house = house if start == "house" else house.with_reading("first-player-start", start)
    listed = canisters.ASTEROID_HEXES
    counters = [*_canisters(listed), *hexmap.start_counters(house)]
    return [Overview("The start hexes and the canister hexes", counters, key=hexmap.KEY)]


def _canisters(places: Sequence[Hex]) -> list[Counter]:
    return [Counter(where, "canister", n) for n, where in enumerate(places, 1)]


def _placement(count: int, hexes: Sequence[Hex]) -> Sketch:
    """Without the last canister, whose hex is the answer."""
    placed = _canisters(hexes[: max(count - 1, 0)])
    return [Overview("The canisters placed so far from the list", placed, key={"canister": "canister"})]


def _range_to_canisters(ship: Hex, loose: Sequence[Hex]) -> Sketch:
    counters = [*_canisters(loose), Counter(ship, "first", "")]
    return [Overview(f"The ship is in {ship}", counters, key={"first": "the ship", "canister": "canister"})]


def _room(andromedan: bool, boxes: int, hangars: int, crews: int) -> Sketch:
    hangar = counted(hangars, "Cobra of free hangar space", "off", "Cobras of free hangar space")
    shuttles = counted(boxes, "empty shuttle box", "off", "empty shuttle boxes")
    return [aboard(hangar if andromedan else shuttles, draw.crews(crews))]


def _victory(first: int, first_turns: int, second: int, second_turns: int) -> Sketch:
    def haul(player: str, side: str, held: int, turns: int) -> draw.Aboard:
        its = counted(held, "canister", "canister"), counted(turns, "nanofactory turn", "mark")
        return aboard(*its, title=f"The {player} player", side=side)

    return [haul("first", "own", first, first_turns), haul("second", "enemy", second, second_turns)]


def _contest(flags: int, bridges: int) -> Row:
    _, yours = like("FLAGS", flags)
    _, theirs = like("BRDG", bridges, "enemy")
    return "", [*yours, Box("more", "against"), *theirs]


def _shield(original: int, damage: int, hits: int) -> Sketch:
    its = draw.rows(
        "",
        draw.boxes(f"{original:,} boxes at first", original, "plain"),
        draw.boxes(f"{damage:,} damage from earlier turns", damage, "lost"),
        draw.boxes(f"{hits:,} damage this turn", hits, "enemy"),
    )
    return [
        between(draw.shielded(YOU), ENEMY, "Your shield is on minimum.", beam="fire" if hits else ""),
        its,
    ]


def _jamming(ecm: int, eccm: int, enemy_ecm: int, enemy_eccm: int, natural: int) -> Sketch:
    def points(number: int, name: str, look: str) -> Row:
        return draw.boxes(f"{number:,} {name}", number, look)

    return [
        aboard(
            points(ecm, "ECM", "on"), points(natural, "natural ECM", "mark"), points(eccm, "ECCM", "plain")
        ),
        aboard(
            points(enemy_ecm, "ECM", "enemy"),
            points(enemy_eccm, "ECCM", "plain"),
            title="The enemy",
            side="enemy",
        ),
    ]


def _drone_types(measure: str) -> Row:
    """With the figures that the measure is worked out from, but never the measure itself."""

    def facts(drone: drones.Drone) -> str:
        size = count(drone.space, "space")
        return {
            "warhead_per_space": f"{size}\nwarhead {drone.warhead}",
            "hp_per_space": f"{size}\n{drone.hp} hp",
            "reach": f"flies {count(drone.endurance, 'turn')}",
        }.get(measure, size)

    return "The types", [Box("missile", drone.name, facts(drone)) for drone in drones.TYPES]


def _fits(mount: str) -> Callable[..., Sketch]:
    return lambda system: [draw.fitting("Another system" if system == "other" else system, mount)]


def _tractor(kind: str, distance: int) -> Sketch:
    return [draw.holding(YOU, ENEMY, f"Your {kind} is on the enemy.", distance)]


def _transporters(plain: int, numbered: Sequence[int], distance: int) -> Sketch:
    boxes = [*draw.repeated("Tran", plain), *(f"Tran-{each}" for each in numbered)]
    return [between(YOU, ENEMY, "", distance), draw.rows("", tiles("Your transporter boxes", boxes))]


def _price(label: str, points: int | Fraction) -> Row:
    return tiles(label, [show(points)], "large")


SKETCHES: dict[str, Callable[..., Sketch]] = {
    # Each is given the inputs that it names, and the house rules if it names `house`.
    "transwarp": lambda drive, moves, distance: [
        between(YOU, ENEMY, f"You have {drive}.", distance),
        draw.rows("", tiles("Hexes moved so far", moves, under="impulse")),
    ],
    "het-em": lambda speed, hets, em: [
        aboard(
            counted(speed, "movement", plural="movement"),
            like("HET", hets, "mark"),
            tiles("Erratic maneuvers", ["EM"] if em else [], "mark"),
        )
    ],
    "het-breakdown": lambda: [
        aboard(tiles("A high energy turn", ["HET"], "mark")),
        Throw({"The roll": None}),
    ],
    "first-engine": _damaged_engine,
    "first-speed": lambda speed: [
        aboard(_price("Its speed", speed)),
        draw.impulses("The impulses of one turn"),
    ],
    "engine-doubling": lambda boxes, times: [aboard(draw.engine(boxes), draw.doublings(times))],
    "engine-sizes": lambda boxes: [aboard(draw.engine(boxes), tiles("Doublings this turn", "?"))],
    "doubling-mix": lambda boxes, energy: [aboard(*draw.engines(boxes), _price("Energy needed", energy))],
    "doubling-plan": lambda boxes, turns: [aboard(draw.engine(boxes), draw.turns("Doublings", turns))],
    "beat-the-planner": lambda boxes, turns, plan: [
        aboard(draw.engine(boxes, "At first, an engine"), draw.turns("Doublings", turns, plan))
    ],
    "doubling-needs": lambda boxes, needs: [
        aboard(*draw.engines(boxes), draw.turns("Energy needed", 0, needs))
    ],
    "reactors": lambda a3r, a2wr, atwr, axr, a2b4r: [
        aboard(
            like("A3R", a3r), like("A2WR", a2wr), like("ATWR", atwr), like("AXR", axr), like("A2B4R", a2b4r)
        )
    ],
    "batteries": lambda capacities, overburn: [
        aboard(
            tiles("The points in each battery", capacities, "battery"),
            counted(overburn, "box to overburn", "mark", "boxes to overburn"),
        )
    ],
    "tractors": _tractor,
    "tractor-energy": _tractor,
    "transporters": _transporters,
    "repair": lambda boxes, cost: [
        aboard(
            like("Repair", boxes),
            draw.boxes(f"A destroyed box, with a repair cost of {show(cost)}", 1, "lost"),
        )
    ],
    "drones": lambda measure: [draw.rows("", _drone_types(measure))],
    "drone-impact": lambda drone, distance, target_speed: [
        between(
            draw.piece(f"Type {drone}", shape="drone"),
            draw.piece("Its target", "enemy"),
            "The drone is launched.",
            distance,
            is_fleeing=target_speed > 0,
        )
    ],
    "drone-load": lambda spaces, goal: [
        aboard(draw.rack(spaces)),
        draw.rows("", _drone_types(f"{goal}_per_space")),
    ],
    "drone-racks": lambda spaces, drone, launches, turns: [
        aboard(
            counted(spaces, "space of rack", plural="spaces of rack"),
            draw.turns(f"Type {drone} drones to launch", 0, draw.repeated(launches, turns)),
        )
    ],
    "deck-crews": lambda deck_crews: [aboard(draw.crews(deck_crews), tiles("Actions in a turn", "?"))],
    "seeking-control": lambda sensor, upgrades, guiding: [
        aboard(
            _price("Sensor rating", sensor),
            counted(upgrades, "Fire Control Upgrade", "canister"),
            counted(guiding, "seeking weapon guided already", "drone", "seeking weapons guided already"),
        )
    ],
    "special-sensors": lambda weapon, salvo: [
        draw.incoming(salvo, "drone" if weapon == "drone" else "plasma weapon")
    ],
    "drone-salvo": lambda salvo: [draw.incoming(salvo)],
    "flagship": lambda flags, bridges, distance: [
        between(YOU, ENEMY, "You try to take control.", distance),
        draw.rows("", _contest(flags, bridges)),
    ],
    "flagship-roll": lambda flags, bridges, attacker_roll, defender_roll: [
        draw.rows("", _contest(flags, bridges)),
        Throw({"Your die": attacker_roll, "The enemy’s die": defender_roll}),
    ],
    "security": lambda scty, sctys: [
        aboard(
            like("SCTY", scty),
            like("SCTYS", sctys),
            draw.some("Boarding parties", "crew enemy"),
            title="The defender",
        )
    ],
    "shield-reinforcement": lambda energy: [
        draw.under_fire(),
        draw.rows("", counted(energy, "energy for reinforcement", plural="energy for reinforcement")),
    ],
    "minimum-shields": _shield,
    "cloak": lambda distance: [draw.cloaked(distance)],
    "electronic-warfare": _jamming,
    "phasers": lambda phasers, fired: [aboard(like("Phaser", phasers), counted(fired, "shot", "mark"))],
    "overloads": lambda distance: [between(YOU, ENEMY, "", distance)],
    "disruptors": lambda: [draw.firing("a disruptor")],
    "plasma": lambda: [draw.firing("an enveloping plasma torpedo as a bolt")],
    "plasma-shotgun": lambda hits: [
        draw.against(
            YOU, draw.piece("", "enemy"), hits, f"Your bolted shotgun hits {count(hits, 'target')}.", "fire"
        )
    ],
    "special-options": lambda tech: [draw.fitting(f"A {tech} system", "SO")],
    "option-mounts": lambda deck_crews: [draw.swapping("an option mount", draw.crews(deck_crews))],
    "variant-mounts": lambda deck_crews: [draw.swapping("either kind of mount", draw.crews(deck_crews))],
    "refit-bay": _fits("Which kind?"),
    "any-options": _fits("AO"),
    "holds": _fits("Hold"),
    "side-options": _fits("OPT-S"),
    "wing-options": _fits("OPT-W"),
    "canister-setup": _setup,
    "canister-count": lambda first, second: [
        between(
            draw.piece(f"{show(first)} BPV"), draw.piece(f"{show(second)} BPV", "enemy"), "The two fleets."
        )
    ],
    "canister-placement": _placement,
    "commanders-options": lambda bpv, prime_teams: [
        aboard(_price("Combat BPV", bpv), counted(prime_teams, "Prime Team", "crew"))
    ],
    "canister-map": _range_to_canisters,
    "canister-recovery": lambda crews, turn, impulse: [
        aboard(draw.boxes("A canister", 1, "canister"), draw.crews(crews)),
        draw.impulses(f"It comes aboard in turn {turn}", impulse),
    ],
    "canister-room": _room,
    "canister-results": lambda openings: [
        aboard(counted(openings, "canister to open", "canister", "canisters to open")),
        draw.dice(None, None),
    ],
    "canister-roll": lambda first, second: [draw.dice(first, second)],
    "canister-victory": _victory,
    "wormhole": _wormhole,
    "white-flag": lambda turn, impulse: [
        aboard(draw.boxes("A canister", 1, "canister")),
        draw.impulses(f"It is opened in turn {turn}", impulse),
    ],
    "critical-hit": lambda roll: [aboard(_price("The roll", roll), tiles("What fails", "?"))],
    "subspace-explosion": lambda radius: [
        between(draw.piece("A ship"), draw.canister("The explosion"), "", radius)
    ],
    "love-boat": lambda distance: [between(YOU, draw.piece("The Love Boat", "enemy"), "", distance)],
}
SKETCHES["canister-gamble"] = SKETCHES["canister-results"]
