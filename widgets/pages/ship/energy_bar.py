"""Where a turn's energy goes, as the parts of one bar."""

from dataclasses import dataclass

from rulekit.numerals import Number
from rulekit.ships import Form

_PARTS = {
    "Move": ("Movement",),
    "Defend": ("General reinforcement", "Specific reinforcement", "ECM and ECCM", "Cloak"),
    "Arm": ("Phaser capacitor", "Heavy weapons"),
    "Upkeep": ("Life support", "Fire control", "Shields"),
}


@dataclass(frozen=True)
class Part:
    name: str
    energy: Number
    percent: float


def parts(form: Form) -> list[Part]:
    """The bar is as long as the supply, or as the spending if that is more."""
    amounts = {name: sum(form.uses[use] for use in uses) for name, uses in _PARTS.items()}
    amounts |= {"Other": form.spent - sum(amounts.values()), "Spare": max(0, form.spare)}
    length = sum(amounts.values())
    return [Part(name, each, round(float(100 * each / length), 2)) for name, each in amounts.items() if each]
