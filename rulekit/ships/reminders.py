"""The rules that the sheet cannot apply, since it resolves no combat. Each is shown beside what it is about."""

from rulekit.checks import bare
from rulekit.ships.base_costs import Arming
from rulekit.ships.state import State

WHEN_FIRING = ("aegis", "selective-targeting")
_BY_NAME = {
    "disruptor": "disruptors",
    "photon": "photons",
    "fusion": "fusion",
    "plasma": "plasma",
    "hellbore": "hellbores",
    "ppd": "ppd",
    "webcaster": "web-casters",
    "snare": "web-casters",
    "displace": "displacement",
    "disdev": "displacement",
}


def _named(name: str) -> list[str]:
    return list(dict.fromkeys(rule for word, rule in _BY_NAME.items() if word in bare(name)))


def for_weapon(arming: Arming) -> list[str]:
    rules = _named(f"{arming.weapon.kind} {arming.weapon.name}")
    return [*rules, "overloads"] if "overload" in arming.costs else rules


def for_systems(state: State) -> dict[str, dict[str, int]]:
    """By rule, the working boxes that it uses."""
    by_rule = {
        "special-sensors": ["Special sensor"],
        "flagship": ["FLAGS", "Bridge"],
        "security": ["Security", "SCTYS"],
        "displacement": [name for name in state.design.boxes if "displacement" in _named(name)],
    }
    found = {rule: _working_boxes(state, names) for rule, names in by_rule.items()}
    if devices := state.options("Displacement device"):
        found["displacement"] |= {f"{each.tech} {each.system}": 1 for each in devices}
    return {rule: boxes for rule, boxes in found.items() if boxes}


def _working_boxes(state: State, groups: list[str]) -> dict[str, int]:
    return {name: len(state.working(name)) for name in groups if state.working(name)}
