"""`rulebook lab`: the reader's own copies of the notebooks, in JupyterLab."""

import shutil
import sys
from pathlib import Path

from widgets.app.settings import NOTEBOOKS, Settings, SetupError, command_line


def copy_notebooks(folder: Path) -> list[str]:
    """Copy those that the folder lacks, and return the names of those left alone."""
    existing = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for notebook in sorted(NOTEBOOKS.glob("*.ipynb")):
            try:
                with (folder / notebook.name).open("xb") as copy:
                    copy.write(notebook.read_bytes())
            except FileExistsError:
                existing.append(notebook.name)
    except OSError as error:
        raise SetupError(f"cannot put the notebooks in {folder}: {error.strerror}.") from error
    return existing


def publishing_command(folder: Path) -> str:
    """It works from any folder, in a terminal that does not have `rulebook` on its path."""
    script = shutil.which("rulebook", path=Path(sys.executable).parent)
    program = [script] if script else [sys.executable, "-P", "-m", "widgets.app"]
    return command_line(*program, "--book", folder.resolve())


def open_lab(folder: Path, settings: Settings) -> None:
    existing = copy_notebooks(folder)
    print(f"Your notebooks are in {folder.resolve()}", flush=True)
    if existing:
        print(f"Kept your {', '.join(existing)}. Delete a copy to get the book's own again.", flush=True)
    print("Start with workbook.ipynb, which shows how to link, chart and add a rule of your own.", flush=True)
    print(f"To publish what you edit, run: {publishing_command(folder)}", flush=True)

    from jupyterlab.labapp import LabApp

    arguments = [
        f"--ServerApp.root_dir={folder.resolve()}",
        f"--ServerApp.ip={settings.host}",
        f"--ServerApp.base_url={settings.base_url}",
        f"--ServerApp.open_browser={settings.open_browser}",
        "--ServerApp.allow_root=True",
        "--LabApp.default_url=/lab/tree/workbook.ipynb",
        # Lab would otherwise ask other hosts for news and updates.
        "--LabApp.news_url=",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    if settings.port is not None:
        arguments.append(f"--ServerApp.port={settings.port}")
    LabApp.launch_instance(arguments)
