"""A snapshot of Python's memory starts the next page, and a page works whatever has become of it."""

import base64
import json

import pytest

from tests.browser.asking import ask_new_worker
from tests.browser.driving import double_four_times, visit
from tests.support import static_host, wait_until
from widgets import worker

WITH_STORE = """async (code) => {
  if (!(await indexedDB.databases()).length) return null;
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("rulebook-python"));
  const store = () => database.transaction("snapshot", "readwrite").objectStore("snapshot");
  const [keys, [stored]] = [await done(store().getAllKeys()), await done(store().getAll())];
  const bytes = stored && new Uint8Array(await stored.memory.arrayBuffer());
  const put = (key = keys[0]) => (store().clear(), done(store().put({ ...stored, memory: new Blob([bytes]) }, key)));
  const text = () => new TextDecoder("latin1").decode(bytes);
  return eval(code);
}"""
MARK = "Zzyzx"


def message(kind, name, request, page=""):
    return {"page": page, "kind": kind, "name": name, "request": request}


DOUBLING = message("calculator", "engine-doubling", {"inputs": {"times": "4"}})
FLEET = base64.b64encode("Ship;Side;BPV\nNiña;1;125\nHéron;2;130".encode("cp1252")).decode()
MESSAGES = [
    message("calculator", "tractors", {"inputs": {"energy": MARK}}, MARK),  # Python keeps a page's name
    DOUBLING,
    message("quiz", "quiz", {"fresh": 1}),
    message("ship", "ship-sheet", {"do": "example", "text": "raider"}),
    message("play", "companion", {"do": "fleet", "file": FLEET}),  # this needs more.zip
]


def expected(messages):
    return [json.loads(worker.answer(json.dumps(each)))["reply"] for each in messages]


def stored_keys(page):
    return wait_until(lambda: page.evaluate(WITH_STORE, "keys"), 30, "a snapshot")


def test_a_second_start_is_from_a_snapshot_that_holds_nothing_of_the_readers(static, page):
    url = static.url.replace("127.0.0.1", "club.test")  # not a secure context
    replies = expected(MESSAGES)
    assert ask_new_worker(page, url, MESSAGES) == {"restored": False, "replies": replies}
    stored_keys(page)
    assert page.evaluate(WITH_STORE, f"['Engine boxes', '{MARK}'].map((each) => text().includes(each))") == [
        True,
        False,
    ]
    assert ask_new_worker(page, url, MESSAGES) == {"restored": True, "replies": replies}


def test_a_game_that_is_asked_for_first_is_not_put_in_a_snapshot(static, page):
    ask_new_worker(page, static.url, [MESSAGES[-1], DOUBLING])
    page.wait_for_timeout(2000)
    assert page.evaluate(WITH_STORE, "keys") == []


@pytest.mark.parametrize(
    "spoil",
    ["bytes[text().indexOf('Engine boxes')] ^= 1, put()", "bytes.fill(0), (stored.sum = 0), put()"],
    ids=["one bit is wrong", "Pyodide refuses it"],
)
def test_a_damaged_snapshot_is_replaced(static, page, spoil):
    ask_new_worker(page, static.url, [DOUBLING])
    stored_keys(page)
    page.evaluate(WITH_STORE, spoil)
    damaged = page.evaluate(WITH_STORE, "stored.sum")
    assert ask_new_worker(page, static.url, [DOUBLING]) == {
        "restored": False,
        "replies": expected([DOUBLING]),
    }
    wait_until(lambda: page.evaluate(WITH_STORE, "stored?.sum") not in (None, damaged), 30, "a new snapshot")


def test_another_books_snapshot_is_replaced_and_a_clubs_calculators_follow_a_restore(
    exported, club_export, page, tmp_path
):
    (tmp_path / "ours").symlink_to(exported)
    (tmp_path / "theirs").symlink_to(club_export.folder)
    (tmp_path / "index.html").touch()
    own = [message("calculator", "gentle-doubling", {"inputs": {}}, "workbook")]  # this needs sympy.zip
    with static_host(tmp_path) as host:
        page.add_init_script("delete window.SharedWorker")
        double_four_times(visit(page, f"{host.url}/club/ours/engines"))
        ours = stored_keys(page)
        plain = ask_new_worker(page, f"{host.url}/club/theirs", own)
        assert not plain["restored"]
        assert "status" in plain["replies"][0]
        wait_until(lambda: stored_keys(page) != ours, 30, "the other book's snapshot")
        assert len(stored_keys(page)) == 1
        assert ask_new_worker(page, f"{host.url}/club/theirs", own) == plain | {"restored": True}
