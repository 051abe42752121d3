"""Any panel's connection carries a request for a QR code, in a kernel and in the browser's Python."""

import json
import re

import pytest
import zxingcpp
from PIL import Image, ImageDraw

from widgets import assets, calculator, worker
from widgets.jupyter.panel import PanelWidget
from widgets.pages.practice.quiz import Quiz
from widgets.pages.qr.codes import LONGEST


def from_worker(request):
    sent = {"page": "", "kind": "ship", "name": "", "request": request}
    return json.loads(worker.answer(json.dumps(sent)))["reply"]


@pytest.fixture(params=["calculator", "quiz", "worker"])
def ask(request):
    carriers = {
        "calculator": calculator("cloak").reply,
        "quiz": PanelWidget(Quiz()).reply,
        "worker": from_worker,
    }
    return lambda address: carriers[request.param]({"house": "default", "qr_code_for": address})


def drawn(svg):
    side = int(re.search(r'viewBox="0 0 (\d+)', svg)[1])
    picture = Image.new("L", (side, side), 0xFF)
    for run in re.findall(r"M(\d+) (\d+)h(\d+)v1h", svg):
        x, y, length = map(int, run)
        ImageDraw.Draw(picture).line((x, y, x + length - 1, y), 0)
    return picture


@pytest.mark.parametrize(
    "address", ["http://club.test/a?b=<i>&c=1#d", "https://club.test/".ljust(LONGEST, "x")]
)
def test_a_code_holds_the_address_inside_a_quiet_zone(ask, address):
    picture = drawn(ask(address)["svg"])
    side = picture.width
    assert picture.point(lambda shade: 0xFF - shade).getbbox() == (4, 4, side - 4, side - 4)
    assert (
        zxingcpp.read_barcode(picture.resize((3 * side, 3 * side), Image.Resampling.NEAREST)).text == address
    )


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        ("https://club.test/".ljust(LONGEST + 1, "x"), "limit is 900 characters"),
        ("", "needs a web address"),
        ("http://club.test/\ud800", "needs a web address"),
        (7, "cannot be read"),
    ],
)
def test_what_cannot_be_a_code_is_refused(ask, address, reason):
    assert reason in ask(address)["reason"]


def test_the_script_has_the_same_limit():
    assert f"const LONGEST = {LONGEST};" in (assets.STATIC / "scripts/qr.js").read_text("utf-8")
