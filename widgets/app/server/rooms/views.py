"""What the teacher and each phone are told of a room.

A phone is shown its guess as it was typed. Practice reads 6.67 as 6⅔ only if that is the answer or a known mistake,
so the marked form would give the answer away.
"""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import TypedDict

from markupsafe import Markup

from rulekit.practice import Question
from rulekit.practice.marking import Value
from widgets.app.server.rooms.room import OnShow, Room, Vote
from widgets.pages.room import spread
from widgets.pages.room.guess import Guess
from widgets.pages.room.messages import PhoneView, Tally
from widgets.render.markup import render

Drawing = Callable[[Question, Counter[Value], bool], Markup]


class Report(TypedDict):
    """The reply to each of the teacher's requests."""

    code: str
    version: int
    tallies: list[Tally]


def report(room: Room, since: int) -> Report:
    """With every slide whose guesses have changed, so the last guess before a move is never missed.

    A page that has heard nothing yet gets only the current slide, since the others may be from another lesson.
    """
    now = room.on_show
    current = None
    if now and now.move is room.latest_move and room.version != since:
        current = now.vote
    has_heard = since > 0
    votes = [vote for vote in room.votes.values() if vote is current or (has_heard and vote.version > since)]
    return {"code": room.code, "version": room.version, "tallies": [_tally(room, vote) for vote in votes]}


def _tally(room: Room, vote: Vote) -> Tally:
    return {
        "version": room.version,
        "number": vote.number,
        "phones": room.phones(vote),
        "answered": len(vote.guesses),
        "right": vote.counts[vote.question.answer] if vote.question else 0,
        "spread": _spread(spread.for_projector, vote, is_marked=False),
        "marked": _spread(spread.for_projector, vote, is_marked=True),
    }


def phone_view(room: Room, phone: str) -> PhoneView:
    view: PhoneView = {
        "version": room.version_for(phone),
        "lesson": "",
        "place": "",
        "question": "",
        "phase": "posed",
        "slide": render("room.message", "You are in the room", "The first slide is on its way."),
        "outcome": Markup(),
        "form": Markup(),
        "guess": "",
        "status": "",
    }
    if not (now := room.on_show):
        return view
    move, vote, guess = now.move, now.vote, now.vote.guesses.get(phone)
    echo = guess.echo if guess else ""
    return view | {
        "lesson": move.lesson,
        "place": f"Slide {move.number} of {move.total}" if move.slide else "",
        "question": vote.key,
        "phase": move.phase,
        "slide": now.slide.revealed if move.phase == "revealed" and now.slide.revealed else now.slide.posed,
        "outcome": _outcome(now, guess),
        "form": render("room.form", vote.key, vote.question, echo) if now.takes_guesses else Markup(),
        "guess": echo,
        "status": _status(now, echo),
    }


def _outcome(now: OnShow, guess: Guess | None) -> Markup:
    if now.move.phase == "posed" or not now.vote.question:
        return Markup()
    is_marked = now.move.phase == "revealed"
    marking = render("room.marking", now.vote.question.mark(guess.value)) if guess and is_marked else Markup()
    return marking + _spread(spread.for_phones, now.vote, is_marked)


def _status(now: OnShow, echo: str) -> str:
    if not now.vote.question:
        return ""
    if now.takes_guesses:
        return f"Your guess: {echo}. You can still change it." if echo else ""
    return f"Your guess: {echo}." if echo else "Guessing is over for this question."


def _spread(drawing: Drawing, vote: Vote, is_marked: bool) -> Markup:
    if not (vote.question and vote.guesses):
        return Markup()
    return _draw_cached(drawing, vote.question, tuple(vote.counts.items()), is_marked)


@lru_cache(maxsize=256)
def _draw_cached(
    drawing: Drawing, question: Question, counts: tuple[tuple[Value, int], ...], is_marked: bool
) -> Markup:
    """Once for a whole room of phones."""
    return drawing(question, Counter(dict(counts)), is_marked)
