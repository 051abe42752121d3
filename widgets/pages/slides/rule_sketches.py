"""What each rule is about. These have no figures, so that one can stand beside any question on its rule."""

from rulekit import book
from widgets.core.blocks import Box
from widgets.pages.slides import sketches as draw
from widgets.pages.slides.sketches import ENEMY, YOU, Sketch, aboard, between, piece, some, tiles

SHIP, OTHER = piece("A ship"), piece("Another ship", "enemy")
SEVERAL = 5


def _systems(label: str, *names: str) -> Sketch:
    return [aboard(tiles(label, names, "large"), title="A ship")]


def _rows(*every: draw.Row) -> Sketch:
    return [aboard(*every, title="A ship")]


def _weapon(says: str) -> Sketch:
    return [between(SHIP, piece("Its target", "enemy"), says, beam="fire")]


def _mount(name: str) -> Sketch:
    return [draw.fitting("Which one?", name)]


FLEETS = [draw.contested("Two fleets race for the canisters.")]
HAULS = [
    aboard(some("Its canisters", "canister"), title=title, side=side)
    for title, side in (("One fleet", "own"), ("The other", "enemy"))
]
SKETCHES: dict[str, Sketch] = {
    "engine-doubling": _rows(some("An engine’s boxes"), tiles("Doublings this turn", "?")),
    "reactors": _systems("Its reactors", "A3R", "A2WR", "ATWR", "AXR", "A2B4R"),
    "batteries": _rows(some("Its batteries", "battery")),
    "energy-allocation": _rows(
        some("The engines make energy"),
        tiles("It is shared out", ["Movement", "Shields", "Weapons"], "large"),
    ),
    "tractors": [between(SHIP, OTHER, "A tractor beam joins two ships.", beam="tractor")],
    "transporters": [between(SHIP, OTHER, "A transporter beams from one ship to another.", beam="broken")],
    "repair": _rows(tiles("A repair box", ["Repair"]), draw.boxes("A destroyed box", 1, "lost")),
    "drones": [
        between(piece("A drone", shape="drone"), piece("Its target", "enemy"), "A drone seeks its target.")
    ],
    "drone-racks": _rows(some("Drones in a rack", "drone"), some("Deck crews", "crew")),
    "seeking-control": _rows(
        tiles("Its sensors", ["Sensor"], "large"), some("The weapons that it guides", "drone")
    ),
    "special-sensors": _rows(
        tiles("Its special sensor", ["SpecSen"], "large"), some("The enemy’s drones", "drone enemy")
    ),
    "flagship": [
        between(
            piece("FLAGS"), piece("BRDG", "enemy"), "One ship reaches for control of another.", beam="broken"
        )
    ],
    "security": _rows(
        tiles("Its security boxes", ["SCTY", "SCTYS"], "large"), some("Boarding parties", "crew enemy")
    ),
    "transwarp": _rows(tiles("Its drive is one of these", ["TWARP", "UWARP"], "large"), some("Its movement")),
    "het-em": _rows(some("Its movement"), tiles("Its maneuvers", ["HET", "EM"], "mark")),
    "acceleration": _rows(tiles("Its speed", ["Last turn", "This turn"], "large swap")),
    "displacement": [draw.jump("A ship displaces.")],
    "shield-reinforcement": [draw.under_fire()],
    "minimum-shields": [between(draw.shielded(YOU), ENEMY, "Your shield is on minimum.")],
    "cloak": [draw.cloaked()],
    "electronic-warfare": _rows(
        some("ECM jams the enemy"), some("ECCM counters the enemy’s jamming", "plain")
    ),
    "selective-targeting": _weapon("A ship picks what to hit."),
    "overloads": [between(YOU, ENEMY, "You have a heavy weapon to overload.")],
    "arming": [
        aboard(tiles("A heavy weapon", ["Fired", "Ready"], "large swap"), title="A ship", side="neither")
    ],
    "phasers": _rows(tiles("A weapon", ["Phaser"], "large"), some("The energy in its capacitor", "battery")),
    "disruptors": _weapon("A ship fires a disruptor."),
    "photons": _rows(tiles("A heavy weapon", ["Empty", "Loaded"], "large swap")),
    "fusion": _weapon("A ship fires a fusion beam."),
    "plasma": _weapon("A ship fires a plasma torpedo as a bolt."),
    "hellbores": _weapon("A ship fires a hellbore."),
    "ppd": _weapon("A ship fires a PPD."),
    "web-casters": [draw.web()],
    "aegis": [draw.against(SHIP, draw.ENEMY_DRONE, SEVERAL, "Drones close on a ship.")],
    "special-options": _mount("SO"),
    "any-options": _mount("AO"),
    "holds": _mount("Hold"),
    "option-mounts": [draw.swapping("an option mount")],
    "variant-mounts": [draw.swapping("a variant option mount")],
    "side-options": _mount("OPT-S"),
    "wing-options": _mount("OPT-W"),
    "canister-setup": FLEETS,
    "canister-count": [
        between(piece("One fleet"), piece("The other", "enemy"), "Two fleets meet."),
        draw.rows("", some("Canisters to place", "canister")),
    ],
    "canister-placement": FLEETS,
    "canister-length": HAULS,
    "canister-victory": HAULS,
    "wormhole": [draw.jump("A ship goes through a wormhole.")],
    "commanders-options": _rows(some("Prime Teams", "crew"), some("Other options")),
    "canister-shuttles": _systems("Its small craft", "Shuttles", "Fighters", "PFs"),
    "canister-map": [between(SHIP, draw.canister("The nearest canister"), "The map has no edge.")],
    "canister-recovery": _rows(
        draw.boxes("A canister in a shuttle box", 1, "canister"), some("Deck crews", "crew")
    ),
    "canister-results": [*_rows(draw.boxes("A canister is opened", 1, "canister")), draw.dice(None, None)],
}


def sketch(rule: book.Rule) -> Sketch:
    """The rules of Canisters that are not listed are what a canister may hold."""
    if rule.id in SKETCHES:
        return SKETCHES[rule.id]
    if rule.chapter == "canisters":
        return _rows(("It opens a canister", [Box("canister"), Box("more", "→"), Box("large", rule.title)]))
    return [between(YOU, ENEMY, rule.title)]
