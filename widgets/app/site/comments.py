"""An author's `<!-- notes -->`. A page would not show them, but anyone can read its source."""

import re

_COMMENT = r"(?P<comment><!--(?:-?>|.*?-->)|^[ ]{0,3}<!--.*)"
"""One that starts a line and is never closed hides all the rest."""
_VERBATIM = r"<(?P<tag>script|style|textarea)\b.*?</(?P=tag)>"
_FENCE = r"^[ >]*(?P<fence>`{3,}(?![^\n]*`)|~{3,}).*?(?:^[ >]*(?P=fence)[`~]*|\Z)"
_SPAN = r"(?<!`)(?P<ticks>`+)(?!`)(?:(?!\n\s*\n|\n[ ]{0,3}<!--).)+?(?<!`)(?P=ticks)(?!`)"
_ESCAPED = r"\\."


def out_of_html(html: str) -> str:
    return _without_comments(html, _VERBATIM)


def out_of_markdown(source: str) -> str:
    """One that is shown as code stays."""
    return _without_comments(source, _VERBATIM, _FENCE, _SPAN, _ESCAPED)


def _without_comments(text: str, *kept: str) -> str:
    pattern = re.compile("|".join([_COMMENT, *kept]), re.DOTALL | re.MULTILINE | re.IGNORECASE)
    return pattern.sub(lambda found: "" if found["comment"] else found[0], text)
