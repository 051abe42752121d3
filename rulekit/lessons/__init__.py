"""Lessons as files and links, and those in a club's folder."""

from rulekit.lessons.files import clubs, ready
from rulekit.lessons.saves import (
    LARGEST,
    LONGEST,
    MOST_SLIDES,
    from_code,
    read,
    read_slide,
    to_code,
    written,
    written_slide,
)

__all__ = [
    "LARGEST",
    "LONGEST",
    "MOST_SLIDES",
    "clubs",
    "from_code",
    "read",
    "read_slide",
    "ready",
    "to_code",
    "written",
    "written_slide",
]
