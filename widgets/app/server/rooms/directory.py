"""All of a server's rooms: who may open one, find one or join one."""

import time
from collections import deque
from collections.abc import Callable
from itertools import count

from widgets.app.server import limits
from widgets.app.server.limits import Clock
from widgets.app.server.rooms.codes import RecentCodes, codes_for
from widgets.app.server.rooms.requests import Refused
from widgets.app.server.rooms.room import Room, count_request, digest

CLOSED_REMEMBERED = 200


class Directory:
    """Phones and live pages share the server's open `files`. `pages` says how many pages are live now."""

    def __init__(self, files: int, pages: Callable[[], int], clock: Clock = time.monotonic) -> None:
        self.files, self.pages, self.clock = files, pages, clock
        self.rooms: dict[str, Room] = {}
        self.closed: deque[str] = deque(maxlen=CLOSED_REMEMBERED)
        self.wrong_codes = RecentCodes(limits.MOST_WRONG_CODES, clock)
        self.openings = RecentCodes(limits.MOST_OPENINGS, clock)
        self.versions = count(time.time_ns() // 1000)  # so that they go on rising after a restart

    def open(self, owner: str, key: str, address: str) -> Room:
        """Or finds it, if it is open already."""
        if self._find(owner, key):
            return self.hosted(owner, key)
        secret = digest(owner, key)
        code = next(each for each in codes_for(secret) if each not in self.rooms)
        if not self.openings.allows(address, code):  # or a program could try keys until it had another's code
            raise Refused(
                "full", "Too many rooms have been opened from this network. Try again in ten minutes."
            )
        self.openings.note(address, code)
        own = [room for room in self.rooms.values() if room.owner == owner]
        replaced = min(own, key=lambda room: room.used) if len(own) >= limits.ROOMS_A_BROWSER else None
        others = [room for room in self.rooms.values() if room is not replaced]
        nearby = [room for room in others if room.address == address]
        if len(others) >= limits.MOST_ROOMS or len(nearby) >= limits.ROOMS_AN_ADDRESS:
            raise Refused("full", "This server has as many rooms open as it allows. Try again later.")
        if replaced:
            self.close(replaced)
        if code in self.closed:
            self.closed.remove(code)
        self.rooms[code] = Room(code, owner, secret, address, self.clock, self.versions)
        return self.rooms[code]

    def hosted(self, owner: str, key: str) -> Room:
        """A teacher never names a room by its code, so no one can ask for another's."""
        if not (room := self._find(owner, key)):
            raise Refused("gone", "This room is not open.")
        count_request(room.rate_limit)
        return room

    def joined(self, code: str, phone: str, address: str) -> Room:
        room = self.rooms.get(code)
        # One pupil who tries code after code must not shut out the class behind the same router.
        is_known = room is not None and (phone in room.seats or room.knows(address))
        if not is_known and not self.wrong_codes.allows(address, code):
            raise Refused(
                "full", "Too many wrong codes have come from this network. Try again in ten minutes."
            )
        if not room:
            self.wrong_codes.note(address, code)
            raise self._missing(code)
        if phone not in room.seats and not self._has_room_for_a_phone():
            raise Refused("full", "This server has all the phones that it can take. This page keeps trying.")
        room.admit(phone, address)
        return room

    def check_open(self, room: Room) -> None:
        if self.rooms.get(room.code) is not room:
            raise self._missing(room.code)

    def close(self, room: Room) -> None:
        self.closed.append(room.code)
        self.rooms.pop(room.code).end()

    def sweep(self) -> None:
        self.wrong_codes.forget_old()
        self.openings.forget_old()
        for room in list(self.rooms.values()):
            if self.clock() - room.used >= limits.ROOM_IDLE_SECONDS:
                self.close(room)
            else:
                room.free_seats()

    @property
    def phones(self) -> int:
        return sum(len(room.seats) for room in self.rooms.values())

    def phones_leave_no_room_for_a_page(self) -> bool:
        """Whether the phones hold the open files that one more live page would need."""
        return self.phones > 0 and limits.files_for(self.pages() + 1, self.phones) > self.files

    def _has_room_for_a_phone(self) -> bool:
        phones = self.phones + 1
        return phones <= limits.MOST_PHONES and limits.files_for(self.pages(), phones) <= self.files

    def _find(self, owner: str, key: str) -> Room | None:
        secret = digest(owner, key)
        return next((room for room in self.rooms.values() if room.secret == secret), None)

    def _missing(self, code: str) -> Refused:
        if code in self.closed:
            return Refused("closed", "This room has closed. Thank you for taking part.")
        return Refused("gone", f"No room has the code {code}. Check it against the projector.")
