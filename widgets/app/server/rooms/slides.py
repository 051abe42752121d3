"""Works out the slides that rooms show, away from the server's own thread."""

import asyncio
from functools import partial

from markupsafe import Markup

from widgets.app.server.answers import Answers
from widgets.app.server.rooms.requests import Move
from widgets.app.server.rooms.room import Room
from widgets.pages.slides.slide import ShownSlide, shown
from widgets.render.markup import render

LONGEST_SECONDS = 5.0
MOST_KEPT = 120


class Slides:
    """It shares the process that works for links. Where there is no fork, another would take 86 MB."""

    def __init__(self, answers: Answers) -> None:
        self.answers = answers
        self.kept: dict[str, ShownSlide] = {}
        """By content. Only the worker changes it."""

    async def show(self, room: Room, move: Move) -> None:
        if not move.slide:
            slide = ShownSlide("", render("room.ended"))
        elif (now := room.on_show) and (now.move.name, now.move.content) == (move.name, move.content):
            slide = now.slide
        elif kept := self.kept.get(move.content):
            slide = kept
        else:
            self.answers.slides += 1
            try:
                slide = await asyncio.wrap_future(self.answers.worker.submit(self._work_out, room, move))
            finally:
                self.answers.slides -= 1
        room.show(move, slide)

    def _work_out(self, room: Room, move: Move) -> ShownSlide:
        """A move that has been overtaken is skipped, so a room never has more than one slide's work waiting."""
        slide = self.kept.get(move.content)
        if not slide and move.slide and room.wanted is move:
            slide = self.answers.calculating.run(partial(shown, move.slide, move.house), LONGEST_SECONDS)
        if not slide:
            return ShownSlide("", _too_slow())
        self.kept[move.content] = slide
        if len(self.kept) > MOST_KEPT:
            del self.kept[next(iter(self.kept))]
        return slide


def _too_slow() -> Markup:
    return render("room.message", "Look at the projector", "This slide could not be made ready for phones.")
