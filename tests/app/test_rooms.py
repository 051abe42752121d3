"""Rooms over HTTP."""

import json
from concurrent.futures import ThreadPoolExecutor, as_completed

import nbformat
import pytest
from tornado.httputil import HTTPHeaders, HTTPServerRequest, RequestStartLine

from tests.app.light_room import DOUBLING, SUM, Phone, Teacher, showing
from tests.support import fetch, rulebook
from widgets.app.server.handlers import client_address
from widgets.app.server.rooms.phone_page import NOT_A_CODE
from widgets.app.server.rooms.requests import UNREADABLE


@pytest.fixture
def teacher(served):
    opened = Teacher(served.url).open()
    yield opened
    opened.ask("close")


@pytest.fixture
def phone(teacher):
    return Phone(teacher.url, teacher.code)


def test_a_room_guesses_sees_the_spread_and_is_marked(teacher):
    teacher.show(DOUBLING)
    phones = [Phone(teacher.url, teacher.code.lower()) for _ in range(4)]
    for phone, text in zip(phones, ["45", "12", "55"], strict=False):
        assert phone.guess(text)["guess"] == text
    phones[1].guess("forty-five")
    phones[3].view()
    tally = teacher.tally(phones=4, answered=3, right=2)
    assert "shrinks" in tally["spread"]  # the explanation of 55
    assert "2 of 3" in tally["marked"]

    teacher.show(DOUBLING, "revealed")
    outcomes = [phone.view()["outcome"] for phone in phones]
    assert ["Right: 45." in each for each in outcomes] == [True, True, False, False]
    assert ["shrinks" in each for each in outcomes] == [False, False, True, False]
    teacher.show(DOUBLING)
    assert (phones[2].view()["form"], phones[2].guess("45")["trouble"]) == ("", "late")


def test_nothing_of_the_answer_reaches_a_phone_before_its_phase(teacher, phone):
    Phone(teacher.url, teacher.code).guess("4,321")
    phone.guess("7")
    for phase, expected in ("posed", []), ("spread", ["4,321"]), ("revealed", ["4,321", "1,234", "right"]):
        teacher.show(SUM, phase)
        sent = json.dumps(phone.view())
        assert [each for each in ("4,321", "1,234", "right") if each in sent] == expected


def test_words_stay_text_and_a_pupils_never_reach_the_projector(teacher, phone):
    teacher.show(SUM | {"text": "<img src=x> \ud83d", "note": "My own note"})
    view = phone.guess("7 <b>bananas</b>")
    assert "&lt;img src=x&gt;" in view["slide"]
    assert "own note" not in json.dumps(view)
    assert "bananas" not in json.dumps([view, teacher.tally(answered=1)])


def test_only_the_browser_that_opened_a_room_can_move_it_close_it_or_read_its_tally(teacher, phone):
    other = Teacher(teacher.url)
    other.key = teacher.key
    replies = [other.move(action, showing(phase="revealed")) for action in ("show", "resume")]
    replies += [other.ask(action, code=teacher.code) for action in ("tally", "close")]
    assert [reply["trouble"] for reply in replies] == ["gone"] * 4
    assert other.open(phase="revealed").code != teacher.code
    assert phone.view()["phase"] == "posed"


def test_a_form_on_another_site_cannot_guess_or_move(teacher, phone):
    phone.view()
    for client in teacher, phone:
        client.headers["Content-Type"] = "text/plain"
    assert (phone.guess("7")["trouble"], teacher.ask("close")["trouble"]) == ("refused", "refused")
    assert fetch(f"{teacher.url}/api/rooms/guess", "OPTIONS")[0] == 405
    teacher.headers["Content-Type"] = "application/json"
    phone.headers = {"Content-Type": "application/json"}
    assert "cookie" in phone.guess("7")["reason"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"slide": {"kind": "html"}}, "kind"),
        ({"slide": None}, "kind"),
        ({"slide": SUM | {"text": "x" * 50_000}}, "48,000"),
        ({"house": "no-such:rule"}, "no-such"),
        ({"phase": ["posed"]}, UNREADABLE),
        ({"number": "1"}, UNREADABLE),
        ({"number": 10**30}, UNREADABLE),
    ],
)
def test_a_bad_move_is_refused_with_its_cause_and_changes_nothing(teacher, phone, change, words):
    reply = teacher.move("show", showing(number=2) | change)
    assert reply["trouble"] == "refused"
    assert words in reply["reason"]
    assert phone.view()["place"] == "Slide 1 of 5"


@pytest.mark.parametrize(
    "body", [b"", b"[]", b"\xff", b"[" * 999, b'{"code": 7}', b'{"code": "AEIOU"}', b" " * 2000]
)
def test_a_bad_request_from_a_phone_is_refused(phone, body):
    status, text = fetch(f"{phone.url}/api/rooms/guess", "POST", phone.headers, body)
    assert (status, json.loads(text)["trouble"]) == (400, "refused")


def waiting_polls(pool, ask):
    """Three that are known to be waiting, since a fourth has been turned away."""
    polls = [pool.submit(ask) for _ in range(4)]
    first = next(as_completed(polls))
    assert first.result()["trouble"] == "busy"
    return [poll for poll in polls if poll is not first]


def test_a_waiting_phone_hears_of_a_move_and_of_the_close(teacher, phone):
    phone.view()
    with ThreadPoolExecutor(4) as pool:
        polls = waiting_polls(pool, lambda: phone.view(waits=True))
        teacher.show(number=2)
        assert [poll.result()["place"] for poll in polls] == ["Slide 2 of 5"] * 3
        polls = waiting_polls(pool, lambda: phone.view(waits=True))
        teacher.ask("close")
        assert [poll.result()["trouble"] for poll in polls] == ["closed"] * 3


def test_a_reloaded_page_shows_its_slide_but_a_second_tab_leaves_the_room_alone(teacher, phone):
    teacher.show(number=2, action="resume")
    assert phone.view()["place"] == "Slide 2 of 5"
    teacher.ask("tally")
    with ThreadPoolExecutor(4) as pool:
        waiting_polls(pool, lambda: teacher.ask("tally", waits=True))
        teacher.move("resume", showing(number=1))
        assert phone.view()["place"] == "Slide 2 of 5"
        teacher.show(number=3)


def test_a_typed_code_leads_to_its_page(served):
    assert 'data-code="BCDFG"' in fetch(f"{served.url}/room?code=+bcd+fg")[1]
    status, page = fetch(f"{served.url}/room/%3Cb%3E")
    assert (status, NOT_A_CODE in page, 'value="&lt;b&gt;"' in page) == (404, True, True)


def test_a_clubs_page_called_room_keeps_its_address(tmp_path):
    cell = nbformat.v4.new_markdown_cell("# Our club room")
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), tmp_path / "room.ipynb")
    with rulebook("--book", tmp_path) as server:
        assert "Our club room" in fetch(f"{server.url}/room")[1]
        assert 'data-code="BCDFG"' in fetch(f"{server.url}/room/?code=bcdfg")[1]


def test_behind_a_proxy_an_address_is_limited_whatever_headers_its_client_adds(teacher):
    """The proxy appends the address that it saw, and passes on the rest as the client sent it."""

    def trouble(code, address, claimed):
        phone = Phone(teacher.url, code)
        phone.headers |= {"X-Real-IP": claimed, "X-Forwarded-For": f"{claimed}, {address}"}
        return phone.view().get("trouble")

    wrong = [f"BBB{one}{other}" for one in "BCDFGHJK" for other in "BCDFGHJK"]
    troubles = [trouble(code, "192.0.2.1", f"198.51.100.{n}") for n, code in enumerate(wrong)]
    assert troubles == ["gone"] * 60 + ["full"] * 4
    assert trouble(teacher.code, "192.0.2.1", "127.0.0.1") == "full"
    assert trouble(teacher.code, "192.0.2.2", "192.0.2.1") is None


@pytest.mark.parametrize(
    ("peer", "forwarded", "counted"),
    [
        ("192.0.2.1", "198.51.100.1", "192.0.2.1"),
        ("192.168.1.7", "127.0.0.1", "192.168.1.7"),  # a pupil on the club's own network
        ("fe80::1%eth0", "198.51.100.1", "fe80::1%eth0"),
        ("127.0.0.1", "198.51.100.1, 2001:db8::1", "2001:db8::1"),
        ("::1", "192.0.2.1", "192.0.2.1"),
        ("127.0.0.1", "unknown", "127.0.0.1"),
        ("127.0.0.1", "", "127.0.0.1"),
    ],
)
def test_only_a_proxy_on_this_machine_can_name_another_address(peer, forwarded, counted):
    headers = HTTPHeaders({"Host": "club.test", "X-Forwarded-For": forwarded, "X-Real-IP": "203.0.113.1"})
    request = HTTPServerRequest(start_line=RequestStartLine("POST", "/", "HTTP/1.1"), headers=headers)
    request.remote_ip = peer
    assert client_address(request) == counted
