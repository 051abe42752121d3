"""Seeded random walks. After each step there is no script error, the screen is Python's, and nothing typed is lost.

Set RULEBOOK_WALKS to a number to take that many different walks on each page and edition.
"""

import os

import pytest

from tests.browser.driving import both_routes
from tests.browser.playing import press
from tests.browser.walking import Walk
from widgets.pages.play.panel import Companion
from widgets.pages.ship.panel import ShipSheet

SHARED = ("type", "type", "change_tab", "undo", "redo", "reload", "back", "other_tab", "edit", "double_tap")


class Flight(Walk):
    panel, view_key, long_form = ShipSheet(), "rulebook:ship-view", "[data-screen=design]"
    example, steps = "Example raider", (*SHARED, "go_on", "go_on", "take_an_offer")

    def save_key(self, view):
        return f"rulebook:ship:{view['ship']}"

    def shown(self):
        view, save = self.stored(self.page)
        return self.panel.answer({"do": "show", "save": save, "view": view})["facts"]

    def go_on(self):
        form = self.shown()["sheet"]["allocation"]
        added = self.tap('[data-key="onward"]')
        if added and form:
            self.forget(form)
        return added is not None

    def take_an_offer(self):
        """It asks for more than the ship has, and takes whatever is offered on the Damage tab."""
        if not (speed := self.pick('.allocation [name="speed"]')):
            return False
        form, typed = self.shown()["sheet"]["allocation"], self.typed(self.tabs[0])
        speed.fill("31")
        self.page.locator('[name="reinforcement"]').fill("20")
        self.tabs[0].own[form] = self.typed_last[form] = typed.get(form, {}) | {
            "speed": "31",
            "reinforcement": "20",
        }
        self.tap('[data-key="tab-damage"]')
        self.check()
        if offer := self.pick(".remedy"):
            self.tabs[0].own[form] = self.typed_last[form] = offer.evaluate(
                "(it) => JSON.parse(it.dataset.remedy)"
            )
            offer.press("Enter")
        return True

    def edit(self):
        """Opens the form, or saves it."""
        if not self.pick(self.long_form):
            return self.tap("[data-do=edit]") is not None
        form = self.page.locator(f"{self.long_form} form").get_attribute("data-form")
        self.tap("[data-do=build]")
        if not self.pick(self.long_form):
            self.forget(form)
        return True

    def double_tap(self):
        added = self.tap(".silhouette .tile[data-event]:not([data-repeats])", times=2)
        assert added in (None, 1)
        return bool(added)


class Match(Walk):
    panel, view_key, long_form = Companion(), "rulebook:view", "[data-screen=setup]"
    example, steps = "Try an example game", (*SHARED, "go_on", "go_on", "look", "send")

    def save_key(self, _view):
        return "rulebook:game"

    def go_on(self):
        return self.tap("[data-clock], .prompt [data-do=roll], .held [data-event]") is not None

    def look(self):
        return self.tap('[data-key^="more-"], [data-key^="locate-"], [data-key^="choose-"]') is not None

    def send(self):
        """A form that is refused keeps what was typed."""
        if not (form := self.pick("[data-screen=game] form.inline")):
            return False
        name, before = form.get_attribute("data-form"), self.position()
        form.locator("button").press("Enter")
        self.settle()
        if self.position() != before:
            self.forget(name)
        return True

    def edit(self):
        return self.tap("[data-do=new], [data-do=resume]") is not None

    def double_tap(self):
        added = self.tap('.next [data-key^="pick-up"]', times=2)
        assert added in (None, 1)
        return bool(added)


class JoinedMatch(Match):
    example = "Try one with ship sheets"
    steps = (*SHARED, "go_on", "change_ship", "change_ship", "lock_in", "lock_in", "use_the_sheet")

    def change_ship(self):
        return self.tap('.ship-bar [aria-pressed="false"]') is not None

    def lock_in(self):
        if not (button := self.pick("[data-do=commit]")):
            return False
        form = button.get_attribute("data-allocation")
        if self.tap(f'[data-allocation="{form}"]'):
            self.forget(form)
        return True

    def use_the_sheet(self):
        return self.tap(".ship-sheet button[data-event]") is not None


WALKS = pytest.mark.parametrize("seed", range(int(os.environ.get("RULEBOOK_WALKS", "1"))))


@WALKS
def test_a_walk_through_a_game_with_sheets(server, new_reader, seed):
    walk = JoinedMatch(new_reader(phone=True), f"{server.url}/play", seed)
    press(walk.page, walk.example)
    walk.check()
    walk.take(30)


@both_routes
@WALKS
@pytest.mark.parametrize(("kind", "name"), [(Flight, "ship"), (Match, "play")], ids=["ship", "play"])
def test_a_walk(server, new_reader, kind, name, seed):
    walk = kind(new_reader(phone=True), f"{server.url}/{name}{server.suffix}", f"{seed}{server.suffix}")
    press(walk.page, walk.example)
    walk.check()
    walk.take(45)
