import nbformat
import pytest
from nbclient import NotebookClient

import widgets
from rulekit import book
from tests.support import BIN, ROOT
from tests.widgets.reading import words

WIDGET = "application/vnd.jupyter.widget-view+json"


@pytest.mark.parametrize("path", sorted(ROOT.glob("notebooks/*.ipynb")), ids=lambda path: path.stem)
def test_it_runs_in_an_ordinary_kernel(path, monkeypatch):
    monkeypatch.setenv("PATH", str(BIN), prepend=":")
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert not any(cell.outputs or cell.execution_count for cell in code), "commit notebooks without outputs"

    client = NotebookClient(notebook, timeout=120)
    client.widget_registry.clear()  # its stand-in for Output widgets can miss a reply until the timeout
    client.execute()
    outputs = [output for cell in code for output in cell.outputs]
    assert not [output for output in outputs if output.get("name") == "stderr"]
    shown = [output.get("data", {}) for output in outputs]
    assert any(WIDGET in data for data in shown) != (path.stem == "veterans")  # which is all text
    text = words(" ".join(data.get("text/html", "") for data in shown))
    for rule in (each for each in book.rules() if each.chapter == path.stem):
        facts = [*rule.statement.split(". "), rule.example, rule.tactics]
        assert [fact for fact in facts if fact not in text] == []


@pytest.mark.parametrize("rule", book.rules(), ids=lambda rule: rule.id)
def test_a_rule_alone_in_a_notebook_is_whole(rule):
    text = words(widgets.rule(rule.id).html)
    facts = rule.title, rule.statement, *rule.steps, rule.example, rule.base, rule.missing
    assert [fact for fact in facts if fact not in text] == []
