"""What a notebook cell can show: the book's text, its calculators and charts."""

from widgets import calculators as _calculators  # noqa: F401 - importing defines them
from widgets.charts import Chart
from widgets.frame import calculator
from widgets.text import chapter, notes, rule
from widgets.working import derivation

__all__ = ["Chart", "calculator", "chapter", "derivation", "notes", "rule"]
