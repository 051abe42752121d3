"""A club's folder of notebooks, for the tests of publishing."""

import base64

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

PIXEL = base64.b64decode("R0lGODlhAQABAIAAAP///wAAACH5BAEAAAAALAAAAAABAAEAAAICRAEAOw==")
CLUB_RULE = """
from rulekit import book
from widgets import Answer, Slider, calculator, define

@define("toll", "The gate toll", boxes=Slider("Boxes", 4, 1, 20))
def toll(boxes):
    return Answer(f"The toll is **{3 * boxes} energy**.", [book.Footing.RULING])

calculator("toll")
"""


def write(path, *cells):
    """A cell that starts with `md:` is Markdown."""
    made = [new_markdown_cell(each[3:]) if each.startswith("md:") else new_code_cell(each) for each in cells]
    path.parent.mkdir(exist_ok=True)
    nbformat.write(new_notebook(cells=made), path)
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
