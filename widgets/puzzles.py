"""For the pages `/puzzles` and `/veterans`."""

from rulekit import puzzles
from rulekit.puzzles import Puzzle
from widgets.cells import TextWidget
from widgets.jupyter.puzzle import PuzzleWidget
from widgets.pages.briefing import habits
from widgets.pages.puzzles.panel import Puzzles

__all__ = ["all_puzzles", "briefing", "puzzle"]


def puzzle(which: str | Puzzle) -> PuzzleWidget:
    """One puzzle, by its id or as `rulekit.puzzles.read` gives it. Its trait `attempt` is the reader's last."""
    return PuzzleWidget(Puzzles([which if isinstance(which, Puzzle) else puzzles.find(which)]))


def all_puzzles() -> PuzzleWidget:
    """Every puzzle, one at a time. Its trait `puzzle` is the one last tried."""
    return PuzzleWidget(Puzzles(puzzles.catalog()))


def briefing() -> TextWidget:
    """The veteran's briefing."""
    return TextWidget(habits.briefing())
