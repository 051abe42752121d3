"""Questions from a seed. The same seed and edition give the same questions, in any process."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from rulekit import book
from rulekit.checks import one_of, whole
from rulekit.errors import RuleError
from rulekit.house import DEFAULT, HouseRules
from rulekit.practice import bank as _bank  # noqa: F401 - importing fills WRITERS
from rulekit.practice.marking import Question
from rulekit.practice.writing import FIRST_EDITION, WRITERS, Kind
from rulekit.seeded import Dice

MOST_QUESTIONS = 200
LARGEST_SEED = 10**9
SPARE_DRAWS = 120
"""Enough to meet every situation of a rule that has only a handful."""


def latest_edition() -> int:
    """The newest edition of the question bank."""
    return max(kind.since for kinds in WRITERS.values() for kind in kinds.values())


def rules_in(
    chapters: Sequence[str] | None = None, edition: int = FIRST_EDITION, rules: Sequence[str] | None = None
) -> list[str]:
    """The rules that the edition asks about in these `book.topics()`, or in all, in the book's order.

    Give `rules` in place of `chapters` for those rules alone.
    """
    known, edition = book.topics(), _checked(edition)
    asked = [rule.id for rule in book.rules() if _kinds(rule.id, edition)]
    if rules is not None and chapters is not None:
        raise RuleError("Choose chapters or particular rules, and not both.")
    if rules is not None:
        return _particular(rules, asked, edition)
    if chapters is None:
        return asked
    topics = [known[one_of(each, known, "A chapter", "")] for each in _as_list(chapters)]
    if not topics:
        raise RuleError("Choose at least one chapter.")
    for topic in topics:
        if set(topic.rules).isdisjoint(asked):
            raise _too_early(edition, topic.title)
    return [rule for rule in asked if any(rule in topic.rules for topic in topics)]


def with_questions(rules: Iterable[str]) -> list[str]:
    """Those that the newest edition asks about. A rule need not have a question."""
    edition = latest_edition()
    return [rule for rule in rules if _kinds(rule, edition)]


def _particular(rules: Sequence[str], asked: list[str], edition: int) -> list[str]:
    known = [rule.id for rule in book.rules()]
    wanted = [one_of(each, known, "The rule", "") for each in _as_list(rules)]
    if not wanted:
        raise RuleError("Choose at least one rule.")
    for rule in wanted:
        if rule not in asked:
            raise _too_early(edition, book.rule(rule).title)
    return [rule for rule in asked if rule in wanted]


def _as_list(names: object) -> Iterable[object]:
    return names if isinstance(names, Iterable) and not isinstance(names, str) else [names]


def question(
    rule: str, seed: int | str, house: HouseRules = DEFAULT, edition: int = FIRST_EDITION
) -> Question:
    """One question about a rule."""
    kinds = _kinds(book.rule(rule).id, _checked(edition))
    if not kinds:
        raise _too_early(edition, book.rule(rule).title)
    dice = Dice(f"{rule}:{seed}")
    return dice.choice(kinds)(dice, house)


def questions(
    seed: int,
    count: int = 10,
    chapters: Sequence[str] | None = None,
    house: HouseRules = DEFAULT,
    version: int = 1,
    edition: int = FIRST_EDITION,
    rules: Sequence[str] | None = None,
) -> list[Question]:
    """A worksheet, on some `chapters` or on some `rules`.

    Chapters take turns, and every version asks about the same rules with other numbers.
    """
    seed, version = whole(seed, "The seed", "", most=LARGEST_SEED), whole(version, "The version", "", 1)
    dice = Dice(seed)
    order = dice.shuffled(rules_in(chapters, edition, rules))
    chapters_in_order = [book.rule(rule).chapter for rule in order]
    rank_in_chapter = {
        rule: chapters_in_order[:n].count(chapters_in_order[n]) for n, rule in enumerate(order)
    }
    order.sort(key=rank_in_chapter.__getitem__)
    sheet: dict[int, Question] = {}
    for n in range(whole(count, "The number of questions", "", 1, MOST_QUESTIONS)):
        asked = {each.prompt for each in sheet.values()}
        for attempt in range(12):  # a few rules have only a handful of situations
            sheet[n] = question(order[n % len(order)], f"{seed}:1:{n}:{attempt}", house, edition)
            if sheet[n].prompt not in asked:
                break
    first = list(sheet.values())
    return first if version == 1 else _other_version(first, version, dice, house, edition)


def _other_version(
    first: list[Question], version: int, dice: Dice, house: HouseRules, edition: int
) -> list[Question]:
    """Each rule's questions stand in a ring, with version A's first, and each version turns the ring further.

    So two versions share a question at the same place only when the rule has run out of situations.
    """
    instead: dict[str, Question] = {}
    for rule in dict.fromkeys(each.rule for each in first):
        used = {each.prompt: each for each in first if each.rule == rule}
        spare = [each for each in _situations(rule, house, edition) if each.prompt not in used]
        ring = [*used.values(), *dice.shuffled(spare)]
        # Turns that clear all of version A's questions come first, so that early versions share none.
        turns = [turn for start in range(len(used)) for turn in range(start, len(ring), len(used))]
        turn = turns[(version - 1) % len(ring)]
        instead |= {prompt: ring[(n + turn) % len(ring)] for n, prompt in enumerate(used)}
    return [instead[each.prompt] for each in first]


@lru_cache(maxsize=128)
def _situations(rule: str, house: HouseRules, edition: int) -> tuple[Question, ...]:
    drawn = (question(rule, f"spare:{n}", house, edition) for n in range(SPARE_DRAWS))
    return tuple({each.prompt: each for each in drawn}.values())


def _kinds(rule: str, edition: int) -> list[Kind]:
    return [kind for kind in WRITERS.get(rule, {}).values() if kind.is_in(edition)]


def _checked(edition: int) -> int:
    edition = whole(edition, "The edition of the questions", "", FIRST_EDITION)
    if edition > latest_edition():
        raise RuleError(
            f"This book does not have edition {edition} of the questions. Its newest is edition "
            f"{latest_edition()}. The worksheet may come from a newer release of the book."
        )
    return edition


def _too_early(edition: int, subject: str) -> RuleError:
    advice = " Choose a later edition." if edition < latest_edition() else ""
    return RuleError(f"Edition {edition} of the questions has none on “{subject}”.{advice}")
