"""A ship under random play, through the requests that its page sends."""

from dataclasses import replace

from hypothesis import settings, strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from rulekit import HouseRules, RuleError, ships
from rulekit.ships import EXAMPLES, Sheet, events as e
from widgets.pages.ship import drafts
from widgets.ship import ship_sheet

RAIDER, CRUISER, CORSAIR = EXAMPLES.values()
SMALL = st.integers(1, 4)
ENTRIES = st.fixed_dictionaries(
    {"speed": st.integers(0, 31), "ecm": st.integers(0, 18), "reinforcement": st.integers(0, 25)},
    optional={
        "shields": st.sampled_from(["minimum", "off"]),
        "hets": SMALL,
        "phasers": SMALL,
        "recharge": SMALL,
        "heavy": st.just([4]),
    },
)
EVENTS = st.one_of(
    st.builds(e.Hit, st.integers(1, 6), st.integers(1, 60)),
    *(
        st.builds(kind, st.sampled_from([*RAIDER.groups, *CORSAIR.groups]), SMALL)
        for kind in (e.Damage, e.Repair, e.StartRepair)
    ),
    st.builds(e.RepairShield, SMALL),
    st.builds(e.FirePhaser, st.sampled_from(["Phaser-1", "Phaser-2"]), SMALL),
    st.builds(e.FireHeavy, SMALL),
    st.builds(e.Launch, SMALL, st.sampled_from(["XI", "XII", "XIII"])),
    st.builds(e.Reserve, st.sampled_from(list(e.RESERVE_USES)), SMALL, st.integers(0, 1)),
    st.builds(e.Swap, SMALL, SMALL),
    st.builds(e.Adjust, SMALL, SMALL, st.booleans()),
    st.builds(e.Cloak, st.booleans()),
    st.builds(e.StartRepair, st.sampled_from(["shield", "warp-1"]), SMALL, SMALL),
    st.just(e.EndTurn()),
)
EDITS = st.sampled_from(
    [
        {"name": "Kite"},
        {"shields": "41"},
        {"warp": "16, 9"},
        {"batteries": "7, 6, 4"},
        {"heavy.0.name": "Left"},
        {"fire_control": "2"},
        {"sensor": "7"},
    ]
)


class RandomPlay(RuleBasedStateMachine):
    @initialize(design=st.sampled_from(list(EXAMPLES.values())), switch=st.booleans())
    def start(self, design, switch):
        self.sheet = Sheet.start(design, HouseRules(reactor_warp=switch, last_box=switch))
        self.panel, self.edits = ship_sheet(), {}
        """By position in the log: what the player typed into the design there."""

    def send(self, action, **request):
        """The reply, and the sheet that it holds."""
        save, house = ships.save(self.sheet), str(self.sheet.house)
        reply = self.panel.reply({"do": action, "save": save, "house": house, **request})
        return reply, "save" in reply and ships.load(reply["save"])

    def forget_undone_edits(self):
        self.edits = {place: edit for place, edit in self.edits.items() if place < self.sheet.position}

    def take(self, event):
        before, after = self.sheet, self.sheet.play(event)
        self.forget_undone_edits()
        self.sheet = after
        assert (self.sheet.undo().state, self.sheet.undo().redo()) == (before.state, self.sheet)
        return before.state, self.sheet.state

    @rule(entries=ENTRIES, pick=st.integers(0, 3))
    def allocate(self, entries, pick):
        if self.sheet.state.form:
            self.take(e.EndTurn())
        form = self.sheet.allocate(**entries)
        paid = [self.sheet.allocate(**vars(each.allocation)) for each in self.sheet.remedies(form)]
        assert [each.problems for each in paid] == [()] * len(paid)
        form = paid[pick % len(paid)] if paid else form
        if form.problems:
            return
        before, after = self.take(e.Allocate(form.allocation))
        given = form.allocation
        made = sum(burn.energy for burn in form.burns) + before.reactor_power.energy + given.overburn
        assert made + before.battery - (after.battery - given.recharge) == form.spent + form.spare
        assert form.spare >= 0
        assert len(after.lost - before.lost) == sum(burn.damage for burn in form.burns) + given.overburn

    @rule(events=st.lists(EVENTS, max_size=5))
    def act(self, events):
        for event in events:
            try:
                before, after = self.take(event)
            except RuleError as refusal:
                assert str(refusal).endswith(".")
                continue
            assert self.sheet.play(e.Refit(after.fitted)).state.lost == after.lost
            if isinstance(event, e.Hit):
                strength = [
                    each.general + sum(each.specific) + sum(each.shields) - each.internals
                    for each in (before, after)
                ]
                assert strength[0] - strength[1] == event.damage

    @rule(design=st.sampled_from(list(EXAMPLES.values())))
    def any_refit_can_be_saved(self, design):
        refitted = self.sheet.play(e.Refit(design))
        assert ships.load(ships.save(refitted)).state == refitted.state
        assert len(refitted.state.lost) <= len(self.sheet.state.lost)

    @rule(data=st.data())
    def go_to_a_position_in_the_log(self, data):
        position = data.draw(st.integers(0, len(self.sheet.events)))
        before, (_, self.sheet) = self.sheet, self.send("go", position=position)
        assert (self.sheet.position, self.sheet.events, self.sheet.states) == (
            position,
            before.events,
            before.states,
        )

    @rule(edit=EDITS)
    def edit(self, edit):
        before, form = self.sheet, drafts.of_design(self.sheet.state.fitted)
        reply, after = self.send("build", draft=form | edit)
        if not after:
            assert (before.position, "do not fit this ship" in reply["refusal"]) == (0, True)
        elif not before.position:
            assert [each.type for each in after.events] == [each.type for each in before.events]
            assert after.design == drafts.design(form | edit)
            self.sheet = after
        elif after != before:
            assert after.states[:-1] == before.states[: before.position + 1]
            assert reply.get("drops", 0) == (before.undone if before.undone > 3 else 0)
            if not edit.keys() & {"warp", "batteries"}:  # which may change the number of boxes
                kept = ("lost", "heavy", "charges", "racks", "mounts", "deck_crews")
                assert [
                    name for name in kept if getattr(after.state, name) != getattr(before.state, name)
                ] == []
            self.forget_undone_edits()
            self.sheet, self.edits[before.position] = after, edit

    @rule(keeps_edits=st.booleans())
    def new_game(self, keeps_edits):
        self.forget_undone_edits()
        form = drafts.of_design(self.sheet.design)
        for edit in self.edits.values() if keeps_edits else ():
            form |= edit
        design = replace(drafts.design(form), repair_costs=self.sheet.state.repair_costs)
        _, self.sheet = self.send("again", text="edited" if keeps_edits else "")
        assert self.sheet == Sheet.start(design, self.sheet.house)
        self.edits = {}

    @invariant()
    def boxes_and_charges_are_conserved(self):
        state, design = self.sheet.state, self.sheet.state.design
        own = [(name, box) for name in design.groups for box in state.own(name)]
        assert sum(state.works(*box) for box in own) + len(state.lost) == len(own)
        assert 0 <= state.battery <= state.battery_size and 0 <= state.capacitor <= state.capacitor_size
        assert state.fitted.allowance_spent == self.sheet.design.allowance_spent
        assert all(0 <= up <= left for up, left in zip(state.active, state.shields, strict=True))
        assert all(
            len(rack.drones) <= len(built.load) for rack, built in zip(state.racks, design.racks, strict=True)
        )

    def teardown(self):
        if hasattr(self, "sheet"):
            loaded = ships.load(ships.save(self.sheet))
            assert (loaded, loaded.states) == (self.sheet, self.sheet.states)


TestRandomPlay = RandomPlay.TestCase
TestRandomPlay.settings = settings(max_examples=50, stateful_step_count=25)
