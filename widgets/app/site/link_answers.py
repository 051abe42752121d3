"""A link's own answers, for the first HTML of its page."""

import time
from collections.abc import Callable, Mapping

from markupsafe import Markup

from rulekit import HouseRules, RuleError
from widgets.app.site.calculators import ClubCalculator
from widgets.app.site.pages import Page
from widgets.pages.calculator.panel import CalculatorPanel

Renderer = Callable[[CalculatorPanel, HouseRules], Markup | None]
"""Works a calculator out for a link, or gives None to leave it to the kernel."""
ANSWERING_SECONDS = 0.25
"""After this long on one link, no more of its calculators are worked out. The reader's kernel does the rest."""


def by_slot(
    page: Page, link: Mapping[str, str], usual_house: HouseRules, render: Renderer
) -> dict[str, Markup | None]:
    """Each calculator that the link bears on. None for one that is left to the kernel.

    A club's own calculators are always left, since nothing limits how long they take.
    """
    try:
        house = HouseRules.parse(link["house"]) if "house" in link else usual_house
    except RuleError:
        return dict.fromkeys(slot.slot for slot in page.slots)
    named = {key.partition(".")[0] for key in link if "." in key}
    with_inputs, with_other_house = {}, {}
    for part in page.slots:
        if not isinstance(part.panel, CalculatorPanel | ClubCalculator):
            continue
        if part.panel.name in named:
            with_inputs[part.slot] = part.panel
        elif house != usual_house and part.panel.takes_house:
            with_other_house[part.slot] = part.panel

    answers: dict[str, Markup | None] = {}
    deadline = time.monotonic() + ANSWERING_SECONDS
    for slot, panel in (with_inputs | with_other_house).items():
        if isinstance(panel, CalculatorPanel) and time.monotonic() < deadline:
            answers[slot] = render(panel.for_link(link), house)
        else:
            answers[slot] = None
    return answers
