"""A few ships on a small hex board, as they stand at one moment of a puzzle or of the duel."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from rulekit import Hex


@dataclass(frozen=True)
class Piece:
    """`shape` is ship, drone or canister, and `side` is own, enemy or neither."""

    hex: Hex
    shape: str
    side: str
    label: str = ""
    heading: str = "A"
    is_faint: bool = False
    """It is cloaked, or out of play."""
    is_gone: bool = False
    """It is not drawn. It keeps its place among the pieces, so that the others glide from where they were."""
    shield: float | None = None
    """How much of one shield is up, from 0 to 1."""
    shield_number: int = 1
    veer: int = 0
    """Degrees clockwise from its heading. A ship that flies along a row heads between two directions."""


@dataclass(frozen=True)
class Beam:
    """`look` is fire, tractor or broken."""

    start: Hex
    end: Hex
    look: str


@dataclass(frozen=True)
class Scene:
    """Its hexes run from 0101. `says` describes it to someone who cannot see it, and `areas` are named in its key."""

    says: str
    columns: int
    rows: int
    pieces: Sequence[Piece]
    beams: Sequence[Beam] = ()
    areas: Mapping[str, Collection[Hex]] = field(default_factory=dict)
    """Narrowest first."""
    bands: Sequence[int] = (0, 1, 2, 3)
    """Each area's color, by its place on the range ruler."""
