"""Voila's front end, as files that a browser may keep. It draws widgets, and has the MathJax that sets LaTeX."""

from importlib.metadata import version
from pathlib import Path

from voila.app import Voila
from voila.paths import collect_static_paths
from voila.utils import get_page_config

FOLDER = f"static/voila-{version('voila')}"
EXTENSIONS = ["@voila-dashboards/widgets-manager8", "@jupyter-widgets/jupyterlab-manager", "anywidget"]


def own_files() -> dict[str, Path]:
    folders = map(Path, collect_static_paths(["voila", "nbconvert"], "lab"))
    return _files(FOLDER, next(folder for folder in folders if (folder / "voila.js").exists()))


def for_formulas() -> dict[str, bytes]:
    """What an export needs: the scripts, the fonts and their licenses."""
    endings = ("voila.js", "voila-style.js", ".woff", ".txt")
    return {address: path.read_bytes() for address, path in own_files().items() if address.endswith(endings)}


def extension_files(app: Voila) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for name in EXTENSIONS:
        for path in reversed(app.labextensions_path):  # Jupyter's first match wins
            files |= _files(f"{FOLDER}/extensions/{name}", Path(path, name))
    return files


def page_config(app: Voila) -> dict[str, object]:
    own_mathjax = {"mathjax_url": None, "mathjax_config": None}  # or it fetches another from elsewhere
    return dict(get_page_config(app.base_url, own_mathjax, app.log, app.voila_configuration)) | {
        "fullStaticUrl": app.base_url + FOLDER,
        "fullLabextensionsUrl": f"{app.base_url}{FOLDER}/extensions",
    }


def _files(address: str, folder: Path) -> dict[str, Path]:
    paths = filter(Path.is_file, folder.rglob("*"))
    return {f"{address}/{path.relative_to(folder).as_posix()}": path for path in paths}
