"""A practice question's situation, read from its prompt.

Its calculator's inputs will not do: they may hold the answer, or figures and roles that the prompt never gives.
"""

import re
from collections.abc import Callable
from functools import cache

from rulekit import Hex
from widgets.core.hexmap import CloseUp, Counter
from widgets.pages.slides import sketches as draw
from widgets.pages.slides.sketches import ENEMY, YOU, Sketch, aboard, between, counted, like, piece, tiles

BLANKS = {"#": r"(\d+)", "@": r"(\d+ times|once|twice)", "*": r"([\w-]+(?: [\w-]+)*?)", "…": ".*?"}
TIMES = {"once": 1, "twice": 2}


def _two_engines(size: int, first: int, second: int) -> Sketch:
    one, other = draw.engines([size, size])
    return [
        aboard(
            one,
            draw.doublings(first, "Its doublings"),
            other,
            draw.doublings(second, "The second’s doublings"),
        )
    ]


def _shield(size: int, says: str, *damage: draw.Row) -> Sketch:
    return [
        between(draw.shielded(YOU), ENEMY, says),
        draw.rows("", draw.boxes(f"{size} boxes at first", size, "plain"), *damage),
    ]


def _scatter(start: str, direction: str) -> Sketch:
    where = Hex.parse(start)
    return [
        CloseUp(
            f"From {where}, in direction {direction}", where, [Counter(where, "canister", "", direction)], {}
        )
    ]


def _moved(speed: int, moved: int) -> Sketch:
    return [
        aboard(
            draw.boxes(f"Speed {speed}", speed),
            counted(moved, "hex moved so far", "mark", "hexes moved so far"),
        )
    ]


def _apart(distance: int) -> Sketch:
    return [between(YOU, ENEMY, "", distance)]


SKETCHES: dict[str, Callable[..., Sketch]] = {
    # Words of a prompt, where # is a number, @ is a number of times, * is a name and … is anything.
    "double your #-box engine @ this turn": lambda size, times: [
        aboard(draw.engine(size), draw.doublings(times))
    ],
    "two #-box engines, and you double each of them @": lambda size, times: _two_engines(size, times, times),
    "two #-box engines. You double one of them @, and the other @": _two_engines,
    "Last turn you doubled your #-box engine @. This turn you double it @": lambda size, last, now: [
        aboard(
            draw.engine(size, "At first, an engine"),
            draw.doublings(last, "Doublings last turn"),
            draw.doublings(now),
        )
    ],
    "has # A3R, # A2WR and # A2B4R": lambda a3r, a2wr, a2b4r: [
        aboard(like("A3R", a3r), like("A2WR", a2wr), like("A2B4R", a2b4r))
    ],
    "drain # full batteries of # points each, and then overburn #": lambda number, points, burned: [
        aboard(
            tiles("The points in each battery", [points] * number, "battery"),
            draw.boxes(f"{burned} to overburn", burned, "mark"),
        )
    ],
    "two #-box warp engines, # impulse boxes and # A3R": lambda size, impulse, a3r: [
        aboard(*draw.engines([size, size]), draw.boxes(f"{impulse} impulse boxes", impulse), like("A3R", a3r))
    ],
    "two #-box warp engines, an impulse engine and # A2WR": lambda size, a2wr: [
        aboard(*draw.engines([size, size]), tiles("An impulse engine", ["Impulse"]), like("A2WR", a2wr))
    ],
    "Each of your two warp engines has # boxes": lambda size: [aboard(*draw.engines([size, size]))],
    "You put … into a * at range #": lambda kind, distance: [
        draw.holding(YOU, ENEMY, f"Your {kind} is on the enemy.", distance)
    ],
    "The enemy holds you with … in a * at range #": lambda kind, distance: [
        draw.holding(ENEMY, YOU, f"The enemy’s {kind} is on you.", distance)
    ],
    "he enemy is # hex": _apart,
    "The enemy ends its move # hex": _apart,
    "You have # plain Tran and # *.": lambda plain, number, name: [
        aboard(like("Tran", plain), like(name, number))
    ],
    "Your * box is destroyed, and you have # Repair": lambda name, number: [
        aboard(like("Repair", number), draw.boxes(f"The destroyed {name} box", 1, "lost"))
    ],
    "You fill # space… with Type * drones": lambda spaces, name: [
        aboard(draw.rack(spaces), tiles("The type to load", [name], "missile"))
    ],
    "launched at a stopped ship # hex": lambda distance: [
        between(
            piece("The drone", shape="drone"),
            piece("Its target", "enemy"),
            "The target is stopped.",
            distance,
        )
    ],
    "reload itself with # Type *,": lambda number, name: [
        aboard(draw.some("An empty rack", "off"), tiles("To be loaded", [name] * number, "missile"))
    ],
    "sensor rating is # and you are guiding # drone": lambda rating, number: [
        aboard(tiles("Sensor rating", [rating], "large"), counted(number, "drone", "drone"))
    ],
    "each of the enemy’s … drones, # in all": lambda number: [draw.incoming(number)],
    "You use # FLAGS against … with # BRDG": lambda flags, bridges: [
        aboard(like("FLAGS", flags)),
        aboard(like("BRDG", bridges, "enemy"), title="The unwilling ship", side="enemy"),
    ],
    "has lost control # hex": lambda distance: [between(YOU, piece("The other", "neither"), "", distance)],
    "have # SCTY and # SCTYS": lambda scty, sctys: [aboard(like("SCTY", scty), like("SCTYS", sctys))],
    "is at speed #. It … # hex": _moved,
    "You have # movement this turn, and pay for EM and # HET": lambda speed, hets: [
        aboard(
            draw.boxes(f"{speed} movement", speed),
            like("HET", hets, "mark"),
            tiles("Erratic maneuvers", ["EM"], "mark"),
        )
    ],
    "You flew at speed # last turn, and can pay for speed # now": lambda last, now: [
        aboard(
            draw.boxes(f"Speed {last} last turn", last),
            draw.boxes(f"You can pay for speed {now}", now, "off"),
        )
    ],
    "You put # spare energy into general reinforcement": lambda energy: [
        draw.under_fire(),
        draw.rows("", draw.boxes(f"{energy} energy for reinforcement", energy)),
    ],
    "Your #-box shield is on minimum, and took # damage last turn": lambda size, damage: _shield(
        size, "Your shield is on minimum.", draw.boxes(f"{damage} damage last turn", damage, "lost")
    ),
    "fresh #-box shield is on minimum and takes # damage": lambda size, damage: _shield(
        size, "Your shield is on minimum.", draw.boxes(f"{damage} damage this turn", damage, "enemy")
    ),
    "undamaged #-box shield is on minimum": lambda size: _shield(size, "Your shield is on minimum."),
    "undamaged #-box shield gains a Shield Generator": lambda size: [
        aboard(
            draw.boxes(f"A shield of {size} boxes", size, "plain"),
            draw.boxes("A Shield Generator", 1, "canister"),
        )
    ],
    "The enemy is cloaked, # hex": lambda distance: [draw.cloaked(distance)],
    "You generate # ECM, and have energy": lambda ecm: [
        aboard(draw.boxes(f"{ecm} ECM", ecm), tiles("ECCM", "?"))
    ],
    "Your # phasers start fully charged, and you fire #": lambda phasers, fired: [
        aboard(like("Phaser", phasers), counted(fired, "shot", "mark"))
    ],
    "bolted shotgun hits # targets": lambda hits: [
        draw.against(YOU, piece("", "enemy"), hits, f"Your bolted shotgun hits {hits} targets.", "fire")
    ],
    "overloads # PPD and # PPD8": lambda plain, larger: [aboard(like("PPD", plain), like("PPD8", larger))],
    "buys a * system for its SO": lambda tech: [draw.fitting(f"A {tech} system", "SO")],
    "an empty * box, and want … in it: *.": lambda mount, system: [draw.fitting(system, mount)],
    "into a * option mount. … Your # deck crew": lambda kind, crews: [
        draw.swapping(f"a {kind} option mount", draw.crews(crews))
    ],
    "in a straight line from *. You roll …, which is direction *.": _scatter,
    "Combat BPV is #, and it buys # Prime": lambda bpv, teams: [
        aboard(tiles("Combat BPV", [bpv], "large"), counted(teams, "Prime Team", "crew"))
    ],
    "comes aboard on turn #, impulse #, and you put # deck crew": lambda turn, impulse, crews: [
        aboard(draw.boxes("A canister", 1, "canister"), draw.crews(crews)),
        draw.impulses(f"It comes aboard in turn {turn}", impulse),
    ],
    "Your only shuttle box took a canister": lambda: [
        aboard(draw.boxes("The canister", 1, "canister"), tiles("The only shuttle box", "?"))
    ],
    "open a White Flag on turn #, impulse #": lambda turn, impulse: [
        aboard(draw.boxes("A White Flag", 1, "canister")),
        draw.impulses(f"It is opened in turn {turn}", impulse),
    ],
    "has # opened canister… and # unopened. … destroyed with # aboard": lambda opened, shut, lost: [
        aboard(
            draw.boxes(f"{opened} opened", opened, "canister off"),
            draw.boxes(f"{shut} unopened", shut, "canister"),
            title="Your surviving ship",
        ),
        aboard(counted(lost, "canister", "canister"), title="Your destroyed ship", side="lost"),
    ],
}


def sketch(prompt: str) -> Sketch | None:
    """None for a prompt that states nothing to draw."""
    for words, drawn in SKETCHES.items():
        if found := pattern(words).search(prompt):
            blanks = [each for each in words if each in "#@*"]
            return drawn(*map(_value, blanks, found.groups()))
    return None


@cache
def pattern(words: str) -> re.Pattern[str]:
    return re.compile("".join(BLANKS.get(each) or re.escape(each) for each in words))


def _value(blank: str, text: str) -> int | str:
    return text if blank == "*" else TIMES.get(text) or int(text.removesuffix(" times"))
