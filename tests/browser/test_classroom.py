"""A teacher, a lesson and a room of phones, from end to end."""

import re

import pytest
from playwright.sync_api import expect

from rulekit import book, practice
from tests.browser.driving import panel, says, serious_findings, type_in, visit
from tests.browser.presenting import FIT, PROJECTOR, is_at, lesson_text, press, slide, store
from tests.browser.scanning import scan
from tests.support import free_port, rulebook


def guess(phone, text):
    phone.get_by_placeholder("A number").fill(str(text))
    phone.get_by_role("button", name="Send").click()
    expect(phone.get_by_text(f"Your guess: {text}")).to_be_visible()


def spread_is(projector, counts):
    """As Plotly has drawn it."""
    drawn = """(counts) => {
        const plot = document.querySelector(".tally .plot");
        const labels = [...(plot?.querySelectorAll(".ytick text") ?? [])].map((each) => each.textContent);
        const isWhole = plot?.layout?.width === plot?.clientWidth;
        return isWhole && String(labels.map((label, n) => `${label}:${plot.data[0].x[n]}`)) === counts;
    }"""
    projector.wait_for_function(drawn, arg=",".join(f"{value}:{count}" for value, count in counts.items()))


def open_room(projector):
    press(projector, "Open a room")
    link = scan(projector.locator("dialog"))
    press(projector, "Close")
    return link


def test_a_teacher_builds_a_lesson_and_runs_it_for_three_phones(server, new_reader):
    url = server.url.replace("127.0.0.1", "club.test")
    home = visit(new_reader(), f"{url}/engines")
    home.locator("[data-add-rule=engine-doubling]").click()
    doubling = panel(home, "engine-doubling")
    type_in(doubling, "Engine boxes", "12")
    doubling.get_by_role("button", name="Add to my lesson").click()
    visit(home, f"{url}/puzzles#slip-the-leash").get_by_role("button", name="Add to my lesson").click()
    visit(home, f"{url}/practice?quiz.seed=3&quiz.count=1&quiz.rules=shield-reinforcement")
    energy = int(re.search(r"\d+", panel(home, "quiz").get_by_text("spare energy").inner_text())[0])
    panel(home, "quiz").get_by_role("button", name="Add to my lesson").click()
    home.get_by_role("link", name="Open the lesson").click()
    press(home, "Add a few words")
    home.get_by_label("Heading").last.fill("Welcome")
    for number in 5, 4, 3, 2:
        home.get_by_role("button", name=f"Move slide {number} up").click()
    home.get_by_label("Prompt for the room").nth(2).fill("How <b>greedy</b> is that?")
    press(home, "Copy link")

    projector = visit(new_reader(**PROJECTOR), home.get_by_label("Link to share").input_value())
    press(projector, "Present")
    expect(slide(projector)).to_contain_text("Welcome")
    link = open_room(projector)
    phones = [new_reader(phone=True) for _ in range(3)]
    kernels = len(server.kernels())
    for phone in phones:
        phone.goto(link)
        expect(phone.locator(".slide")).to_contain_text("Welcome")
    expect(projector.locator("[data-count]")).to_have_text("3 phones")
    assert len(server.kernels()) <= kernels

    for _ in range(2):
        projector.keyboard.press("PageDown")
    expect(phones[0].locator(".slide")).to_contain_text("How <b>greedy</b> is that?")
    right, doubled_total = 12 + 12 + 11, 12 * 2 * 2
    guess(phones[0], doubled_total)
    guess(phones[1], right)
    phones[0].reload()
    expect(phones[0].get_by_text(f"Your guess: {doubled_total}")).to_be_visible()
    guess(phones[0], doubled_total)
    expect(projector.locator("[data-count]")).to_have_text("2 of 3 answered")
    guess(phones[2], doubled_total)
    expect(projector.locator("[data-count]")).to_have_text("3 of 3 answered")
    expect(projector.locator(".tally")).to_be_hidden()

    press(projector, "Show the guesses")
    spread_is(projector, {right: 1, doubled_total: 2})
    expect(slide(projector)).to_contain_text("You doubled the running total")
    expect(slide(projector)).not_to_contain_text(f"{right} energy")
    assert projector.evaluate(FIT) >= 1
    assert serious_findings(projector) == []
    projector.reload()
    spread_is(projector, {right: 1, doubled_total: 2})
    press(projector, "Reveal the answer")
    expect(slide(projector)).to_contain_text(f"{right} energy")
    spread_is(projector, {f"✓ {right}": 1, doubled_total: 2})
    assert projector.evaluate(FIT) >= 1
    expect(phones[1].get_by_text(f"Right: {right}")).to_be_visible()

    projector.get_by_label("Place in the lesson").select_option("5")
    for phone in phones:
        expect(phone.locator(".slide")).to_contain_text("spare energy")
        guess(phone, 2 * energy)
    press(projector, "Next")
    expect(slide(projector)).to_contain_text("The room missed 1 of the 2 questions")
    expect(slide(projector).locator(".missed")).to_contain_text("3. Double an engine")
    with projector.context.expect_page() as opened:
        projector.get_by_role("link", name="A worksheet on the rules that were missed").click()
    maker = panel(opened.value, "worksheet")
    says(maker, "8 questions")
    sheet = practice.questions(1, 8, edition=practice.latest_edition(), rules=["engine-doubling"])
    expect(maker).to_contain_text(sheet[0].prompt)
    expect(maker).not_to_contain_text("spare energy")

    projector.once("dialog", lambda dialog: dialog.accept())
    press(projector, "Close the room")
    expect(phones[2].get_by_role("button", name="Join")).to_be_visible()


def test_after_a_restart_one_tap_reopens_the_room_at_the_same_slide(new_reader):
    port, projector, phone = free_port(), new_reader(**PROJECTOR), new_reader(phone=True)
    with rulebook(port=port):
        projector.goto(f"http://club.test:{port}/slides#lesson=power-and-greed&slide=3")
        phone.goto(open_room(projector))
        guess(phone, 44)
        press(projector, "Next")
        expect(phone.locator(".slide")).to_contain_text("a fifth time")
    expect(projector.get_by_text("Cannot reach the book’s server").first).to_be_visible()
    with rulebook(port=port):
        press(projector, "Reopen the room")
        is_at(projector, 4)
        expect(projector.locator("[data-count]")).to_have_text("0 of 1 answered")
        guess(phone, 45)
        expect(projector.locator("[data-count]")).to_have_text("1 of 1 answered")
        projector.keyboard.press("End")
        expect(slide(projector)).to_contain_text("The room missed 1 of the 2 questions")
        projector.goto("about:blank")


def test_a_room_outlasts_back_a_moved_slide_a_second_tab_and_another_lesson(server, new_reader):
    url, projector, phone = (
        server.url.replace("127.0.0.1", "club.test"),
        new_reader(**PROJECTOR),
        new_reader(phone=True),
    )
    store(projector, url, lesson_text({"kind": "words"}, {"kind": "calculator", "id": "engine-doubling"}))
    press(visit(projector, f"{url}/slides"), "Present")
    phone.goto(open_room(projector))
    press(projector, "Next")
    guess(phone, 44)
    projector.locator("[data-code] button").click()
    projector.go_back()
    expect(projector.locator("dialog")).to_have_count(0)
    press(projector, "Show the guesses")
    press(projector, "Reveal the answer")

    press(projector, "Leave")
    press(projector, "Remove slide 1")
    press(projector, "Present")
    expect(phone.get_by_text("Slide 1 of 1")).to_be_visible()
    expect(projector.locator("[data-count]")).to_have_text("1 of 1 answered")
    expect(phone.get_by_role("button", name="Send")).to_be_hidden()

    other = projector.context.new_page()
    other.goto(projector.url)
    expect(other.locator("[data-count]")).to_have_text("1 of 1 answered")
    press(other, "Next")
    expect(projector.get_by_text("Another tab has moved the phones on")).to_be_visible()
    other.goto(f"{url}/slides#lesson=power-and-greed&slide=3")
    open_room(other)
    guess(phone, 32)
    projector.goto(f"{url}/slides#mine=ours&slide=2")
    projector.reload()
    expect(slide(projector)).to_contain_text("The room missed the one question")


@pytest.mark.parametrize(
    "flags",
    [
        ["--base-url", "/user/ada/rulebook/"],
        ["--public-url", "https://club.test/v2/gh/a/b/main?urlpath=rulebook/"],
    ],
    ids=["hub", "binder"],
)
def test_where_pupils_cannot_reach_the_server_the_page_says_so(page, flags):
    root = flags[1] if flags[0] == "--base-url" else "/"
    with rulebook(*flags, path=root) as server:
        page.goto(f"{server.url}{root}slides#lesson={book.lessons()[0].id}&slide=1")
        expect(page.get_by_text("pupils cannot reach your server")).to_be_visible()
        expect(page.get_by_role("button", name="Open a room")).to_be_hidden()
        page.goto("about:blank")
