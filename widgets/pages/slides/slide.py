"""One slide, as the projector, the phones and the handout show it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from urllib.parse import urlencode

from markupsafe import Markup

from rulekit import HouseRules, RuleError, book, puzzles
from rulekit.book import Slide
from rulekit.book.loading import look_up
from rulekit.practice import Question
from rulekit.puzzles import Puzzle
from widgets.calculators import registry
from widgets.calculators.registry import calculator_address
from widgets.core import answering
from widgets.core.blocks import Actions, Answer, Block, Boxes, Dice, Formula, Plot, Working
from widgets.core.links import address
from widgets.core.pictures import OnBoard, Rack, Shield, Worksheets
from widgets.pages.basics.drawings import drawing
from widgets.pages.chapter.text import sentences_of
from widgets.pages.practice.quiz import question_of
from widgets.pages.puzzles.panel import opening_of, stage_of
from widgets.pages.slides import guesses, situations
from widgets.render import blocks
from widgets.render.markup import render

FindPuzzle = Callable[[str], Puzzle]


@dataclass(frozen=True)
class ShownSlide:
    title: str
    posed: Markup
    """Before the reveal. It holds nothing of the answer."""
    revealed: Markup = Markup()  # noqa: RUF009 - text cannot change
    """Takes the place of `posed`. Empty if there is nothing to reveal."""
    question: Question | None = None
    """What the room guesses. Its prompt is a short label for the guess, since `posed` asks the question."""
    rules: tuple[str, ...] = ()
    answer: str = ""
    """As plain text, for the teacher's plan."""
    figures: tuple[str, ...] = ()
    """The parts of a calculator's answer that the room could be asked for."""
    trouble: str = ""
    """Why this book cannot show it, if it cannot."""


def shown(slide: Slide, house: HouseRules) -> ShownSlide:
    """For a room, which also needs the wrong answers to expect. Those take a while to find."""
    projected = for_projector(slide, house)
    if slide.kind != "calculator" or not projected.question:
        return projected
    definition = registry.books()[slide.id]
    inputs = definition.texts(definition.read(slide.inputs))
    explained = guesses.with_mistakes(projected.question, definition, inputs, _house(slide, house))
    return replace(projected, question=explained)


def for_projector(slide: Slide, house: HouseRules, find_puzzle: FindPuzzle = puzzles.find) -> ShownSlide:
    """`house` is in force unless the slide has house rules of its own."""
    try:
        match slide.kind:
            case "rule":
                return _rule(slide, _house(slide, house))
            case "calculator":
                return _clubs_calculator(slide) if slide.page else _calculator(slide, _house(slide, house))
            case "question":
                return _question(slide, _house(slide, house))
            case "puzzle":
                return _puzzle(slide, find_puzzle(slide.id))
        return _words(slide)
    except RuleError as refusal:
        title = f"A {slide.kind} that this book cannot show" if slide.id else "A slide that cannot be shown"
        return ShownSlide(title, render("slide.trouble", title, refusal), trouble=str(refusal))


def _house(slide: Slide, presenters: HouseRules) -> HouseRules:
    return HouseRules.parse(slide.house) if slide.house else presenters


def _words(slide: Slide) -> ShownSlide:
    picture = drawing(slide.picture) if slide.picture else ""
    link = address(slide.page) if slide.page else ""
    posed = render("slide.words", slide, picture, link)
    revealed = render("slide.words", slide, picture, link, slide.answer) if slide.answer.strip() else Markup()
    question = guesses.asking_for(slide.answer.strip().removesuffix("."))
    title = slide.title or slide.prompt or "A few words"
    return ShownSlide(title, posed, revealed, question, answer=slide.answer)


def _rule(slide: Slide, house: HouseRules) -> ShownSlide:
    """Without its example, which may be the answer to the next slide."""
    rule = book.rule(slide.id)
    statement = rule.under(house).statement
    sentences = sentences_of(rule, statement)
    is_ruled = statement != rule.statement
    posed = render("slide.rule", slide, rule, sentences, is_ruled, situations.of_rule(rule.id))
    return ShownSlide(rule.title, posed, rules=(rule.id,))


def _clubs_calculator(slide: Slide) -> ShownSlide:
    """Only its own page can run it."""
    query = {f"{slide.id}.{name}": text for name, text in slide.inputs.items()}
    query |= {"present": slide.id, "house": slide.house or "default"}
    link = address(slide.page, slide.id, urlencode(query, safe=","))
    return ShownSlide(slide.title or slide.id, render("slide.words", slide, "", link))


def _calculator(slide: Slide, house: HouseRules) -> ShownSlide:
    """The reveal leaves out the answer's detail and its charts, which tell what other inputs would give."""
    definition = look_up(registry.books(), slide.id, "calculator")
    outcome = answering.work_out(definition, slide.inputs, house)
    situation = situations.of_calculator(definition, outcome.inputs, house)
    sentence = outcome.verdict.sentence if isinstance(outcome.verdict, Answer) else str(outcome.verdict)
    figures = guesses.figures(sentence)
    question = figures[slide.guess - 1].question if 0 < slide.guess <= len(figures) else None
    link = calculator_address(definition.id, outcome.inputs, present=definition.id, house=str(house))
    working = [line for each in outcome.blocks if isinstance(each, Working) for line in _lines(each)]
    picture = next(map(blocks.html, _pictures(outcome.blocks)), situation)
    return ShownSlide(
        definition.title,
        render("slide.calculator", slide, definition, question, _readings(outcome, house), situation),
        render("slide.calculated", slide, definition, outcome, working, picture, link),
        question,
        tuple(each.id for each in book.rules() if each.id == definition.rule),
        sentence.replace("**", ""),
        tuple(each.words for each in figures),
    )


def _readings(outcome: answering.Outcome, house: HouseRules) -> list[book.Reading]:
    """The house rules in force that the answer turns on."""
    others = [reading for reading, _ in outcome.others]
    return [each.in_force(house) for each in book.switches() if any(its in others for its in each.readings)]


def _lines(working: Working) -> list[str | Formula]:
    """A formula is left out if a plain sum has already reached its value."""
    sums = " ".join(line for line in working.lines if isinstance(line, str))
    reached = re.findall(r"[+−×÷] [\d.]+ = (\d+)(?![\d/]|\.\d)", sums)
    return [line for line in working.lines if isinstance(line, str) or str(line.value) not in reached]


def _pictures(all_blocks: tuple[Block, ...]) -> Iterator[Block]:
    for block in all_blocks:
        if isinstance(block, Boxes) and block.tap:
            # A box that is still to be tapped is marked with what the next step would do.
            rows = {
                label: [replace(box, sets=None, text="" if box.look == "on" else box.text) for box in row]
                for label, row in block.rows.items()
            }
            yield replace(block, rows=rows, tap="")
        elif isinstance(block, Shield):
            yield replace(block, sets={})
        elif not isinstance(block, Actions | Dice | OnBoard | Plot | Rack | Working | Worksheets):
            yield block


def _question(slide: Slide, house: HouseRules) -> ShownSlide:
    question = question_of(dict(slide.ticket), house)
    title, situation = book.rule(question.rule).title, situations.of_question(question)
    return ShownSlide(
        title,
        render("slide.question", slide, title, question, situation, False),
        render("slide.question", slide, title, question, situation, True),
        replace(question, prompt="Your answer"),
        (question.rule,),
        f"{question.shown_answer}. {question.working}",
    )


def _puzzle(slide: Slide, puzzle: Puzzle) -> ShownSlide:
    solution, orders = puzzle.attempt(puzzle.solution), guesses.worded(puzzle, puzzle.solution)
    question = guesses.of_puzzle(puzzle)
    chosen = "; ".join(f"{label}: {order}" for label, order in orders)
    return ShownSlide(
        puzzle.title,
        render("slide.puzzle", slide, opening_of(puzzle), question, False),
        render("slide.solved", puzzle, orders, stage_of(puzzle, solution.moments[-1])),
        question,
        puzzle.rules,
        f"{puzzle.measure.label}: {question.shown_answer}. {chosen}.",
    )
