"""The `rulebook` command. It imports late, so that help and mistakes come back at once."""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from widgets.app.proxy import binder_launch_link
from widgets.app.settings import DEFAULT_PORT, Settings, SetupError, skip_slow_imports


def port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def minutes(text: str) -> float:
    if not re.fullmatch(r"\d*\.?\d+", text) or not float(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of minutes above 0")
    return float(text)


def base_url(text: str) -> str:
    if not re.fullmatch(r"[\w/.@%~+-]*", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a path such as /rules/")
    return re.sub("/+", "/", f"/{text}/")


def public_url(text: str) -> str:
    if text and not (re.match(r"https?://[^/\s\[\]]+(/\S*)?$", text) and urlsplit(text).hostname):
        raise argparse.ArgumentTypeError(f"{text!r} is not an address that starts with http:// or https://")
    return text


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="rulebook", description="Serve the 2X Rulebook.")
    top.add_argument(
        "--host", default=Settings.host, help="0.0.0.0 serves your network (default: this machine)"
    )
    top.add_argument("--port", type=port, help=f"default: {DEFAULT_PORT}, or a free one if that is taken")
    top.add_argument("--base-url", type=base_url, default="/", help="serve under this path")
    top.add_argument(
        "--public-url",
        type=public_url,
        default=os.environ.get("RULEBOOK_PUBLIC_URL") or binder_launch_link(),
        help="the site or Binder launch link that shared links are built on (or RULEBOOK_PUBLIC_URL)",
    )
    top.add_argument(
        "--max-readers",
        type=positive,
        default=Settings.max_readers,
        metavar="N",
        help="the most pages with a kernel at once (default: %(default)s)",
    )
    top.add_argument(
        "--idle-minutes",
        type=minutes,
        default=Settings.idle_minutes,
        metavar="M",
        help="free a page's kernel after this long unused (default: %(default)s)",
    )
    book_help = "publish this folder's notebooks too: edited chapters, and pages of your own"
    top.add_argument("--book", type=Path, metavar="DIR", help=book_help)
    top.add_argument("--no-browser", action="store_true", help="do not open a browser")
    commands = top.add_subparsers(dest="command", title="other commands")
    lab = commands.add_parser("lab", help="open editable copies of the notebooks in JupyterLab")
    lab.add_argument("folder", nargs="?", type=Path, default=Path("2x-notebooks"), metavar="DIR")
    lab.add_argument("--port", type=port, default=argparse.SUPPRESS)
    lab.add_argument("--no-browser", action="store_true", default=argparse.SUPPRESS)
    export = commands.add_parser("export", help="write the whole book as static files, which need no server")
    export.add_argument("folder", type=Path, metavar="DIR")
    export.add_argument("--book", type=Path, metavar="DIR", default=argparse.SUPPRESS, help=book_help)
    return top


def _run(given: argparse.Namespace, settings: Settings) -> None:
    from widgets.app import club_lessons, club_puzzles, rewording

    is_lab = given.command == "lab"
    club = given.folder if is_lab else given.book
    with (
        rewording.in_force(club, follows_edits=is_lab),
        club_puzzles.in_force(club, follows_edits=is_lab),
        club_lessons.in_force(club, follows_edits=is_lab),
    ):
        if is_lab:
            from widgets.app.lab import open_lab

            open_lab(given.folder, settings)
        elif given.command == "export":
            from widgets.app.export.writing import export

            export(given.folder, given.book, given.public_url)
        else:
            from widgets.app.server.launch import serve

            serve(settings)


def main(arguments: Sequence[str] | None = None) -> None:
    given = parser().parse_args(arguments)
    settings = Settings(
        given.host,
        given.port,
        given.base_url,
        given.public_url,
        not given.no_browser,
        given.max_readers,
        given.idle_minutes,
        given.book,
    )
    if given.command != "lab":
        skip_slow_imports()
    try:
        _run(given, settings)
    except SetupError as error:
        sys.exit(f"rulebook: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
