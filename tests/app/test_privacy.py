"""A club publishes what its pages show and the code that its calculators need, and nothing else."""

import gzip
import io
import json
import re
import sys
import urllib.request
import zipfile
from urllib.parse import quote

import pytest
from hypothesis import given, strategies as st

from tests import club
from tests.app.light import Reader
from tests.support import ROOT, fetch, rulebook, wait_until
from widgets.app.export import dependencies
from widgets.app.kernels.inside import APOLOGY
from widgets.app.site import comments, folder, pages
from widgets.calculators import registry

SAID = re.compile(r"league\.ipynb: .*download.* cells 2, 4, 5\.")
MARKS = re.compile(
    rb"PRIVATE-[\w-]+|" + re.escape(str(ROOT).encode()) + b"|" + re.escape(sys.prefix.encode())
)


def unpacked(content):
    if content.startswith(b"\x1f\x8b"):
        return unpacked(gzip.decompress(content))
    if content.startswith(b"PK\x03\x04"):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return b"\n".join(name.encode() + unpacked(archive.read(name)) for name in archive.namelist())
    return content


def check(files):
    """Bytecode holds its strings as they are, so unpacking is enough."""
    opened = {name: unpacked(content) for name, content in files.items()}
    assert {name: found for name, content in opened.items() if (found := MARKS.findall(content))} == {}
    (pack,) = (content for name, content in opened.items() if name.endswith("book.pack"))
    assert b"fill(RATES)" in pack
    assert any(b"Shown without its code" in content for content in opened.values())


def test_an_export_holds_nothing_private_and_says_what_code_it_holds(club_export):
    check({str(path): path.read_bytes() for path in club_export.folder.rglob("*") if path.is_file()})
    assert SAID.search(club_export.said)
    (line,) = (line for line in club_export.said.splitlines() if "needs a real kernel" in line)
    assert re.match(r"data\.ipynb, cell 2: .*toll.*cell 1 .*ModuleNotFoundError.*pandas", line)
    assert "data.ipynb: " not in club_export.said


def test_the_server_gives_out_nothing_private_and_says_what_code_it_gives(club_export, club_server):
    wait_until(lambda: SAID.search(club_server.output()), 120, "the server to name the cells")
    names = [path.relative_to(club_export.folder).as_posix() for path in club_export.folder.rglob("*.*")]
    addresses = [
        name for name in names if name.startswith("static/") and (club_export.folder / name).is_file()
    ]
    addresses += ["", "league", "league.ipynb", "league?fee.ships=3", "data", "workbook", "our-gate-rule"]
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    check({name: opener.open(f"{club_server.url}/{quote(name, '/?=')}").read() for name in addresses})
    for name in "roster.csv", "book.toml", "_draft.ipynb", "voila/files/league.ipynb":
        status, body = fetch(f"{club_server.url}/{name}")
        assert (status, MARKS.findall(body.encode())) == (404, [])


def test_a_kernel_sends_nothing_private_even_when_a_cell_goes_wrong(club_server):
    reader, heard = Reader(club_server.url), []
    assert reader.start("league") == 200
    socket = reader.connect().channel.socket
    receive = socket.recv
    socket.recv = lambda **options: heard.append(receive(**options)) or heard[-1]
    states = reader.channel.states()
    assert "unshown" not in reader.panels
    assert "Boxed later" not in str(heard)
    for model, each in states.items():
        if each["model_name"] == "ButtonModel":
            reader.channel.send(
                "comm_msg", {"comm_id": model, "data": {"method": "custom", "content": {"event": "click"}}}
            )
    assert "our fault" in reader.ask("fee", inputs={"ships": "99"})["refusal"]  # a KeyError
    wait_until(lambda: "PRIVATE-error" in club_server.output(), 10, "the host to be told")
    assert "14 points" in reader.ask("fee", inputs={})["status"]
    reader.leave()
    everything = json.dumps(heard, default=str)
    assert [text for text in ("Boxed later", APOLOGY) if text not in everything] == []
    assert (MARKS.findall(everything.encode()), "RATES[" in everything) == ([], False)


CALLBACK = """
import ipywidgets
from widgets import calculator, rule

button, out = ipywidgets.Button(), ipywidgets.Output()
box = ipywidgets.VBox([button, out])

@button.on_click
def press(_):
    print("PRIVATE-printed")
    ipywidgets.VBox([ipywidgets.HTML("PRIVATE-made")])
    with out:
        print("Printed in an Output")
        display(ipywidgets.HTML("Made and displayed"))
    print("PRIVATE-printed-after")
    box.children += (ipywidgets.HBox([ipywidgets.HTML("Made and boxed")]), rule("cloak"), calculator("cloak"))
    button.description = "Done"

box
"""


@pytest.mark.slow
def test_a_reader_is_sent_only_what_a_callback_shows(tmp_path):
    with rulebook("--book", club.write(tmp_path / "mine.ipynb", CALLBACK)) as server:
        reader, heard = Reader(server.url), []
        assert reader.start("mine") == 200
        channel = reader.connect().channel
        (button,) = (model for model, each in channel.states().items() if each["model_name"] == "ButtonModel")
        channel.send(
            "comm_msg", {"comm_id": button, "data": {"method": "custom", "content": {"event": "click"}}}
        )
        while '"idle"' not in "".join(heard).partition('"Done"')[2]:
            heard.append(str(channel.socket.recv(timeout=60)))
        everything = "".join(heard)
        assert MARKS.findall(everything.encode()) == []
        shown = "Printed in an Output", "Made and displayed", "Made and boxed", '"_name": "cloak"'
        assert [text for text in shown if text not in everything] == []
        wait_until(lambda: "PRIVATE-printed-after" in server.output(), 10, "the host to get what was printed")


@pytest.mark.parametrize(
    "tag", ["remove-cell", "remove_cell", "Remove Cell", "RemoveCell", "Lab-only", "lab_only"]
)
def test_a_tag_in_any_spelling_leaves_a_cell_out(tmp_path, tag):
    cells = [club.tagged(tag, "md:# Hidden title"), club.tagged(tag, "ran = True\nprint('Hidden')")]
    club.write(tmp_path / "mine.ipynb", "ran = False", *cells, "print(ran)")
    notebook = folder.read(tmp_path).notebooks["mine"]
    shown = [part.html.striptags() for part in pages.read(notebook).sections[0].parts[1:] if part.html]
    assert (notebook.title, shown) == ("mine", ["False" if "only" in tag else "True"])


@pytest.mark.parametrize(
    ("source", "left"),
    [
        ("a <!-- x --> b <!-- y -->", "a  b "),
        ("<div>\n<!-- x\n\n# y `z` -->\n</div>", "<div>\n\n</div>"),
        ("a\n<!-- never closed\n\nx", "a\n"),
        ("a ` b\n\n<!-- x --> `", "a ` b\n\n `"),
        ("```\na\n```\n<!-- x -->\n```\nb\n```", "```\na\n```\n\n```\nb\n```"),
        ("Start with `<!--` and end with `-->`.", None),
        ("```html\n<!-- shown -->\n```", None),
        (r"\<!-- shown -->", None),
        ("<script>a = '<!-- b -->'</script>", None),
    ],
)
def test_comments_leave_markdown_unless_they_are_shown_as_code(source, left):
    assert comments.out_of_markdown(source) == (source if left is None else left)


START = "from widgets import Answer, Slider, define"
DEFINE = "@define('mine', 'Mine', n=Slider('N', 1, 1, 9))\ndef mine(n):\n    return Answer(str({}), [])"


def needs(source):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(registry, "OWN", {})
        return dependencies.by_calculator([(1, source)])[0]["mine"]


def published(source):
    return [code for _, _, code in needs(source)["statements"]]


@pytest.mark.parametrize(
    ("statements", "result"),
    [
        (["-x = 'key'", "x = 3", "-y = x + 1"], "x"),
        (["x = []", "y = x", "y.append(3)", "-print(x, 'key')", "-key = x.count(3)"], "x"),
        (["def setup():\n    global x\n    x = 3", "setup()"], "x"),
        (["-n = 'key'", "x = {}", "for n in range(3):\n    x[n] = n", "-n = 'key'"], "x"),
        (["k = 2", "x = sum((k * i for i in range(3)))", "-k = 'key'"], "x"),
        (["def rare():\n    return y", "y = 3", "-z = 4"], "rare() if n == 8 else 0"),
        (["y = 2", "class A:\n    x = y", "A.z = 3", "-key = A().x"], "A.x + A.z"),
        (["class A:\n\n    def f(self):\n        return y", "a = A()", "a.x = 1", "y = 2"], "a.f() + a.x"),
        (["from functools import cache", "y = 2", "@cache\ndef f(n):\n    return y", "-key = f(3)"], "f(n)"),
        (["x = []", "def f(given=x):\n    return given", "x.append(1)"], "f()"),
        (["import random", "-key = random.choice('key')", "random.seed(1)", "x = random.random()"], "x"),
        (["from random import Random", "dice = Random(1)", "dice.random()", "x = dice.random()"], "x"),
        (["import decimal", "decimal.DefaultContext.prec = 28"], "decimal.Decimal(1)"),
        (["x = 3", "-x = open('no such key').read()", "-import no_such_package"], "x"),
    ],
)
def test_a_calculator_gets_the_statements_that_it_needs_and_none_marked_with_a_dash(statements, result):
    every = [START, *statements, DEFINE.format(result), "-key = mine(1)"]
    source = "\n".join(each.removeprefix("-") for each in every)
    assert published(source) == [each for each in every if not each.startswith("-")]


@pytest.mark.parametrize(
    ("statements", "obstacle"),
    [
        ("x = 3\ny = open('no such file').read()", ""),
        ("y = open('no such file').read()\nx = len(y)", "cell 1 fails with FileNotFoundError"),
        ("import no_such_package\nx = no_such_package.x", "cell 1 fails with ModuleNotFoundError"),
        ("import random\ny = random.random()\nx = y", "cell 1 would roll its dice again"),
        ("import random\nrandom.seed(1)\nx = random.random()", ""),
        ("import random\ny = random.random()\nx = 3", ""),
    ],
)
def test_only_what_a_calculator_rests_on_can_keep_it_from_a_browser(statements, obstacle):
    found = needs("\n".join([START, statements, DEFINE.format("x")]))["obstacle"]
    assert re.split("[:,]", found)[0] == obstacle


STEPS = ["{} = [1]", "{} = {}", "{} = {} + [2]", "{}.append(len({}))", "{} += [len({})]", "key = len({})"]


@given(
    st.lists(st.tuples(st.sampled_from(STEPS), st.sampled_from("abc"), st.sampled_from("abc")), max_size=12)
)
def test_the_statements_published_give_what_the_whole_notebook_gives(steps):
    lines = [step.format(*names) for step, *names in steps]
    source = "\n".join([START, "a = []; b = []; c = []", *lines, DEFINE.format("a")])
    chosen, whole, part = "\n".join(published(source)), {}, {}
    for code, names in (source, whole), (chosen, part):
        exec(code.partition("@define")[0], names)
    assert (part["a"], "key" in chosen) == (whole["a"], False)
