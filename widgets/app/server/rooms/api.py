"""A room's requests. Each is a POST of JSON, and one that asks for news may wait for it.

That is long polling. Proxies limit the websockets of one address, and some networks block them.
"""

import asyncio
import contextlib
from collections.abc import Mapping
from typing import Any

from widgets.app.server import limits
from widgets.app.server.handlers import COOKIE, Base, client_address
from widgets.app.server.rooms import views
from widgets.app.server.rooms.codes import read_code
from widgets.app.server.rooms.directory import Directory
from widgets.app.server.rooms.requests import UNREADABLE, Refused, field, read_message, read_move
from widgets.app.server.rooms.room import TEACHER, Room, digest

POLL_SECONDS = 25
"""Less than proxies and routers allow a quiet connection."""
GATHER_SECONDS = 0.1
"""A burst of guesses makes one tally."""
SLIDE_SECONDS = 0.25
"""A move is answered by then, so that a slow slide does not hold up the teacher's next move."""
STATUSES = {"refused": 400, "gone": 404, "late": 409, "closed": 410, "full": 429, "busy": 429}


class RoomRequest(Base):
    largest: int
    news: asyncio.Future[bool] | None = None

    @property
    def rooms(self) -> Directory:
        rooms: Directory = self.settings["rooms"]
        return rooms

    async def answer(self, action: str, message: dict[str, Any], browser: str) -> Mapping[str, object]:
        raise NotImplementedError

    async def post(self, action: str) -> None:
        try:
            # Another site cannot send this type without our consent, which we never give.
            if self.request.headers.get("Content-Type", "").partition(";")[0] != "application/json":
                raise Refused("refused", UNREADABLE)
            if not (cookie := self.get_cookie(COOKIE)):
                raise Refused("refused", "A room needs a cookie. Allow cookies for this site, and reload.")
            message = read_message(self.request.body, self.largest)
            self.write(dict(await self.answer(action, message, digest(cookie))))
        except Refused as refusal:
            self.set_status(STATUSES[refusal.trouble])
            self.write({"trouble": refusal.trouble, "reason": str(refusal)})

    async def wait(self, room: Room, who: str, message: dict[str, Any], gather: float = 0) -> None:
        """Until there is news for this browser, unless it wants an answer at once."""
        if not field(message, "waits", bool, False):
            return
        since = field(message, "since", int)
        self.news = asyncio.get_running_loop().create_future()
        room.watch(who, self.wake)
        try:
            if room.version_for(who) == since:
                with contextlib.suppress(TimeoutError):
                    if not await asyncio.wait_for(self.news, POLL_SECONDS):
                        raise Refused("busy", "This room is open in too many of this browser’s tabs.")
            await asyncio.sleep(gather)
        finally:
            room.unwatch(who, self.wake)
        self.rooms.check_open(room)

    def wake(self, has_news: bool) -> None:
        if self.news and not self.news.done():
            self.news.set_result(has_news)

    def on_connection_close(self) -> None:
        self.wake(False)


class Teacher(RoomRequest):
    largest = limits.LARGEST_MOVE

    async def answer(self, action: str, message: dict[str, Any], browser: str) -> views.Report:
        key, since = field(message, "key", str), field(message, "since", int, 0)
        if action == "tally":
            room = self.rooms.hosted(browser, key)
            await self.wait(room, TEACHER, message, GATHER_SECONDS)
        elif action == "close":
            room = self.rooms.hosted(browser, key)
            self.rooms.close(room)
        else:
            room = await self.move(action, message, browser, key)
        return views.report(room, since)

    async def move(self, action: str, message: dict[str, Any], browser: str, key: str) -> Room:
        move, revealed = read_move(field(message, "showing", dict)), field(message, "revealed", list, [])
        tab, count = field(message, "tab", str), field(message, "move", int)
        if action == "open":
            room = self.rooms.open(browser, key, client_address(self.request))
        else:
            room = self.rooms.hosted(browser, key)
        is_second_tab = action == "resume" and TEACHER in room.waiting
        if not is_second_tab and room.accept_move(move, tab, count):
            room.close_votes(revealed)
            showing = asyncio.create_task(self.settings["slides"].show(room, move))
            await asyncio.wait([showing], timeout=SLIDE_SECONDS)
        return room


class Phone(RoomRequest):
    largest = limits.LARGEST_GUESS

    async def answer(self, action: str, message: dict[str, Any], browser: str) -> Mapping[str, object]:
        code = read_code(field(message, "code", str))
        if not code:
            raise Refused("refused", UNREADABLE)
        room = self.rooms.joined(code, browser, client_address(self.request))
        if action == "guess":
            room.guess(browser, field(message, "question", str), field(message, "text", str))
        else:
            await self.wait(room, browser, message)
        return views.phone_view(room, browser)
