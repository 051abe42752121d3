"""The Canisters companion, which keeps the books for a game played on a real map."""

from widgets.play.panel import companion

__all__ = ["companion"]
