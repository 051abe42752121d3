"""What Python does for the scripts: it joins their modules, and declares their types. tests/scripts/ tests them."""

import subprocess

import pytest

from tests import declarations
from tests.support import ROOT
from widgets import linking

ENTRIES = ["jupyter/main.js", "app/site/static/main.js", "app/site/static/early.js", "pages/room/phone.js"]
MODULES = {
    "main.js": """// A comment.
/** @import { Thing } from "./types.js" */
import { count, twice as double } from "./lib/numbers.js";
import * as words from "./words.js";
const name = "main";
console.log(name, double(count), words.greeting(), new words.Box().size, Object.keys(words).sort().join());
""",
    "words.js": """import {
  count,
} from "./lib/numbers.js";
const name = "words";
/** Shown in full: */
export const text = `http://club.test /** not a comment */`;
export function greeting() { return `${name} ${count} ${text}`; }
export class Box { size = count; }
console.log(name);
""",
    "lib/numbers.js": """const name = "numbers";
export const count = 4;
/**
 * @param {number} n
 */
export const twice = (/** @type {number} */ n) => 2 * n;
export async function later() {}
console.log(name);
""",
}


def written(folder, modules):
    for name, source in (modules | {"package.json": '{"type": "module"}'}).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(source)
    return folder / "main.js"


def test_the_joined_script_does_what_node_does_with_the_modules(tmp_path):
    entry = written(tmp_path, MODULES)
    by_node = subprocess.check_output(["node", entry], text=True)
    joined = subprocess.check_output(["node"], input=linking.linked(entry), text=True)
    assert joined == by_node
    assert joined.splitlines()[:2] == ["numbers", "words"]


@pytest.mark.parametrize(
    "source",
    [
        "export let changing = 1;\n",
        "export default 1;\n",
        'import whole from "./other.js";\n',
        'import { main } from "./main.js";\nexport const main = 1;\n',
    ],
)
def test_what_it_would_join_wrongly_is_refused(tmp_path, source):
    with pytest.raises(ValueError, match=r"cannot be joined|cycle"):
        linking.linked(written(tmp_path, {"main.js": source, "other.js": ""}))


def test_every_script_of_the_page_is_reached_by_imports():
    widgets = ROOT / "widgets"
    folders = ["static/scripts", "static/transports", "pages", "app/site"]
    every = {path.resolve() for folder in folders for path in (widgets / folder).rglob("*.js")}
    assert every <= {path for entry in ENTRIES for path in linking.modules(widgets / entry)}


def test_the_scripts_have_the_types_that_python_declares():
    assert declarations.FILE.read_text("utf-8") == declarations.declarations(), (
        "Run python -m tests.declarations"
    )
