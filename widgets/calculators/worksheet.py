from rulekit import HouseRules, book, practice
from rulekit.checks import whole
from rulekit.numerals import count as counted
from rulekit.practice.writing import FIRST_EDITION
from widgets.calculators.defining import define
from widgets.core.blocks import (
    Answer,
    Shown,
)
from widgets.core.inputs import Choice, Choices, Slider
from widgets.core.links import sheet_query
from widgets.core.pictures import Worksheets

CHAPTERS = {name: topic.title for name, topic in book.topics().items()}
EDITIONS = [str(each) for each in range(FIRST_EDITION, practice.latest_edition() + 1)]


class Edition(Choice):
    """Its default stays the first for good, since old links name no edition. The Teach page starts at the latest."""

    is_always_linked = True


@define(
    "worksheet",
    "Make a worksheet",
    page="teach",
    chapters=Choices("Chapters", ["engines", "tractors", "drones"], CHAPTERS),
    count=Slider("Questions", 10, 4, 24),
    versions=Slider("Versions for the class", 1, 1, 6, hint="Same rules, other numbers."),
    seed=Slider("Seed", 1, 1, 99, hint="Change it for a new sheet."),
    edition=Edition("Edition of the questions", str(FIRST_EDITION), EDITIONS),
)
def worksheet(
    chapters: list[str], count: int, versions: int, seed: int, edition: str, house: HouseRules
) -> Shown:
    whole(count, "The number of questions", "", 1, 40)
    numbers = range(1, whole(versions, "The number of versions", "", 1, 8) + 1)
    sheets = {
        "ABCDEFGH"[n - 1]: practice.questions(seed, count, chapters, house, n, int(edition)) for n in numbers
    }
    footing = {each for sheet in sheets.values() for question in sheet for each in question.footing}
    yield Answer(
        f"**{counted(versions, 'version')}** of **{counted(count, 'question')}**, with a key.",
        list(footing),
        value=sheets,
    )
    pupils = sheet_query(seed, count, chapters, int(edition))
    yield Worksheets(sheets, seed, edition, [CHAPTERS[each] for each in chapters], pupils)
