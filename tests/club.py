"""A club's folder of notebooks, for the tests of publishing."""

import base64
from types import SimpleNamespace

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tests.support import export, rulebook
from widgets.app.lab import copy_notebooks

PIXEL = base64.b64decode("R0lGODlhAQABAIAAAP///wAAACH5BAEAAAAALAAAAAABAAEAAAICRAEAOw==")
CLUB_RULE = """
from rulekit import book
from widgets import Answer, Slider, calculator, define

@define("toll", "The gate toll", boxes=Slider("Boxes", 4, 1, 20))
def toll(boxes):
    return Answer(f"The toll is **{3 * boxes} energy**.", [book.Footing.RULING])

calculator("toll")
"""
LEAGUE_FEE = """
@define("fee", "The league fee", ships=Slider("Ships", 2, 1, 20))
def fee(ships):
    # PRIVATE-inner-comment
    return Answer(f"The fee is **{RATES[ships]} points**.", [])

calculator("fee")
"""
LEAGUE_BUTTONS = """
import warnings
import ipywidgets

never = ipywidgets.HTML("PRIVATE-unshown-widget")
boxed, displayed, written = ipywidgets.HTML("Boxed later"), ipywidgets.HTML("Displayed later"), ipywidgets.Output()
show, fail, out = ipywidgets.Button(description="Show"), ipywidgets.Button(description="Fail"), ipywidgets.Output()
box = ipywidgets.VBox([show, fail, out])

@show.on_click
def reveal(_):
    with written:
        print("Written later")
    with out:
        display(displayed)
    box.children += (boxed, written)

@fail.on_click
def go_wrong(_):
    warnings.warn("PRIVATE-warning")
    with out:
        {}["PRIVATE-traceback"]
    raise ValueError("PRIVATE-error")

box
"""
DICE = """
import os, random
import ipywidgets

assert not os.path.exists("broken"), "PRIVATE-cause"
roll = random.randrange(10**9)
print("Printed", roll)
display(ipywidgets.Label(f"In a widget {roll}"))

@ipywidgets.interact(boxes=(1, 20), gate=["North", "South"])
def toll(boxes=4, gate="North"):
    print(gate, "takes", 3 * boxes)
"""
DICE_BUTTON = """
button = ipywidgets.Button(description="Pay")
button.on_click(lambda _: setattr(button, "description", button.description + "!"))
button
"""


def _cell(given):
    if not isinstance(given, str):
        return given
    return new_markdown_cell(given[3:]) if given.startswith("md:") else new_code_cell(given)


def write(path, *cells):
    """A cell that starts with `md:` is Markdown."""
    path.parent.mkdir(exist_ok=True)
    nbformat.write(new_notebook(cells=list(map(_cell, cells))), path)
    return path.parent


def furnish(folder):
    (folder / "gate map.gif").write_bytes(PIXEL)
    (folder / "book.toml").write_text(
        'title = "Gate <Club>"\npages = ["Our Gate Rule"]\n[house_rules]\nlast-box = false\n'
    )
    write(
        folder / "Our Gate Rule.ipynb",
        "md:# The stargate\n\nA wormgate costs $3b^2$ to open.\n\n![Its map](gate%20map.gif)",
        "md:## The toll\n\nPay first.",
        CLUB_RULE,
        "import sympy as sp\nprint('<printed>')\ndisplay(sp.sqrt(sp.Symbol('x')))\n%precision 2\n1 / 3",
        "import pandas as pd\npd.DataFrame({'Gate': ['North']})",
        "import plotly.express as px\npx.imshow([[1, 2], [3, 4]]).show()\n'quiet';",
    )
    return folder


def tagged(tag, cell):
    made = _cell(cell)
    made.metadata["tags"] = [tag]
    return made


def write_private(folder):
    """A page with a calculator and stock widgets, among things marked PRIVATE that no reader may be given."""
    stored = new_code_cell("1 + 1", metadata={"note": "PRIVATE-cell-metadata"})
    stored.outputs = [nbformat.v4.new_output("stream", text="PRIVATE-stored-output")]
    attached = new_markdown_cell("Words", attachments={"a.txt": {"text/plain": "PRIVATE-attachment"}})
    path = folder / "league.ipynb"
    write(
        path,
        "md:<!-- PRIVATE-first -->\n# League\nOur ladder. <!-- PRIVATE-summary\n\nPRIVATE-more $1 and $2 -->",
        "from widgets import Answer, Slider, calculator, define\nRATES = {}  # PRIVATE-comment\nX = 'PRIVATE-beside'",
        "ANSWER_KEY = ['PRIVATE-key', RATES.get(1)]\n# PRIVATE-note",
        "def fill(rates):\n    'PRIVATE-docstring'\n    rates.update({n: 7 * n for n in range(30)})\nfill(RATES)",
        LEAGUE_FEE,
        "@define('unshown', 'PRIVATE-calculator', n=Slider('N', 1, 1, 2))\ndef unshown(n):\n    return Answer('', [])\n"
        "spare = calculator('unshown')",
        "print(RATES[2], open('roster.csv').read()[:4])\nassert fee(2), 'PRIVATE-assertion'",
        LEAGUE_BUTTONS,
        *(tagged(tag, f"print('PRIVATE-{tag}')") for tag in ("remove-cell", "Lab-only", "remove-output")),
        tagged("remove_cell", "ipywidgets.HTML('PRIVATE-removed-widget')"),
        tagged("remove-input", "print('Shown without its code')  # PRIVATE-input"),
        tagged("remove-input", "md:PRIVATE-markdown"),
        "from IPython.display import HTML\nHTML('<b>Bold</b><!-- PRIVATE-output-comment -->')",
        nbformat.v4.new_raw_cell("PRIVATE-raw"),
        stored,
        attached,
    )
    notebook = nbformat.read(path, 4)
    notebook.metadata["authors"] = [{"name": "PRIVATE-notebook-metadata"}]
    nbformat.write(notebook, path)
    (folder / "roster.csv").write_text("Name\nPRIVATE-file")
    write(folder / "_draft.ipynb", "md:PRIVATE-draft")


@pytest.fixture(scope="session")
def club_folder(tmp_path_factory):
    """The book's notebooks with one chapter edited, the workbook, and some pages of the club's own."""
    folder = tmp_path_factory.mktemp("PRIVATE-folder")
    copy_notebooks(furnish(folder))
    chapter = folder / "engines.ipynb"
    chapter.write_text(chapter.read_text("utf-8").replace("boxes=11, times=2", "boxes=10, times=4"), "utf-8")
    workbook = folder / "workbook.ipynb"
    workbook.write_text(workbook.read_text("utf-8") + "\n", "utf-8")  # it is published once it is edited
    write(
        folder / "data.ipynb",
        "import pandas\nRATE = pandas.Series([5])[0]",
        CLUB_RULE.replace("3 *", "RATE *").replace(
            "    return", "    _ = 'PRIVATE-needs-a-kernel'\n    return"
        ),
    )
    write(folder / "dice.ipynb", DICE, DICE_BUTTON)
    write(
        folder / "boxed.ipynb",
        "from ipywidgets import VBox\nfrom widgets import calculator, rule",
        "VBox([rule('engine-doubling'), calculator('engine-doubling')])",
        "md:[The map](gate%20map.gif)",
    )
    write(
        folder / "late.ipynb",
        "import ipywidgets, plotly.graph_objects as go\nbar = ipywidgets.IntProgress()\ndisplay(bar)\nbar.close()",
        "chart = go.FigureWidget()\nchart",
        "shown = display('Old', display_id=True)\nprint('Working', end='')\nprint('\\rAll done')",
        "chart.add_bar(y=[3, 5])\nshown.update('New')",
        nbformat.v4.new_raw_cell("<em>Raw</em>", metadata={"raw_mimetype": "text/html"}),
    )
    write_private(folder)
    return folder


@pytest.fixture(scope="session")
def club_export(club_folder, tmp_path_factory):
    """Its `folder`, and what the command `said`."""
    folder = tmp_path_factory.mktemp("club") / "site"
    return SimpleNamespace(folder=folder, said=export(folder, "--book", club_folder))


@pytest.fixture(scope="session")
def club_server(club_folder):
    with rulebook("--book", club_folder) as server:
        yield server
