"""A Plotly figure that shares the page's one copy of plotly.js."""

from dataclasses import dataclass

from markupsafe import Markup

from rulekit import HouseRules
from widgets.core.blocks import Plot
from widgets.pages.panel import Panel
from widgets.render import blocks


@dataclass(frozen=True)
class ChartPanel(Panel):
    kind = "chart"
    needs_python = False
    plot: Plot

    def html(self, house: HouseRules) -> Markup:
        return blocks.html(self.plot)
