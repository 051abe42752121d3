import re
import unicodedata

from playwright.sync_api import expect

from rulekit import practice
from tests.browser.driving import (
    both_routes,
    chart_shows,
    panel,
    printed,
    remember,
    says,
    serious_findings,
    type_in,
    visit,
)


def answer(quiz, question, text):
    expect(quiz.locator(".prompt")).to_have_text(question.prompt)
    if question.choices:
        quiz.get_by_role("button", name=text, exact=True).click()
    else:
        quiz.get_by_label("Your answer").fill(str(text))
        quiz.get_by_label("Your answer").press("Enter")


@both_routes
def test_a_quiz_diagnoses_and_remembers(server, new_reader):
    page = new_reader(phone=True)
    # A fixed seed, since not every question has a calculator.
    visit(page, server.url).evaluate(
        "(record) => localStorage['rulebook:practice'] = record", practice.Progress(0).dumps()
    )
    quiz = panel(visit(page, f"{server.url}/practice?quiz.chapters=engines"), "quiz")
    expect(quiz.get_by_label("Your answer")).to_be_visible()

    def current():
        progress = practice.Progress.loads(page.evaluate("localStorage['rulebook:practice']"))
        edition, seed = practice.latest_edition(), f"{progress.seed}:{progress.asked}"
        return practice.question(progress.next_rule(["engines"], edition=edition), seed, edition=edition)

    first = current()
    answer(quiz, first, "no idea")
    says(quiz, "I could not read that")
    answer(quiz, first, f"{first.answer} energy")
    says(quiz, "Right")
    quiz.get_by_role("button", name="Next question").click()
    second = current()
    page.reload()
    answer(quiz, second, second.mistakes[0].answer)
    says(quiz, second.mistakes[0].diagnosis)
    says(quiz, second.working)
    assert serious_findings(page, ".quiz") == []
    expect(quiz.locator("[data-known=engines]")).to_have_text("1")

    quiz.get_by_role("link", name="See it in the calculator").click()
    name, value = next(iter(second.inputs.items()))
    field = panel(page, second.calculator).locator(f"[type=text][name={name}]")
    expect(field).to_have_value(",".join(map(str, value)) if isinstance(value, list) else str(value))

    visit(page, f"{server.url}/practice").once("dialog", lambda dialog: dialog.accept())
    expect(quiz.locator("[data-known=engines]")).to_have_text("1")
    quiz.get_by_role("button", name="Reset my progress").click()
    expect(quiz.locator("[data-known=engines]")).to_have_text("0")


def test_a_newer_record_is_left_alone(server, page):
    visit(page, server.url).evaluate("""localStorage["rulebook:practice"] = '{"version":9}'""")
    expect(panel(visit(page, f"{server.url}/practice"), "quiz")).to_contain_text("newer edition")
    assert page.evaluate("localStorage['rulebook:practice']") == '{"version":9}'

    check = panel(visit(page, f"{server.url}/control"), "quiz")
    check.get_by_role("button", name="Start").click()
    page.once("dialog", lambda dialog: dialog.accept())
    check.get_by_role("button", name="Reset the record").click()
    expect(check.get_by_role("button", name="Show me")).to_be_visible()


def test_check_yourself_ends_with_a_score(server, page):
    quiz = panel(visit(page, f"{server.url}/control"), "quiz")
    for button in "Start", "Next question", "Next question", "Next question":
        quiz.get_by_role("button", name=button).click()
        quiz.get_by_role("button", name="Show me").click()
    quiz.get_by_role("button", name="See my score").click()
    expect(quiz).to_contain_text("0 of 4")


def test_beat_the_planner(server, page):
    game = panel(
        visit(page, f"{server.url}/practice?beat-the-planner.boxes=11&beat-the-planner.turns=3"),
        "beat-the-planner",
    )
    for turn in 1, 2, 3:
        says(game, f"Turn {turn} of 3")
        game.get_by_role("button", name="Once").click()
    says(game, "You made 60 energy. The best plan makes 15 more.")
    chart_shows(game, 1, [22, 51, 75])


@both_routes
def test_presenting_a_calculator(server, page):
    visit(page, f"{server.url}/engines?engine-doubling.times=4&present=engine-doubling")
    doubling = panel(page, "engine-doubling")
    expect(doubling).to_have_attribute("data-state", "live")
    expect(page.get_by_role("heading")).to_have_count(0)
    expect(doubling.locator(".sentence")).to_be_hidden()
    page.get_by_role("button", name="Reveal the answer").click()
    says(doubling, "45 energy")
    assert serious_findings(page) == []
    type_in(doubling, "Engine boxes", "15")
    expect(doubling.locator(".sentence")).to_be_hidden()
    doubling.get_by_role("button", name="Copy link").click()
    expect(doubling.get_by_label("Link to share")).to_have_value(
        re.compile("boxes=15.*present=engine-doubling")
    )
    page.get_by_role("button", name="Leave presenter view").click()
    says(doubling, "65 energy")
    expect(page).not_to_have_url(re.compile("present"))


@both_routes
def test_a_worksheet_prints_and_its_link_gives_the_same_questions(server, page, new_reader):
    maker = panel(
        visit(page, f"{server.url}/teach?worksheet.seed=7&worksheet.count=6&worksheet.versions=2"),
        "worksheet",
    )
    maker.get_by_role("checkbox", name="Drones").uncheck()
    expect(maker.locator("article > .fine").first).to_have_text("Engines and power · Tractors and systems")
    sheet = practice.questions(7, 6, ["engines", "tractors"])
    sides, keys = printed(page, "Print the worksheet"), printed(page, "Print the key")
    assert (len(sides), len(keys)) == (2, 2)
    for question in sheet:
        prompt, working = (
            "".join(unicodedata.normalize("NFKC", text).split())[:25]
            for text in (question.prompt, question.working)
        )
        assert prompt in "".join(sides[0].split())
        assert working in "".join(keys[0].split())
        assert working not in "".join("".join(sides).split())

    maker.get_by_role("button", name="Copy a link for pupils").click()
    pupil = visit(new_reader(), maker.get_by_label("Link to share").input_value())
    for question in sheet[:2]:
        answer(panel(pupil, "quiz"), question, question.answer)
        says(panel(pupil, "quiz"), "Right")
        pupil.reload()
    expect(panel(pupil, "quiz")).to_contain_text("Question 3 of 6")
    assert "quiz.at" not in pupil.url

    classmate = visit(
        new_reader(), pupil.url.replace("?", "?quiz.at=2&quiz.right=2&")
    )  # as release 2 wrote it
    expect(panel(classmate, "quiz")).to_contain_text("Question 1 of 6")
    expect(panel(classmate, "quiz")).to_contain_text(sheet[0].prompt)
    expect(classmate).not_to_have_url(re.compile("quiz.at|quiz.right"))


@both_routes
def test_a_new_worksheet_uses_the_latest_edition_and_its_address_says_so(server, page):
    latest = practice.latest_edition()
    maker = panel(visit(page, f"{server.url}/teach"), "worksheet")
    maker.locator("form summary").click()
    type_in(maker, "Seed", "7")
    expect(page).to_have_url(re.compile(f"worksheet.seed=7&worksheet.edition={latest}"))
    page.reload()
    expect(maker.locator(".heading").first).to_contain_text(f"worksheet 7A Edition {latest}")


def test_the_presenter_hides_every_new_answer(server, page):
    visit(page, f"{server.url}/engines?engine-doubling.times=4&present=engine-doubling")
    doubling = panel(page, "engine-doubling")
    expect(doubling).to_have_attribute("data-state", "live")
    page.keyboard.press("Space")
    for button, answer_then in [
        ("Take one back", "40 energy"),
        ("Double again", "45 energy"),
        ("One too many", "4 times at most"),
        ("Reset", "45 energy"),
    ]:
        doubling.get_by_role("button", name=button).click()
        expect(doubling.locator(".status")).to_be_hidden()
        page.keyboard.press("Space")
        says(doubling, answer_then)

    type_in(doubling, "Engine boxes", "15")
    expect(page).to_have_url(re.compile("boxes=15"))
    doubling.get_by_role("button", name="Reset").click()
    page.keyboard.press("Space")
    says(doubling, "45 energy")


def test_a_place_at_the_paths_quiz_leads_through_it_to_the_guided_turn(server, new_reader):
    page = new_reader(phone=True)
    remember(page, server.url, "quiz").click()
    quiz = panel(page, "quiz")
    for number in range(1, 13):
        if number == 5:
            visit(page, server.url).get_by_role("link", name="Continue with the quiz").click()
        expect(quiz).to_contain_text(f"Question {number} of 12")
        quiz.get_by_role("button", name="Show me").click()
        quiz.get_by_role("button", name=re.compile("Next question|See my score")).click()
    expect(quiz).to_contain_text("0 of 12")
    expect(quiz.get_by_role("link", name="Keep practicing")).to_be_visible()
    quiz.get_by_role("link", name="Now fly a first turn").click()
    expect(page.locator(".guide")).to_contain_text("Step 1 of")
    expect(visit(page, server.url).get_by_text("You have finished the path")).to_be_visible()


def test_the_paths_quiz_goes_on_in_the_edition_that_it_was_begun_in(server, page):
    link = f"{server.url}/practice?quiz.seed=1&quiz.count=12&quiz.chapters=learning-path&quiz.edition=2"
    remember(page, server.url, "quiz")
    quiz = panel(visit(page, link), "quiz")
    quiz.get_by_role("button", name="Show me").click()
    says(quiz, "The answer is")
    visit(page, server.url).get_by_role("link", name="Continue with the quiz").click()
    expect(quiz).to_contain_text("Question 2 of 12")


def test_a_half_done_sheet_resumes(server, page):
    link = f"{server.url}/practice?quiz.seed=7&quiz.count=3&quiz.chapters=engines"
    quiz, sheet = panel(visit(page, link), "quiz"), practice.questions(7, 3, ["engines"])
    answer(quiz, sheet[0], sheet[0].answer)
    says(quiz, "Right")
    visit(page, f"{link}&quiz.edition=1")
    answer(quiz, sheet[1], sheet[1].answer)
    says(quiz, "Right")
    visit(page, f"{server.url}/practice").get_by_role("link", name="worksheet 7, at question 3 of 3").click()
    answer(quiz, sheet[2], 0)
    quiz.get_by_role("button", name="See my score").click()
    expect(quiz).to_contain_text("2 of 3")

    visit(page, link).get_by_role("button", name="Go again").click()
    answer(quiz, sheet[0], 0)
    quiz.get_by_role("button", name="Next question").click()
    page.once("dialog", lambda dialog: dialog.accept())
    quiz.get_by_role("button", name="Start over").click()
    expect(quiz).to_contain_text("Question 1 of 3")
    page.evaluate("""localStorage["rulebook:quizzes"] = '{"version":1,"places":[null, 7]}'""")
    expect(panel(visit(page, link), "quiz")).to_contain_text(sheet[0].prompt)


def test_a_chapters_check_resumes(server, page):
    quiz = panel(visit(page, f"{server.url}/control"), "quiz")
    quiz.get_by_role("button", name="Start", exact=True).click()
    quiz.get_by_role("button", name="Show me").click()
    quiz.get_by_role("link", name="See it in the calculator").click()
    quiz.get_by_role("button", name="Continue at question 2").click()
    expect(quiz).to_contain_text("Question 2 of 4")
