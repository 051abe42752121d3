"""A real JupyterHub on loopback, starting the book for two users by the same proxy entry as Binder."""

import shutil
import subprocess
from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.driving import double_four_times, panel, says, wait_live
from tests.support import BIN, fetch, free_port, serving, wait_until

SECOND = "zoë+2@club"
"""A name that the proxy escapes twice."""
CONFIG = """
c.JupyterHub.bind_url = "http://127.0.0.1:{port}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{hub}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{api}"
c.ConfigurableHTTPProxy.command = ["{proxy}"]
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = "{homes}/{{username}}"
c.Spawner.args = ["--allow-root"]
c.Spawner.http_timeout = 120
c.Spawner.default_url = "/rulebook/"
"""


def test_two_users_each_get_their_own_book(new_reader, tmp_path):
    assert shutil.which("npm"), "JupyterHub's proxy needs Node.js and npm"
    subprocess.run(["npm", "install", "--prefix", tmp_path, "configurable-http-proxy@5"], check=True)
    port, proxy = free_port(), tmp_path / "node_modules/.bin/configurable-http-proxy"
    config = tmp_path / "hub.py"
    config.write_text(CONFIG.format(port=port, hub=free_port(), api=free_port(), proxy=proxy, homes=tmp_path))
    with serving(
        BIN / "jupyterhub", "-f", config, port=port, path="/hub/login", env={"NO_PROXY": "127.0.0.1"}
    ) as hub:
        # The proxy answers, with an error page, before the hub behind it is up.
        wait_until(lambda: fetch(f"{hub.url}/hub/login")[0] == 200, what="the hub")
        url, pages = f"http://club.test:{hub.port}", {}
        for user in "first", SECOND:
            page = pages[user] = new_reader()
            page.goto(f"{url}/hub/login")
            page.get_by_label("Username").fill(user)
            page.get_by_role("button", name="Sign in").click(timeout=120_000)
            page.locator("#rail").get_by_role("link", name="Engines and power").click(timeout=180_000)
            expect(page).to_have_url(f"{url}/user/{quote(user, safe='@')}/rulebook/engines")
            wait_live(page)
        doubling = double_four_times(pages["first"])
        says(panel(pages[SECOND], "engine-doubling"), "32 energy")
        doubling.get_by_role("button", name="Copy link").click()
        expect(doubling.locator(".share")).to_contain_text("only for your own account")
        assert pages[SECOND].goto(f"{url}/user/first/rulebook/engines").status in (403, 404)
