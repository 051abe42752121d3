"""What the reader is looking at. It is no part of the game."""

from dataclasses import dataclass, fields
from typing import Any, Self


@dataclass(frozen=True)
class View:
    tab: str = "ships"
    picking: int = 0
    """The ship whose list of canisters is open."""
    more: int = 0
    """The ship whose other actions are open."""
    ship: int = 0
    canister: int = 0
    """The counter chosen on the map: this canister, or else `ship`."""
    at: str = ""
    """The middle of the close-up, if it is not the chosen counter."""
    page: int = 0
    """Of the log."""

    @classmethod
    def read(cls, sent: Any) -> Self:  # noqa: ANN401 - whatever the browser sent
        sent = sent if isinstance(sent, dict) else {}
        return cls(**{f.name: sent[f.name] for f in fields(cls) if type(sent.get(f.name)) is f.type})
