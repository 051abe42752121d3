"""One reader's tabs or flood cost only that reader, and the cap fits the machine."""

import contextlib
import re
import shlex
import time
import uuid

import pytest
from hypothesis import given, strategies as st
from websockets.exceptions import ConnectionClosed

from tests.app.light import Reader
from tests.support import BIN, serving, wait_until
from widgets.app.server import limits
from widgets.app.server.reader_slots import NoFreeSlot, Visit, kernel_to_evict


def arrive(server):
    reader = Reader(server.url)
    assert reader.start("engines") == 200
    return reader.connect()


def answers(reader):
    return "32 energy" in reader.ask("engine-doubling", inputs={})["status"]


@given(st.lists(st.integers(0, 12), max_size=120), st.integers(1, 26))
def test_no_reader_is_turned_away_while_another_has_two_pages(arrivals, slots):
    visits = {}
    for number, reader in enumerate(map(str, arrivals)):
        holders = {visit.reader for visit in visits.values()}
        try:
            visits.pop(kernel_to_evict(visits, reader, slots), None)
        except NoFreeSlot:
            assert len(holders) == slots
            assert reader not in holders
            continue
        visits[str(number)] = Visit(reader)
        held = [visit.reader for visit in visits.values()]
        assert holders < {*held, None}
        assert len(held) <= slots
        assert held.count(reader) <= 6


def test_an_only_page_gives_way_if_it_is_hidden_and_unused():
    visits = {"seen": Visit("a", used=-1e9), "fresh": Visit("b", hidden=True)}
    with pytest.raises(NoFreeSlot):
        kernel_to_evict(visits, "c", 2)
    visits["fresh"].used = time.monotonic() - 60
    assert kernel_to_evict(visits, "c", 2) == "fresh"


def oversized(reader):
    reader.tell("engine-doubling", inputs={"boxes": "1" * 7_000_000})


def rapid(reader):
    for _ in range(2000):
        reader.tell("engine-doubling", inputs={})


def unread(reader):
    state = {"method": "update", "state": {"_name": "x" * 3_000_000}, "buffer_paths": []}
    reader.channel.send("comm_msg", {"comm_id": reader.panels["engine-doubling"], "data": state})
    comm = uuid.uuid4().hex
    reader.channel.send("comm_open", {"comm_id": comm, "target_name": "jupyter.widget.control", "data": {}})
    for _ in range(90):
        reader.channel.send("comm_msg", {"comm_id": comm, "data": {"method": "request_states"}})
    wait_until(lambda: reader.status() == 404, 30, "the cut")  # sooner than a dead socket is noticed


@pytest.mark.parametrize("flood", [oversized, rapid, unread])
def test_a_flood_cuts_off_that_reader_alone(server, flood):
    flooder, other = arrive(server), arrive(server)
    with contextlib.suppress(ConnectionClosed, OSError):
        flood(flooder)
    with pytest.raises(ConnectionClosed):
        flooder.channel.until(lambda _: False)
    assert answers(other)
    for reader in flooder, other:
        reader.leave()


def test_the_cap_fits_a_hard_limit_on_open_files():
    command = shlex.join([str(BIN / "rulebook"), "--no-browser", "--max-readers", "30"])
    with serving("sh", "-c", f"ulimit -n 256; exec {command} --port {{port}}") as server:
        room = int(re.search(r"leaves room for (\d+) live pages, not 30", server.output())[1])
        assert 5 <= room <= 256 // 21
        readers = [arrive(server) for _ in range(room)]
        assert Reader(server.url).start("engines") == 429
        assert all(map(answers, readers))


def test_windows_has_room_for_what_512_sockets_allow(monkeypatch):
    monkeypatch.setattr("sys.platform", "win32")
    assert limits.pages_that_fit(5) == 5
    assert 12 <= limits.pages_that_fit(60) <= 512 // 21
