"""What the reader is looking at. It is no part of the game."""

from dataclasses import dataclass

from widgets.pages.journal.messages import View


@dataclass(frozen=True)
class PlayView(View):
    picking: int = 0
    """The ship whose list of canisters is open."""
    more: int = 0
    """The ship whose other actions are open."""
    ship: int = 0
    canister: int = 0
    """The counter chosen on the map: this canister, or else `ship`."""
    at: str = ""
    """The middle of the close-up, if it is not the chosen counter."""
    sheet: int = 0
    """The ship whose sheet is shown, or 0 for the game as a whole."""
    sheet_tab: str = ""
