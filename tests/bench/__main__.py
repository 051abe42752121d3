"""The book beside the same calculator written plainly for three peers. Linux only, for PSS."""

import argparse
import contextlib
import shutil
import sys
import tempfile
from pathlib import Path

from rulekit import book
from tests.bench import crowd, further, game, measures, puzzling, rooming, sliding, static
from tests.support import BIN, ROOT, chromium, export, rulebook, serving, static_host

PEERS = Path(__file__).with_name("peers")
# Inputs other than the example's, so that the page must be made for this link.
ENGINES = "/engines?engine-doubling.times=3"
BOOK, VOILA = "The 2X Rulebook", "stock Voila"


@contextlib.contextmanager
def built_without_npm():
    with tempfile.TemporaryDirectory() as folder:
        for name in "widgets", "notebooks":
            shutil.copytree(ROOT / name, Path(folder, name), ignore=shutil.ignore_patterns("vendor"))
        with rulebook(env={"PYTHONPATH": folder}) as server:
            assert "full plotly.js" in server.output()
            yield server


def voila():
    """With no network, its requests to a CDN fail at once, which favors it."""
    options = "--no-browser", "--Voila.ip=127.0.0.1", "--port={port}"
    return serving(BIN / "voila", PEERS / "doubling.ipynb", *options, path="/voila/static/voila.js")


def streamlit():
    options = "--server.address=127.0.0.1", "--server.port={port}", "--server.headless=true"
    return serving(
        BIN / "streamlit",
        "run",
        PEERS / "doubling_streamlit.py",
        *options,
        "--browser.gatherUsageStats=false",
    )


def marimo():
    options = "--headless", "--no-token", "--host=127.0.0.1", "--port={port}"
    return serving(
        BIN / "marimo", "run", PEERS / "doubling_marimo.py", *options, env={"MARIMO_SKIP_UPDATE_CHECK": "1"}
    )


SERVERS = {
    BOOK: (rulebook, ENGINES),
    "the book, with the full plotly.js": (built_without_npm, ENGINES),
    "the book, without forking": (lambda: rulebook(env={"RULEBOOK_FORK": "0"}), ENGINES),
    VOILA: (voila, "/"),
    "Streamlit": (streamlit, "/"),
    "marimo": (marimo, "/"),
}


def one_page(browser, name, runs):
    start, path = SERVERS[name]
    with start() as server:
        measures.wait_until_quiet(server)
        idle = measures.memory(server)
        with measures.empty_cache(browser) as page:
            measures.load(page, server.url + path)
            repaints = measures.repaints(page) | {
                "jump": measures.jumps(page) if name in (BOOK, VOILA) else 0
            }
            before = measures.memory(server)
            with contextlib.ExitStack() as others:
                for _ in range(3):
                    measures.load(others.enter_context(measures.empty_cache(browser)), server.url + path)
                each_page = (measures.memory(server) - before) / 3
        return (
            measures.first_visits(browser, server, path, runs) | repaints | {"idle": idle, "page": each_page}
        )


def table(*rows):
    head, *body = ["| " + " | ".join(map(str, row)) + " |" for row in rows]
    print("\n".join(["", head, "|" + "---|" * len(rows[0]), *body]), flush=True)


def pages(browser, runs):
    results = {name: one_page(browser, name, runs) for name in SERVERS}
    columns = {
        "text": "text, ms",
        "answer": "a link's answer, ms",
        "live": "live, ms",
        "step": "repaint median, ms",
        "repaint": "repaint p95, ms",
        "kb": "first visit, kB",
        "websocket": "of it over the websocket, kB",
        "page": "each page, MB",
        "idle": "idle, MB",
    }
    table(
        ["", *columns.values()],
        *([name, *(f"{r[key]:,.0f}" for key in columns)] for name, r in results.items()),
    )
    ratios = {
        "text": "text",
        "answer": "a link's answer",
        "live": "live",
        "step": "repaint median",
        "repaint": "repaint p95",
        "page": "memory a page",
    }
    rows = (
        [name, *(f"{r[key] / results[BOOK][key]:.1f}" for key in ratios)]
        for name, r in results.items()
        if name != BOOK
    )
    table(["as a multiple of the book's", *ratios.values()], *rows)


def static_edition(browser, runs):
    """Beside the served book and stock Voila, in this same run."""
    served, stock = (one_page(browser, name, runs) for name in (BOOK, VOILA))
    with tempfile.TemporaryDirectory() as folder:
        export(folder)
        found = static.measure(browser, folder, runs)
    rows = [
        ("text readable, ms", found["text"], served["text"], stock["text"]),
        ("a link's answer, ms", found["answer"], served["answer"], stock["answer"]),
        ("live on a first visit, ms", found["live"], served["live"], stock["live"]),
        ("live in a further chapter, ms", found["further"], None, stock["live"]),
        ("a step to repaint, median, ms", found["step"], served["step"], stock["step"]),
        ("a jump to repaint, median, ms", found["jump"], served["jump"], stock["jump"]),
        ("a step to repaint, p95, ms", found["repaint"], served["repaint"], stock["repaint"]),
        ("download before the first answer, kB", found["kb"], served["kb"], stock["kb"]),
        ("longest pause of the page while Python starts, ms", found["pause"], None, None),
        ("live at 20 Mbit/s with the browser slowed fourfold, ms", found["slow"], None, None),
        ("the tab's memory, MB", found["memory"], None, None),
    ]
    table(
        ["", "static edition", "served book", VOILA, "Voila's as a multiple"],
        *(
            [
                name,
                *(f"{each:,.0f}" if each else "" for each in row),
                f"{row[2] / row[0]:.1f}" if row[2] else "",
            ]
            for name, *row in rows
        ),
    )


def further_chapter(browser, runs):
    with tempfile.TemporaryDirectory() as folder:
        export(folder)
        table(*further.rows(browser, folder, runs))


def chapters(browser, runs):
    with rulebook() as server:
        # With other house rules, every calculator that they affect waits for the kernel: the slowest case.
        paths = {chapter.id: f"/{chapter.id}?house=last-box:no" for chapter in book.chapters()}
        live = {
            name: measures.first_visits(browser, server, path, runs)["live"] for name, path in paths.items()
        }
        with measures.empty_cache(browser) as page:
            measures.load(page, server.url + ENGINES)
            sizes = {name: measures.load(page, server.url + path)["kb"] for name, path in paths.items()}
    rows = (
        [name, f"{live[name]:,.0f}", f"{live[name] / live['engines']:.2f}", f"{sizes[name]:.0f}"]
        for name in paths
    )
    table(["chapter", "live, ms", "against engines", "as a further chapter, kB"], *rows)


def classroom(browser, _runs):
    rows = []
    for name, reader in (BOOK, crowd.rulebook_reader), (VOILA, crowd.voila_reader):
        start, path = SERVERS[name]
        with start() as server:
            files = measures.first_visits(browser, server, path, 1)["files"]
            result = crowd.arrive(browser, server, path, reader, files)
        rows.append(
            [
                name,
                result["failed"],
                f"{result['last']:.1f}",
                f"{result['wait']:.1f}",
                f"{result['peak']:,.0f}",
            ]
        )
    table(["30 readers in 10 s", "failed", "last is live, s", "longest wait, s", "peak, MB"], *rows)


def turnover(_browser, _runs):
    with rulebook() as server:
        table(["visits so far", "processes", "MB"], *crowd.come_and_go(server))


def long_game(browser, _runs):
    with rulebook() as server:
        served = game.measure(server.url, browser)
    with tempfile.TemporaryDirectory() as folder:
        export(folder)
        with static_host(folder) as host:
            in_browser = game.measure(f"{host.url}/club", browser)
    table(
        ["ms", "served, median", "served, p95", "static, median", "static, p95"],
        *([name, *(f"{each:,.0f}" for each in served[name] + in_browser[name])] for name in served),
    )


def puzzles(browser, runs):
    """Beside a calculator's repaint in stock Voila, in this same run."""
    stock = one_page(browser, VOILA, 1)["step"]
    with rulebook() as server:
        rows = {"served book": puzzling.measure(server.url, browser, runs)}
    with tempfile.TemporaryDirectory() as folder:
        export(folder)
        with static_host(folder) as host:
            rows["static edition"] = puzzling.measure(f"{host.url}/club", browser, runs)
    table(
        [
            "Go to verdict, ms",
            "the first of a visit",
            "median",
            "p95",
            "slowest",
            f"Voila's repaint ({stock:.0f} ms) over the median",
        ],
        *([name, *(f"{each:,.0f}" for each in row), f"{stock / row[1]:.1f}"] for name, row in rows.items()),
    )


def slides(browser, _runs):
    """Beside opening a calculator's presenter view as a page of its own, in this same run."""
    with rulebook() as server:
        rows = {"served book": sliding.measure(server.url, browser)}
    with tempfile.TemporaryDirectory() as folder:
        export(folder)
        with static_host(folder) as host:
            rows["static edition"] = sliding.measure(f"{host.url}/club", browser)
    table(
        ["a change of slide, ms", "median", "slowest", "a page of its own", "that over the median"],
        *([name, *(f"{each:,.0f}" for each in row), f"{row[2] / row[0]:.0f}"] for name, row in rows.items()),
    )


def rooms(_browser, runs):
    """Beside a bare Tornado long poll that only counts, and one live page's memory, in this same run."""
    with rulebook() as server:
        ours = rooming.measure(server, runs)
        page = rooming.one_live_page(server)
    with rulebook(env={"RULEBOOK_FORK": "0"}) as server:
        unforked = rooming.measure(server, 1)["growth"]
    with serving(sys.executable, PEERS / "bare_room.py", "{port}") as server:
        bare = rooming.measure(server, runs)
    names = {
        "wrong": "questions with a guess lost or counted twice",
        "sent": "from the first guess sent to the last, ms",
        "count": "from the last guess to the teacher's full count, median, ms",
        "slowest count": "the same, slowest, ms",
        "slide": "from a move to the last phone's new slide, median, ms",
        "reveal": "from a reveal to the last phone's marking, median, ms",
        "growth": "the server's growth, MB",
    }
    table(
        [f"{rooming.PHONES} phones", BOOK, "bare Tornado", "as a multiple"],
        *(
            [
                name,
                f"{ours[key]:,.0f}",
                f"{bare[key]:,.0f}",
                f"{ours[key] / bare[key]:.1f}" if bare[key] else "",
            ]
            for key, name in names.items()
        ),
    )
    print(
        f"\nOne live page takes {page:.0f} MB, so the room takes as much as {ours['growth'] / page:.1f} pages."
    )
    print(f"Without forking, the server grows by {unforked:.0f} MB.")


PARTS = {
    part.__name__: part
    for part in (
        pages,
        static_edition,
        further_chapter,
        chapters,
        classroom,
        turnover,
        long_game,
        puzzles,
        slides,
        rooms,
    )
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--runs", type=int, default=3)
    given = parser.parse_args()
    with chromium() as launched:
        for chosen in given.only:
            PARTS[chosen](launched, given.runs)
