"""The book as others get it: built, installed outside the checkout, and served from there."""

import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.driving import double_four_times
from tests.support import BIN, ROOT, serving

pytestmark = pytest.mark.slow


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    """The tree as a clone would have it, with nothing fetched or built."""
    copy = tmp_path / "source"
    shutil.copytree(
        ROOT, copy, ignore=shutil.ignore_patterns(".*", "vendor", "__pycache__", "dist", "node_modules")
    )
    shutil.copy(ROOT / ".gitignore", copy)
    return copy


def install(target, tmp_path):
    """Into a new environment that borrows our dependencies, but not our checkout."""
    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    run(sys.executable, "-m", "pip", "--python", venv / "bin/python", "install", "--no-deps", target)
    (next(venv.glob("lib/*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    (venv / "share").symlink_to(BIN.parent / "share")
    assert str(venv) in run(
        venv / "bin/python", "-c", "import rulekit; print(rulekit.__file__)", cwd=tmp_path
    )
    return venv / "bin/rulebook"


@pytest.fixture(autouse=True)
def no_checkout_on_the_path(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)


def test_from_a_git_url(source, tmp_path, page):
    git = "git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.invalid"
    for command in ["init"], ["add", "."], ["commit", "-m", "Test"]:
        run(*git, *command)
    with serving(install(f"git+{source.as_uri()}", tmp_path), "--no-browser", "--port", "{port}") as server:
        page.goto(f"{server.url}/engines")
        double_four_times(page)
        assert ("full plotly.js" in server.output()) == (shutil.which("npm") is None)


def test_from_a_wheel_built_without_npm(source, tmp_path, page):
    run(
        sys.executable,
        "-m",
        "pip",
        "wheel",
        "--no-deps",
        "-w",
        tmp_path,
        source,
        env={**os.environ, "PATH": ""},
    )
    wheel = next(tmp_path.glob("*.whl"))
    assert not [name for name in zipfile.ZipFile(wheel).namelist() if "vendor" in name]
    with serving(install(wheel, tmp_path), "--no-browser", "--port", "{port}") as server:
        page.goto(f"{server.url}/engines")
        double_four_times(page)
        assert "full plotly.js" in server.output()
    assert "built without npm" in run(
        tmp_path / "venv/bin/rulebook", "export", tmp_path / "site", cwd=tmp_path
    )
    page.goto((tmp_path / "site/engines.html").as_uri())
    expect(page.get_by_text("This is the look-up edition")).to_be_visible()


def test_binder_would_install_the_book(source):
    dockerfile = run(BIN / "repo2docker", "--no-build", "--user-name=reader", "--user-id=1000", source)
    assert "py-2d3-2e11" in dockerfile  # its name for py-3.11
    assert 'pip install --no-cache-dir -r "binder/requirements.txt"' in dockerfile
    assert dockerfile.index("src/ ${REPO_DIR}") < dockerfile.index('-r "binder/requirements.txt"')
