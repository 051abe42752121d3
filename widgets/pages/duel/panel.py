"""The duel's page. Every step is worked out when the page is built, so stepping needs no Python."""

import re
from functools import cached_property
from itertools import pairwise
from typing import TypedDict

from markupsafe import Markup, escape

from rulekit import HouseRules
from rulekit.ships import sharing
from widgets.core.links import address, rule_address
from widgets.pages.duel import story
from widgets.pages.duel.board import board, close_up
from widgets.pages.duel.energy import chart, forms, parts
from widgets.pages.duel.replay import Moment, replay
from widgets.pages.duel.vitals import vitals
from widgets.pages.panel import Panel
from widgets.pages.ship import diagram
from widgets.render import blocks
from widgets.render.markup import render
from widgets.render.scene import scene


class DuelStep(TypedDict):
    name: str
    """As the slider says it."""
    parts: dict[str, int]
    """The index in `html` of each part of the page."""
    replies: list[str]
    """To each choice, if it asks a question."""


class DuelGiven(TypedDict):
    """What its script starts from."""

    steps: list[DuelStep]
    html: list[str]
    """Each once, and like beside like, which compresses best."""


def linked(text: str) -> Markup:
    """With each `[words](rule-id)` as a link."""
    pattern = r"\[(.+?)\]\(([\w-]+)\)"
    return Markup(re.sub(pattern, lambda at: f'<a href="{rule_address(at[2])}">{at[1]}</a>', escape(text)))


def clock(now: Moment) -> str:
    phase = f"impulse {now.impulse}" if now.impulse else "allocation"
    return f"Turn {now.turn}, {phase}, range {now.range}"


class Duel(Panel):
    """It is played by the story's own house rules, whatever the reader's are."""

    kind = "duel"
    name = "duel"
    needs_python = False

    def __init__(self) -> None:
        self.story = story.read()
        self.moments = replay(self.story)

    def html(self, house: HouseRules) -> Markup:
        turns = [
            (turn.title, [now for now in self.moments if now.turn == number])
            for number, turn in enumerate(self.story.turns, 1)
        ]
        whole = render("duel.whole", turns, self._board, forms, clock, linked, self._parts[-1]["chart"])
        return render("duel.frame", self._parts[0], self.moments, whole)

    def first_showing(self, house: HouseRules) -> tuple[Markup, DuelGiven]:
        html = list(dict.fromkeys(str(each[name]) for name in self._parts[0] for each in self._parts))
        steps = [
            DuelStep(
                name=f"Step {number} of {len(self.moments)}: {now.step.title}",
                parts={name: html.index(each) for name, each in its_parts.items()},
                replies=[linked(reply) for _, reply in now.step.choices],
            )
            for number, (now, its_parts) in enumerate(zip(self.moments, self._parts, strict=True), 1)
        ]
        return self.html(house), {"steps": steps, "html": html}

    @cached_property
    def _parts(self) -> list[dict[str, Markup]]:
        last = self.moments[-1].sheets
        codes = {ship: sharing.game_to_code(sheet) for ship, sheet in last.items()}
        turns = range(1, len(last["raider"].forms) + 1)
        return [
            {
                "board": self._board(now),
                "caption": render("duel.caption", now.step, clock(now), linked),
                "glance": render("duel.glance", now, vitals(before, now), parts),
                "take-over": render("duel.take_over", _take_over_links(now, codes)),
                "forms": render("duel.forms", now.turn, now.sheets, parts, forms(now)),
                "chart": blocks.html(chart(now, turns)),
                "boxes": render("duel.boxes", now.sheets, diagram.sections),
            }
            for before, now in pairwise([self.moments[0], *self.moments])
        ]

    def _board(self, now: Moment) -> Markup:
        return render("duel.camera", scene(board(self.story, now)), close_up(self.story, now))


def _take_over_links(now: Moment, codes: dict[str, str]) -> dict[str, str]:
    """One code holds a ship's whole game, and `at` cuts it short. A code for each step would not compress."""
    return {
        ship: address("ship", query=f"at={sheet.position}&copy={codes[ship]}")
        for ship, sheet in now.sheets.items()
    }
