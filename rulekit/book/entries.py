"""What a search can find, and how much each of its texts counts."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from rulekit.book import loading, teaching
from rulekit.book.records import Rule, Switch
from rulekit.house import DEFAULT, HouseRules

Passages = tuple[tuple[str, str], ...]
"""Anchors with their text. The page shows the one that fits the query best, and leads there."""

Texts = list[tuple[str, float]]
"""Texts with their weights. One that weighs more than a SUMMARY is a name."""

TITLE, ALIAS, HEADING, EVERYDAY, SUMMARY, TEXT = 12, 9, 7, 5, 3, 1


@dataclass(frozen=True)
class Entry:
    """Something that a search can find.

    `kind` is rule, glossary, not given, house rule, chapter, page, lesson, section, puzzle or calculator.
    `within` names the page or rule that it is part of, where its title alone would not say.
    """

    id: str
    kind: str
    title: str
    page: str
    passages: Passages
    within: str = ""


@dataclass(frozen=True)
class Place:
    """A part of a site that the book's records do not describe, such as a calculator or a notebook's section.

    `text` is plain, with one paragraph to a line. An empty `anchor` is the top of the page.
    A place at an address that search already knows adds its words to the entry there.
    """

    title: str
    page: str
    anchor: str = ""
    text: str = ""
    kind: str = "section"
    within: str = ""


Source = tuple[Entry, Texts]


def sources(config: Mapping[str, Any], places: tuple[Place, ...]) -> list[Source]:
    """Each entry with its texts. `config` is search.toml with everyday.toml."""
    places = (*_book_places(), *(Place(**each) for each in config["sections"]), *places)
    found = {(entry.page, entry.id): (entry, texts) for entry, texts in _records(config["citations"])}
    for place in places:
        address = place.page, place.anchor
        found[address] = _joined(found.get(address) or _new(place), place)
    return [
        (entry, texts + _other_names(anchor or entry.id, config))
        for (_, anchor), (entry, texts) in found.items()
    ]


def wordings() -> dict[str, dict[str, str]]:
    """By house rule reading, such as `last-box:no`: each passage that it changes, with what that says instead."""
    own = _passages(DEFAULT)
    return {
        reading: {
            old: new for old, new in zip(own, _passages(HouseRules.parse(reading)), strict=True) if new != old
        }
        for switch in loading.switches()
        for reading in switch.others
    }


def _passages(house: HouseRules) -> list[str]:
    of_rules = [text for rule in loading.rules() for _, text in _rule_passages(rule, house)]
    return of_rules + [_answer(switch, house) for switch in loading.switches()]


def _other_names(anchor: str, config: Mapping[str, Any]) -> Texts:
    phrases = config["phrases"].get(anchor, "").split(",")
    aliases: Texts = [(alias, ALIAS) for alias in config["words"].get(anchor, ())]
    return aliases + [(phrase, EVERYDAY) for phrase in phrases if phrase]


def _records(citations: Mapping[str, Mapping[str, str]]) -> Iterator[Source]:
    for rule in loading.rules():
        yield _rule(rule, citations.get(rule.id, {}))
    for term in loading.glossary():
        weight: float = (
            SUMMARY if term.everyday else SUMMARY * 2 if term.rule else ALIAS
        )  # a rule comes first
        texts = [(name, weight) for name in (term.name, *term.forms)] + [(term.meaning, TEXT)]
        yield Entry(term.id, "glossary", term.name, "reference", ((term.id, term.meaning),)), texts
    for gap in loading.gaps():
        texts = [(gap.title, SUMMARY), (gap.advice, TEXT), *((alias, ALIAS) for alias in gap.words)]
        yield Entry(gap.id, "not given", gap.title, "reference", ((gap.id, gap.advice),)), texts
    for switch in loading.switches():
        texts = [("house rule", SUMMARY * 2), (switch.question, SUMMARY), (switch.why, TEXT)]
        texts += [(reading.label, TEXT) for reading in switch.readings]
        yield (
            Entry(
                switch.id,
                "house rule",
                switch.question,
                "reference",
                ((switch.id, _answer(switch, DEFAULT)),),
            ),
            texts,
        )


def _answer(switch: Switch, house: HouseRules) -> str:
    return f"{switch.in_force(house).sentence} {switch.why}"


def _rule_passages(written: Rule, house: HouseRules) -> list[tuple[str, str]]:
    rule = written.under(house)
    switches = [each for each in loading.switches() if rule.id in each.rules]
    here = [
        rule.missing,
        *(f"{each.question} {each.in_force(house).sentence}" for each in switches),
        rule.marked("example", rule.example),
        rule.tactics and rule.marked("tactics", f"Tactics: {rule.tactics}"),
    ]
    passages = [(rule.id, rule.marked("short", rule.short)), *rule.see.items()]
    for each in rule.rulings:
        passages.append((rule.anchor(each), rule.marked("rulings", f"{each.question} {each.answer}")))
    stated = [rule.marked("statement", rule.statement), *(rule.marked("steps", each) for each in rule.steps)]
    return passages + [(rule.id, text) for text in (*stated, *here) if text]


def _rule(rule: Rule, citations: Mapping[str, str]) -> Source:
    switches = [each for each in loading.switches() if rule.id in each.rules]
    passages = _rule_passages(rule, DEFAULT)
    summaries = [rule.short, loading.chapter(rule.chapter).title]
    summaries += [each.question for each in rule.rulings] + [each.question for each in switches]
    summaries += [term.name for term in loading.glossary() if term.rule == rule.id]
    texts: Texts = [(rule.title, TITLE), (rule.base, TEXT), (rule.mistake, TEXT)]
    texts += [(alias, ALIAS) for alias in (*rule.words, *citations)] + [(text, SUMMARY) for text in summaries]
    texts += [(text, TEXT) for _, text in passages] + [(each.why, TEXT) for each in switches]
    passages += [(rule.id, f"The scenario cites ({number}) for {why}.") for number, why in citations.items()]
    return Entry(rule.id, "rule", rule.title, rule.chapter, tuple(passages)), texts


def _book_places() -> Iterator[Place]:
    for page in loading.chapters() + loading.pages():
        yield Place(page.title, page.id, text=page.summary, kind="chapter" if page.rules else "page")
    for lesson in teaching.lessons():
        yield Place(lesson.title, "teach", lesson.id, " ".join(lesson.aims), "lesson")


def _new(place: Place) -> Source:
    its_id = place.anchor if place.kind in ("calculator", "lesson") else f"{place.page}#{place.anchor}"
    # These borrow their titles' words from the rules, and the rule itself should come first.
    weight = HEADING if place.kind in ("chapter", "calculator", "lesson", "puzzle") else TITLE
    texts: Texts = [(place.title, weight), (place.within, SUMMARY), (place.kind, SUMMARY)]
    if place.kind == "lesson":
        texts.append((place.kind, ALIAS))
    return Entry(its_id, place.kind, place.title, place.page, (), place.within), texts


def _joined(source: Source, place: Place) -> Source:
    entry, texts = source
    lines = [line for line in place.text.splitlines() if line.strip()]
    earlier = [(anchor, text) for anchor, text in entry.passages if text]
    texts = texts + [(line, TEXT if earlier or n else SUMMARY) for n, line in enumerate(lines)]
    if place.title != entry.title:
        texts += [(place.title, HEADING), (place.kind, TEXT)]
        lines.insert(0, f"{place.kind.capitalize()}: {place.title}")
    passages = (*earlier, *((place.anchor, line) for line in lines))
    return replace(entry, passages=passages or ((place.anchor, ""),)), texts
