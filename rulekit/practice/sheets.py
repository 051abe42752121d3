"""Questions from a seed. The same seed gives the same questions, in any process."""

from collections.abc import Iterable, Sequence
from random import Random

from rulekit import book
from rulekit.checks import one_of, whole
from rulekit.errors import RuleError
from rulekit.house import DEFAULT, HouseRules
from rulekit.practice import bank as _bank  # noqa: F401 - importing fills WRITERS
from rulekit.practice.marking import Question
from rulekit.practice.writing import WRITERS

MOST_QUESTIONS = 200
LARGEST_SEED = 10**9


def rules_in(chapters: Sequence[str] | None = None) -> list[str]:
    """The rules of these chapters or other `book.topics()`, or of all, in the book's order."""
    known = book.topics()
    is_list = isinstance(chapters, Iterable) and not isinstance(chapters, str)
    wanted: Iterable[object] = known if chapters is None else chapters if is_list else [chapters]
    chosen = {rule for each in wanted for rule in known[one_of(each, known, "A chapter", "")].rules}
    if not chosen:
        raise RuleError("Choose at least one chapter.")
    return [rule.id for rule in book.rules() if rule.id in chosen]


def question(rule: str, seed: int | str, house: HouseRules = DEFAULT) -> Question:
    """One question about a rule."""
    dice = Random(f"{rule}:{seed}")
    return dice.choice(list(WRITERS[book.rule(rule).id].values()))(dice, house)


def questions(
    seed: int,
    count: int = 10,
    chapters: Sequence[str] | None = None,
    house: HouseRules = DEFAULT,
    version: int = 1,
) -> list[Question]:
    """A sheet. Chapters take turns, and every version asks about the same rules with other numbers."""
    seed, version = whole(seed, "The seed", "", most=LARGEST_SEED), whole(version, "The version", "", 1)
    rules, dice = rules_in(chapters), Random(seed)
    order = dice.sample(rules, len(rules))
    places = {
        rule: [book.rule(each).chapter for each in order[:n]].count(book.rule(rule).chapter)
        for n, rule in enumerate(order)
    }
    order.sort(key=places.__getitem__)
    sheet: dict[int, Question] = {}
    for n in range(whole(count, "The number of questions", "", 1, MOST_QUESTIONS)):
        asked = {each.prompt for each in sheet.values()}
        for attempt in range(12):  # a few rules have only a handful of situations
            sheet[n] = question(order[n % len(order)], f"{seed}:{version}:{n}:{attempt}", house)
            if sheet[n].prompt not in asked:
                break
    return list(sheet.values())
