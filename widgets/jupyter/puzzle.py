"""Puzzles as an ipywidget, which tells a notebook of each attempt."""

import traitlets

from rulekit.puzzles import Attempt, Puzzle
from widgets.core.messages import Reply
from widgets.jupyter.panel import PanelWidget
from widgets.pages.puzzles.panel import Go, Puzzles, played


class PuzzleWidget(PanelWidget):
    puzzle = traitlets.Instance(Puzzle, read_only=True, help="The one last tried, or else the first.")
    attempt = traitlets.Instance(Attempt, allow_none=True, read_only=True, help="The reader's last.")

    _panel: Puzzles

    def __init__(self, panel: Puzzles) -> None:
        super().__init__(panel)
        self.set_trait("puzzle", next(iter(panel.puzzles.values())))

    def _answer(self, sent: object) -> Reply:
        request = Go.read(sent)
        puzzle = self._panel.find(request)
        attempt = puzzle.attempt(request.orders)
        with self.hold_trait_notifications():
            self.set_trait("puzzle", puzzle)
            self.set_trait("attempt", attempt)
        return played(puzzle, attempt)

    def __repr__(self) -> str:
        return f"puzzle({self.puzzle.id!r})" if len(self._panel.puzzles) == 1 else "all_puzzles()"
