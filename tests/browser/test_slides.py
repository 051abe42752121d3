"""A lesson on the projector."""

import re

import pytest
from playwright.sync_api import expect

from rulekit import book, lessons, puzzles
from tests.browser.driving import both_routes, serious_findings, visit
from tests.browser.presenting import FIT, PROJECTOR, is_at, lesson_text, press, slide, store
from tests.browser.scanning import scan
from widgets.calculators import registry

CALCULATORS = [name for name in registry.books() if name != "worksheet"]


@pytest.fixture
def projector(new_reader):
    return new_reader(**PROJECTOR)


def zooms(page):
    """Goes through the lesson with a clicker, and gives how large each screen was, by its place and heading."""
    found = {}
    while (place := page.get_by_label("Place in the lesson").input_value()) and page.locator(
        ".deck [data-do=next][aria-disabled=false]"
    ).count():
        name = f"{place}: {slide(page).locator('h2').inner_text()}"
        found[name] = min(found.get(name, 9), page.evaluate(FIT))
        page.keyboard.press("PageDown")
    return found


@both_routes
def test_a_clicker_goes_through_a_lesson_and_back(server, projector):
    page = projector
    visit(page, f"{server.url}/teach").get_by_role("link", name="Present Power and greed").click()
    is_at(page, 1)
    page.evaluate("window.isSamePage = true")
    page.context.set_offline(True)  # no slide waits for Python
    for _ in range(2):
        page.keyboard.press("PageDown")
    is_at(page, 3)
    expect(slide(page).locator(".pictured .boxes").first).to_be_visible()
    expect(slide(page)).not_to_contain_text("32")
    page.keyboard.press("PageDown")
    expect(slide(page)).to_contain_text("32 energy")
    page.keyboard.press("ArrowRight")
    is_at(page, 4)
    expect(slide(page)).not_to_contain_text("45")
    page.keyboard.press("PageUp")
    expect(slide(page)).to_contain_text("32 energy")
    page.keyboard.press("ArrowLeft")
    expect(slide(page)).not_to_contain_text("32")
    assert page.evaluate("window.isSamePage")
    page.context.set_offline(False)

    note = page.locator(".deck .note")
    expect(note).to_be_hidden()
    press(page, "Notes")
    expect(note).to_be_visible()
    expect(note).to_contain_text("44")  # the usual wrong guess
    page.get_by_role("button", name="Reveal the answer").dblclick()
    expect(slide(page)).to_contain_text("32 energy")
    page.reload()
    is_at(page, 3)
    expect(slide(page)).to_contain_text("32 energy")
    assert serious_findings(page) == []
    press(page, "Full screen")
    page.wait_for_function("document.fullscreenElement")
    page.keyboard.press("Space")  # goes on, and does not press that button again
    is_at(page, 4)
    press(page, "Leave")
    page.wait_for_function("!document.fullscreenElement")
    expect(page.get_by_role("button", name="Go on from slide 4")).to_be_visible()
    page.go_back()
    is_at(page, 4)
    page.go_back()
    expect(page.get_by_role("heading", name="Teach", exact=True)).to_be_visible()


def test_every_slide_of_the_books_lessons_fits_and_is_large(server, projector):
    for lesson in book.lessons():
        projector.goto(f"{server.url}/slides#lesson={lesson.id}&slide=1")
        expect(slide(projector)).to_contain_text(lesson.steps[0].title)
        found = zooms(projector)
        assert len(found) == len(lesson.steps)
        assert {name: zoom for name, zoom in found.items() if zoom < 1} == {}


@pytest.mark.parametrize(
    "slides",
    [
        [{"kind": "calculator", "id": name} for name in CALCULATORS[:60]],
        [{"kind": "rule", "id": each.id} for each in book.rules()[:60]],
        [
            *({"kind": "puzzle", "id": each.id} for each in puzzles.catalog()),
            *({"kind": "calculator", "id": name} for name in CALCULATORS[60:]),
            *({"kind": "rule", "id": each.id} for each in book.rules()[60:]),
            {
                "kind": "words",
                "title": "W" * 80,
                "text": "Long words.\n" * 12 + "w" * 350,
                "picture": "ship",
                "answer": "So. " * 50,
            },
        ],
    ],
    ids=["calculators", "rules", "puzzles"],
)
def test_any_slide_that_a_teacher_can_add_fits_with_the_longest_prompt(server, projector, slides):
    store(projector, server.url, lesson_text(*(each | {"prompt": "What now? " * 20} for each in slides)))
    projector.goto(f"{server.url}/slides#mine=ours&slide=1")
    is_at(projector, 1)
    found = zooms(projector)
    assert len(found) == len(slides)
    assert {name: zoom for name, zoom in found.items() if zoom < 0.7} == {}


@both_routes
def test_the_rooms_orders_can_be_played_on_a_puzzles_slide(server, new_reader):
    page = new_reader(reduced_motion="reduce", **PROJECTOR)
    page.goto(f"{server.url}/slides#lesson=first-look&slide=7")
    is_at(page, 7)
    page.get_by_role("group", name="Double engine 1").get_by_label("Twice").check()
    press(page, "Go")
    expect(slide(page)).to_contain_text("You can do better. Boxes lost: 3")
    page.wait_for_function(FIT)
    page.keyboard.press("PageDown")
    expect(slide(page)).to_contain_text("Double engine 2: Once")
    page.keyboard.press("PageUp")
    expect(page.get_by_role("group", name="Double engine 1").get_by_label("No")).to_be_checked()


def test_on_a_static_host_the_code_opens_the_same_slide_and_the_page_says_why_there_is_no_tally(
    static, projector, new_reader
):
    url = static.url.replace("127.0.0.1", "club.test")
    question = {
        "kind": "calculator",
        "id": "cloak",
        "inputs": {"distance": "1"},
        "prompt": "How far?",
        "note": "Secret.",
    }
    store(projector, f"{url}/", lesson_text({"kind": "words"}, question))
    phone = new_reader(phone=True)
    for place, asked in (
        ("lesson=first-look&slide=6", "You double this engine"),
        ("mine=ours&slide=2", "How far?"),
    ):
        projector.goto(f"{url}/slides.html#{place}")
        expect(slide(projector)).to_contain_text(asked, timeout=90_000)
        expect(projector.get_by_text("There is no tally, since this site has no server")).to_be_visible()
        expect(projector.get_by_role("button", name="Open a room")).to_be_hidden()
        projector.locator("[data-code] button").click()
        phone.goto(scan(projector.locator("dialog")))
        expect(slide(phone)).to_contain_text(asked, timeout=90_000)
        projector.keyboard.press("Escape")
    assert lessons.from_code(re.search(r"copy=([\w-]+)", phone.url)[1]).steps[0].note == ""
    press(phone, "Reveal the answer")
    expect(slide(phone)).to_contain_text(f"range {5 * 1 + 18}")


def test_a_code_that_only_this_computer_can_open_says_what_to_do(server, projector):
    projector.goto(f"{server.url}/slides#lesson=first-look&slide=1")
    projector.get_by_text("Phones cannot open this yet").click()
    expect(projector.locator("dialog")).to_contain_text("rulebook --host 0.0.0.0")
    projector.keyboard.press("PageDown")
    expect(projector.locator("dialog")).to_have_count(0)
    is_at(projector, 1)
