"""What readers do, in a word each."""

import io
import json
import unicodedata

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader

from rulekit import book

PAGES = ["", *(each.id for each in book.chapters() + book.pages())]
both_routes = pytest.mark.parametrize("server", ["served", "static"], indirect=True)


def visit(page, url):
    """Open a page, and wait for its kernel if it has one."""
    page.goto(url)
    wait_live(page)
    return page


def wait_live(page):
    page.wait_for_function(
        "window.Rulebook && (!Rulebook.site.needsPython || Rulebook.site.edition === 'look-up' ||"
        " document.querySelector('[data-state=live]'))"
    )


def without_own_python(page):
    page.route("**/python.js*", lambda route: route.fulfill(status=404))


def without_python(page):
    page.route("**/api/kernels/*", lambda route: route.fulfill(status=429))
    without_own_python(page)


def with_slow_widgets(page):
    """Each widget's script takes longer to load than anywidget allows, as it may on an old phone."""
    page.add_init_script("""{
        const address = URL.createObjectURL, delay = "await new Promise((done) => setTimeout(done, 2200));";
        URL.createObjectURL = (blob) => address(blob.type === "text/javascript" ? new Blob([delay, blob], blob) : blob);
    }""")
    return page


def panel(page, name):
    return page.locator(f'[data-name="{name}"]')


def says(calculator, text):
    expect(calculator.get_by_role("status")).to_be_visible()
    expect(calculator.get_by_role("status")).to_contain_text(text)


def type_in(calculator, label, text):
    calculator.get_by_role("textbox", name=label, exact=True).fill(text)


def chart_shows(calculator, trace, values):
    plot = calculator.locator(".plot").first
    plot.scroll_into_view_if_needed()
    test = (
        "([plot, trace, values]) => String(plot.data?.[trace]?.y) == values && plot.querySelector('.trace')"
    )
    calculator.page.wait_for_function(test, arg=[plot.element_handle(), trace, ",".join(map(str, values))])


def double_four_times(page):
    """The notes' own example, checked in words and in the chart."""
    doubling = panel(page, "engine-doubling")
    expect(doubling).to_have_attribute("data-state", "live", timeout=90_000)
    slider = doubling.get_by_role("slider", name="Doublings this turn")
    slider.focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    expect(slider).to_have_value("4")
    says(doubling, "45 energy and 10 damage")
    expect(doubling.locator(".working")).to_contain_text("11 + 11 + 10 + 8 + 5 = 45")
    expect(doubling.locator(".boxes .lost")).to_have_count(10)
    chart_shows(doubling, 2, [45])
    return doubling


def serious_findings(page, context=None):
    found = Axe().run(page, context).response["violations"]
    return [
        (each["id"], [node["html"][:120] for node in each["nodes"][:3]])
        for each in found
        if each["impact"] in ("serious", "critical")
    ]


def printed(page, button, paper="Letter"):
    """Press a print button, and give the text of each side that would come out."""
    page.evaluate("window.print = () => {}, null")
    page.get_by_role("button", name=button).click()
    return on_paper(page, paper)


def on_paper(page, paper="Letter"):
    sides = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
    return [unicodedata.normalize("NFKC", side.extract_text()) for side in sides]  # undoes ligatures


def remember(page, url, place):
    """Stores a place on the learning path, and gives the home page's button that goes on from it."""
    page.goto(url)
    page.evaluate(
        "(record) => (localStorage['rulebook:path'] = record)", json.dumps({"version": 1, "place": place})
    )
    return visit(page, url).locator("#path-onward")
