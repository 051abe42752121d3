"""Practice questions, one at a time. The browser keeps the learner's record and sends it with each request."""

from urllib.parse import urlencode

from markupsafe import Markup

from rulekit import HouseRules, RuleError, book, practice
from rulekit.checks import whole
from rulekit.figures import read
from rulekit.practice import Marking, Progress, Question
from rulekit.practice.writing import FIRST_EDITION
from widgets.frame import DEFINITIONS, calculator_address
from widgets.markup import address, render
from widgets.panel import Message, Panel, house_of, refusal_html

CHECK_LENGTH = 4


class Quiz(Panel):
    """Endless, or a short check on one chapter. A link can make it a fixed sheet: see `_question`."""

    kind = "quiz"

    def __init__(self, chapter: str = "") -> None:
        self.chapter = chapter and book.chapter(chapter).id
        super().__init__("quiz")

    def html(self) -> Markup:
        return render("practice.quiz", self.chapter, CHECK_LENGTH)

    def offline_html(self) -> Markup:
        chapters, count = ([self.chapter], CHECK_LENGTH) if self.chapter else (None, 20)
        sheet = practice.questions(1, count, chapters, edition=practice.latest_edition())
        return render("practice.offline", sheet)

    def answer(self, request: Message) -> Message:
        saved, house = request.get("progress"), house_of(request)
        try:
            progress = Progress(_whole(request.get("fresh"))) if saved is None else Progress.loads(saved)
        except RuleError as refusal:
            return {"refusal": refusal_html(refusal), "damaged": True}
        ticket = request.get("ticket")
        if not isinstance(ticket, dict):
            edition = practice.latest_edition()
            rule = progress.next_rule(_chapters(request.get("chapters")), edition)
            ticket = {"rule": rule, "seed": f"{progress.seed}:{progress.asked}", "edition": edition}
        question = _question(ticket, house)
        reply: Message = {"ticket": ticket, "question": render("practice.question", question)}
        if "answer" in request:
            gave_up = Marking(False, f"The answer is: {question.shown_answer}.")
            marking = gave_up if request["answer"] is None else question.check(request["answer"])
            if marking.readable:
                progress = progress.after(question.rule, marking.correct)
            feedback = feedback_html(question, marking, house)
            reply |= {"feedback": feedback, "readable": marking.readable, "correct": marking.correct}
        return reply | {
            "progress": progress.dumps(),
            "known": {topic: progress.known(topic) for topic in book.topics()},
        }


def feedback_html(question: Question, marking: Marking, house: HouseRules) -> Markup:
    """Its links hold every input and the house rules, so that they show this question's own answer."""
    link = ""
    if question.calculator:
        inputs = DEFINITIONS[question.calculator].texts(question.inputs)
        link = calculator_address(question.calculator, inputs, house=str(house))
    rule = address(book.rule(question.rule).chapter, question.rule, urlencode({"house": house}))
    return render("practice.feedback", question, marking, link, rule)


def sheet_query(seed: int, count: int, chapters: list[str], edition: int) -> str:
    """The query that makes the practice page's quiz this fixed sheet."""
    sheet = {"seed": seed, "count": count, "chapters": ",".join(chapters), "edition": edition}
    return urlencode({f"quiz.{name}": value for name, value in sheet.items()})


def _question(ticket: Message, house: HouseRules) -> Question:
    """A ticket names a question for good: by rule and seed, or by its place `at` on a worksheet."""
    edition = _whole(ticket.get("edition", FIRST_EDITION))
    if "rule" in ticket:
        return practice.question(ticket["rule"], str(ticket.get("seed"))[:100], house, edition)
    seed, count, version = (_whole(ticket.get(name, 1)) for name in ("seed", "count", "version"))
    sheet = practice.questions(seed, count, _chapters(ticket.get("chapters")), house, version, edition)
    return sheet[whole(_whole(ticket.get("at", 0)), "The question number", "", most=len(sheet) - 1)]


def _whole(value: object) -> int:
    number = read(str(value))
    if number is None or number.denominator != 1 or not 0 <= number < 2**53:
        raise RuleError("This link’s seed, length, version and edition must be whole numbers.")
    return int(number)


def _chapters(text: object) -> list[str] | None:
    return None if text is None else [each for each in str(text).split(",") if each]


def quiz() -> Quiz:
    return Quiz()


def check_yourself(chapter: str) -> Quiz:
    return Quiz(chapter)
