"""The kinds of option box, and which systems each takes."""

from dataclasses import dataclass
from fractions import Fraction

from rulekit import systems
from rulekit.checks import amount, one_of
from rulekit.numerals import count
from rulekit.systems import System

TECH_MULTIPLIERS = {"0X": Fraction(1), "1X": Fraction(3, 2), "2X": Fraction(9, 4)}
VARIANT_SPACES = 3
VARIANT_RACES = ("Orion", "WYN", "Barbarian", "Corporate Aggressor", "Bolaar", "Enclave")
RACES = ("other", "Andromedan", *VARIANT_RACES)
ACCESS = ("common", "known", "unknown")
"""Whether the system is common to the ship's race, only known to it, or neither."""


@dataclass(frozen=True)
class Mount:
    """A kind of option box. `hit` and `repair_cost` are None where the notes do not give them."""

    name: str
    rule: str
    hit: str | None = None
    repair_cost: int | None = None

    @property
    def swaps(self) -> bool:
        """Whether its system can be changed during a scenario."""
        return self.name != "Hold"

    @property
    def variant(self) -> bool:
        return self.name == "Variant OPT"


MOUNTS = {
    mount.name: mount
    for mount in (
        Mount("SO", "special-options", "Emer", 10),
        Mount("AO", "any-options", "A Hull", 6),
        Mount("Hold", "holds", "Cargo", 4),
        Mount("OPT", "option-mounts"),
        Mount("Variant OPT", "variant-mounts"),
        Mount("OPT-S", "side-options"),
        Mount("OPT-W", "wing-options"),
        Mount("PH-OPT", "wing-options"),
        Mount("DRN-OPT", "wing-options"),
    )
}
"""Each kind of option box, by name."""


@dataclass(frozen=True)
class Verdict:
    fits: bool | None
    """None where it hangs on a figure that is not given."""
    why: str


def fits(
    system: System | str, mount: str, *, tech: str = "2X", access: str = "common", race: str = "other"
) -> Verdict:
    """Whether a system may go in a kind of box, as a verdict with `fits` and `why`. `fits` is None where the texts
    do not say.

    `system` is a name or a `System`. `access` is `common`, `known` or `unknown`: whether the system is common to
    the ship's race, only known to it, or neither.
    """
    if not isinstance(system, System):
        system = systems.find(system)
    if system.space is not None:
        amount(system.space, "The system’s space", "option-mounts")
    tech, access = tech_level(tech), one_of(access, ACCESS, "The race’s access", "option-mounts")
    verdict = _takes(mount_name(mount), system, one_of(race, RACES, "The race", "variant-mounts"))
    if verdict.fits is not False and access == "unknown":
        return Verdict(False, "The race does not know this system.")
    if verdict.fits is not False and access == "known" and tech != "0X":
        return Verdict(False, "A system that is not common to the race may be fitted only at 0X.")
    return verdict


def _takes(mount: str, system: System, race: str) -> Verdict:
    if mount == "Hold":
        return _hold_takes(system, race)
    if system.name == "Null":
        return Verdict(False, "Null is an empty Hold, not a system.")
    if mount == "SO":
        if system.space == 0:
            return Verdict(True, "It is a 0-space system.")
        return Verdict(False, "An SO takes only 0-space systems.")
    if system.space is not None and system.space < 1:
        return Verdict(False, "This box needs a system of 1 space or more.")
    if mount == "AO":
        if system.weapon:
            return Verdict(False, "An AO takes no weapons.")
        return Verdict(True, "It is not a weapon.")
    if mount == "OPT":
        return Verdict(True, "An OPT takes any system that has a box, however large.")
    if mount == "Variant OPT":
        return _variant_takes(system, race)
    return _side_or_wing_takes(mount, system)


def _side_or_wing_takes(mount: str, system: System) -> Verdict:
    if mount in ("OPT-S", "OPT-W") and not system.weapon:
        return Verdict(False, f"An {mount} takes only weapons.")
    if mount == "OPT-S":
        return Verdict(True, "It is a weapon.")
    hits = {"OPT-W": ("Drone", "Phaser"), "PH-OPT": ("Phaser",), "DRN-OPT": ("Drone",)}[mount]
    if system.hit is None:
        return Verdict(None, f"Only if it is hit on {' or '.join(hits)}. Its hit location is not given.")
    if one_of(system.hit, systems.HITS, "The hit location", "wing-options") in hits:
        return Verdict(True, f"It is hit on {system.hit}.")
    return Verdict(False, f"It is not hit on {' or '.join(hits)}.")


def _hold_takes(system: System, race: str) -> Verdict:
    if system.name in systems.HOLD_BANS:
        return Verdict(False, f"The notes ban {system.name} from a Hold by name.")
    if not system.in_hold:
        return Verdict(False, "It is not on the Hold’s list.")
    if system.name == "Hangar-S" and race != "Andromedan":
        return Verdict(False, "Only Andromedans may put a Hangar-S in a Hold.")
    return Verdict(True, f"It is on the list: {system.in_hold}.")


def _variant_takes(system: System, race: str) -> Verdict:
    if race not in VARIANT_RACES:
        return Verdict(False, "This race has no variant mounts.")
    if system.space is None:
        return Verdict(None, f"Only if it is {VARIANT_SPACES} spaces or less. Its size is not given.")
    return Verdict(
        system.space <= VARIANT_SPACES,
        f"It is {count(system.space, 'space')}; the limit is {VARIANT_SPACES}.",
    )


def tech_level(tech: str) -> str:
    return one_of(tech, TECH_MULTIPLIERS, "The tech level", "special-options")


def mount_name(mount: str) -> str:
    return one_of(mount, MOUNTS, "The kind of box", "option-mounts")
