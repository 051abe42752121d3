"""Links as a notebook writes them. The app and the export turn them into their own addresses."""

from collections.abc import Mapping
from urllib.parse import urlencode

from rulekit import book
from widgets.core import definitions


def address(page: str, anchor: str = "", query: str = "") -> str:
    return f"{page}.ipynb" + (f"?{query}" if query else "") + (f"#{anchor}" if anchor else "")


def rule_address(rule_id: str) -> str:
    return address(book.rule(rule_id).chapter, rule_id)


def calculator_address(calculator_id: str, inputs: Mapping[str, object], **parameters: str) -> str:
    """A link to one of the book's calculators with these inputs, and any other parameters such as `present`.

    It spells out the defaults too, since a club's chapter may start the calculator from other figures.
    """
    definition = definitions.books()[calculator_id]
    query = {f"{calculator_id}.{name}": text for name, text in definition.texts(inputs).items()}
    return address(definition.page_id, calculator_id, urlencode(query | parameters, safe=","))


def sheet_query(seed: int, count: int, chapters: list[str], edition: int) -> str:
    """The query that makes the practice page's quiz this fixed sheet."""
    sheet = {"seed": seed, "count": count, "chapters": ",".join(chapters), "edition": edition}
    return urlencode({f"quiz.{name}": value for name, value in sheet.items()})
