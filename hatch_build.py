"""Adds the notebooks to the wheel, and Plotly's small bundle, which loads sooner than the full one."""

import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

VERSION = "4.2.0"


def fetch(target: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise FileNotFoundError("npm is not installed")
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", f"plotly.js-basic-dist-min@{VERSION}"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=120)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as package:
            bundle = package.extractfile("package/plotly-basic.min.js")
            assert bundle is not None
            shutil.rmtree(target.parent, ignore_errors=True)  # an older version's bundle
            target.parent.mkdir(parents=True)
            target.write_bytes(bundle.read())


class BookFiles(BuildHookInterface):  # type: ignore[misc]  # hatchling is absent outside a build
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if self.target_name == "wheel" and version != "editable":  # a checkout serves its own notebooks
            for notebook in Path(self.root, "notebooks").glob("*.ipynb"):
                build_data["force_include"][str(notebook)] = f"widgets/app/notebooks/{notebook.name}"
        target = Path(self.root, "widgets", "static", "vendor", f"plotly-basic-{VERSION}.min.js")
        if target.exists():
            return
        try:
            fetch(target)
        except (OSError, subprocess.SubprocessError) as cause:
            print(f"Charts will use the full plotly.js, which loads more slowly: {cause}", file=sys.stderr)
