import signal
import socket
import subprocess
import sys

import psutil
import pytest

from tests.app.light import Reader
from tests.support import BIN, fetch, free_port, rulebook, serving, wait_until
from widgets.app.command import main
from widgets.app.lab import copy_notebooks
from widgets.app.server import launch
from widgets.app.settings import Settings


@pytest.mark.parametrize("fork", ["1", "0"])
def test_it_opens_the_browser_and_ctrl_c_leaves_nothing(tmp_path, fork):
    opened = tmp_path / "opened"
    browser = f"{sys.executable} -c \"import sys; open('{opened}', 'w').write(sys.argv[1])\" %s"
    with serving(
        BIN / "rulebook", "--port", "{port}", env={"BROWSER": browser, "RULEBOOK_FORK": fork}
    ) as server:
        assert wait_until(lambda: opened.exists() and opened.read_text()) == f"{server.url}/"
        assert Reader(server.url).start("engines") == 200
        assert len(server.kernels()) == 1
        family = server.family()
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0
        wait_until(lambda: not any(p.is_running() and p.status() != psutil.STATUS_ZOMBIE for p in family), 10)
        assert server.output().splitlines()[-1] == "Stopped."
        assert "Traceback" not in server.output()


def test_a_taken_default_port_gives_way_but_a_chosen_one_does_not(monkeypatch, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(launch, "DEFAULT_PORT", port)
        with launch.take_port(Settings())[0] as other:
            assert (
                f"Port {port} is taken, so the book is on port {other.getsockname()[1]}"
                in capsys.readouterr().out
            )
        with pytest.raises(SystemExit, match=f"port {port}: Address already in use"):
            main(["--port", str(port)])


@pytest.mark.parametrize(
    "arguments",
    [
        ["--port", "99999"],
        ["--base-url", "a b"],
        ["--max-readers", "0"],
        ["--idle-minutes", "nan"],
        ["--public-url", "rules.example"],
    ],
)
def test_a_bad_option_is_named(arguments):
    run = subprocess.run([BIN / "rulebook", *arguments], capture_output=True, text=True, check=False)
    assert run.returncode == 2
    assert f"argument {arguments[0]}: '{arguments[1]}' is not" in run.stderr


def test_lab_keeps_a_readers_edits(tmp_path):
    assert copy_notebooks(tmp_path) == []
    (tmp_path / "engines.ipynb").write_text("mine")
    (tmp_path / "drones.ipynb").unlink()
    assert "engines.ipynb" in copy_notebooks(tmp_path)
    assert (tmp_path / "engines.ipynb").read_text() == "mine"
    assert (tmp_path / "drones.ipynb").exists()
    with pytest.raises(SystemExit, match="cannot put the notebooks"):
        main(["lab", str(tmp_path / "engines.ipynb")])


def test_addresses(tmp_path):
    (tmp_path / "widgets.py").write_text("raise SystemExit('a stranger was imported')")
    with rulebook("--base-url", "/a/b", path="/a/b/", port=free_port(), cwd=tmp_path) as server:
        for path in ("engines", "engines/", "Engines", "engines.ipynb", "voila/render/engines.ipynb"):
            assert "<h1>Engines and power</h1>" in fetch(f"{server.url}/a/b/{path}")[1]
        assert "<h1>The 2X Rulebook</h1>" in fetch(f"{server.url}/a/b")[1]
        status, html = fetch(f"{server.url}/a/b/no/such")
        assert (status, "<h1>No such page</h1>" in html) == (404, True)
        assert server.kernels() == []
        assert Reader(f"{server.url}/a/b").start("engines") == 200


def test_the_address_to_hand_out(monkeypatch):
    monkeypatch.setattr(launch, "public_ips", lambda: ["laptop.example"])
    assert launch.addresses(Settings(host="0.0.0.0"), 80) == [
        "http://127.0.0.1:80/",
        "http://laptop.example:80/",
    ]
    assert launch.addresses(Settings(host="::1", base_url="/x/"), 80) == ["http://[::1]:80/x/"]
