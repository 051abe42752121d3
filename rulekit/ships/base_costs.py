"""The base game's costs as one game has them. It keeps those that it began with, whatever is corrected later."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from rulekit import saving, weapons
from rulekit.checks import set_fields
from rulekit.errors import RuleError
from rulekit.numerals import Number
from rulekit.ships import costs
from rulekit.ships.design_fields import read_cost
from rulekit.ships.parts import Weapon
from rulekit.ships.reading import amount, list_of, named

SIZE_CLASSES = 5
WEAPON_USES = ("arm", "overload", "suicide", "hold", "hold_overload")


@dataclass(frozen=True)
class Arming:
    """What one heavy weapon costs: its own figures, and the game's for the rest."""

    weapon: Weapon
    costs: Mapping[str, Number]

    @property
    def modes(self) -> dict[Number, str]:
        """Each energy that it can be fired with. A photon's overload may be partial."""
        if "arm" not in self.costs:
            return {}
        standard, overload = self.costs["arm"], self.costs.get("overload")
        found: dict[Number, str] = {standard: "standard"}
        if overload and self.weapon.kind == "Photon":
            found |= dict.fromkeys(range(int(standard) + 1, int(overload)), "overload")
        if overload:
            found.setdefault(overload, "overload")
        if suicide := self.costs.get("suicide"):
            found.setdefault(suicide, "suicide")
        if self.weapon.kind == "Disruptor":
            found.setdefault(weapons.DOUBLE_OVERLOAD_COST, "double overload")
        return found

    def hold_cost(self, armed: Number) -> Number | None:
        """None if it cannot be held, or if the cost is not given."""
        return self.costs.get("hold" if armed == self.costs["arm"] else "hold_overload", self.weapon.hold)


@dataclass(frozen=True)
class BaseCosts:
    by_size_class: Mapping[str, tuple[Number, ...]]
    flat: Mapping[str, Number]
    heavy: Mapping[str, Mapping[str, Number]]

    def __post_init__(self) -> None:
        by_size_class = _table(self.by_size_class, list(costs.BY_SIZE_CLASS))
        flat, heavy = _table(self.flat, list(costs.FLAT)), named(self.heavy, "A weapon", list(costs.HEAVY))
        set_fields(
            self,
            by_size_class={name: _for_each_class(name, each) for name, each in by_size_class.items()},
            flat={name: read_cost(name, each) for name, each in flat.items()},
            heavy={kind: _for_each_use(each) for kind, each in heavy.items()},
        )

    @classmethod
    def current(cls) -> Self:
        """As the book has them now."""
        return cls(costs.BY_SIZE_CLASS, costs.FLAT, costs.HEAVY)

    def usual(self, name: str, size_class: int) -> Number:
        cost = self.flat[name] if name in self.flat else self.by_size_class[name][size_class - 1]
        return int(cost) if cost.denominator == 1 else cost

    def arming(self, weapon: Weapon) -> Arming:
        own = {"arm": weapon.arm, "overload": weapon.overload, "hold": weapon.hold}
        found = dict(self.heavy.get(weapon.kind, {}))
        found |= {use: cost for use, cost in own.items() if cost is not None}
        if "arm" not in found and not weapon.stores:
            raise RuleError(
                f"The arming cost of {weapon.label} is not given, so enter your own table’s.", "arming"
            )
        return Arming(weapon, found)


def _table(given: object, names: list[str]) -> dict[str, object]:
    found = named(given, "A cost", names)
    saving.check_keys(found, set(names), set())
    return found


def _for_each_class(name: str, given: object) -> tuple[Number, ...]:
    found = list_of(given, costs.LABELS[name], lambda each: read_cost(name, each), SIZE_CLASSES)
    if len(found) < SIZE_CLASSES:
        raise RuleError(f"{costs.LABELS[name]} needs a cost for each of the {SIZE_CLASSES} size classes.")
    return found


def _for_each_use(given: object) -> dict[str, Number]:
    return {
        use: amount(each, "A weapon’s cost", most=40)
        for use, each in named(given, "A use", WEAPON_USES).items()
    }
