"""What a room can guess about a slide: a number or a choice.

For a calculator, that is a stressed figure of its sentence, since each calculator's `value` has a type of its own.
Its inputs are fixed on a slide, because the guesses are about those figures.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from rulekit import HouseRules
from rulekit.practice import Mistake, Question
from rulekit.practice.answers import readings
from rulekit.practice.writing import WRITERS, Kind
from rulekit.puzzles import Puzzle
from rulekit.seeded import Dice
from widgets.core.definitions import Definition, Texts

BLANK = "____"
OPPOSITES = (
    ("Yes", "No"),
    ("first player wins", "second player wins"),
    ("can overload", "cannot overload"),
    ("in reach", "out of reach"),
)
ONE_FIGURE = re.compile(
    r"(?P<before>[A-Za-z ]*)(?P<figure>[−-]?[\d¼-¾⅐-⅞][\d.,/¼-¾⅐-⅞]*%?)(?: \(.*\))?(?P<after>[A-Za-z ]*)"
)
DRAWS = 600
"""Enough to meet most of the situations that one kind of question has."""


@dataclass(frozen=True)
class Figure:
    words: str
    """As the answer has it, such as `32 energy`."""
    question: Question


def figures(sentence: str) -> list[Figure]:
    """Each part of an answer that stands between **stars** and is one exact number, or one side of a choice.

    Its question's prompt is the clause around it, with a blank for the figure.
    """
    parts = sentence.split("**")
    found = []
    for bold in range(1, len(parts) - 1, 2):
        lead, tail = _clause_around(parts, bold)
        if lead.endswith("about "):
            continue
        pieces = _pieces(parts[bold])
        hidden = [re.sub(r"\d+", "…", piece) for piece in pieces]
        for n, piece in enumerate(pieces):
            if question := asking_for(piece):
                blanked = ", ".join([*hidden[:n], question.prompt, *hidden[n + 1 :]])
                prompt = re.sub(r"^… \w+ ", "", lead + blanked + tail)
                found.append(Figure(piece, replace(question, prompt=prompt)))
    return found


def _clause_around(parts: list[str], bold: int) -> tuple[str, str]:
    """The words before one bold part, and after it. Every other bold part is a figure, and is hidden."""
    earlier = "".join("…" if n % 2 else part for n, part in enumerate(parts[:bold]))
    lead = re.split(r"[.:] ", earlier)[-1]
    tail = re.split(r"[.,:]| and $", parts[bold + 1])[0]
    runs_into_next_figure = tail == parts[bold + 1] and bold + 2 < len(parts)
    return lead, f"{tail}…" if runs_into_next_figure else tail


def _pieces(part: str) -> list[str]:
    """`turn 2, impulse 20` is two figures, and `impulses 5, 11, 16` is a list."""
    pieces = part.split(", ")
    return pieces if all(piece[:1].isalpha() for piece in pieces) else [part]


def asking_for(words: str) -> Question | None:
    """None unless the words are one exact number with its unit, or one side of a choice."""
    for sides in OPPOSITES:
        if words.casefold() in map(str.casefold, sides):
            choices = tuple(side.capitalize() for side in sides)
            return Question(BLANK, words.capitalize(), "", choices=choices)
    found = ONE_FIGURE.fullmatch(words)
    if not found:
        return None
    figure, is_chance = found["figure"], "%" in words
    is_hex = words == figure and re.fullmatch(r"\d{4}", figure)
    is_rounded = figure.endswith("%") and "." in figure
    if is_hex or is_rounded:
        return None
    meant = readings(figure.replace(",", ""), is_chance)  # a comma here always groups thousands
    if not meant:
        return None
    return Question(f"{found['before']}{BLANK}{found['after']}", meant[0].value, "", is_chance=is_chance)


def of_puzzle(puzzle: Puzzle) -> Question:
    """Its par. Its trap is the wrong answer to expect."""
    trap = puzzle.attempt(puzzle.trap)
    orders = "; ".join(f"{label}: {order}" for label, order in worded(puzzle, trap.orders))
    tempting = f"That is what the tempting plan scores ({orders})."
    mistakes = () if trap.score is None else (Mistake(trap.score, tempting),)
    return Question(f"{puzzle.measure.label}, at best: {BLANK}", puzzle.par, puzzle.idea, mistakes)


def worded(puzzle: Puzzle, orders: Mapping[str, object]) -> list[tuple[str, str]]:
    """Each order's label, and what is chosen for it."""
    return [(each.label, each.options[each.read(orders[name])]) for name, each in puzzle.controls.items()]


def with_mistakes(question: Question, definition: Definition, inputs: Texts, house: HouseRules) -> Question:
    """With the wrong answers that practice explains, if it has a question on this very situation."""
    on_slide = _numbers(" ".join(inputs.values()))
    for its in _practice(definition.rule, definition.id, house):
        if its.answer != question.answer:
            continue
        # A question that tells a longer story than the slide may explain a mistake by that story.
        if definition.texts({**inputs, **its.inputs}) == inputs and _numbers(its.prompt) <= on_slide:
            return replace(question, mistakes=its.mistakes)
    return question


def _numbers(text: str) -> set[str]:
    return set(re.findall(r"\d+", text))


@lru_cache(maxsize=8)
def _practice(rule: str, calculator: str, house: HouseRules) -> tuple[Question, ...]:
    """The questions on this rule that link to this calculator."""

    def drawn(kind: Kind, draws: int) -> Iterator[Question]:
        questions = (kind(Dice(seed), house) for seed in range(draws))
        return (each for each in questions if each.calculator == calculator)

    # Some kinds are slow to draw, so a few draws tell first whether a kind links here at all.
    kinds = [kind for kind in WRITERS.get(rule, {}).values() if any(drawn(kind, 4))]
    return tuple({each.prompt: each for kind in kinds for each in drawn(kind, DRAWS)}.values())
