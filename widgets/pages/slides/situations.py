"""What a slide shows before its reveal: the situation as a picture, with nothing of the answer."""

import inspect
from collections.abc import Iterator, Mapping, Sequence

from markupsafe import Markup

from rulekit import HouseRules, book
from rulekit.house import DEFAULT
from rulekit.practice import Question
from widgets.core.blocks import Block
from widgets.core.definitions import Definition, Texts
from widgets.core.inputs import Choice, Numbers, Rolls, YesNo
from widgets.pages.slides import calculator_sketches, question_sketches, rule_sketches
from widgets.pages.slides.sketches import Aboard, Outside, Sketch, Throw
from widgets.render import blocks
from widgets.render.markup import render
from widgets.render.scene import scene

NOT_GIVENS = {("drone-impact", "impulse"), ("canister-placement", "throw")}
"""These steer the calculator and are no part of the situation. The impulse to watch may be the answer."""


def of_calculator(definition: Definition, inputs: Texts, house: HouseRules = DEFAULT) -> Markup:
    values = definition.read(inputs)
    givens = list(_givens(definition, values))
    if not (drawn := calculator_sketches.SKETCHES.get(definition.id)):
        return _shown(rule_sketches.sketch(book.rule(definition.rule)), givens)
    known = {**values, "house": house}
    return _shown(drawn(**{name: known[name] for name in inspect.signature(drawn).parameters}), givens)


def of_question(question: Question) -> Markup:
    sketch = question_sketches.sketch(question.prompt)
    return _shown(sketch) if sketch else of_rule(question.rule)


def of_rule(rule_id: str) -> Markup:
    return _shown(rule_sketches.sketch(book.rule(rule_id)))


def _givens(definition: Definition, values: Mapping[str, object]) -> Iterator[tuple[str, str]]:
    texts, usual = definition.texts(values), definition.texts({})
    for name, each in definition.inputs.items():
        text = texts[name]
        is_hidden = each.only_if and texts[each.only_if[0]] != each.only_if[1]
        is_left_alone = each.folded and text == usual[name]
        if not text or is_hidden or is_left_alone or (definition.id, name) in NOT_GIVENS:
            continue
        if isinstance(each, Choice | YesNo):
            text = each.labels[text]
        yield each.label, text.replace(",", ", ") if isinstance(each, Numbers | Rolls) else text


def _shown(sketch: Sketch, givens: Sequence[tuple[str, str]] = ()) -> Markup:
    return render("situations.situation", [_part(each) for each in sketch], givens)


def _part(part: Outside | Aboard | Throw | Block) -> Markup:
    match part:
        case Outside():
            return render("situations.outside", scene(part.scene), part.scene.says, part.has_hexes)
        case Aboard():
            return render("situations.aboard", blocks.html(part.boxes), part.side)
        case Throw():
            return render("situations.throw", part.dice)
    return blocks.html(part)
