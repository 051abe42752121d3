"""`rulebook export`: writes the static edition, and touches no file that an export did not write."""

import contextlib
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

from widgets.app.settings import SetupError, command_line

MANIFEST = ".rulebook-export"
"""Lists the files that an export wrote, which are the only ones that a later export replaces or removes."""
STAGING = ".rulebook-export-new"
"""Holds the new files until all are written. It is inside the site, so that moving them needs no room."""
LITTER = ("thumbs.db", "desktop.ini")
"""What Windows leaves in a folder that looks empty."""


def export(folder: Path, book: Path | None = None, public_url: str = "") -> None:
    try:
        _written_earlier(folder)  # a wrong folder is refused before the slow part
        write(folder, _render(book, public_url))
    except OSError as error:
        raise SetupError(f"cannot write to {error.filename or folder}: {error.strerror}.") from error
    trial = command_line(sys.executable, "-m", "http.server", "-d", folder)
    print(f"Done. Copy {folder} to any web host, or try it with: {trial}")


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    """The old site is not touched until the whole of the new one is on the disk."""
    earlier, staging = _written_earlier(folder), folder / STAGING
    for name in files.keys() - earlier:
        if (folder / name).exists():
            raise SetupError(f"{folder / name} is not from an export. Move it, or choose another folder.")
    # The list names both exports' files while they change over, so that an interrupted export can be run again.
    steps = [(MANIFEST, _listed(earlier | files.keys())), *files.items()]
    try:
        staging.mkdir(parents=True, exist_ok=True)
        for number, (_, content) in enumerate(steps):
            (staging / str(number)).write_bytes(content)
        (staging / MANIFEST).write_bytes(_listed(set(files)))
        for number, (name, _) in enumerate(steps):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / str(number)).replace(folder / name)
        for name in earlier - files.keys():
            (folder / name).unlink(missing_ok=True)
            with contextlib.suppress(OSError):  # only an empty folder is removed
                (folder / name).parent.rmdir()
        (staging / MANIFEST).replace(folder / MANIFEST)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _written_earlier(folder: Path) -> set[str]:
    if (folder / MANIFEST).is_file():
        names = (folder / MANIFEST).read_text("utf-8", errors="replace").splitlines()
        return {name for name in names if folder.resolve() in (folder / name).resolve().parents}
    if not folder.exists():
        return set()
    for path in sorted(folder.iterdir()):
        if not path.name.startswith(".") and path.name.lower() not in LITTER:
            raise SetupError(
                f"{folder} holds files that no export wrote, such as {path.name}. Choose a new or empty folder."
            )
    return set()


def _listed(names: set[str]) -> bytes:
    return "\n".join(sorted(names)).encode()


def _render(book: Path | None, public_url: str) -> dict[str, bytes]:
    from widgets.app.export import edition
    from widgets.app.site.folder import read

    return edition.files(read(book), public_url)
