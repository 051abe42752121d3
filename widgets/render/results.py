"""rulekit's results as a notebook shows them. rulekit finds `html` by the entry point in pyproject.toml."""

from collections.abc import Iterable
from functools import singledispatch
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from rulekit import book, drones, engines, numerals, ships
from rulekit.canisters import Game, standing
from rulekit.ships import report
from widgets import assets
from widgets.calculators.engines import KEY, engine, schedule
from widgets.core.blocks import Block, Boxes, table
from widgets.render import blocks
from widgets.render.markup import render

if TYPE_CHECKING:
    from rulekit.formulas import Step


def html(result: object) -> str:
    body = Markup().join(blocks.html(each) if isinstance(each, Block) else each for each in _parts(result))
    return f'<style>{assets.block_styles()}</style><div class="rb drawn">{body}</div>'


def derivation(steps: "Iterable[Step]") -> Markup:
    from widgets.render.printer import mathml

    return render("blocks.derivation", [(step.says, map(Markup, map(mathml, step.sides))) for step in steps])


@singledispatch
def _parts(steps: Any) -> list[Block | Markup]:  # noqa: ANN401
    """A derivation. It has no line of its own, since naming its class would import SymPy."""
    return [derivation(steps)]


@_parts.register
def _(burn: engines.Burn) -> list[Block | Markup]:
    left = f"{burn.boxes_left} of {numerals.count(burn.boxes, 'box')} left"
    return [Boxes(f"{burn.energy:,} energy and {burn.damage} damage, with {left}", {"": engine(burn)}, KEY)]


@_parts.register
def _(plan: engines.Plan) -> list[Block | Markup]:
    rows = [(n, b.boxes, b.times, b.energy, b.damage) for n, b in enumerate(plan.burns, 1)]
    head = ["Burn", "Boxes", "Doublings", "Energy", "Damage"]
    return [table(f"{plan.energy:,} energy and {plan.damage} damage in all", head, rows)]


@_parts.register
def _(plan: engines.Schedule) -> list[Block | Markup]:
    return [schedule(plan)]


@_parts.register
def _(sheet: ships.Sheet) -> list[Block | Markup]:
    return [
        table(
            f"{sheet.design.name}, on turn {sheet.turn}",
            ["What", "Now"],
            report.standing(sheet.state).items(),
        )
    ]


@_parts.register
def _(load: drones.Load) -> list[Block | Markup]:
    rows = [(d.name, n, n * d.space, n * d.warhead, n * d.hp) for d, n in load.counts.items()]
    caption = f"{load.warhead:,} warhead and {load.hp:,} hit points in {numerals.count(load.space, 'space')}"
    return [table(caption, ["Type", "Drones", "Spaces", "Warhead", "Hit points"], rows)]


@_parts.register
def _(rule: book.Rule) -> list[Block | Markup]:
    return [render("text.rule", rule, [])]


@_parts.register
def _(game: Game) -> list[Block | Markup]:
    state = game.state
    rows = [(c.name, state.player(c.controller), c.status, len(state.cargo(c))) for c in state.cards]
    when = "At the end" if state.over else f"If it ended on {state.time}"
    caption = f"{when}: {standing.verdict(state)}"
    return [table(caption, ["Ship", "Player", "Status", "Canisters"], rows)]
