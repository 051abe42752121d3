from rulekit import HouseRules, book, practice
from rulekit.checks import whole
from rulekit.numerals import count as counted
from rulekit.practice.sheets import LARGEST_SEED, rules_in
from rulekit.practice.writing import FIRST_EDITION
from widgets.calculators.defining import define
from widgets.core.blocks import BASE, NOT_GIVEN, RULING, STATED, Actions, Answer, Shown
from widgets.core.inputs import Choice, Choices, Slider
from widgets.core.links import sheet_query
from widgets.core.pictures import Worksheets

LONGEST_SHEET = 40
CHAPTERS = {name: topic.title for name, topic in book.topics().items()}
RULES = {rule.id: rule.title for rule in book.rules()}
EDITIONS = [str(each) for each in range(FIRST_EDITION, practice.latest_edition() + 1)]


class Edition(Choice):
    """Its default stays the first for good, since old links name no edition. The Teach page starts at the latest."""

    is_always_linked = True


class Rules(Choices):
    """A link chooses them, as at the end of a lesson. The form shows only those that are ticked."""

    control = "ticked"
    clear = "Choose chapters instead"

    def read(self, text: str) -> list[str]:
        names = [each for each in text.split(",") if each]
        return rules_in(edition=practice.latest_edition(), rules=names) if names else []


@define(
    "worksheet",
    "Make a worksheet",
    page="teach",
    rules=Rules("Only these rules", [], RULES),
    chapters=Choices("Chapters", ["engines", "tractors", "drones"], CHAPTERS, only_if=("rules", "")),
    count=Slider("Questions", 10, 4, 24),
    versions=Slider("Versions for the class", 1, 1, 6, hint="Same rules, other numbers."),
    seed=Slider(
        "Seed", 1, 1, 99, hint="The number on the sheet. Enter it to get that sheet again.", folded=True
    ),
    edition=Edition("Edition of the questions", str(FIRST_EDITION), EDITIONS, folded=True),
    based_on={
        STATED: "The rules that the questions ask about.",
        BASE: "Some questions use a base-game fact.",
        RULING: "Some questions use a ruling, which the key names.",
        NOT_GIVEN: "Some questions supply a figure of their own.",
    },
)
def worksheet(
    rules: list[str],
    chapters: list[str],
    count: int,
    versions: int,
    seed: int,
    edition: str,
    house: HouseRules,
) -> Shown:
    whole(count, "The number of questions", "", 1, LONGEST_SHEET)
    letters = dict(enumerate("ABCDEFGH"[: whole(versions, "The number of versions", "", 1, 8)], 1))
    topics = None if rules else chapters
    sheets = {
        letter: practice.questions(seed, count, topics, house, n, int(edition), rules or None)
        for n, letter in letters.items()
    }
    footing = {each for sheet in sheets.values() for question in sheet for each in question.footing}
    asked = [rule for rule in rules if any(question.rule == rule for question in sheets["A"])]
    yield Answer(
        f"**{counted(versions, 'version')}** of **{counted(count, 'question')}**, with a key.",
        list(footing),
        f"This is worksheet {seed}."
        + (f" It takes {len(rules)} questions to ask about every rule." if asked != rules else ""),
        value=sheets,
    )
    yield Actions({"Another sheet": {"seed": seed % LARGEST_SEED + 1}})
    subjects = [RULES[each] for each in asked] or [CHAPTERS[each] for each in chapters]
    pupils = {
        letter: sheet_query(seed, count, chapters, int(edition), n, rules) for n, letter in letters.items()
    }
    yield Worksheets(sheets, seed, edition, subjects, pupils)
