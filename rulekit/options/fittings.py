"""The option systems that one ship has bought, and whether it may have them."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from rulekit import drones, systems
from rulekit.checks import amount, one_of, set_fields, whole
from rulekit.errors import RuleError, quoted
from rulekit.numerals import Number, show
from rulekit.options.costs import cost
from rulekit.options.mounts import ACCESS, MOUNTS, Verdict, fits, mount_name, tech_level


@dataclass(frozen=True)
class Fitting:
    """A system bought with Option Allowance. A spare, bought for a later swap, has no `mount`.

    The texts give few prices, so you supply `bpv`, its listed price, and its `repair_cost`. `access` is `common`,
    `known` or `unknown` to the ship's race.

    Some systems need one more field. `kind` is which phaser or plasma it is, or what a Hold inside another box
    carries. `figure` is a cloak's energy cost, a battery's or an ESG's capacity, a weapon's arming cost or the
    control multiple. `load` is a rack's drones.
    """

    system: str
    mount: str = ""
    tech: str = "2X"
    bpv: Number = 0
    repair_cost: int = 1
    access: str = "common"
    kind: str = ""
    figure: Number | None = None
    load: Sequence[str] = ()

    def __post_init__(self) -> None:
        clean = {
            "system": systems.find(self.system).name,
            "mount": mount_name(self.mount) if self.mount else "",
            "tech": tech_level(self.tech),
            "bpv": amount(self.bpv, "The listed BPV", "special-options"),
            "repair_cost": whole(self.repair_cost, "The repair cost", "option-mounts", 1),
            "access": one_of(self.access, ACCESS, "The race’s access", "option-mounts"),
            "figure": None if self.figure is None else amount(self.figure, "Its figure", "option-mounts"),
        }
        if not (isinstance(self.kind, str) and self.kind.isprintable()):
            raise RuleError(f"An option’s kind must be text, not {quoted(self.kind)}.", "option-mounts")
        if not isinstance(self.load, list | tuple):
            raise RuleError(f"A rack’s drones must be a list, not {quoted(self.load)}.", "option-mounts")
        clean["load"] = tuple(drones.find(each).name for each in self.load)
        if self.kind and clean["system"] == "Hold":
            clean["kind"] = systems.find(self.kind).name
        set_fields(self, **clean)

    @property
    def price(self) -> Fraction:
        return cost(self.bpv, self.tech, self.mount or "OPT")

    @property
    def in_hold(self) -> str:
        """What it puts in a Hold, whether that is its mount or is inside its mount."""
        if self.mount == "Hold":
            return self.system
        return self.kind if self.system == "Hold" else ""

    def verdict(self, race: str) -> Verdict:
        return fits(self.system, self.mount, tech=self.tech, access=self.access, race=race)


def refit_cost(fittings: Sequence[Fitting]) -> Fraction:
    return sum((each.price for each in fittings), Fraction())


def with_cargo(allowance: Number, mounts: Sequence[Fitting]) -> Number:
    """A ship's Option Allowance, with what the Cargo in its Holds brings."""
    cargo_holds = [each for each in mounts if each.in_hold == "Cargo"]
    return allowance + len(cargo_holds) * systems.CARGO_ALLOWANCE


def check_refit(allowance: Number, mounts: Sequence[Fitting], spares: Sequence[Fitting], race: str) -> None:
    """Where a fit hangs on a figure that is not given, the player's word is taken."""
    if any(each.mount for each in spares):
        raise RuleError("A spare system has no mount until it is swapped in.", "option-mounts")
    for each in mounts:
        _check_fit(each, race)
    allowance, spent = with_cargo(allowance, mounts), refit_cost([*mounts, *spares])
    if spent > allowance:
        raise RuleError(
            f"The options cost {show(spent)}, which is {show(spent - allowance)} more than the "
            f"Option Allowance of {show(allowance)}.",
            "special-options",
        )


def check_swap(fitting: Fitting, race: str) -> None:
    """Refuses a system that cannot be brought into its mount during a scenario."""
    if not MOUNTS[fitting.mount].swaps:
        raise RuleError("A Hold cannot be changed during a scenario.", "holds")
    _check_fit(fitting, race)


def _check_fit(fitting: Fitting, race: str) -> None:
    verdict = fitting.verdict(race)
    if verdict.fits is False:
        raise RuleError(
            f"{fitting.system} does not fit in the {fitting.mount}. {verdict.why}", MOUNTS[fitting.mount].rule
        )
    if fitting.system == "Hold" and fitting.kind:
        _check_fit(Fitting(fitting.kind, "Hold"), race)
