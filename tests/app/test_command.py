import json
import re
import shlex
import signal
import socket
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from tests.app.light import Reader
from tests.support import BIN, fetch, serving, wait_until
from widgets.app import proxy
from widgets.app.command import main
from widgets.app.lab import copy_notebooks, publishing_command
from widgets.app.server import launch
from widgets.app.settings import NOTEBOOKS, Settings, command_line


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
            assert re.findall(r"\d+", capsys.readouterr().out) == [str(port), str(other.getsockname()[1])]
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


@pytest.fixture(scope="module")
def awkward_server(tmp_path_factory):
    """Under a path, beside a stranger's widgets.py, and with a low soft limit on open files."""
    folder = tmp_path_factory.mktemp("awkward")
    (folder / "widgets.py").write_text("raise SystemExit('a stranger was imported')")
    command = shlex.join([str(BIN / "rulebook"), "--no-browser", "--max-readers", "30", "--base-url", "/a/b"])
    with serving(
        "sh", "-c", f"ulimit -Sn 256; exec {command} --port {{port}}", path="/a/b/", cwd=folder
    ) as server:
        yield server


def test_addresses(awkward_server):
    url = f"{awkward_server.url}/a/b"
    for path in ("engines", "engines/", "Engines", "engines.ipynb", "voila/render/engines.ipynb"):
        assert "<h1>Engines and power</h1>" in fetch(f"{url}/{path}")[1]
    assert "<h1>The 2X Rulebook</h1>" in fetch(url)[1]
    status, html = fetch(f"{url}/no/such")
    assert (status, "<h1>No such page</h1>" in html) == (404, True)
    assert awkward_server.kernels() == []
    assert Reader(url).start("engines") == 200


def test_a_low_soft_limit_on_open_files_is_raised(awkward_server):
    assert awkward_server.process.rlimit(7)[0] >= 30 * 21  # RLIMIT_NOFILE, and a browser's descriptors
    assert "leaves room" not in awkward_server.output()


def test_the_launcher_has_its_icon():
    assert Path(proxy.entry()["launcher_entry"]["icon_path"]).read_text().startswith("<svg")


def test_a_printed_command_has_the_quotes_that_cmd_exe_takes(monkeypatch):
    monkeypatch.setattr("sys.platform", "win32")
    printed = command_line(r"C:\book\rulebook.exe", "--book", r"C:\My club", "R&D", "Zoë's")
    assert printed == r'''C:\book\rulebook.exe --book "C:\My club" "R&D" "Zoë's"'''


def test_the_commands_to_publish_work_with_nothing_on_the_path(tmp_path):
    """An empty folder is refused by name, which shows that the book was found and given the right one."""
    folder = tmp_path / "my club (1)"
    folder.mkdir()
    cells = json.loads((NOTEBOOKS / "workbook.ipynb").read_text("utf-8"))["cells"]
    (cell,) = ("".join(each["source"]) for each in cells if "--book" in "".join(each["source"]))
    from_workbook = subprocess.check_output([sys.executable, "-c", cell], cwd=folder, text=True).strip()
    for command in publishing_command(folder), from_workbook:
        done = subprocess.run(
            f"{command} export site", shell=True, cwd=tmp_path, env={"PATH": ""}, capture_output=True
        )
        assert f"{folder} holds no notebooks" in done.stderr.decode()


def test_the_address_to_hand_out(monkeypatch):
    monkeypatch.setattr(launch, "public_ips", lambda: ["laptop.example"])
    assert launch.addresses(Settings(host="0.0.0.0"), 80) == [
        "http://127.0.0.1:80/",
        "http://laptop.example:80/",
    ]
    assert launch.addresses(Settings(host="::1", base_url="/x/"), 80) == ["http://[::1]:80/x/"]
