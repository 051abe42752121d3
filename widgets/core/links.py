"""Links as a notebook writes them. The app and the export turn them into their own addresses."""

from urllib.parse import urlencode

from rulekit import book


def address(page: str, anchor: str = "", query: str = "") -> str:
    return f"{page}.ipynb" + (f"?{query}" if query else "") + (f"#{anchor}" if anchor else "")


def rule_address(rule_id: str) -> str:
    return address(book.rule(rule_id).chapter, rule_id)


def sheet_query(seed: int, count: int, chapters: list[str], edition: int) -> str:
    """The query that makes the practice page's quiz this fixed sheet."""
    sheet = {"seed": seed, "count": count, "chapters": ",".join(chapters), "edition": edition}
    return urlencode({f"quiz.{name}": value for name, value in sheet.items()})
