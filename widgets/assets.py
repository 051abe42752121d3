"""The scripts and styles that panels need. A page loads each once, however many panels it has."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from pathlib import Path

STATIC = Path(__file__).parent / "static"
PAGES = Path(__file__).parent / "pages"
SHARED = ("core", "wording", "house", "links", "lines", "charts", "taps", "tables")
"""The scripts that all panels share. Each may use those before it as it loads."""


def joined(paths: Iterable[Path]) -> str:
    """Files as one, so that they need no build step and no module loader."""
    return "\n".join(path.read_text("utf-8") for path in paths)


def script(*more: Path) -> str:
    """One function holds them all, so that they share their names with each other and not with the page."""
    paths = [*(STATIC / "scripts" / f"{name}.js" for name in SHARED), *sorted(PAGES.glob("*/*.js")), *more]
    return f'(() => {{\n"use strict";\n{joined(paths)}}})();\n'


@cache
def text_styles() -> str:
    return (STATIC / "styles" / "text.css").read_text("utf-8")


@cache
def block_styles() -> str:
    return joined(sorted(STATIC.glob("styles/*.css"), key=lambda path: (path.stem != "text", path)))


def styles() -> str:
    return block_styles() + joined(sorted(PAGES.glob("*/*.css")))


def vendored(package: str) -> Path | None:
    """An npm package's folder, if the build could fetch it."""
    return next((STATIC / "vendor").glob(f"{package}-*"), None)


def plotly() -> str:
    """The basic bundle where there is one. It draws only scatter, bar and pie traces."""
    small = vendored("plotly.js")
    return (small / "plotly-basic.min.js").read_text("utf-8") if small else full_plotly()


def full_plotly() -> str:
    return (files("plotly") / "package_data" / "plotly.min.js").read_text("utf-8")


FROM_KERNEL = {"script": script, "styles": styles, "plotly": plotly, "fullPlotly": full_plotly}
