"""What the command says to hand out. Nothing here listens on any address."""

import io
import re
import sys

import pytest
import zxingcpp
from PIL import Image, ImageOps

from widgets.app.server import launch
from widgets.app.settings import Settings
from widgets.app.site.site import Site

EVERYWHERE = Settings(host="0.0.0.0")
HALVES = {"█": (255, 255), "▀": (255, 0), "▄": (0, 255), " ": (0, 0)}


@pytest.fixture(autouse=True)
def a_laptop_with_docker(monkeypatch):
    monkeypatch.setattr(launch, "public_ips", lambda: ["169.254.3.4", "172.17.0.1", "10.0.0.23"])


def announced(settings, encoding="utf-8", is_terminal=False):
    class Output(io.TextIOWrapper):
        def isatty(self):
            return is_terminal

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "stdout", output := Output(io.BytesIO(), encoding))
        launch.say("Starting…")
        launch.announce(settings, 8232)
    return output.buffer.getvalue().decode(encoding)


def scanned(text):
    lines = [line for line in re.sub(r"\033\[[\d;]*m", "", text).splitlines() if set(line) <= set(HALVES)]
    pixels = bytes(HALVES[each][half] for line in lines for half in (0, 1) for each in line)
    picture = Image.frombytes("L", (len(lines[0]), 2 * len(lines)), pixels)
    return zxingcpp.read_barcode(ImageOps.scale(picture, 4, Image.Resampling.NEAREST)).text


@pytest.mark.parametrize("is_terminal", [False, True])
@pytest.mark.parametrize(
    ("settings", "address"),
    [
        (EVERYWHERE, "http://10.0.0.23:8232/"),
        (Settings(host="192.168.1.5", base_url="/2x/"), "http://192.168.1.5:8232/2x/"),
        (Settings(host="0.0.0.0", public_url="https://club.test/2x"), "https://club.test/2x"),
    ],
)
def test_the_terminal_has_a_code_of_the_address_to_hand_out(settings, address, is_terminal):
    text = announced(settings, is_terminal=is_terminal)
    assert scanned(text) == address
    assert ("\033" in text) == is_terminal


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_without_block_characters_a_terminal_draws_in_colors_and_a_pipe_has_the_address(encoding):
    assert "\033[7m" in announced(EVERYWHERE, encoding, is_terminal=True)
    piped = announced(EVERYWHERE, encoding)
    assert "http://10.0.0.23:8232/" in piped
    assert not re.search(r"scan|\?\?|\033", piped)


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "::1"])
def test_a_book_for_this_machine_has_no_code_and_no_network_address(host):
    assert len(announced(Settings(host=host)).splitlines()) == 2
    assert launch.network_url(Settings(host=host), 8232) == ""


def test_with_no_network_it_says_so(monkeypatch):
    monkeypatch.setattr(launch, "public_ips", list)
    assert announced(EVERYWHERE).splitlines()[-1] == launch.NO_NETWORK
    assert launch.network_url(EVERYWHERE, 8232) == ""


def test_pages_are_told_the_network_address():
    site = Site(network_url=launch.network_url(EVERYWHERE, 8232))
    site.pages = {}
    assert '"networkUrl":"http://10.0.0.23:8232/"' in site.html("index")
