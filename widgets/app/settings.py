"""What the person who runs the book can choose, and where its notebooks are."""

import re
import shlex
import sys
from dataclasses import dataclass
from pathlib import Path

DEFAULT_PORT = 8232
"""Fixed, because a browser keeps saved games and house rules for one host and port."""

_HERE = Path(__file__).parent
NOTEBOOKS = _HERE / "notebooks" if (_HERE / "notebooks").is_dir() else _HERE.parents[1] / "notebooks"


class SetupError(Exception):
    """Something that the person who runs the command can put right."""


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int | None = None
    base_url: str = "/"
    public_url: str = ""
    open_browser: bool = True
    max_readers: int = 60
    idle_minutes: float = 30
    book: Path | None = None
    """A folder of notebooks to publish with the book's own."""


def command_line(*words: str | Path) -> str:
    """A command to paste into this machine's terminal. cmd.exe takes only double quotes."""
    if sys.platform == "win32":
        return " ".join(
            word if re.fullmatch(r"[\w:.\\/-]+", word) else f'"{word}"' for word in map(str, words)
        )
    return shlex.join(map(str, words))


def skip_slow_imports() -> None:
    """jsonschema loads this if it can, which takes over a second. It checks a format that no notebook has."""
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]  # None makes its import fail
