"""The parts that a situation's picture is made of. They take any figure, even one that a rule would refuse."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from rulekit import Hex, movement, numerals
from rulekit.numerals import Number, count
from widgets.core.blocks import Box, Boxes
from widgets.core.hexmap import CloseUp, Overview
from widgets.core.scene import Beam, Piece, Scene

NARROWEST, FOR_A_CROWD = 8, 11
"""A board's columns. On a narrow one, the ships are large."""
LONGEST_RANGE = 22
"""Any longer is drawn without hexes, which would be too small to count."""
MOST_BOXES, MOST_TILES, MOST_PIECES = 60, 12, 9
MORE = Box("more", "…")


@dataclass(frozen=True)
class Outside:
    """Ships in space. Hexes are drawn only where counting them gives the true range."""

    scene: Scene
    has_hexes: bool = False


@dataclass(frozen=True)
class Aboard:
    """What one ship has, beside that ship."""

    boxes: Boxes
    side: str = "own"


@dataclass(frozen=True)
class Throw:
    """Each die's face, by its label. None is yet to be rolled."""

    dice: Mapping[str, int | None]


Sketch = Sequence[Outside | Aboard | Throw | Boxes | Overview | CloseUp]
Row = tuple[str, Sequence[Box]]


def piece(label: str, side: str = "own", shape: str = "ship") -> Piece:
    return Piece(Hex(1, 1), shape, side, label)


YOU, ENEMY = piece("You"), piece("The enemy", "enemy")
ENEMY_DRONE = piece("", "enemy", "drone")


def canister(label: str = "Canister") -> Piece:
    return piece(label, "neither", "canister")


def faint(ship: Piece) -> Piece:
    return replace(ship, is_faint=True)


def shielded(ship: Piece) -> Piece:
    return replace(ship, shield=1)


def _facing_right(each: Piece, where: Hex) -> Piece:
    return replace(each, hex=where, heading="B", veer=30)


def _facing_left(each: Piece, where: Hex) -> Piece:
    return replace(each, hex=where, heading="F", veer=-30)


def between(
    left: Piece,
    right: Piece,
    says: str,
    distance: int | None = None,
    beam: str = "",
    is_fleeing: bool = False,
) -> Outside:
    """Two things, at this range if one is known. They face each other, unless the right one flees."""
    apart = distance if distance is not None and 0 <= distance <= LONGEST_RANGE else None
    if distance is not None:
        says += f" The distance is {count(distance, 'hex')}."
        says += " This is not to scale." if apart is None else ""
    steps = 4 if apart is None else apart
    columns = max(NARROWEST, steps + (3 if steps <= 10 else 5))  # with room for the labels
    rows = 3 if columns <= 14 else 5
    start = Hex((columns - steps + 1) // 2, (rows + 1) // 2)
    end = Hex(start.column + steps, start.row)
    pieces = [_facing_right(left, start), (_facing_right if is_fleeing else _facing_left)(right, end)]
    beams = [Beam(start, end, beam)] if beam else []
    return Outside(Scene(says.strip(), columns, rows, pieces, beams), apart is not None)


def against(left: Piece, each: Piece, number: int, says: str, beam: str = "") -> Outside:
    """One ship, and several like things on the other side."""
    start = Hex(3, 2)
    places = [Hex(column, row) for column in (9, 7, 11) for row in (2, 1, 3)][: max(number, 0)]
    if number > MOST_PIECES:
        says += f" Only {MOST_PIECES} are drawn."
    pieces = [_facing_right(left, start), *(_facing_left(each, where) for where in places)]
    return Outside(
        Scene(says, FOR_A_CROWD, 3, pieces, [Beam(start, where, beam) for where in places if beam])
    )


def contested(says: str) -> Outside:
    """Two fleets, with canisters between them."""
    loose = [replace(canister(""), hex=Hex(*place)) for place in ((5, 1), (5, 3), (6, 2), (7, 1), (8, 2))]
    fleets = (
        _facing_right(piece("One fleet"), Hex(2, 2)),
        _facing_left(piece("The other", "enemy"), Hex(10, 2)),
    )
    return Outside(Scene(says, FOR_A_CROWD, 3, [*fleets, *loose]))


def web() -> Outside:
    scene = between(
        piece("A ship"), piece("Another ship", "enemy"), "A web is laid across a ship’s path."
    ).scene
    return Outside(replace(scene, beams=[Beam(Hex(4, 1), Hex(4, 3), look) for look in ("tractor", "broken")]))


def firing(weapon: str) -> Outside:
    return between(YOU, ENEMY, f"You fire {weapon}.", beam="fire")


def under_fire() -> Outside:
    return between(shielded(YOU), ENEMY, "The enemy fires at your shield.", beam="fire")


def holding(holder: Piece, held: Piece, says: str, distance: int | None = None) -> Outside:
    """A beam looks the same from both ends, so the labels say whose it is."""
    left, right = (
        replace(holder, label=f"{holder.label}: holding"),
        replace(held, label=f"{held.label}: held"),
    )
    return between(left, right, says, distance, "tractor")


def cloaked(distance: int | None = None) -> Outside:
    return between(YOU, faint(ENEMY), "The enemy is cloaked.", distance)


def jump(says: str) -> Outside:
    """Gray, since a question may have either side jump."""
    before, after = faint(piece("It was here", "neither")), piece("It lands here", "neither")
    return between(before, after, says, beam="broken", is_fleeing=True)


def boxes(label: str, number: Number, look: str = "on") -> Row:
    """A long row is cut short, so its label should give the number."""
    return label, _cut([Box(look)] * max(0, min(int(number), MOST_BOXES + 1)), MOST_BOXES)


def counted(number: Number, name: str, look: str = "on", plural: str = "") -> Row:
    shown = f"{numerals.show(number)} {name if number == 1 else plural or name + 's'}"
    return boxes(shown, number, look)


def some(label: str, look: str = "on") -> Row:
    """No particular number of boxes."""
    return label, [*[Box(look)] * 5, MORE]


def tiles(label: str, texts: Iterable[object], look: str = "on", under: str = "") -> Row:
    """Boxes with words or figures in them. With `under`, they are numbered: turn 1, turn 2."""
    row = [
        Box("off" if text == "?" else look, text, under and f"{under} {n}") for n, text in enumerate(texts, 1)
    ]
    return label, _cut(row, MOST_TILES)


def repeated(text: object, number: int) -> list[object]:
    """Enough for a row of tiles, however large the number."""
    return [text] * max(0, min(number, MOST_TILES + 1))


def like(name: str, number: int, look: str = "on") -> Row:
    """So many boxes of one system."""
    return tiles(f"{number:,} × {name}", repeated(name, number), look)


def _cut(row: list[Box], most: int) -> list[Box]:
    return row if len(row) <= most else [*row[: most - 1], MORE]


def rows(title: str, *every: Row) -> Boxes:
    return Boxes(title, {label: row for label, row in every if row})


def aboard(*every: Row, title: str = "Your ship", side: str = "own") -> Aboard:
    return Aboard(rows(title, *every), side)


def engine(size: int, name: str = "An engine") -> Row:
    return boxes(f"{name} of {size:,} {'box' if size == 1 else 'boxes'}", size)


def engines(sizes: Sequence[int]) -> list[Row]:
    if len(sizes) > 3:
        return [tiles(f"The boxes in each of {len(sizes)} engines", sizes)]
    names = ["An engine"] if len(sizes) == 1 else ["A first engine", "A second engine", "A third engine"]
    return [engine(size, name) for size, name in zip(sizes, names, strict=False)]


def doublings(times: int, label: str = "Doublings this turn") -> Row:
    return tiles(label, range(1, min(times, MOST_TILES + 1) + 1), "mark")


def turns(label: str, number: int, known: Sequence[object] = ()) -> Row:
    unknown = repeated("?", number - len(known))
    return tiles(label, [*known, *unknown], under="turn")


def impulses(title: str, marked: int = 0) -> Boxes:
    turn = [Box("mark" if each == marked else "plain", each) for each in range(1, movement.IMPULSES + 1)]
    return Boxes(title, {"": turn}, impulses=True)


def rack(spaces: Number) -> Row:
    return counted(spaces, "space of rack", "off", "spaces of rack")


def crews(number: int) -> Row:
    return counted(number, "deck crew", "crew")


def fitting(system: str, mount: str) -> Aboard:
    return aboard(tiles("The system", [system], "large"), tiles("The empty box", [mount], "large off"))


def swapping(mount: str, *more: Row) -> Aboard:
    return aboard(tiles(f"A swap in {mount}", ["Old system", "New system"], "large swap"), *more)


def dice(*faces: int | None) -> Throw:
    return Throw(dict(zip(("First die", "Second die"), faces, strict=True)))


def incoming(number: int, kind: str = "drone") -> Outside:
    return against(YOU, ENEMY_DRONE, number, f"The enemy has {count(number, kind)} on the way.")
