from urllib.parse import urlencode

from rulekit import HouseRules, book, practice
from rulekit.checks import whole
from rulekit.figures import count as counted
from widgets.blocks import Answer, Shown
from widgets.frame import define
from widgets.inputs import Choices, Slider
from widgets.markup import render

CHAPTERS = {name: topic.title for name, topic in book.topics().items()}


@define(
    "worksheet",
    "Make a worksheet",
    page="teach",
    chapters=Choices("Chapters", ["engines", "tractors", "drones"], CHAPTERS),
    count=Slider("Questions", 10, 4, 24),
    versions=Slider("Versions for the class", 1, 1, 6, hint="Same rules, other numbers."),
    seed=Slider("Seed", 1, 1, 99, hint="Change it for a new sheet."),
)
def worksheet(chapters: list[str], count: int, versions: int, seed: int, house: HouseRules) -> Shown:
    whole(count, "The number of questions", "", 1, 40)
    numbers = range(1, whole(versions, "The number of versions", "", 1, 8) + 1)
    sheets = {"ABCDEFGH"[n - 1]: practice.questions(seed, count, chapters, house, version=n) for n in numbers}
    footing = {each for sheet in sheets.values() for question in sheet for each in question.footing}
    yield Answer(
        f"**{counted(versions, 'version')}** of **{counted(count, 'question')}**, with a key.", list(footing)
    )
    pupils = urlencode({"quiz.seed": seed, "quiz.count": count, "quiz.chapters": ",".join(chapters)})
    yield render("practice.worksheets", sheets, seed, [CHAPTERS[each] for each in chapters], pupils)
