"""The form in which a ship is entered, and its running check."""

from markupsafe import Markup, escape

from rulekit import RuleError, engines, options, ships, systems, tractors
from rulekit.book.loading import look_up
from rulekit.ships import Design, Sheet, costs, equipment, particulars
from rulekit.ships.design import USUAL_BOXES
from rulekit.ships.parts import MOST_OF_A_KIND
from widgets.core.messages import Progress
from widgets.pages.journal import forms
from widgets.pages.journal.messages import Act, Checked, DrawnForm
from widgets.pages.ship import drafts
from widgets.render.markup import render

MOST_ROWS = 2 * MOST_OF_A_KIND
"""Of one kind. Options are both mounts and spares."""
NEW = "Copy the figures from your ship’s diagram. These are enough for a first turn."
_FROM_NOW = "What you change here holds from now on, and earlier turns stand as you played them."
IN_PLAY = (
    f"{_FROM_NOW} To correct the ship from the start, first undo to the beginning of the log. "
    "You can redo your turns afterward."
)
IN_A_GAME = (
    f"{_FROM_NOW} The ship that you saved does not change. "
    "Its name, size class, race and BPV stay as they were set up."
)
RULES = {
    "costs": costs,
    "details": drafts.DETAILS,
    "engines": engines,
    "equipment": equipment,
    "options": options,
    "systems": systems,
    "tractors": tractors,
    "usual_boxes": USUAL_BOXES,
}
"""What the template may ask."""
FOLDS = {
    "power": ("Reactors", "Movement"),
    "weapons": ("Phasers", "Heavy weapons", "Drone racks"),
    "systems": ("Tractors", "Transporter uses", "Repair boxes", "Crew and sensors", "Cloak"),
    "boxes": ("Other boxes", "Counters"),
    "options": ("Option mounts", "Spare systems"),
    "rest": ("BPV", "Repair costs", "Its own costs"),
}
"""The lines of `particulars.built` that each fold's heading shows."""


def model(request: Act, progress: Progress | None) -> tuple[Design, str]:
    """The saved ship that was sent, whole again, or else the example that was named. With any news of it."""
    if request.save:
        return ships.load(request.save, progress).as_new()
    return look_up(ships.EXAMPLES, request.text or "", "example ship"), ""


def form(draft: forms.Fields, lead: str = NEW, news: str = "") -> DrawnForm:
    rows = {kind: drafts.rows(draft, kind)[:MOST_ROWS] for kind in drafts.ROWS}
    is_whole = all(len(drafts.rows(draft, kind)) == len(its) for kind, its in rows.items())
    for kind, its in rows.items():
        draft = forms.with_rows(draft, kind, its)
    checked = check(draft)
    html = render("ship_design.form", RULES, draft, rows, checked["notes"], lead, news)
    return {**checked, "form": html, "draft": draft, "is_whole": is_whole}


def check(draft: forms.Fields) -> Checked:
    try:
        sheet = Sheet.start(drafts.design(draft))
    except RuleError as refusal:
        return {
            "check": render("blocks.refusal", refusal),
            "notes": dict.fromkeys(map(_part, FOLDS), Markup()),
        }
    design, lines = sheet.design, particulars.built(sheet.design)
    cautions = [*design.cautions, *equipment.cautions(design)]
    notes = {}
    for fold, names in FOLDS.items():
        summary = " ".join(f"{name}: {lines[name]}." for name in names if name in lines)
        notes[_part(fold)] = escape(summary or "None.")
    return {"check": render("ship_design.checked", design, sheet.allocate(), cautions), "notes": notes}


def _part(fold: str) -> str:
    return f"holds-{fold}"
