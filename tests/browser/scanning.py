"""Reading a QR code as a phone would: from a picture of it."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect


def codes_in(picture):
    return [each.text for each in zxingcpp.read_barcodes(Image.open(io.BytesIO(picture)))]


def scan(place):
    """The address in the one code that shows in this part of a page."""
    code = place.locator(".qr svg")
    expect(code).to_be_visible(timeout=90_000)
    (address,) = codes_in(code.screenshot())
    return address
