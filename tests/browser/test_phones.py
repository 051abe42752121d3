"""A phone's page in a room, on plain HTTP."""

import pytest
from playwright.sync_api import expect

from tests.app.light_room import DOUBLING, SUM, Phone, Teacher, showing
from tests.support import rulebook

YES_OR_NO = {"kind": "words", "text": "Is it so?\n" * 40, "answer": "Yes"}


@pytest.fixture
def teacher(served):
    opened = Teacher(served.url).open(DOUBLING)
    yield opened
    opened.ask("close")


def address(teacher):
    return f"{teacher.url.replace('127.0.0.1', 'club.test')}/room/{teacher.code}"


@pytest.fixture
def phone(new_reader, teacher):
    page = new_reader(phone=True)
    page.goto(address(teacher))
    expect(page.locator("#place")).to_have_text("Slide 1 of 5")
    return page


def send(page, text):
    page.locator("#guess").fill(text)
    page.get_by_role("button", name="Send").dblclick()


def test_a_phone_counts_once_through_a_double_tap_a_reload_and_a_second_tab(teacher, phone):
    send(phone, "lots")
    expect(phone.locator("#status")).to_contain_text("I could not read that.")
    send(phone, "45")
    expect(phone.locator("#status")).to_contain_text("Your guess: 45.")
    phone.reload()
    expect(phone.locator("#status")).to_contain_text("Your guess: 45.")
    second = phone.context.new_page()
    second.goto(phone.url)
    send(second, "55")
    expect(phone.locator("#status")).to_contain_text("Your guess: 55.")
    teacher.tally(phones=1, answered=1, right=0)

    teacher.show(DOUBLING, "spread")
    expect(phone.locator("#outcome tr")).to_have_text(["55 1"])
    expect(phone.locator("#guess")).to_have_count(0)
    teacher.show(DOUBLING, "revealed")
    expect(phone.locator("#outcome")).to_contain_text("Not quite. You forgot that the engine shrinks")
    expect(phone.locator("#slide")).to_contain_text("45 energy")
    teacher.show(phase="ended", number=5)
    expect(phone.locator("#slide")).to_contain_text("The lesson is over")
    teacher.ask("close")
    expect(phone.locator("#why")).to_contain_text("This room has closed.")


def test_half_typed_text_outlasts_news_but_not_its_question(teacher, phone):
    send(phone, "4")
    expect(phone.locator("#status")).to_contain_text("Your guess: 4.")
    phone.locator("#guess").fill("6 2/")
    Phone(teacher.url, teacher.code).guess("45")
    teacher.move("show", showing(DOUBLING) | {"total": 6})
    expect(phone.locator("#place")).to_have_text("Slide 1 of 6")
    expect(phone.locator("#guess")).to_have_value("6 2/")
    expect(phone.locator("#guess")).to_be_focused()
    teacher.show(SUM, number=2)
    expect(phone.locator("#guess")).to_have_value("")


def test_choices_stay_in_view_under_a_long_slide(teacher, phone):
    teacher.show(YES_OR_NO, number=2)
    button = phone.get_by_role("button", name="No")
    expect(button).to_be_in_viewport(ratio=1)
    assert button.bounding_box()["height"] >= 44
    assert phone.evaluate("[document.body.scrollHeight > 720, document.documentElement.scrollWidth]") == [
        True,
        390,
    ]
    button.tap()
    expect(button).to_have_attribute("aria-pressed", "true")
    teacher.tally(2, answered=1, right=0)


def test_a_locked_phone_catches_up_and_a_guess_made_offline_arrives(teacher, phone):
    hide = """(hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    phone.evaluate(hide, True)
    teacher.show(SUM, number=2)
    phone.evaluate(hide, False)
    expect(phone.locator("#place")).to_have_text("Slide 2 of 5")
    phone.context.set_offline(True)
    send(phone, "1234")
    expect(phone.locator("#trouble")).to_contain_text("out of reach")
    phone.context.set_offline(False)
    expect(phone.locator("#status")).to_contain_text("Your guess: 1,234.")
    expect(phone.locator("#trouble")).to_be_empty()


def test_under_a_path_a_phone_joins_by_code_follows_a_link_and_outlasts_a_restart(new_reader):
    page, options = new_reader(phone=True), ("--base-url", "/book/")
    with rulebook(*options) as server:
        teacher = Teacher(f"{server.url}/book").open(SUM | {"page": "reference"})
        code = teacher.code
        page.goto(address(teacher).removesuffix(f"/{code}"))
        page.locator("#code").fill("bbbbb")
        page.keyboard.press("Enter")
        expect(page.locator("#why")).to_contain_text("No room has the code BBBBB.")
        page.locator("#code").fill(code.lower())
        page.keyboard.press("Enter")
        with page.context.expect_page() as opened:
            page.locator("#slide a").tap()
        expect(opened.value).to_have_url(f"http://club.test:{server.port}/book/reference")
        opened.value.close()
        page.go_back()
        page.go_forward()
        send(page, "1234")
        expect(page.locator("#status")).to_contain_text("Your guess: 1,234.")
    expect(page.locator("#trouble")).to_contain_text("out of reach")
    with rulebook(*options, port=server.port):
        expect(page.locator("#trouble")).to_contain_text("rejoins when the teacher opens it again")
        assert teacher.ask("tally")["trouble"] == "gone"
        assert teacher.open(SUM | {"page": "reference"}).code == code
        expect(page.locator("#trouble")).to_be_empty()
        teacher.tally(answered=1, right=1)  # the phone has sent its guess again
