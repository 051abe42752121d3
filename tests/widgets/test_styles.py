"""A panel's styles select only what some template or script makes. A rule that does not would fail in silence."""

import re

from widgets import assets

SOURCES = [
    path.read_text("utf-8")
    for pattern in ("*.j2", "*.js")
    for path in assets.PAGES.parent.rglob(pattern)
    if "vendor" not in path.parts
]


def is_set(name):
    in_dataset = re.sub(r"-(\w)", lambda letter: letter[1].upper(), name)
    return any(re.search(rf"\b(data-{name}|dataset\.{in_dataset})\b", source) for source in SOURCES)


def test_each_data_attribute_that_is_styled_is_set_somewhere():
    styles = assets.joined(assets.PAGES.glob("*/*.css"))
    styled = set(re.findall(r"\[data-([\w-]+)", styles))
    assert styled
    assert {name for name in styled if not is_set(name)} == set()
