"""A chart as Plotly's own figure."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from widgets.core.blocks import Plot
from widgets.core.charts import COLORS

if TYPE_CHECKING:
    import plotly.graph_objects as go


def figure(plot: Plot) -> "go.Figure":
    import plotly.graph_objects as go

    layout = {"template": "plotly_white", "colorway": COLORS, **plot.figure["layout"], "title": plot.title}
    return go.Figure({**plot.figure, "layout": layout})


class Figures(Sequence["go.Figure"]):
    """A calculator's charts. They are made when first asked for, since Plotly takes long to check one."""

    def __init__(self, plots: Callable[[], list[Plot]]) -> None:
        self._plots = plots

    @cached_property
    def _made(self) -> tuple["go.Figure", ...]:
        return tuple(map(figure, self._plots()))

    def __getitem__(self, index: Any) -> Any:  # noqa: ANN401 - an int or a slice
        return self._made[index]

    def __len__(self) -> int:
        return len(self._made)

    def __repr__(self) -> str:
        return f"<figures: {'; '.join(each.layout.title.text or 'untitled' for each in self) or 'none'}>"
