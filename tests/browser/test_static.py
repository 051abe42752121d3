"""The static edition: the same answers with no server, and with no signal."""

import base64
import json
import shutil
import sys

from playwright.sync_api import expect

from rulekit import book, canisters, puzzles, ships
from tests.browser.asking import ask_new_worker
from tests.browser.driving import PAGES, double_four_times, panel, says, type_in, visit, wait_live
from tests.browser.playing import clock_shows, example, press, stored, upload
from tests.browser.solving import solve
from tests.rules.test_sheet import duel
from tests.support import ROOT, serving, static_host
from widgets import worker
from widgets.calculators import registry


def requests():
    """Each calculator's examples and edges under two sets of house rules, each rule's question, and whole games."""
    other_house = ",".join(f"{each.id}:{each.readings[-1].id}" for each in book.switches())
    for name, definition in registry.books().items():
        edges = [
            {key: each.write(value)}
            for key, each in definition.inputs.items()
            for value in (*each.samples()[-1:], "x")
        ]
        for house in "default", other_house:
            for inputs in [{}, *map(definition.texts, definition.examples.values()), *edges]:
                yield "calculator", name, {"inputs": inputs, "house": house}
    for seed, rule in enumerate(book.rules()):
        yield "quiz", "quiz", {"fresh": seed, "chapters": rule.chapter}
        yield "quiz", "quiz", {"fresh": 1, "ticket": {"rule": rule.id, "seed": seed}, "answer": "twenty two"}
    for path in sorted(ROOT.glob("tests/releases/1/game-?.json")):
        game = canisters.load(path.read_bytes())
        yield "play", "companion", {"do": "open", "file": base64.b64encode(path.read_bytes()).decode()}
        for position in range(0, len(game.events), 3):
            tab, then = ["ships", "map", "log", "score"][position % 4], game.at(position)
            action = "roll" if then.state.ready or then.state.awaiting_roll else "redo"
            yield "play", "companion", {"do": action, "save": canisters.save(then), "view": {"tab": tab}}
    for puzzle in puzzles.catalog():
        for orders in puzzle.solution, puzzle.trap, {}:
            sent = {"puzzle": puzzle.id, "written": json.dumps(puzzle.written), "orders": orders}
            yield "puzzles", "puzzles", sent
    flown = duel()
    for position in range(len(flown.events)):
        for action in "redo", "sheet", "show":
            yield (
                "ship",
                "ship-sheet",
                {
                    "do": action,
                    "save": ships.save(flown.at(position)),
                    "typed": {f"allocation-{turn}": {"speed": "31", "other": "25"} for turn in (1, 2)},
                },
            )
    for encoding in "utf-16", "cp1252":
        fleet = "Ship;Side;BPV\nNiña;1;125/100\nHéron;2;130".encode(encoding)
        yield "play", "companion", {"do": "fleet", "file": base64.b64encode(fleet).decode()}


def test_pyodide_gives_the_replies_that_cpython_gives(static, page):
    messages = [
        {"page": "", "kind": kind, "name": name, "request": request} for kind, name, request in requests()
    ]
    expected = [json.loads(worker.answer(json.dumps(each)))["reply"] for each in messages]
    assert "our fault" not in str(expected)
    replies = ask_new_worker(page, static.url, messages)["replies"]
    assert [sent for sent, ours, its in zip(messages, expected, replies, strict=True) if ours != its] == []


def is_saved(page):
    expect(page.locator("[data-offline-state]").last).to_contain_text("works with no signal", timeout=90_000)


def test_after_one_visit_it_works_with_the_host_switched_off(exported, new_reader):
    page = new_reader(phone=True)
    with serving(sys.executable, "-m", "http.server", "{port}", "-b", "127.0.0.1", "-d", exported) as host:
        is_saved(visit(page, host.url))
        session = page.context.new_cdp_session(page)
        problems = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert [each for each in problems if each["errorId"] != "in-incognito"] == []
    for name in PAGES[1:]:
        expect(visit(page, f"{host.url}/{name}.html").get_by_role("heading", level=1)).to_be_attached()
    double_four_times(visit(page, f"{host.url}/engines.html"))
    visit(page, f"{host.url}/practice.html?quiz.seed=1&quiz.chapters=tractors").locator(".asked input").fill(
        "999"
    )
    page.keyboard.press("Enter")
    expect(page.locator(".marked .wrong")).to_be_visible()

    solve(visit(page, f"{host.url}/puzzles.html#two-walls"), "two-walls")

    visit(page, f"{host.url}/play.html").get_by_text("Paste or upload").click()
    upload(page, "Upload a list", "Ship,Player,BPV\nNiña,1,15\nPike,2,15".encode("cp1252"))
    for button in (
        "Use these ships",
        "Start the game",
        "Pick up #1 (37 away)",
        "Analyze, 2 crews",
        "Skip to due",
        "7",
    ):
        press(page, button)
    press(page, "Next turn")
    expect(page.locator(".play .status:visible")).to_contain_text("First player wins, 1 to 0.")


def test_a_clubs_calculators_work_or_say_that_they_need_a_kernel(club_export, page):
    with static_host(club_export.folder) as host:
        type_in(panel(visit(page, f"{host.url}/club/league"), "fee"), "Ships", "13")
        says(panel(page, "fee"), "91 points")
        type_in(panel(visit(page, f"{host.url}/club/our-gate-rule"), "toll"), "Boxes", "7")
        says(panel(page, "toll"), "21 energy")
        gentle = panel(visit(page, f"{host.url}/club/workbook"), "gentle-doubling")
        type_in(gentle, "Doublings", "3")
        says(gentle, "41 energy")  # by SymPy, in the browser
        expect(page.get_by_text("needs a real Python kernel")).to_have_count(2)
        page.goto(f"{host.url}/club/data")
        expect(page.get_by_text("needs a real Python kernel")).to_be_visible()
        expect(page.locator(".sentence")).to_have_text("The toll is 20 energy.")


def test_a_new_export_replaces_the_old_whole_and_never_during_a_game(exported, club_export, page, tmp_path):
    folder, brand = shutil.copytree(exported, tmp_path / "site"), page.locator(".brand")
    with static_host(folder) as host:
        url = f"{host.url}/club"
        is_saved(example(page, url))
        game = stored(page)

        shutil.copy(club_export.folder / "offline.js", folder)  # a host that is halfway through the change
        page.evaluate("""async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            if (installing) await new Promise((resolve) => (installing.onstatechange = resolve));
        }""")
        assert page.evaluate("async () => (await caches.keys()).length") == 1

        shutil.rmtree(folder)
        shutil.copytree(club_export.folder, folder)
        for _ in range(2):
            expect(visit(page, f"{url}/play").get_by_text("A new edition")).to_be_visible(timeout=90_000)
            expect(brand).to_have_text("The 2X Rulebook")
        press(page, "Update now")
        expect(brand).to_have_text("Gate <Club>")
        clock_shows(page, 1, 1)
        assert (stored(page), page.evaluate("async () => (await caches.keys()).length")) == (game, 1)


def test_an_early_input_is_kept_and_a_plain_worker_will_do(static, page):
    page.add_init_script("delete window.SharedWorker")
    page.goto(f"{static.url}/engines")
    doubling = panel(page, "engine-doubling")
    type_in(doubling, "Engine boxes", "15")
    assert doubling.get_attribute("data-state") is None
    wait_live(page)
    says(doubling, "44 energy")


def test_a_page_recovers_when_the_browser_ends_its_worker(static, page):
    doubling = panel(visit(page, f"{static.url}/engines?engine-doubling.times=4"), "engine-doubling")
    session = page.context.browser.new_browser_cdp_session()
    own = page.context.new_cdp_session(page).send("Target.getTargetInfo")["targetInfo"]["browserContextId"]
    found = session.send("Target.getTargets", {"filter": [{"type": "shared_worker"}]})["targetInfos"]
    (target,) = (each["targetId"] for each in found if each["browserContextId"] == own)
    with page.expect_navigation():
        session.send("Target.closeTarget", {"targetId": target})
    wait_live(page)
    says(doubling, "45 energy")


def test_where_python_cannot_start_it_is_the_look_up_edition(exported, page, tmp_path):
    folder = shutil.copytree(exported, tmp_path / "site")
    next(folder.rglob("*.wasm")).write_bytes(b"not WebAssembly")
    with static_host(folder) as host:
        page.goto(f"{host.url}/club/engines?engine-doubling.times=4")
        expect(page.get_by_text("This is the look-up edition")).to_be_visible()
        expect(page.locator(".sentence").first).to_contain_text("45 energy")
        expect(page.locator("#python-failed")).to_contain_text("wasm", use_inner_text=True)


def test_a_host_need_not_know_the_type_of_webassembly(exported, page):
    with serving(
        sys.executable, ROOT / "tests/pages_host.py", exported, "/", "{port}", env={"PLAIN_TYPES": "1"}
    ) as host:
        wasm = next(exported.rglob("*.wasm")).relative_to(exported)
        assert page.request.get(f"{host.url}/{wasm}").headers["content-type"] == "application/octet-stream"
        double_four_times(visit(page, f"{host.url}/engines"))


CLEAR_ALL = "async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))"
CLEAR_ONE = "async () => (await caches.open((await caches.keys())[0])).delete('drones.html')"


def test_after_its_caches_are_cleared_it_says_so_and_saves_itself_again(exported, page, tmp_path):
    folder = shutil.copytree(exported, tmp_path / "site")
    with static_host(folder) as host:
        is_saved(visit(page, f"{host.url}/club/"))
        page.evaluate(CLEAR_ALL)
        (folder / "drones.html").rename(folder / "away")
        page.reload()
        expect(page.locator("[data-offline-state]").last).to_contain_text("could not be saved")
        (folder / "away").rename(folder / "drones.html")
        page.reload()
        is_saved(page)
        assert page.evaluate(CLEAR_ONE)
        page.reload()
        is_saved(page)
    expect(visit(page, f"{host.url}/club/drones").get_by_role("heading", level=1)).to_contain_text("Drones")


def test_an_iphone_is_told_to_add_the_icon_first(static, new_reader):
    page = new_reader(phone=True, user_agent="Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X)")
    state = visit(page, f"{static.url}/").locator("main [data-offline-state]")
    expect(state).to_contain_text("Saved in this browser only", timeout=90_000)
    expect(state).to_contain_text("Add to Home Screen first")
    page.add_init_script("navigator.standalone = true")
    page.reload()
    expect(state).to_have_text("✓ Saved on this device. The whole book works with no signal.")


def test_a_wrong_address_at_any_depth_leads_home(static, page):
    assert page.goto(f"{static.url}/no/such/page").status == 404
    home = page.get_by_role("link", name="home page")
    expect(home).to_have_attribute("href", f"{static.url}/")
