"""The scripts and styles that panels need. A page loads each once, however many panels it has."""

from functools import cache
from importlib.resources import files
from pathlib import Path

STATIC = Path(__file__).parent / "static"


def joined(folder: Path, pattern: str, first: str) -> str:
    """A folder's files as one, so that they need no build step and no module loader."""
    paths = sorted(folder.glob(pattern), key=lambda path: (path.name != first, path.name))
    return "\n".join(path.read_text("utf-8") for path in paths)


@cache
def script() -> str:
    return joined(STATIC / "scripts", "*.js", first="core.js")


@cache
def styles() -> str:
    return joined(STATIC / "styles", "*.css", first="text.css")


@cache
def text_styles() -> str:
    return (STATIC / "styles" / "text.css").read_text("utf-8")


def small_plotly() -> Path | None:
    """The basic bundle, if the build could fetch it."""
    return next((STATIC / "vendor").glob("plotly-basic-*.min.js"), None)


def plotly() -> str:
    return (small_plotly() or files("plotly") / "package_data" / "plotly.min.js").read_text("utf-8")
