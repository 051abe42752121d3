"""An author's `<!-- notes -->`. A page would not show them, but anyone can read its source."""

import re

_COMMENT = r"(?P<comment><!--(?:-?>|.*?-->)|^[ ]{0,3}<!--.*)"
"""One that starts a line and is never closed hides all the rest."""
_VERBATIM = r"<(?P<tag>script|style|textarea)\b.*?</(?P=tag)>"
_FENCE = r"^[ >]*(?P<fence>`{3,}(?![^\n]*`)|~{3,}).*?(?:^[ >]*(?P=fence)[`~]*|\Z)"
_SPAN = r"(?<!`)(?P<ticks>`+)(?!`)(?:(?!\n\s*\n|\n[ ]{0,3}<!--).)+?(?<!`)(?P=ticks)(?!`)"
_ESCAPED = r"\\."
_PATTERN = re.compile("(?ims)" + "|".join([_COMMENT, _VERBATIM, _FENCE, _SPAN, _ESCAPED]))


def out_of_markdown(source: str) -> str:
    """One that is shown as code stays."""
    return _PATTERN.sub(lambda found: "" if found["comment"] else found[0], source)
