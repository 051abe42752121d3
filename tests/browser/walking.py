"""A player who wanders about a game's page in two tabs, while Python checks each screen against the stored save."""

import json
import time
from collections import Counter
from dataclasses import dataclass, field
from random import Random

from playwright.sync_api import Page, expect

from tests.browser.driving import visit, wait_live
from tests.browser.playing import be_ready_to_tap

LOOK = """(wanted) => {
    const described = (place) => [
        place.textContent.replace(/\\s+/g, " ").trim(),
        [...place.querySelectorAll("button")].map((it) => [it.dataset.event, it.dataset.remedy, it.ariaDisabled]),
    ];
    const drawn = (innerHTML) => Object.assign(document.createElement("template"), { innerHTML }).content;
    const parts = Object.entries(wanted);
    const controls = [...document.querySelectorAll("[data-screen]:not([hidden]) [data-form] [type=text]")];
    return {
        screen: document.querySelector(".journal").dataset.showing,
        shown: parts.map(([name]) => described(document.querySelector(`[data-part="${name}"]`))),
        wanted: parts.map(([, html]) => described(drawn(html))),
        fields: controls.map((it) => [it.closest("[data-form]").dataset.form, it.name, it.value, it.defaultValue]),
    };
}"""


@dataclass
class Tab:
    page: Page
    own: dict = field(default_factory=dict)
    """By form, what has been typed in this tab."""


class Walk:
    """A subclass has a method for each of its `steps`, which gives False if it cannot be taken now."""

    panel, view_key, long_form, steps = None, "", "", ()

    def __init__(self, page, url, seed):
        self.url, self.dice, self.taken = url, Random(seed), []
        self.tabs = [Tab(visit(page, url))]
        self.typed_last = {}
        """By form, what was typed last in any tab. docs/formats.md says which a tab shows."""

    @property
    def page(self):
        return self.tabs[0].page

    def save_key(self, view):
        raise NotImplementedError

    def stored(self, page):
        view = json.loads(page.evaluate("(key) => sessionStorage.getItem(key)", self.view_key) or "{}")
        return view, page.evaluate("(key) => localStorage.getItem(key)", self.save_key(view))

    def position(self):
        return json.loads(self.stored(self.page)[1])["position"]

    def typed(self, tab):
        return self.typed_last | tab.own

    def forget(self, form):
        for forms in self.tabs[0].own, self.typed_last:
            forms.pop(form, None)

    def pick(self, selector):
        found = self.page.locator(selector).locator("visible=true").all()
        return found and self.dice.choice(found)

    def settle(self):
        """If the page asks whether to break a rule, or to drop what was undone, the player agrees."""
        idle = self.page.locator('[data-state=live][data-taps="0"]')
        agree = self.page.locator(':is([data-ask="insist"], [data-ask="drop"])[open] [value="yes"]')
        while True:
            expect(idle.or_(agree)).to_be_attached(timeout=90_000)
            if not agree.count():
                return
            agree.press("Enter")

    def tap(self, selector, times=1):
        """Gives how many events that added, or None if there is no such button."""
        if not (button := self.pick(selector)):
            return None
        before = self.position()
        button.evaluate("(button) => button.scrollIntoView({ block: 'center' })")
        be_ready_to_tap(self.page)
        button.click(click_count=times, delay=60 * (times - 1))
        self.settle()
        return self.position() - before

    # The steps that both pages have.

    def type(self):
        if not (control := self.pick("[data-form] [type=text]")):
            return False
        form, name = control.evaluate("(each) => [each.closest('[data-form]').dataset.form, each.name]")
        text = str(self.dice.randint(1, 12))
        control.fill(text)
        self.tabs[0].own[form] = self.typed_last[form] = self.typed(self.tabs[0]).get(form, {}) | {name: text}
        return True

    def change_tab(self):
        return self.tap('.tabs [aria-pressed="false"]') is not None

    def undo(self):
        added = self.tap("[data-do=undo]")
        assert added in (None, -1)
        return bool(added)

    def redo(self):
        added = self.tap("[data-do=redo]")
        assert added in (None, 1)
        return bool(added)

    def reload(self):
        self.page.reload()
        wait_live(self.page)
        return True

    def back(self):
        """From the long form, or else from a rule that it opens."""
        if not self.pick(self.long_form):
            if not (link := self.pick("[data-screen=game] a[data-rule]")):
                return False
            link.press("Enter")
            expect(self.page.locator("dialog.reading h2")).to_be_visible()
        self.page.go_back()
        expect(self.page.locator("dialog.reading")).to_be_hidden()
        expect(self.page.locator('.journal[data-showing="game"]')).to_be_visible()
        return True

    def other_tab(self):
        if len(self.tabs) == 1:
            self.tabs.append(Tab(visit(self.page.context.new_page(), self.url)))
        self.tabs.reverse()
        self.page.bring_to_front()
        return True

    # The walk.

    def differences(self, tab):
        (view, save), typed = self.stored(tab.page), self.typed(tab)
        is_editing = view.get("designing") or view.get("settingUp")
        reply = self.panel.answer({"do": "show", "save": save, "view": view, "typed": typed})
        seen = tab.page.evaluate(LOOK, {} if is_editing else reply["parts"])
        found = [
            (shown, wanted)
            for shown, wanted in zip(seen["shown"], seen["wanted"], strict=True)
            if shown != wanted
        ]
        if (seen["screen"] == "game") == bool(is_editing):
            found.append((seen["screen"], view))
        for form, name, value, drawn in seen["fields"]:
            if value != typed.get(form, {}).get(name, drawn):
                found.append((form, name, value, typed.get(form)))
        return found

    def check(self):
        self.settle()
        deadline = time.monotonic() + 20
        for tab in self.tabs:
            while (found := self.differences(tab)) and time.monotonic() < deadline:
                tab.page.wait_for_timeout(50)
            assert not found, self.taken

    def take(self, count):
        """Those taken least are the likeliest, so that a short walk has every kind, in many orders."""
        while len(self.taken) < count or set(self.taken) != set(self.steps):
            assert len(self.taken) < 3 * count, set(self.steps) - set(self.taken)
            so_far = Counter(self.taken)
            weights = [self.steps.count(step) / (1 + so_far[step]) for step in self.steps]
            (step,) = self.dice.choices(self.steps, weights)
            if getattr(self, step)():
                self.taken.append(step)
                self.check()
