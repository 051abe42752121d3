"""`rulebook export`: writes the static edition, and touches no file that an export did not write."""

import contextlib
import shlex
from pathlib import Path

from widgets.app.settings import SetupError

MANIFEST = ".rulebook-export"
"""Lists the files that an export wrote, which are the only ones that a later export replaces or removes."""


def export(folder: Path, book: Path | None = None, public_url: str = "") -> None:
    try:
        earlier = _written_earlier(folder)
        files = _render(book, public_url)
        for name in files.keys() - earlier:
            if (folder / name).exists():
                raise SetupError(f"{folder / name} is not from an export. Move it, or choose another folder.")
        folder.mkdir(parents=True, exist_ok=True)
        _record(folder, earlier | files.keys())  # first, so that an interrupted export can be run again
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        for name in earlier - files.keys():
            (folder / name).unlink(missing_ok=True)
            with contextlib.suppress(OSError):  # only an empty folder is removed
                (folder / name).parent.rmdir()
        _record(folder, set(files))
    except OSError as error:
        raise SetupError(f"cannot write to {folder}: {error.strerror}.") from error
    print(
        f"Done. Copy {folder} to any web host, or try it with: python -m http.server -d {shlex.quote(str(folder))}"
    )


def _written_earlier(folder: Path) -> set[str]:
    if (folder / MANIFEST).is_file():
        names = (folder / MANIFEST).read_text("utf-8", errors="replace").splitlines()
        return {name for name in names if folder.resolve() in (folder / name).resolve().parents}
    if folder.exists() and any(folder.iterdir()):
        raise SetupError(f"{folder} holds files that no export wrote. Choose a new or empty folder.")
    return set()


def _record(folder: Path, names: set[str]) -> None:
    (folder / MANIFEST).write_text("\n".join(sorted(names)), "utf-8")


def _render(book: Path | None, public_url: str) -> dict[str, bytes]:
    from widgets.app.export import edition
    from widgets.app.site.folder import read

    return edition.files(read(book), public_url)
