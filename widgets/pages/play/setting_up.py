"""The set-up form, its running check, and the sheet to print."""

import re
from collections.abc import Mapping
from dataclasses import replace

from markupsafe import Markup

from rulekit import HouseRules, RuleError, book, canisters, ships
from rulekit.canisters import Setup
from rulekit.canisters.fleets import review
from rulekit.canisters.setup import total_bpv
from rulekit.canisters.ships import ENTRIES, MOST_SHIPS, from_design
from widgets.core import hexmap
from widgets.pages.journal.messages import Checked, DrawnForm, Listed
from widgets.pages.play.draft import Draft, design_in
from widgets.render.blocks import html
from widgets.render.markup import render


def form(draft: Draft, house: HouseRules, is_whole: bool = True) -> DrawnForm:
    labels = {field: entry.label for field, entry in ENTRIES.items()}
    # The page arrives with a form for the printed start, which must not show under a repair.
    repairs = [each for each in book.switch("first-player-start").others if each not in house.changes]
    form_html = render(
        "play_setup.form",
        draft,
        labels,
        canisters.starts(house),
        repairs,
        MOST_SHIPS,
        _from_sheet,
        ships.EXAMPLES,
    )
    return {**check(draft, house), "form": form_html, "draft": draft.form, "is_whole": is_whole}


def _from_sheet(row: Mapping[str, str]) -> dict[str, object]:
    """The entries that come from the ship's sheet, and so are not asked for. The check names a damaged sheet."""
    try:
        return from_design(design_in(row["design"])) if row["design"] else {}
    except RuleError:
        return {}


def check(draft: Draft, house: HouseRules) -> Checked:
    return {"check": _check(draft, house), "notes": {}}


def _check(draft: Draft, house: HouseRules) -> Markup:
    try:
        if len({ship.player for ship in draft.fleet()}) < 2:
            return render("play_setup.unfinished")
        setup = replace(draft, extra_options="yes").setup(house)  # the template asks for the tick
    except RuleError as refusal:
        return render("blocks.refusal", refusal)
    return render(
        "play_setup.checked",
        setup,
        total_bpv(setup.ships),
        draft,
        house_rules(house),
        _map(setup, "setup-grid"),
    )


def listed(
    draft: Draft, upload: bytes | str, house: HouseRules, ticks: Mapping[str, bool] | None = None
) -> Listed:
    if not all(re.fullmatch("[0-9]{1,6}", number) for number in ticks or {}):
        raise RuleError("Those ticks cannot be read. Reload the page.")
    found, offers = review(upload, {int(number): ticked for number, ticked in (ticks or {}).items()})
    new, total = draft.with_list(found), total_bpv(found.ships)
    players = [name.strip() for name in (new.first, new.second)]
    replaced = len([row for row in draft.ships if row["name"].strip() or row["bpv"].strip()])
    parts = {
        "list-sum": render("play_setup.list_sum", found, players, total, canisters.count(total)),
        "list-remarks": render("play_setup.list_remarks", found),
    }
    return {
        **form(new, house),
        "preview": render("play_setup.listed", offers, parts, replaced),
        "parts": parts,
    }


def sheet(setup: Setup) -> Markup:
    results = [(int(each), book.rule(each.id).under(setup.house)) for each in canisters.Result]
    return render(
        "play_setup.sheet",
        setup,
        total_bpv(setup.ships),
        canisters.starts(setup.house),
        house_rules(setup.house),
        _map(setup, "sheet-grid"),
        results,
    )


def house_rules(house: HouseRules) -> list[book.Reading]:
    """The reading in force of each switch that the companion obeys."""
    return [
        switch.in_force(house)
        for switch in book.switches()
        if switch.id in ("first-player-start", "lost-canisters", "gravity-wave-decay")
    ]


def _map(setup: Setup, grid: str) -> Markup:
    return html(
        hexmap.placement("Where everything starts", setup.placed, len(setup.hexes), setup.house, grid)
    )
