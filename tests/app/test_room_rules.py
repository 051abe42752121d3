"""Rooms without a server: the counting, the codes and the limits, on a clock that the test turns."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor

import psutil
from hypothesis import given, settings, strategies as st

from tests.app.light_room import DOUBLING, SUM, showing
from widgets.app.server.prerenderer import Prerenderer
from widgets.app.server.rooms import directory, slides, views
from widgets.app.server.rooms.directory import Directory
from widgets.app.server.rooms.requests import Refused, read_move
from widgets.pages.slides.slide import shown


class School:
    def __init__(self, files=4096, pages=0):
        self.now, self.moves = 0, 0
        self.rooms = Directory(files, lambda: pages, lambda: self.now)
        self.room = self.rooms.open("teacher", "key", "school")

    def show(self, *arguments, **options):
        move = read_move(showing(*arguments, **options))
        self.moves += 1
        assert self.room.accept_move(move, "tab", self.moves)
        self.room.show(move, shown(move.slide, move.house))
        return self.room.key_of(move)

    def join(self, phone, code=None, address="school"):
        return self.rooms.joined(code or self.room.code, phone, address)

    def wait(self, seconds):
        self.now += seconds
        self.rooms.sweep()

    def tallies(self, since=0):
        report = views.report(self.room, since)
        return {each["number"]: (each["answered"], each["right"]) for each in report["tallies"]}


def trouble(action, *arguments, **options):
    try:
        action(*arguments, **options)
    except Refused as refusal:
        return refusal.trouble
    return None


NUMBERS = st.integers(1, 3)
MOVES = st.tuples(st.just("move"), NUMBERS, st.sampled_from(["posed", "posed", "spread", "revealed"]))
GUESSES = st.tuples(st.sampled_from("abcd"), NUMBERS, st.sampled_from(["1234", "1,234", "7", "what"]))


@settings(max_examples=150)
@given(st.lists(MOVES | GUESSES | GUESSES | st.just(("wait", 0, "")), min_size=15, max_size=60))
def test_the_teacher_is_told_each_phones_last_guess_in_time_once(events):
    school = School()
    keys = {number: school.show(number=number) for number in (3, 2, 1)}
    current, guesses, closed = (1, "posed"), {1: {}, 2: {}, 3: {}}, set()
    heard, since = {}, school.room.version
    for step, (who, number, what) in enumerate(events):
        school.wait(200 if who == "wait" else 1)
        if who == "move":
            school.show(SUM, what, number)
            current = number, what
            if what == "revealed" and guesses[number]:
                closed.add(number)
        elif who != "wait":
            is_in_time = current == (number, "posed") and number not in closed
            expected = "late" if not is_in_time else "refused" if what == "what" else None
            assert trouble(school.join(who).guess, who, keys[number], what) == expected
            if not expected:
                guesses[number][who] = what
        if step % 4 == 0:  # the teacher's page hears only now and then
            heard, since = heard | school.tallies(since), school.room.version
    heard |= school.tallies(since)
    for number, texts in guesses.items():
        assert heard.get(number, (0, 0)) == (len(texts), sum(text != "7" for text in texts.values()))


def test_a_question_is_its_place_its_content_and_its_house_rules_but_not_its_note():
    school = School()
    school.join("a").guess("a", school.show(), "7")
    for other in {"slide": SUM | {"text": "Another"}}, {"house": "last-box:no"}, {"number": 2}:
        school.show(**other)
        assert views.phone_view(school.room, "a")["guess"] == ""
    school.show(SUM | {"note": "Go slowly.", "minutes": 3})
    assert views.phone_view(school.room, "a")["guess"] == "7"


def test_a_page_that_takes_a_room_on_to_another_lesson_hears_nothing_of_the_last():
    school = School()
    school.join("a").guess("a", school.show(number=3), "7")
    move = read_move(showing(DOUBLING))
    school.room.accept_move(move, "new tab", 1)
    assert school.tallies() == {}
    school.room.show(move, shown(move.slide, move.house))
    assert school.tallies() == {1: (0, 0)}


def test_a_guess_that_reaches_a_reopened_room_before_its_slide_is_to_be_sent_again():
    key, reopened = School().show(), School()
    reopened.join("a")
    assert trouble(reopened.room.guess, "a", key, "7") == "busy"
    reopened.show()
    assert trouble(reopened.room.guess, "a", key, "7") is None


def test_guesses_follow_a_slide_that_is_moved_and_reworded():
    school = School()
    key = school.show(number=3, name="sum")
    school.join("a").guess("a", key, "7")
    school.show(phase="revealed", number=3, name="sum")
    assert school.show(SUM | {"prompt": "Again?"}, number=2, name="sum") == key
    assert school.tallies() == {2: (1, 0)}
    assert trouble(school.room.guess, "a", key, "1234") == "late"


def test_the_latest_move_wins_and_one_that_comes_twice_or_late_is_dropped():
    room = School().room
    first, second = (read_move(showing(number=number)) for number in (1, 2))
    assert [room.accept_move(first, "tab", 1), room.accept_move(second, "tab", 3)] == [True, True]
    assert [room.accept_move(second, "tab", 3), room.accept_move(first, "tab", 2)] == [False, False]
    for move in second, first:  # the first was slower to work out
        room.show(move, shown(move.slide, move.house))
    assert views.phone_view(room, "a")["place"] == "Slide 2 of 5"
    assert room.accept_move(first, "another tab", 1)


def test_a_reveal_that_the_phones_never_saw_still_ends_the_guessing():
    school = School()
    key = school.show()
    school.join("a").guess("a", key, "7")
    school.room.close_votes([1])
    assert trouble(school.room.guess, "a", key, "1234") == "late"


def test_a_code_follows_from_the_browser_and_its_key_and_steps_aside_for_one_in_use(monkeypatch):
    school = School()
    assert re.fullmatch("[B-DF-HJ-NP-TV-XZ]{5}", school.room.code)
    assert school.rooms.open("teacher", "key", "school") is school.room
    assert School().room.code == school.room.code
    others = [school.rooms.open(*names, "school").code for names in [("pupil", "key"), ("teacher", "other")]]
    assert len({school.room.code, *others}) == 3
    monkeypatch.setattr(directory, "codes_for", lambda _secret: iter([school.room.code, "BBBBB"]))
    assert school.rooms.open("stranger", "key", "school").code == "BBBBB"
    assert school.join("a") is school.room


def test_a_room_ends_an_hour_after_the_last_move_whatever_the_phones_do():
    school = School()
    school.wait(59 * 60)
    key = school.show()
    school.wait(59 * 60)
    school.join("a").guess("a", key, "7")
    school.wait(60)
    assert (trouble(school.join, "a"), trouble(school.rooms.hosted, "teacher", "key")) == ("closed", "gone")


def test_a_full_room_has_a_place_when_a_phone_has_been_away_for_two_minutes():
    school = School()
    key = school.show()
    for phone in range(150):
        school.join(phone)
    school.room.guess(1, key, "7")
    assert trouble(school.join, "late") == "full"
    school.wait(119)
    school.join(0)
    assert trouble(school.join, "late") == "full"
    school.wait(2)
    school.join("late")
    [tally] = views.report(school.room, 0)["tallies"]
    assert (tally["phones"], tally["answered"]) == (3, 1)


def test_phones_that_come_and_go_cannot_grow_a_room_without_end():
    school = School()
    key = school.show()
    for phone in range(150):
        school.join(phone).guess(phone, key, "7")
    school.wait(200)
    assert trouble(school.join("a").guess, "a", key, "7") == "refused"
    for number in range(70):
        school.wait(1)
        school.join("a").guess("a", school.show(SUM | {"text": str(number)}), "7")
    assert len(school.room.votes) == 60


def test_the_server_takes_600_phones_and_fewer_where_open_files_are_short():
    def admitted(school):
        codes = [school.rooms.open(owner, "key", "school").code for owner in "abcde"]
        return sum(not trouble(school.join, phone, codes[phone % 5]) for phone in range(700))

    roomy, windows = School(pages=60), School(files=512, pages=1)
    assert not windows.rooms.phones_leave_no_room_for_a_page()
    assert (admitted(roomy), admitted(windows)) == (600, (512 - 80 - 24) // 3)
    assert (
        roomy.rooms.phones_leave_no_room_for_a_page(),
        windows.rooms.phones_leave_no_room_for_a_page(),
    ) == (False, True)


def test_the_limits_on_rooms():
    school = School()
    for key in "abc":
        school.wait(1)
        school.rooms.open("teacher", key, "school")
    assert (trouble(school.join, "a"), len(school.rooms.rooms)) == ("closed", 3)
    opened = [
        sum(not trouble(school.rooms.open, f"{address}{n}", "key", address) for n in range(30))
        for address in ("school", "club", "home")
    ]
    assert opened == [22, 25, 0]


def test_a_teacher_who_is_refused_a_fourth_room_keeps_the_three():
    school = School()
    for key in "ab":
        school.rooms.open("teacher", key, "school")
    for owner in range(25):
        school.rooms.open(owner, "key", "club")
    assert trouble(school.rooms.open, "teacher", "c", "club") == "full"
    assert [trouble(school.rooms.hosted, "teacher", key) for key in ("key", "a", "b")] == [None] * 3


def test_an_address_cannot_try_key_after_key_for_a_code():
    school = School()
    assert sum(not trouble(school.rooms.open, "stranger", key, "home") for key in range(200)) == 120
    school.wait(601)
    assert not trouble(school.rooms.open, "stranger", "another", "home")


def test_trying_codes_shuts_an_address_out_of_other_rooms_but_not_out_of_its_own():
    school = School()
    elsewhere = school.rooms.open("stranger", "key", "club").code
    for _ in range(100):  # as after a restart
        assert trouble(school.join, "a", "BBBBB") == "gone"
    assert [trouble(school.join, "a", f"wrong {n}") for n in range(61)] == ["gone"] * 59 + ["full"] * 2
    assert (trouble(school.join, "b", elsewhere), trouble(school.join, "b")) == ("full", None)
    school.wait(601)
    assert not trouble(school.join, "b", elsewhere)


def test_a_flood_is_refused_and_slows_no_one_else():
    school = School()
    assert [trouble(school.join, "a") for _ in range(32)] == [None] * 30 + ["busy"] * 2
    assert not trouble(school.join, "b")
    assert sum(not trouble(school.rooms.hosted, "teacher", "key") for _ in range(110)) == 100
    school.wait(1)
    assert not trouble(school.join, "a")


def test_a_guess_wakes_the_teacher_and_its_own_phone_and_a_fourth_poll_ends_the_first():
    school, woken = School(), []
    key = school.show()
    school.join("a")
    for name, who in enumerate(["a", "a", "a", "a", "b", "teacher"]):
        school.room.watch(who, lambda news, name=name: woken.append((name, news)))
    school.room.guess("a", key, "7")
    assert sorted(woken) == [(0, False), (1, True), (2, True), (3, True), (5, True)]


def test_a_slide_that_takes_too_long_is_given_up_and_the_next_is_shown(monkeypatch):
    monkeypatch.setenv("RULEBOOK_FORK", "0")
    prerenderer = Prerenderer(site=None)
    room, maker = School().room, slides.Slides(prerenderer)

    async def with_a_link_meanwhile(move):
        link = prerenderer.page("engines", {"house": "default"}) if move.number == 1 else asyncio.sleep(0)
        assert await asyncio.gather(maker.show(room, move), link) == [None, None]  # the ordinary page

    def seen(count, *arguments):
        move = read_move(showing(*arguments))
        room.accept_move(move, "tab", count)
        # Playwright may have an event loop on this thread.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, with_a_link_meanwhile(move)).result()
        return views.phone_view(room, "a")["slide"]

    try:
        assert "1,000 + 234" in seen(1, SUM)
        psutil.Process(prerenderer.calculator_process.process.pid).suspend()
        monkeypatch.setattr(slides, "LONGEST_SECONDS", 0.01)
        assert "1,234" in seen(2, SUM, "revealed", 2)  # from the cache
        assert "Look at the projector" in seen(3, DOUBLING)
        monkeypatch.setattr(slides, "LONGEST_SECONDS", 60)
        assert "45 energy" in seen(4, DOUBLING, "revealed", 2)
    finally:
        prerenderer.calculator_process.stop()
