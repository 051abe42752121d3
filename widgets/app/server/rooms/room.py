"""One room: its slide, its phones and their guesses. Nothing here knows of HTTP."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from rulekit import RuleError
from rulekit.practice import Question
from rulekit.practice.marking import Value
from widgets.app.server import limits
from widgets.app.server.limits import Clock, TokenBucket
from widgets.app.server.rooms.requests import Move, Refused
from widgets.pages.room.guess import Guess, read_guess
from widgets.pages.slides.slide import ShownSlide

TEACHER = "teacher"
"""Among those who wait for news. A phone goes by a digest of its cookie."""
MOST_TABS = 10
FULL = "This room is full. This page joins it when a place is free."
Wake = Callable[[bool], object]
"""Told true for news, or false when a newer request has taken its place."""


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]


@dataclass
class Vote:
    """The guesses on one slide."""

    key: str
    number: int
    question: Question | None
    version: int = 0
    guesses: dict[str, Guess] = field(default_factory=dict)
    is_closed: bool = False
    """Its answer has been shown to a room that had guessed."""

    @property
    def counts(self) -> Counter[Value]:
        return Counter(guess.value for guess in self.guesses.values())

    def close_if_guessed(self) -> None:
        self.is_closed = bool(self.guesses)


@dataclass(frozen=True)
class OnShow:
    move: Move
    slide: ShownSlide
    vote: Vote

    @property
    def takes_guesses(self) -> bool:
        return self.move.phase == "posed" and bool(self.vote.question) and not self.vote.is_closed


@dataclass
class Seat:
    address: str
    rate_limit: TokenBucket
    heard: float = 0
    version: int = 0
    """Of its last guess."""


class Room:
    """Each change takes the next version, so a browser can ask for what is newer than the last that it saw."""

    def __init__(
        self, code: str, owner: str, secret: str, address: str, clock: Clock, versions: Iterator[int]
    ) -> None:
        self.code, self.owner, self.secret, self.address = code, owner, secret, address
        self.clock, self.versions = clock, versions
        self.rate_limit = TokenBucket(*limits.TEACHERS_RATE, clock)
        self.used = clock()
        self.version = self.slide_version = next(versions)
        self.on_show: OnShow | None = None
        self.latest_move: Move | None = None
        """The teacher's. It is on show once its slide has been worked out."""
        self.votes: dict[str, Vote] = {}
        """The one shown last comes last."""
        self.seats: dict[str, Seat] = {}
        self.tabs: dict[str, int] = {}
        """The number of the last move from each of the teacher's tabs."""
        self.waiting: dict[str, list[Wake]] = {}

    def key_of(self, move: Move) -> str:
        """With the secret, since a phone could otherwise try answers until the slide's digest matched."""
        return digest(self.secret, move.name, move.subject)

    def accept_move(self, move: Move, tab: str, count: int) -> bool:
        """False for a move that comes twice, or after a later one from the same tab."""
        if count <= self.tabs.get(tab, 0):
            return False
        self.tabs.pop(tab, None)
        self.tabs[tab] = count
        if len(self.tabs) > MOST_TABS:
            del self.tabs[next(iter(self.tabs))]
        self.latest_move, self.used = move, self.clock()
        vote = self.votes.get(self.key_of(move))
        if vote and move.phase == "revealed":
            vote.close_if_guessed()
        return True

    def close_votes(self, numbers: list[object]) -> None:
        """These slides were revealed on the projector, though a later move overtook the news of it."""
        latest_by_number = {vote.number: vote for vote in self.votes.values()}
        for number, vote in latest_by_number.items():
            if number in numbers:
                vote.close_if_guessed()

    def show(self, move: Move, slide: ShownSlide) -> None:
        if move is not self.latest_move:
            return
        key = self.key_of(move)
        vote = self.votes.pop(key, None) or Vote(key, move.number, slide.question)
        vote.number = move.number
        guessed = [each for each in self.votes.values() if each.guesses]
        recent = [*guessed, vote][-limits.MOST_QUESTIONS :]
        self.votes = {each.key: each for each in recent}
        if move.phase == "revealed":
            vote.close_if_guessed()
        self.on_show = OnShow(move, slide, vote)
        self.slide_version = vote.version = self._change(*self.waiting)

    def admit(self, phone: str, address: str) -> None:
        """Every request of a phone's passes through here."""
        if phone not in self.seats:
            if len(self.seats) >= limits.PHONES_A_ROOM:
                raise Refused("full", FULL)
            self.seats[phone] = Seat(address, TokenBucket(*limits.PHONES_RATE, self.clock))
            self._change()
        self.seats[phone].heard = self.clock()
        count_request(self.seats[phone].rate_limit)

    def guess(self, phone: str, key: str, text: str) -> None:
        now = self.on_show
        if not now:  # a room that was just reopened, whose slide may be the very one that this guess is for
            raise Refused("busy", "The room is still opening. Wait a moment.")
        if not (now.vote.key == key and now.vote.question and now.takes_guesses):
            raise Refused("late", "That guess came too late, so it was not counted.")
        vote = now.vote
        if phone not in vote.guesses and len(vote.guesses) >= limits.PHONES_A_ROOM:
            raise Refused("refused", "This question has all the guesses that it can take.")
        try:
            vote.guesses[phone] = read_guess(now.vote.question, text)
        except RuleError as error:
            raise Refused("refused", str(error)) from error
        self.seats[phone].version = vote.version = self._change(phone)

    def phones(self, vote: Vote) -> int:
        """Those that are here, and any that guessed and left."""
        return len(self.seats.keys() | vote.guesses.keys())

    def version_for(self, who: str) -> int:
        """One phone's guess is no news to another."""
        if who == TEACHER:
            return self.version
        return max(self.slide_version, self.seats[who].version if who in self.seats else 0)

    def knows(self, address: str) -> bool:
        return address == self.address or any(seat.address == address for seat in self.seats.values())

    def free_seats(self) -> None:
        since = self.clock() - limits.PHONE_AWAY_SECONDS
        here = {phone: seat for phone, seat in self.seats.items() if seat.heard > since}
        if len(here) < len(self.seats):
            self.seats = here
            # A phone that comes back must not be given a version older than that of its own guess.
            self.slide_version = self._change()

    def watch(self, who: str, wake: Wake) -> None:
        """The oldest request gives way, since it is the likeliest to be from a connection that has died."""
        waiting = self.waiting.setdefault(who, [])
        waiting.append(wake)
        if len(waiting) > limits.MOST_POLLS:
            wake_oldest = waiting.pop(0)
            wake_oldest(False)

    def unwatch(self, who: str, wake: Wake) -> None:
        self.waiting[who] = [each for each in self.waiting.get(who, []) if each != wake]
        if not self.waiting[who]:
            del self.waiting[who]

    def end(self) -> None:
        self.latest_move = None
        self._change(*self.waiting)

    def _change(self, *phones: str) -> int:
        """Wakes the teacher and these phones."""
        self.version = next(self.versions)
        for who in {TEACHER, *phones}:
            for wake in self.waiting.get(who, []):
                wake(True)
        return self.version


def count_request(rate_limit: TokenBucket) -> None:
    if not rate_limit.spend(1):
        raise Refused("busy", "That is too many requests at once. Wait a moment.")
