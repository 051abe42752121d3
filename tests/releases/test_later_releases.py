"""What each release after the first promised, as `record.py` wrote it down."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from rulekit import book, canisters, ships
from tests.releases import facts, record
from tests.support import ROOT
from widgets.core import definitions

pytestmark = pytest.mark.parametrize(
    "release", sorted(Path(__file__).parent.glob("[2-9]")), ids=lambda path: path.name
)


def recorded(release, name):
    return json.loads((release / f"{name}.json").read_text("utf-8"))


def test_a_promised_name_takes_what_it_took(release):
    for name, then in recorded(release, "names").items():
        found = facts.promised(name)
        assert then is None or facts.breaks(then, facts.arguments(found)) == [], name


def test_a_link_leads_where_it_led_and_gives_the_figures_that_it_gave(release):
    assert recorded(release, "rules").items() <= {each.id: each.chapter for each in book.rules()}.items()
    for name, then in recorded(release, "calculators").items():
        assert definitions.books()[name].page_id == then["page"]
        for inputs, house, figures in then["links"]:
            assert record.stressed(name, inputs, house) == figures, (name, inputs, house)


def test_a_worksheet_has_the_questions_that_it_had(release):
    for topic, sheets in recorded(release, "worksheets").items():
        assert [
            [house, edition, record.worksheet(topic, house, edition)] for house, edition, _ in sheets
        ] == sheets


def test_the_workbook_still_runs(release):
    program = "\n".join(
        [*recorded(release, "workbook").values(), "print(calculator('gentle-doubling').frame)"]
    )
    done = subprocess.run([sys.executable, "-X", "utf8", "-c", program], cwd=ROOT, capture_output=True)
    assert b"49 energy" in done.stdout, done.stderr.decode()  # 11 + 11 + 10 + 9 + 8


def test_saves_open_whole_and_stand_as_they_stood(release):
    types = set()
    for name, then in recorded(release, "ships").items():
        saved = json.loads(data := (release / name).read_bytes())
        types |= {event["type"] for event in saved["events"]}
        assert facts.as_released(record.standing(sheet := ships.load(data)), then) == then
        assert (
            facts.as_released(json.loads(ships.save(sheet)) | {"version": saved["version"]}, saved) == saved
        )
    assert len(types) >= 18
    game = canisters.load((release / "game.json").read_bytes())
    assert (game.setup.extra_options, game.setup.ships[0].options, game.state.score(1)) == (True, 40, 1)
