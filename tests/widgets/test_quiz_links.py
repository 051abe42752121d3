"""“See it in the calculator” gives the question's own answer, whatever house rules its reader has."""

import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from bs4 import BeautifulSoup

from rulekit import HouseRules, practice
from rulekit.seeded import Dice
from tests.rules.figures import figures_in
from tests.rules.practice_oracles import HOUSES, KINDS
from widgets import quiz
from widgets.calculators import registry
from widgets.core import answering
from widgets.core.blocks import Answer
from widgets.pages.practice.quiz import feedback_html

# An answer is one of the figures that its calculator stresses. These stand among its other words.
UNSTRESSED = {
    "doubling_next_turn": "next turn with {} box",
    "reactor_energy": "{} energy in all",
    "rack_warhead": "{} warhead in all",
    "reloading": "refills in {} turns",
    "eccm_left": "have {} points to spare",
    "shroud": "{} ECM in all",
    "budget": "with {} to spare",
}
# What the calculator says for Yes, and for No.
VERDICTS = {
    "tractor_reach": ("The beam has strength", "No tractor reaches"),
    "transporter_reach": ("is in reach", "is out of reach"),
    "flagship_reach": ("chance to take control", "No contest at range"),
    "overload_at_a_cloak": ("may overload", "may not overload"),
    "overload_range": ("can overload", "cannot overload"),
    "overload_limit": ("can overload", "cannot overload"),
    "separation": ("disengage", "still in the game"),
    "nobody_left": ("which takes", "never"),
    **dict.fromkeys(["in_an_ao", "in_a_hold", "in_a_side_mount", "in_a_wing_mount"], ("Yes. ", "No. ")),
}


def links_in(feedback):
    return {
        a.text.partition(":")[0]: urlsplit(a["href"]) for a in BeautifulSoup(feedback, "html.parser")("a")
    }


def followed(link):
    """What the linked calculator says, from the link alone."""
    query, definition = (
        dict(parse_qsl(link.query, keep_blank_values=True)),
        registry.books()[link.fragment],
    )
    house = HouseRules.parse(query.pop("house"))
    inputs = {key.removeprefix(f"{definition.id}."): text for key, text in query.items()}
    assert (link.path, set(inputs)) == (f"{definition.page_id}.ipynb", set(definition.inputs))
    verdict = answering.verdict(definition, inputs, house)
    said = f"{verdict.sentence} {verdict.detail}" if isinstance(verdict, Answer) else str(verdict)
    return f" {said} "


def gives_the_answer(kind, question, said):
    answer = question.shown_answer
    stressed, said = " ".join(said.split("**")[1::2]), said.replace("**", "")
    if kind in VERDICTS:
        return [phrase in said for phrase in VERDICTS[kind]] == [answer == "Yes", answer == "No"]
    if kind == "flag_timer":
        shot, last = (
            tuple(map(int, re.findall(r"turn (\d+), impulse (\d+)", text)[place]))
            for text, place in [(question.prompt, -1), (said, 0)]
        )
        return (shot > last) == (answer == "Yes")
    if kind == "lock_ons":  # the whole salvo's chance comes last
        return said.rstrip().endswith(f" {answer}.")
    if kind in ("scoring", "half_points"):  # the winner's score comes first
        said = said.rpartition("With the nanofactory turns")[2]
        return (f" to {answer}. " if "second player wins" in said else f", {answer} ") in said
    if kind in UNSTRESSED:
        return f" {UNSTRESSED[kind].format(answer)}" in said
    return figures_in(answer)[0] in figures_in(stressed)


LINKED = [name for name, kind in KINDS.items() if kind(Dice(0), HouseRules()).calculator]


@pytest.mark.parametrize("kind", KINDS)
def test_the_calculator_gives_the_questions_own_answer(kind):
    for n, house in enumerate(HOUSES):
        for seed in range(6 * n, 6 * n + 6):
            question = KINDS[kind](Dice(seed), house)
            links = links_in(feedback_html(question, question.check(str(question.answer)), house))
            assert dict(parse_qsl(links["Read the rule"].query)) == {"house": str(house)}
            assert ("See it in the calculator" in links) == (kind in LINKED)
            if kind in LINKED:
                said = followed(links["See it in the calculator"])
                assert gives_the_answer(kind, question, said), (question, house, said)


def test_a_table_that_rounds_down():
    house = "tractor-rounding:down"
    prompt = "You put 5 energy into a Trac-H at range 2."
    seed = next(
        n
        for n in range(9999)
        if practice.question("tractors", n, HouseRules.parse(house)).prompt.startswith(prompt)
    )
    reply = quiz().reply(
        {"fresh": 1, "house": house, "ticket": {"rule": "tractors", "seed": seed}, "answer": "20/3"}
    )
    assert re.search(r"You did not round the strength.* The answer is: 6\.", reply["feedback"])
    assert "strength 6**" in followed(links_in(reply["feedback"])["See it in the calculator"])
