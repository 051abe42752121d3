"""Where each ship's energy has gone, as a table and a chart. Only forms that are locked in show."""

from collections.abc import Sequence
from dataclasses import replace

from rulekit.numerals import Number
from rulekit.ships import Form
from widgets.core import charts
from widgets.core.blocks import Plot, Table, table
from widgets.pages.duel.replay import Moment
from widgets.pages.duel.story import SHIPS
from widgets.pages.ship import energy_bar

PARTS = ("Move", "Arm", "Upkeep", "Defend", "Tractor")
"""In this order they take the colors that they have on the sheet's bar."""
MOST_ENERGY = 100
LEAST_LABELED = 12
SUPPLY = "Energy to spend"


def parts(form: Form) -> list[energy_bar.Part]:
    """As on the sheet's bar, but "Other" is named where it is all in the tractor."""
    tractor = ("Other", form.allocation.tractor)
    return [
        replace(part, name="Tractor") if (part.name, part.energy) == tractor else part
        for part in energy_bar.parts(form)
    ]


def chart(now: Moment, turns: Sequence[int]) -> Plot:
    """Every turn has its place from the start, so the axes hold still."""
    spent = {
        (ship, turn): {part.name: part.energy for part in parts(form)}
        for ship in SHIPS
        for turn, form in enumerate(now.sheets[ship].forms, 1)
    }
    bars = [(ship, turn) for ship in SHIPS for turn in turns]
    ticks = [f"{ship.capitalize()}, turn {turn}" for ship, turn in bars]
    series = {name: [spent[bar].get(name, 0) if bar in spent else None for bar in bars] for name in PARTS}
    plot = charts.bars(now.chart, "Form", ticks, "Energy", series, stack=True, top=MOST_ENERGY)
    xaxis = {
        "type": "category",
        "categoryarray": ticks,
        "range": [-0.5, len(ticks) - 0.5],
        "tickvals": ticks,
        "ticktext": [tick.replace(", ", "<br>") for tick in ticks],
        "tickangle": 0,
    }
    layout = {**plot.figure["layout"], "xaxis": xaxis, "bargap": 0.08}
    return replace(
        plot, figure={"data": [_labeled(trace) for trace in plot.figure["data"]], "layout": layout}
    )


def _labeled(trace: charts.Figure) -> charts.Figure:
    """Names on the bars take the place of hatching, which would hide them."""
    text = [f"{trace['name']}<br>{each:g}" if (each or 0) >= LEAST_LABELED else "" for each in trace["y"]]
    inside = {"textposition": "inside", "insidetextanchor": "middle", "textangle": 0}
    return {**trace, **inside, "text": text, "marker": {}, "hovertemplate": "%{y}"}


def forms(now: Moment) -> Table:
    """This turn's, side by side, without the lines that neither ship uses. The supply is picked out."""
    lines = [_lines(sheet.state.form) for sheet in now.sheets.values()]
    used = [name for name in max(lines, key=len) if any(each.get(name) for each in lines)]
    rows = [(name, *(each.get(name) for each in lines)) for name in used]
    head = ["Line", *map(str.capitalize, now.sheets)]
    return table(f"Energy forms, turn {now.turn}", head, rows, used.index(SUPPLY) if used else None)


def _lines(form: Form | None) -> dict[str, Number]:
    return {**form.sources, SUPPLY: form.supply, **form.uses} if form else {}
