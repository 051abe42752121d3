"""Adds the notebooks to the wheel, and two npm packages: Plotly's small bundle, and Pyodide."""

import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PACKAGES = {
    "plotly.js-basic-dist-min@4.2.0": ["plotly-basic.min.js", "LICENSE"],
    "pyodide@314.0.8": [
        "pyodide.mjs",
        "pyodide.asm.mjs",
        "pyodide.asm.wasm",
        "python_stdlib.zip",
        "pyodide-lock.json",
    ],
}


def fetch(package: str, target: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise FileNotFoundError("npm is not installed")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([npm, "pack", package], cwd=folder, check=True, capture_output=True, timeout=300)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            members = {name: archive.extractfile(f"package/{name}") for name in PACKAGES[package]}
            files = {name: member.read() for name, member in members.items() if member}
    for older in target.parent.glob(f"{package.partition('@')[0]}-*"):
        shutil.rmtree(older)
    target.mkdir(parents=True)
    for name, content in files.items():
        (target / name).write_bytes(content)


class BookFiles(BuildHookInterface):  # type: ignore[misc]  # hatchling is absent outside a build
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if self.target_name == "wheel" and version != "editable":  # a checkout serves its own notebooks
            for notebook in Path(self.root, "notebooks").glob("*.ipynb"):
                build_data["force_include"][str(notebook)] = f"widgets/app/notebooks/{notebook.name}"
        for package in PACKAGES:
            target = Path(self.root, "widgets", "static", "vendor", package.replace("@", "-"))
            try:
                if not target.exists():
                    fetch(package, target)
            except (OSError, subprocess.SubprocessError) as cause:
                print(f"The book is built without {package}: {cause}", file=sys.stderr)
