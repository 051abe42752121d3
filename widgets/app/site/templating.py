"""The Jinja environment of the site's own templates, which can also use those of the panels."""

from pathlib import Path

import jinja2
from markupsafe import Markup

from rulekit import engines, puzzles
from widgets.linking import linked
from widgets.pages.teaching.lessons import path_quiz_address, step_address, step_puzzle_address
from widgets.render import markup

HERE = Path(__file__).parent

templates = markup.templates.overlay(loader=jinja2.FileSystemLoader([HERE / "templates", *markup.FOLDERS]))
templates.globals = {
    **templates.globals,
    "hero_engine": engines.ladder(11),
    "step_address": step_address,
    "step_puzzle_address": step_puzzle_address,
    "path_quiz_address": path_quiz_address,
    "puzzles": puzzles,
    "early_script": Markup(linked(HERE / "static/early.js")),
}
