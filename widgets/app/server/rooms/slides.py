"""Works out the slides that rooms show, away from the server's own thread.

The teacher's page sends a slide as data, and the server draws it. So no one's HTML reaches a phone, and the answer
stays here until the reveal.
"""

import asyncio
from functools import partial

from markupsafe import Markup

from widgets.app.server.prerenderer import Prerenderer
from widgets.app.server.rooms.requests import Move
from widgets.app.server.rooms.room import Room
from widgets.pages.slides.slide import ShownSlide, shown
from widgets.render.markup import render

LONGEST_SECONDS = 5.0
CACHE_SIZE = 120


class Slides:
    """It shares the process that works for links. Where there is no fork, another would take 86 MB."""

    def __init__(self, prerenderer: Prerenderer) -> None:
        self.prerenderer = prerenderer
        self.cache: dict[str, ShownSlide] = {}
        """By content. Only the worker changes it."""

    async def show(self, room: Room, move: Move) -> None:
        now = room.on_show
        if not move.slide:
            slide = ShownSlide("", render("room.ended"))
        elif now and (now.move.name, now.move.content) == (move.name, move.content):
            slide = now.slide
        elif cached := self.cache.get(move.content):
            slide = cached
        else:
            self.prerenderer.slides_waiting += 1
            try:
                slide = await asyncio.wrap_future(self.prerenderer.worker.submit(self._work_out, room, move))
            finally:
                self.prerenderer.slides_waiting -= 1
        room.show(move, slide)

    def _work_out(self, room: Room, move: Move) -> ShownSlide:
        """A move that has been overtaken is skipped, so a room never has more than one slide's work waiting."""
        slide = self.cache.get(move.content)
        if not slide and move.slide and room.latest_move is move:
            slide = self.prerenderer.calculator_process.run(
                partial(shown, move.slide, move.house), LONGEST_SECONDS
            )
        if not slide:
            return ShownSlide("", _too_slow())
        self.cache[move.content] = slide
        if len(self.cache) > CACHE_SIZE:
            del self.cache[next(iter(self.cache))]
        return slide


def _too_slow() -> Markup:
    return render("room.message", "Look at the projector", "This slide could not be made ready for phones.")
