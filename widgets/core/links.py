"""Links as a notebook writes them. The app and the export turn them into their own addresses."""

from collections.abc import Sequence
from urllib.parse import urlencode

from rulekit import book


def address(page: str, anchor: str = "", query: str = "") -> str:
    return f"{page}.ipynb" + (f"?{query}" if query else "") + (f"#{anchor}" if anchor else "")


def rule_address(rule_id: str) -> str:
    return address(book.rule(rule_id).chapter, rule_id)


def sheet_query(
    seed: int, count: int, chapters: Sequence[str], edition: int, version: int = 1, rules: Sequence[str] = ()
) -> str:
    """The query that makes the practice page's quiz this fixed sheet. Any `rules` take the chapters' place."""
    subjects = {"rules": ",".join(rules)} if rules else {"chapters": ",".join(chapters)}
    sheet = {"seed": seed, "count": count, **subjects, "edition": edition}
    if version > 1:
        sheet["version"] = version
    return urlencode({f"quiz.{name}": value for name, value in sheet.items()})
