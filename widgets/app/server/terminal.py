"""What the command prints, on a terminal or a pipe that may not have every character."""

import io
import sys

import segno

WHITE_ON_BLACK = "\033[97;40m{}\033[0m"
"""The blocks are a code's light squares, so it must not take a light terminal's own colors."""


def say(text: str) -> None:
    print(_printable(text), flush=True)


def say_code(address: str) -> None:
    """As a QR code. It is left out where there are neither block characters nor colors to draw it with."""
    is_terminal, has_blocks = sys.stdout.isatty(), _printable("█▀▄") == "█▀▄"
    if not (has_blocks or is_terminal):
        return
    drawn = io.StringIO()
    segno.make_qr(address).terminal(drawn, compact=has_blocks)
    say(f"Phones can scan this code for {address}")
    for line in drawn.getvalue().splitlines():
        say(WHITE_ON_BLACK.format(line) if is_terminal else line)


def _printable(text: str) -> str:
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "replace").decode(encoding)
