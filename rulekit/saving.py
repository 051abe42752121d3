"""What saved games and saved ships have in common: JSON with a format and a version, and a list of events."""

import base64
import json
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import MISSING, dataclass, fields
from typing import Any

from rulekit.errors import RuleError, quoted
from rulekit.events import Event
from rulekit.files import decode
from rulekit.history import check_length

LARGEST_SAVE = 2_100_000
"""In bytes. Release 2 stopped at 2,000,000, and its largest saves need room to be written again."""
Types = Mapping[str, type[Event[Any]]]


@dataclass(frozen=True)
class Format:
    name: str
    version: int
    """The newest. It is the only one that is written."""
    noun: str
    json_default: Callable[[Any], object]
    """Turns a value that JSON lacks into one that it has."""

    def write(self, head: Mapping[str, object], events: Iterable[Event[Any]]) -> str:
        """With one event to a line. Nothing is written that would be too large to read."""
        encode = json.JSONEncoder(ensure_ascii=False, default=self.json_default).encode
        start = encode({"format": self.name, "version": self.version, **head})
        one_line = encode([{"type": each.type, **vars(each)} for each in events])
        lines = one_line.replace('}, {"type": ', '},\n{"type": ')
        text = f'{start.removesuffix("}")},\n"events": {lines}}}\n'
        if len(text.encode()) > LARGEST_SAVE:
            raise RuleError(
                f"That would make the saved {self.noun} too large to open again: the limit is "
                f"{LARGEST_SAVE // 1000:,} KB. Download it as it is, and start a new game to play on."
            )
        return text

    def read(self, data: bytes | str) -> dict[str, Any]:
        what = f"saved {self.noun}"
        text, _ = decode(data, what, LARGEST_SAVE)
        if not text.lstrip().startswith("{"):
            fault = "not a JSON object" if text.strip() else "empty"
            raise RuleError(f"That is not a {what}: it is {fault}.")
        try:
            saved: dict[str, Any] = json.loads(text)
        except json.JSONDecodeError as error:
            raise RuleError(
                f"This {what} is damaged or cut short: its JSON breaks at line {error.lineno}, column {error.colno}."
            ) from None
        except (ValueError, RecursionError):
            raise RuleError(
                f"This {what} is damaged: it holds a number too long or a list too deep."
            ) from None
        if saved.get("format") != self.name:
            raise RuleError(f"That is not a {what}: its “format” is not “{self.name}”.")
        version = saved.get("version")
        if type(version) is not int or version < 1:
            raise RuleError(f"This {what} is damaged: its “version” is not a whole number.")
        if version > self.version:
            raise RuleError(
                f"This {self.noun} was saved by a newer edition of the book. Its format is version "
                f"{quoted(version)}, and this edition reads up to version {self.version}. Update the book to open it."
            )
        return saved


def to_code(saved: str) -> str:
    """A save as a short text that fits in a link."""
    return base64.urlsafe_b64encode(zlib.compress(saved.encode(), 9)).decode().rstrip("=")


def from_code(code: str, noun: str, largest: int) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        saved = unpacker.decompress(base64.urlsafe_b64decode(code + "=="), largest)
    except (ValueError, zlib.error):
        saved = b""
    if len(saved) == largest and not unpacker.eof:
        raise RuleError(f"That copy of a {noun} is too large. The limit is {largest // 1000:,} KB.")
    if not unpacker.eof:
        raise RuleError(
            f"That copy of a {noun} is damaged or cut short. If it came as a link, ask for the whole link."
        )
    return saved


def house_of_release_2(text: object) -> str:
    """Saves from releases 1 and 2 named only the readings that differed from these."""
    then = (
        "flagship-ties:defender,tractor-rounding:exact,last-box:yes,odd-shields:up,plasma-lock-on:not-improved,"
        "ew-cap:no,first-player-start:as-printed,lost-canisters:out-of-play,gravity-wave-decay:one-a-hex,"
        "shattered-universe:no,reactor-warp:no"
    )
    return f"{then},{text}"


def read_event(data: object, types: Types) -> Event[Any]:
    name = data.get("type") if isinstance(data, dict) else data
    if not isinstance(data, dict) or not isinstance(name, str) or name not in types:
        raise RuleError(f"{quoted(name)} is not a type of event.")
    kind = types[name]
    given = {key: value for key, value in data.items() if key != "type"}
    return kind(**arguments(kind, given))


def read_events(saved: dict[str, Any], types: Types) -> list[Event[Any]]:
    check_length(len(list_in(saved, "events")))
    events = []
    for number, each in enumerate(saved["events"], 1):
        with within(f"Event {number}:"):
            events.append(read_event(each, types))
    return events


def arguments(kind: Any, data: object) -> dict[str, Any]:  # noqa: ANN401 - any dataclass
    """The data, if it has what the class needs and nothing else."""
    if not isinstance(data, dict):
        raise RuleError(f"Expected an object in braces, not {quoted(data)}.")
    needed = {
        each.name for each in fields(kind) if each.default is MISSING and each.default_factory is MISSING
    }
    check_keys(data, needed, {each.name for each in fields(kind)})
    return data


def check_keys(data: dict[str, Any], required: set[str], optional: set[str]) -> None:
    if missing := required - data.keys():
        raise RuleError(f"{quoted(min(missing))} is missing.")
    if unknown := data.keys() - required - optional:
        raise RuleError(f"{quoted(min(unknown))} is not part of the format.")


def list_in(data: dict[str, Any], key: str) -> list[Any]:
    found = data[key]
    if not isinstance(found, list):
        raise RuleError(f"“{key}” must be a list.")
    return found


@contextmanager
def within(place: str) -> Iterator[None]:
    """Says where a refusal arose."""
    try:
        yield
    except RuleError as refusal:
        raise RuleError(f"{place} {refusal}", refusal.rule) from None
