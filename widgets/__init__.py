"""The ipywidgets that a notebook's cell can show, and the parts for a calculator of your own."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from widgets import charts, reference, teaching
    from widgets.calculators.registry import define
    from widgets.cells import (
        Chart,
        calculator,
        card,
        chapter,
        check_yourself,
        closing,
        derivation,
        notes,
        opening,
        quiz,
        rule,
        rule_table,
    )
    from widgets.core.blocks import Answer
    from widgets.core.inputs import Choice, Numbers, Slider, YesNo

__all__ = [
    "Answer",
    "Chart",
    "Choice",
    "Numbers",
    "Slider",
    "YesNo",
    "calculator",
    "card",
    "chapter",
    "charts",
    "check_yourself",
    "closing",
    "define",
    "derivation",
    "notes",
    "opening",
    "quiz",
    "reference",
    "rule",
    "rule_table",
    "teaching",
]

_HOMES = {"Answer": "widgets.core.blocks", "define": "widgets.calculators.registry"} | dict.fromkeys(
    ["Choice", "Numbers", "Slider", "YesNo"], "widgets.core.inputs"
)


def __getattr__(name: str) -> object:
    """Each name is imported when it is first used, so that answering a request never loads Jupyter."""
    if name not in __all__:
        raise AttributeError(f"widgets has no {name!r}. It has: {', '.join(__all__)}.")
    if name in ("charts", "reference", "teaching"):
        return import_module(f"widgets.{name}")
    return getattr(import_module(_HOMES.get(name, "widgets.cells")), name)


def __dir__() -> list[str]:
    return __all__
