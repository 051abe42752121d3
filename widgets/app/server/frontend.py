"""Voila's front end, cut down to what widgets need and served as files that a browser may keep."""

from importlib.metadata import version
from pathlib import Path

from voila.app import Voila
from voila.utils import get_page_config

EXTENSIONS = ["@voila-dashboards/widgets-manager8", "@jupyter-widgets/jupyterlab-manager", "anywidget"]
NO_MATHJAX = Path(__file__).parent / "no_mathjax.js"


class FrontEnd:
    def __init__(self, app: Voila) -> None:
        folder = f"static/voila-{version('voila')}"
        settings = {"mathjax_url": f"{app.base_url}{folder}/{NO_MATHJAX.name}", "mathjax_config": "none"}
        self.page_config = get_page_config(app.base_url, settings, app.log, app.voila_configuration) | {
            "fullStaticUrl": app.base_url + folder,
            "fullLabextensionsUrl": f"{app.base_url}{folder}/extensions",
        }
        sources = [(folder, Path(path)) for path in app.static_paths if Path(path, "voila.js").exists()]
        for name in EXTENSIONS:
            sources += [(f"{folder}/extensions/{name}", Path(path, name)) for path in app.labextensions_path]
        self.files = {
            f"{address}/{path.relative_to(source).as_posix()}": path
            for address, source in reversed(sources)  # Jupyter's first match wins
            for path in source.rglob("*")
            if path.is_file()
        }
        self.files[f"{folder}/{NO_MATHJAX.name}"] = NO_MATHJAX
