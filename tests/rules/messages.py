"""Checks what a message says, and not how it is worded."""

import re


def mentions(text, *parts):
    """Whether these figures and words are in it, in this order. A 1 is not found in 18."""
    return bool(re.search(".*".join(rf"(?<!\w){re.escape(str(part))}(?!\w)" for part in parts), text))


def figures_in(text):
    return [int(number) for number in re.findall(r"\d+", text)]
