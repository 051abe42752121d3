"""An address as a QR code. Only the browser knows the public address, so it sends that and Python draws it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import TypedDict

from markupsafe import Markup

from rulekit import RuleError
from widgets.core.messages import Reply, Request
from widgets.render.markup import render

LONGEST = 900
"""In characters. A longer address makes squares too small for a phone. qr.js has the same limit."""
QUIET_ZONE = 4
"""The white squares on each side, which a scanner needs."""


@dataclass(frozen=True)
class Encode(Request):
    qr_code_for: str = ""


class Encoded(TypedDict):
    svg: Markup


def code_or_answer(sent: object, answer: Callable[[], Reply]) -> Reply:
    """A code if the request is for one, and otherwise the panel's own answer."""
    if isinstance(sent, dict) and "qr_code_for" in sent:
        return Encoded(svg=svg(Encode.read(sent).qr_code_for))
    return answer()


def svg(address: str) -> Markup:
    if len(address) > LONGEST:
        raise RuleError(f"That address is too long for a QR code. The limit is {LONGEST} characters.")
    if not (address.startswith(("http://", "https://")) and address.isascii()):
        raise RuleError("A QR code needs a web address, in ASCII, that starts with http:// or https://.")
    import segno  # late, since the static edition downloads it only when it is needed

    rows = segno.make_qr(address).matrix
    return render("qr.code", len(rows) + 2 * QUIET_ZONE, _dark_runs(rows))


def _dark_runs(rows: Iterable[Iterable[int]]) -> Iterator[tuple[int, int, int]]:
    """Where each unbroken run of dark squares starts, across and down, and its length."""
    for down, row in enumerate(rows, QUIET_ZONE):
        across = QUIET_ZONE
        for is_dark, run in groupby(row):
            length = len(list(run))
            if is_dark:
                yield across, down, length
            across += length
