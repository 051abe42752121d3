"""Practice questions, one at a time. The browser keeps the learner's record and sends it with each request."""

from dataclasses import dataclass
from typing import NotRequired, TypedDict
from urllib.parse import urlencode

from markupsafe import Markup

from rulekit import HouseRules, RuleError, book, practice
from rulekit.checks import whole
from rulekit.numerals import read
from rulekit.practice import Marking, Progress, Question
from rulekit.practice.sheets import with_questions
from rulekit.practice.writing import FIRST_EDITION
from widgets.calculators import registry
from widgets.calculators.registry import calculator_address
from widgets.core import messages
from widgets.core.links import address
from widgets.pages.panel import Panel, refusal
from widgets.render.markup import render

CHECK_LENGTH = 4
USUAL_TOPICS = ["learning-path"]
Ticket = dict[str, str | int]


@dataclass(frozen=True)
class Ask(messages.Request):
    progress: str | None = None
    """The learner's record, as stored. Without one, a new record starts from the seed `fresh`."""
    fresh: int | None = None
    chapters: str | None = None
    ticket: Ticket | None = None
    """Names a question. Without one, the record chooses the next from `chapters`."""
    answer: str | None = None
    gives_up: bool = False


class Asked(TypedDict):
    ticket: Ticket
    question: Markup
    progress: str
    known: dict[str, int]
    """By topic, the rules that the learner had right last time."""
    feedback: NotRequired[Markup]
    readable: NotRequired[bool]
    correct: NotRequired[bool]


class Damaged(messages.Refusal):
    """The learner's record cannot be read."""

    damaged: bool


class QuizGiven(TypedDict):
    """What its script starts from."""

    chapter: str
    check_length: int
    usual_topics: list[str]
    """Those that endless practice draws on, until the learner chooses."""
    chapters: list[str]


class Quiz(Panel):
    """Endless, or a short check on one chapter. A link can make it a fixed sheet: see `question_of`."""

    kind = "quiz"
    name = "quiz"

    def __init__(self, chapter: str = "") -> None:
        self.chapter = book.chapter(chapter).id if chapter else ""

    def html(self, house: HouseRules) -> Markup:
        sizes = {name: len(with_questions(topic.rules)) for name, topic in book.topics().items()}
        return render("practice.quiz", self.chapter, CHECK_LENGTH, USUAL_TOPICS, sizes)

    def first_showing(self, house: HouseRules) -> tuple[Markup, QuizGiven]:
        return self.html(house), {
            "chapter": self.chapter,
            "check_length": CHECK_LENGTH,
            "usual_topics": USUAL_TOPICS,
            "chapters": [each.id for each in book.chapters()],
        }

    def lookup_html(self, house: HouseRules) -> Markup:
        chapters, count = ([self.chapter], CHECK_LENGTH) if self.chapter else (USUAL_TOPICS, 20)
        sheet = practice.questions(1, count, chapters, house, edition=practice.latest_edition())
        return render("practice.lookup", sheet)

    def answer(self, sent: object, progress: messages.Progress | None = None) -> Asked | Damaged:
        request = Ask.read(sent)
        try:
            record = (
                Progress(_whole(request.fresh))
                if request.progress is None
                else Progress.loads(request.progress)
            )
        except RuleError as error:
            return {**refusal(error), "damaged": True}
        ticket = request.ticket or _next_ticket(record, request.chapters)
        question = question_of(ticket, request.house)
        if not request.gives_up and request.answer is None:
            return _asked(ticket, question, record)
        if request.answer is None:
            marking = Marking(False, f"The answer is: {question.shown_answer}.")
        else:
            marking = question.check(request.answer)
        if marking.readable:
            record = record.after(question.rule, marking.correct)
        asked = _asked(ticket, question, record)
        asked["feedback"] = feedback_html(question, marking, request.house)
        asked["readable"], asked["correct"] = marking.readable, marking.correct
        return asked


def _next_ticket(record: Progress, chapters: str | None) -> Ticket:
    edition = practice.latest_edition()
    rule = record.next_rule(_names(chapters), edition)
    return {"rule": rule, "seed": f"{record.seed}:{record.asked}", "edition": edition}


def _asked(ticket: Ticket, question: Question, record: Progress) -> Asked:
    return {
        "ticket": ticket,
        "question": render("practice.question", question),
        "progress": record.dumps(),
        "known": {topic: record.known(topic) for topic in book.topics()},
    }


def feedback_html(question: Question, marking: Marking, house: HouseRules) -> Markup:
    """Its links hold every input and the house rules, so that they show this question's own answer."""
    link = ""
    if question.calculator:
        inputs = registry.books()[question.calculator].texts(question.inputs)
        link = calculator_address(question.calculator, inputs, house=str(house))
    rule = address(book.rule(question.rule).chapter, question.rule, urlencode({"house": house}))
    return render("practice.feedback", question, marking, link, rule)


def question_of(ticket: Ticket, house: HouseRules) -> Question:
    """A ticket names a question for good: by rule and seed, or by its place `at` on a worksheet."""
    edition = _whole(ticket.get("edition", FIRST_EDITION))
    if "rule" in ticket:
        return practice.question(str(ticket["rule"]), str(ticket.get("seed"))[:100], house, edition)
    seed, count, version = (_whole(ticket.get(name, 1)) for name in ("seed", "count", "version"))
    chapters, rules = _names(ticket.get("chapters")), _names(ticket.get("rules"))
    sheet = practice.questions(seed, count, chapters, house, version, edition, rules)
    index = whole(_whole(ticket.get("at", 0)), "The question number", "", most=len(sheet) - 1)
    return sheet[index]


def _whole(value: object) -> int:
    number = read(str(value))
    if number is None or number.denominator != 1 or not 0 <= number < 2**53:
        raise RuleError("This link’s seed, length, version and edition must be whole numbers.")
    return int(number)


def _names(text: object) -> list[str] | None:
    return None if text is None else [each for each in str(text).split(",") if each]
