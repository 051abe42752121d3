"""The same notebooks outside the app, and the app inside Jupyter, as on Binder."""

import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.driving import (
    chart_shows,
    double_four_times,
    panel,
    says,
    serious_findings,
    type_in,
    with_slow_widgets,
)
from tests.browser.solving import solve
from tests.support import BIN, ROOT, serving, wait_until


def run_all_cells(page):
    # Not the toolbar's indicator: it says idle before there is a kernel, when Run All would do nothing.
    expect(page.locator("#jp-main-statusbar")).to_contain_text("| Idle", timeout=90_000)
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator('.lm-Menu-item[data-command="runmenu:run-all"]').click()
    # Lab moves the focus as the run ends, which would swallow a key pressed before then.
    last_cell = page.locator(".jp-Notebook:visible .jp-CodeCell").last
    expect(last_cell.locator(".jp-InputPrompt")).to_have_text(re.compile(r"\[\d+\]"), timeout=90_000)
    expect(page.locator(".jp-Notebook:visible .jp-Cell").last).to_be_focused()


def test_jupyterlab(page, tmp_path):
    command = BIN / "rulebook", "lab", tmp_path, "--no-browser", "--port", "{port}"
    with serving(*command, path="/api", env={"JUPYTER_TOKEN": "test"}) as lab:
        page.set_viewport_size({"width": 1280, "height": 16000})  # Lab draws only the cells in view
        with_slow_widgets(page).goto(f"{lab.url}/lab/tree/engines.ipynb?token=test")
        run_all_cells(page)
        doubling = double_four_times(page)
        assert "engine-doubling" not in page.url
        assert serious_findings(page, ".rb") == []
        model = page.locator(".jp-CodeCell", has_text="def doubling_chart")
        gains = model.locator(".barlayer .trace").first.locator(".bartext")
        expect(gains).to_have_text(["11", "10", "8", "5"], timeout=30_000)
        model.locator(".noUi-handle").press("ArrowRight")
        expect(gains).to_have_text(["12", "11", "9", "6"], timeout=30_000)
        expect(page.locator(".gtitle", has_text="would peak at 31 energy (book: 45)")).to_be_visible()
        doubling.get_by_role("button", name="One too many").click()
        expect(doubling.get_by_role("link", name="Engine doubling")).to_have_attribute(
            "data-commandlinker-args", '{"path":"engines.ipynb"}'
        )
        page.locator(".notes summary").first.click()
        page.get_by_role("link", name="Your table can choose").first.click()
        expect(page.get_by_role("tab", name="reference.ipynb")).to_be_visible()

        page.goto(f"{lab.url}/lab/tree/puzzles.ipynb?reset")
        run_all_cells(page)
        solve(page, "run-for-it")
        page.get_by_role("link", name="Next puzzle").press("Enter")
        solve(page, "which-shield")
        assert "#" not in page.url

        page.goto(f"{lab.url}/lab/tree/workbook.ipynb?reset")
        run_all_cells(page)
        engine = panel(page, "engine-doubling")
        type_in(engine, "Engine boxes", "15")
        expect(page.locator(".widget-readout:visible").first).to_have_text("15")
        page.locator(".noUi-handle:visible").first.press("ArrowRight")
        says(engine, "47 energy")  # 16 + 16 + 15
        expect(page.locator(".gtitle", has_text="Our club’s doubling chart")).to_be_visible()
        own = panel(page, "gentle-doubling")
        type_in(own, "Doublings", "")
        page.keyboard.type("03")  # Lab must leave the focus here between keys
        says(own, "41 energy for 3 damage")  # 11 + 11 + 10 + 9
        chart_shows(page.locator("[data-panel=chart]"), 0, [11, 22, 32, 40, 45])


def test_plain_voila(browser):
    command = BIN / "voila", ROOT / "notebooks", "--no-browser", "--Voila.ip=127.0.0.1", "--port={port}"
    command += ("--TagRemovePreprocessor.remove_cell_tags=lab-only",)
    # Not the `page` fixture: Voila's own template links a CDN's icons, which our Chromium cannot resolve.
    with serving(*command) as voila, browser.new_page() as page:
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(f"{voila.url}/voila/render/engines.ipynb", timeout=90_000)
        double_four_times(page)
        expect(page.get_by_text("Build the chart yourself")).to_have_count(0)
        assert not errors


def test_the_binder_route(page):
    binder = {
        "JUPYTER_TOKEN": "test",
        "BINDER_LAUNCH_HOST": "https://binder.example/",
        "BINDER_REQUEST": "v2/gh/a/b/HEAD",
    }
    options = (
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        "--port={port}",
        "--ServerApp.base_url=/user/x/",
    )
    quiet = "--LabApp.news_url=", "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"
    with serving(
        BIN / "jupyter-lab",
        *options,
        *quiet,
        "--LabApp.extension_manager=readonly",
        path="/user/x/api",
        env=binder,
    ) as jupyter:
        page.goto(f"{jupyter.url}/user/x/rulebook/?token=test", timeout=120_000)
        page.locator("#rail").get_by_role("link", name="Engines and power").click()
        doubling = double_four_times(page)
        doubling.get_by_role("button", name="Copy link").click()
        link = urlsplit(doubling.get_by_label("Link to share").input_value())
        assert (link.netloc, link.path) == ("binder.example", "/v2/gh/a/b/HEAD")
        assert parse_qs(link.query)["urlpath"][0].startswith("rulebook/engines?engine-doubling.boxes=11&")

        # The socket's traffic, which includes its pings, does not keep the server from being culled. A reader does.
        def last_activity():
            return page.request.get(f"{jupyter.url}/user/x/api/status?token=test").json()["last_activity"]

        before = last_activity()
        type_in(doubling, "Doublings this turn", "3")
        says(doubling, "40 energy")
        assert last_activity() == before
        page.evaluate("const now = Date.now; Date.now = () => now() + 60_000; null")
        page.keyboard.press("Shift")
        wait_until(lambda: last_activity() > before, 10, "the page to report its use")

        page.goto(f"{jupyter.url}/user/x/lab")
        icon = page.request.get(f"{jupyter.url}/user/x/server-proxy/icon/rulebook")
        assert (icon.status, icon.text().startswith("<svg")) == (200, True)
        with page.expect_popup() as opened:
            page.locator(".jp-LauncherCard", has_text="2X Rulebook").click()
        expect(opened.value.get_by_role("heading", level=1)).to_have_text("The 2X Rulebook")
