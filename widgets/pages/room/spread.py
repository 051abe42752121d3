"""How a room's guesses are spread: as a chart for the projector, and as plain bars for the phones."""

from collections import Counter
from dataclasses import dataclass

from markupsafe import Markup

from rulekit import numerals
from rulekit.practice import Question
from rulekit.practice.marking import Value
from widgets.core import charts
from widgets.core.blocks import Plot, table
from widgets.pages.room.guess import label
from widgets.render import blocks
from widgets.render.markup import render

MOST_BARS = 10
"""The right answer may make one more, at the reveal."""
FEWEST_ROWS = 4
"""Or a lone bar would be as tall as the chart."""
MOST_EXPLAINED = 3
BLUE, GREEN = charts.COLORS[0], charts.COLORS[2]


@dataclass(frozen=True)
class Bar:
    label: str
    count: int
    is_right: bool = False


def bars(question: Question, counts: Counter[Value], is_marked: bool) -> list[Bar]:
    """Unless they are marked, nothing about them rests on which guess is right."""
    order = question.choices.index if question.choices else None
    values = sorted({*counts, *question.choices}, key=order)
    # In a tie, a guess that is explained under the chart gets the bar.
    commonest = sorted(values, key=lambda value: (-counts[value], not question.mark(value).mistake))
    own = set(commonest if len(values) <= MOST_BARS else commonest[: MOST_BARS - 1])
    if is_marked:
        own.add(question.answer)
    found = [
        Bar(label(question, value), counts[value], is_marked and value == question.answer)
        for value in sorted(own, key=order)
    ]
    others = counts.total() - sum(bar.count for bar in found)
    return [*found, Bar("Other", others)] if others else found


def explained(question: Question, counts: Counter[Value], is_marked: bool) -> list[tuple[str, str]]:
    """The commonest wrong answers that practice can explain, each with its diagnosis."""
    if len(question.choices) == 2 and not is_marked:  # to fault one would be to reveal the other
        return []
    mistakes = (question.mark(value).mistake for value, _ in counts.most_common())
    return [(label(question, each.answer), each.diagnosis) for each in mistakes if each][:MOST_EXPLAINED]


def for_projector(question: Question, counts: Counter[Value], is_marked: bool) -> Markup:
    title = _title(question, counts, is_marked)
    chart = blocks.html(_chart(title, bars(question, counts, is_marked), is_marked))
    return render("room.spread", chart, explained(question, counts, is_marked))


def for_phones(question: Question, counts: Counter[Value], is_marked: bool) -> Markup:
    return render("room.bars", _title(question, counts, is_marked), bars(question, counts, is_marked))


def _title(question: Question, counts: Counter[Value], is_marked: bool) -> str:
    if is_marked:
        return f"{counts[question.answer]} of {counts.total()} had it right"
    return f"The room’s {numerals.count(counts.total(), 'guess')}"


def _chart(title: str, shown: list[Bar], is_marked: bool) -> Plot:
    """The bars lie on their sides, so that a long choice can be read. Two may round to the same label."""
    labels = [f"✓ {bar.label}" if bar.is_right else bar.label for bar in shown]
    counts, rows = [bar.count for bar in shown], list(range(len(shown)))
    plain = charts.SOFT if is_marked else BLUE
    trace = {
        "type": "bar",
        "orientation": "h",
        "x": counts,
        "y": rows,
        "text": list(map(str, counts)),
        "textposition": "outside",
        "cliponaxis": False,
        "hoverinfo": "skip",
        "marker": {"color": [GREEN if bar.is_right else plain for bar in shown]},
    }
    layout = {
        "xaxis": {"visible": False, "range": [0, max(counts) * 1.15], "tickformat": "d"},
        "yaxis": {
            "tickvals": rows,
            "ticktext": labels,
            "range": [max(len(shown), FEWEST_ROWS) - 0.5, -0.5],
            "automargin": True,
            "ticklabelstandoff": 8,
            "showgrid": False,
            "zeroline": False,
        },
        "height": max(176, 22 * len(shown)),
        "margin": {"t": 0, "b": 0, "r": 10},
    }
    return charts.drawn(
        title, [trace], layout, table(title, ["Guess", "Phones"], zip(labels, counts, strict=True))
    )
