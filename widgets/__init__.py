"""What a notebook cell can show: the book's text, calculators, charts and quizzes."""

from widgets import (
    calculators as _calculators,  # noqa: F401 - importing defines them
    charts,
    reference,
    teaching,
)
from widgets.blocks import Answer
from widgets.charts import Chart
from widgets.frame import calculator, define
from widgets.inputs import Choice, Numbers, Slider, YesNo
from widgets.quizzes import check_yourself, quiz
from widgets.text import chapter, notes, rule
from widgets.working import derivation

__all__ = [
    "Answer",
    "Chart",
    "Choice",
    "Numbers",
    "Slider",
    "YesNo",
    "calculator",
    "chapter",
    "charts",
    "check_yourself",
    "define",
    "derivation",
    "notes",
    "quiz",
    "reference",
    "rule",
    "teaching",
]
