"""Building a lesson of one's own, and taking it elsewhere."""

import json

from playwright.sync_api import expect

from tests.browser.driving import both_routes, on_paper, serious_findings, visit
from tests.browser.presenting import is_at, lesson_text, press, slide, store, stored

MARKUP = "<img src=x onerror=reportError(1)> & co"
CLOAK, PUZZLE = {"kind": "rule", "id": "cloak"}, {"kind": "puzzle", "id": "run-for-it"}


def ids(page):
    return [each.get("id") for each in stored(page)[-1]["slides"]]


@both_routes
def test_a_copy_of_ours_is_edited_and_travels_as_a_file(server, page, new_reader, tmp_path):
    visit(page, f"{server.url}/teach").get_by_role("link", name="Print or copy Power and greed").click()
    expect(page.get_by_label("Prompt for the room").nth(2)).not_to_be_editable()
    page.get_by_role("button", name="Edit a copy").dblclick()
    page.get_by_label("Title").fill(MARKUP)
    page.get_by_label("Prompt for the room").nth(2).fill(MARKUP)
    page.get_by_label("The room guesses").nth(2).select_option(label="3 damage")
    assert serious_findings(page) == []
    page.reload()
    expect(page.get_by_label("Title")).to_have_value(MARKUP)
    assert len(stored(page)) == 1
    with page.expect_download() as download:
        press(page, "Download")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)

    other = visit(new_reader(), f"{server.url}/slides")
    for _ in range(2):
        with other.expect_file_chooser() as chooser:
            press(other, "Open a file")
        chooser.value.set_files(file)
        expect(other.get_by_label("Title")).to_have_value(MARKUP)
    assert stored(other) == stored(page)
    press(other, "Show slide 3")
    expect(slide(other)).to_contain_text(MARKUP)
    expect(slide(other)).to_contain_text("____ damage")


def test_slides_are_moved_removed_and_put_back_while_another_tab_adds(server, page):
    store(page, server.url, lesson_text(CLOAK, PUZZLE, {"kind": "calculator", "id": "batteries"}))
    visit(page, f"{server.url}/slides").get_by_role("button", name="Move slide 3 up").focus()
    for _ in range(3):
        page.keyboard.press("Enter")
    assert ids(page) == ["batteries", "cloak", "run-for-it"]
    page.get_by_role("button", name="Remove slide 2").dblclick()
    assert ids(page) == ["batteries", "run-for-it"]

    other = visit(page.context.new_page(), f"{server.url}/drones")
    other.locator("[data-add-rule=drones]").dblclick()
    expect(other.locator(".notice.added")).to_contain_text("slide 3")
    expect(page.locator(".rows > li").last).to_contain_text("Drone types")
    page.get_by_label("Note for the teacher").nth(1).fill("Mine.")
    press(page, "Put it back")
    assert ids(page) == ["batteries", "cloak", "run-for-it", "drones"]
    assert [each.get("note") for each in stored(page)[0]["slides"]] == [None, None, "Mine.", None]

    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Delete")
    expect(page.get_by_text("You have no lesson yet")).to_be_visible()
    assert stored(page) == []


@both_routes
def test_a_bad_lesson_is_refused_with_its_cause_and_left_as_it_is(server, page):
    newer = lesson_text(CLOAK).replace('"version": 1', '"version": 2')
    store(page, f"{server.url}/", newer)
    visit(page, f"{server.url}/slides#mine=ours&slide=1")
    expect(page.get_by_text("saved by a newer edition of the book")).to_be_visible()
    expect(page.get_by_role("button", name="Download")).to_be_visible()
    for content, cause in (lesson_text(CLOAK)[:-5], "cut short"), (" " * 1_000_001, "The limit is 1,000 KB"):
        page.get_by_label("Saved lesson").set_input_files(
            {"name": "ours.json", "mimeType": "", "buffer": content.encode()}
        )
        expect(page.locator("[data-unread]")).to_contain_text(cause)
    for place, cause in (
        ("copy=eNrLSM3JyQcA", "cut short"),
        ("mine=x&slide=2", "not in this browser"),
        ("lesson=constructor", "no such lesson"),
    ):
        page.goto(f"{server.url}/slides#{place}")
        expect(page.locator("[data-missing]")).to_contain_text(cause)
        expect(page.locator("[data-missing]")).to_be_visible()
    visit(page, f"{server.url}/drones").locator("[data-add-rule=drones]").click()
    assert page.evaluate("localStorage['rulebook:lesson:ours']") == newer
    assert sorted(each["slides"][0]["id"] for each in stored(page)) == ["cloak", "drones"]


def test_with_no_storage_a_lesson_can_still_be_built_and_downloaded(server, page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    press(visit(page, f"{server.url}/slides"), "New lesson")
    press(page, "Add a few words")
    page.get_by_label("Heading").fill("Hello")
    expect(page.get_by_text("This browser cannot store it")).to_be_visible()
    with page.expect_download() as download:
        press(page, "Download")
    assert json.loads(download.value.path().read_text())["slides"] == [{"kind": "words", "title": "Hello"}]
    press(page, "Present")
    is_at(page, 1)


@both_routes
def test_a_lesson_prints_as_a_handout_and_as_a_plan(server, page):
    doubling = {"kind": "calculator", "id": "engine-doubling", "prompt": "How greedy?", "note": "Expect 44."}
    store(page, f"{server.url}/", lesson_text(doubling, PUZZLE, title=MARKUP))
    visit(page, f"{server.url}/slides").evaluate("window.print = () => {}, null")
    for button, has_answers in ("Print the handout", False), ("Print the plan", True):
        press(page, button)
        expect(page.locator(".print-out .qr svg")).to_be_attached()
        paper = " ".join(" ".join(on_paper(page)).split())
        assert [each in paper for each in (MARKUP, "How greedy?", "Run for it")] == [True] * 3
        assert [each in paper for each in ("Expect 44.", "32 energy")] == [has_answers] * 2


def test_minutes_that_are_no_whole_number_are_refused_and_not_misread(served, page):
    store(page, served.url, lesson_text(CLOAK))
    minutes = visit(page, f"{served.url}/slides").get_by_label("Minutes")
    minutes.fill("")
    minutes.press_sequentially("2.5")
    expect(minutes).to_have_value("2.5")
    assert minutes.evaluate("(box) => box.validationMessage")
    assert stored(page)[-1]["slides"][0]["minutes"] == 2
