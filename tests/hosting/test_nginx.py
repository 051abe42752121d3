import contextlib
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus

from tests.app.light import Reader
from tests.app.light_room import Phone, Teacher
from tests.browser.driving import double_four_times
from tests.support import ROOT, ensure_program, fetch, free_port, serving


@pytest.fixture
def nginx(served, tmp_path):
    program, port = ensure_program("nginx", "nginx-light"), free_port()
    assert program, "this test needs nginx"
    site = (ROOT / "deploy/nginx.conf").read_text()
    site = site.replace("listen 80", f"listen 127.0.0.1:{port}").replace(":8232", f":{served.port}")
    folders = "".join(
        f"{kind}_temp_path {tmp_path};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    config = tmp_path / "nginx.conf"
    config.write_text(
        f"daemon off; master_process off; pid {tmp_path}/pid; events {{}} "
        f"http {{ access_log off; {folders}\n{site} }}"
    )
    with serving(program, "-e", "stderr", "-c", config, port=port) as proxy:
        yield proxy


def test_the_published_configuration_carries_websockets(nginx, page):
    page.goto(f"http://club.test:{nginx.port}/engines")
    double_four_times(page)


def test_one_address_may_start_a_clubs_worth_of_pages_at_once(nginx):
    # The book refuses a kernel for this page, so none is started, but nginx counts each request.
    statuses = [Reader(nginx.url).start("reference") for _ in range(80)]
    assert (statuses[:40], 429 in statuses) == ([409] * 40, True)
    assert fetch(f"{nginx.url}/engines")[0] == 200


def test_past_forty_live_pages_an_address_runs_the_book_in_the_browser(nginx, page):
    readers = [Reader(nginx.url) for _ in range(41)]
    with contextlib.ExitStack() as stack:
        for reader in readers:
            stack.callback(reader.leave)
        for reader in readers[:40]:
            assert reader.start("engines") == 200
            reader.connect()
        assert readers[40].start("engines") == 200
        with pytest.raises(InvalidStatus, match="429"):
            readers[40].connect()
        page.goto(f"http://club.test:{nginx.port}/engines")
        double_four_times(page)
        expect(page.locator("html")).to_have_attribute("data-python", "browser")


def test_a_class_of_a_hundred_behind_one_address_can_wait_and_guess(nginx):
    teacher = Teacher(nginx.url).open()
    phones = [Phone(nginx.url, teacher.code) for _ in range(100)]
    for phone in phones:
        phone.guess("7")
    with ThreadPoolExecutor(len(phones)) as pool:
        polls = [pool.submit(phone.view, waits=True) for phone in phones]
        teacher.tally(answered=100)
        teacher.show(phase="spread")
        assert [poll.result()["phase"] for poll in polls] == ["spread"] * 100
    teacher.ask("close")
