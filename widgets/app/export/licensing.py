"""An export's licenses.txt."""

import json
from collections.abc import Iterator
from importlib import resources
from importlib.metadata import distribution
from pathlib import Path

from widgets import assets
from widgets.app.site.site import Site

HERE = Path(__file__).parent


def text(site: Site, has_front_end: bool) -> str:
    licenses = list(_of_site(site))
    if has_front_end:
        licenses += _of_front_end()
    return "\n\n\n".join(licenses)


def _of_site(site: Site) -> Iterator[str]:
    yield "The licenses of the software in this site."
    yield from _of_package("sfb-2x-rulebook")
    if small := assets.vendored("plotly.js"):
        yield f"== plotly.js ==\n\n{(small / 'LICENSE').read_text('utf-8')}"
    yield from _of_package("plotly")
    if site.edition == "static":
        notice = (HERE / "licenses/pyodide.txt").read_text("utf-8")
        yield f"== {site.pack.runtime.name} ==\n\n{notice}\n{(HERE / 'licenses/MPL-2.0.txt').read_text('utf-8')}"
        yield f"== Python ==\n\n{(HERE / 'licenses/Python.txt').read_text('utf-8')}"
        for package in site.pack.packages:
            if package not in ("rulekit", "widgets"):
                yield from _of_package(package)


def _of_front_end() -> Iterator[str]:
    """Voila's is built from JupyterLab's parts, and lists none of their licenses itself."""
    yield from _of_package("voila")
    listed = resources.files("jupyterlab") / "static/third-party-licenses.json"
    for each in json.loads(listed.read_text("utf-8"))["packages"]:
        yield f"== {each['name']} ==\n\n{each['extractedText'] or each['licenseId']}"


def _of_package(name: str) -> Iterator[str]:
    for file in distribution(name).files or ():
        if file.parts[0].endswith(".dist-info") and file.name.startswith(("LICENSE", "COPYING")):
            yield f"== {name} ==\n\n{file.read_text('utf-8')}"
