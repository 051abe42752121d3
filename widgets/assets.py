"""The scripts and styles that panels need. A page loads each once, however many panels it has."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from pathlib import Path

from widgets.linking import linked

STATIC = Path(__file__).parent / "static"
PAGES = Path(__file__).parent / "pages"


def joined(paths: Iterable[Path]) -> str:
    return "\n".join(path.read_text("utf-8") for path in paths)


def script() -> str:
    """For JupyterLab and plain Voila. The app's pages have more: see `app/site/static/main.js`."""
    return linked(Path(__file__).parent / "jupyter" / "main.js")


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
    """The basic bundle where there is one. It draws only scatter, bar and pie, so grids are HTML or SVG."""
    small = vendored("plotly.js")
    return (small / "plotly-basic.min.js").read_text("utf-8") if small else full_plotly()


def full_plotly() -> str:
    return (files("plotly") / "package_data" / "plotly.min.js").read_text("utf-8")


FROM_KERNEL = {"script": script, "styles": styles, "plotly": plotly, "fullPlotly": full_plotly}
