"""Readers on our own server: each has a kernel to itself, can do nothing else with it, and gives it back."""

import http.client
import json
import sys
import uuid

import pytest
from websockets.exceptions import InvalidStatus

from tests.app.light import Channel, Reader
from tests.support import ROOT, fetch, is_running, serving, wait_until


@pytest.fixture(scope="module")
def small_server():
    options = "--no-browser", "--port", "{port}", "--max-readers", "2"
    with serving(sys.executable, ROOT / "tests/app/census.py", *options) as running:
        yield running


@pytest.fixture(scope="module", autouse=True)
def vanished(served):
    """The kernel of a page that goes while the other tests run, so that the last need not wait so long."""
    others, reader = served.kernels(), Reader(served.url)
    assert reader.start("engines") == 200
    energy(reader.connect())
    model = f"{reader.url}/api/kernels/{reader.kernel}"
    wait_until(lambda: '"connections": 1' in fetch(model, headers=reader.headers)[1])
    (kernel,) = (each for each in served.kernels() if each not in others)
    reader.channel.socket.close()
    return kernel


@pytest.fixture
def arrive(small_server):
    readers = []

    def start(page="engines", same_as=None):
        readers.append(Reader(small_server.url, same_as))
        assert readers[-1].start(page) == 200
        return readers[-1].connect()

    yield start
    for reader in readers:
        reader.leave()
    wait_until(lambda: not small_server.kernels(), 10, "kernels to end")


def energy(reader, **inputs):
    return reader.ask("engine-doubling", inputs=inputs)["status"]


def test_readers_share_no_inputs(arrive):
    first, second = arrive(), arrive()
    assert "45 energy" in energy(first, times="4")
    assert not set(first.panels.values()) & set(second.panels.values())
    assert "32 energy" in energy(second)


def test_a_reader_cannot_run_code_or_make_widgets(arrive, tmp_path):
    reader, proof = arrive(), tmp_path / "ran"
    code = f"open({str(proof)!r}, 'w')"
    before = len(reader.channel.states())
    for channel in "shell", "control":
        reader.channel.send("execute_request", {"code": code, "silent": False}, channel)
        reader.channel.send(
            "debug_request", {"command": "evaluate", "arguments": {"expression": code}}, channel
        )
    output = {
        "_model_module": "@jupyter-widgets/output",
        "_model_module_version": "1.0.0",
        "_model_name": "OutputModel",
    }
    view = {
        "_view_module": "@jupyter-widgets/output",
        "_view_module_version": "1.0.0",
        "_view_name": "OutputView",
    }
    opening = {"comm_id": uuid.uuid4().hex, "target_name": "jupyter.widget", "data": {"state": output | view}}
    reader.channel.send("comm_open", opening, version="2.1.0")
    assert "not a number" in reader.ask("engine-doubling", inputs={"boxes": code})["refusal"]
    assert not proof.exists()
    assert len(reader.channel.states()) == before


def test_a_message_for_a_widget_that_is_not_open_yet_puts_nothing_in_the_hosts_terminal(arrive, small_server):
    reader, comm = arrive(), uuid.uuid4().hex
    reader.channel.send("comm_msg", {"comm_id": comm, "data": {"method": "request_states"}})
    assert reader.channel.states()  # by now the kernel has dealt with it
    assert comm not in small_server.output()


def test_a_reader_cannot_list_or_reach_anothers_kernel(arrive, small_server):
    owner, other = arrive(), Reader(small_server.url)
    other.kernel = owner.kernel
    assert (other.status(), other.leave(), other.start("engines")) == (404, 404, 409)
    for headers in other.headers, None:
        with pytest.raises(InvalidStatus, match="404"):
            Channel(small_server.url, owner.kernel, headers)
    with pytest.raises(InvalidStatus, match="403"):
        Channel(small_server.url, owner.kernel, owner.headers | {"Origin": "http://elsewhere.example"})
    for path in "api/kernels", "api/sessions", "api/contents", "voila/api/contents/", "voila/tree":
        status, body = fetch(f"{small_server.url}/{path}", headers=other.headers)
        assert (status, owner.kernel in body) == (404, False)
    assert "32 energy" in energy(owner)


def test_no_file_outside_the_book_is_served(small_server):
    small_server.log.with_name("secret.png").write_text("in the folder that the server runs in")
    for path in (
        "/secret.png",
        "/voila/files/secret.png",
        "/static/../secret.png",
        "/static/%2e%2e/log",
        "/workbook",
    ):
        connection = http.client.HTTPConnection("127.0.0.1", small_server.port)
        connection.request("GET", path)
        assert connection.getresponse().status == 404, path
        connection.close()
    assert [Reader(small_server.url).start(page) for page in ("../log", "reference")] == [409, 409]


def test_past_the_cap_a_reader_gets_text_and_a_later_turn(arrive, small_server):
    first, _, late = arrive(), arrive(), Reader(small_server.url)
    assert late.start("engines") == 429
    assert fetch(f"{small_server.url}/engines")[0] == 200
    first.leave()
    assert late.start("engines") == 200
    late.leave()


def test_a_hidden_tab_gives_way_to_a_reader_who_has_none(arrive, small_server):
    shown = arrive()
    hidden = arrive(same_as=shown)
    fetch(f"{small_server.url}/api/kernels/{hidden.kernel}?hidden=true", "POST", hidden.headers, b"")
    assert "32 energy" in energy(arrive())
    assert (shown.status(), hidden.status()) == (200, 404)


def test_visits_leave_nothing_behind(arrive, small_server):
    def visit():
        reader = arrive()
        assert "32 energy" in energy(reader)
        assert reader.leave() == 204
        reader.channel.socket.close()

    def held():
        return len(small_server.family()), small_server.process.num_fds()

    visit()
    before = held()
    for _ in range(10):
        visit()
    wait_until(
        lambda: all(now <= then for now, then in zip(held(), before, strict=True)), 10, "processes and files"
    )


@pytest.mark.parametrize("visit", ["whole", "never connected", "connected twice", "refused a socket"])
def test_no_object_outlives_its_visit(visit, small_server):
    reader = Reader(small_server.url)
    assert reader.start("engines") == 200
    for _ in range({"whole": 1, "connected twice": 2}.get(visit, 0)):
        assert "32 energy" in energy(reader.connect())
    if visit == "refused a socket":
        with pytest.raises(InvalidStatus, match="403"):
            Channel(reader.url, reader.kernel, reader.headers | {"Origin": "http://elsewhere.example"})

    def held():
        return json.loads(fetch(f"{small_server.url}/census")[1])

    assert held()["Visit"] >= 1
    reader.leave()
    wait_until(lambda: not held(), 15, "the visit's objects to go")


def test_a_page_that_vanishes_frees_its_kernel(vanished):
    wait_until(lambda: not is_running(vanished), 40, "the kernel to be culled")
