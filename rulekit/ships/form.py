"""An allocation added up for one ship: what it has, what it spends, and what is wrong."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import TypeVar

from rulekit import defenses, engines, movement, weapons
from rulekit.errors import RuleError
from rulekit.numerals import Number, count, listed, show
from rulekit.ships import batteries, equipment
from rulekit.ships.allocation import ENERGIES, HOLD, Allocation
from rulekit.ships.costs import RULE
from rulekit.ships.state import NONE_EACH, State

Entry = TypeVar("Entry")


@dataclass(frozen=True)
class Problem:
    """What is wrong with a form, and the id of the rule that says so."""

    rule: str
    text: str


@dataclass(frozen=True)
class Form:
    """An allocation, added up. It has `allocation`, `supply`, `spent`, `spare`, `sources`, `uses` and `problems`.

    `sources` is the supply by kind of energy, and `uses` is the spending by line of the form. It can be locked in
    only if it has no `problems`.
    """

    allocation: Allocation
    sources: Mapping[str, Number]
    """The supply, by kind of energy."""
    uses: Mapping[str, Number]
    warp_supply: Number
    warp_needed: Number
    warp_short: Number
    burns: tuple[engines.Burn, ...]
    """For each warp engine, and then the impulse engine."""
    impulse_hex: bool
    """Whether impulse power buys one hex. It does so unasked when warp energy is short."""
    problems: tuple[Problem, ...]
    impossible: Problem | None = field(repr=False)
    """One of the problems that leaves the form with no sums, such as drawing more than the batteries hold."""
    after: State = field(repr=False, compare=False)
    """The ship as it would be with this locked in."""

    @property
    def supply(self) -> Number:
        return sum(self.sources.values())

    @property
    def spent(self) -> Number:
        return sum(self.uses.values())

    @property
    def spare(self) -> Number:
        return self.supply - self.spent

    @property
    def is_only_short(self) -> bool:
        """Whether more energy would mend all of its problems."""
        return len(self.problems) == (self.spare < 0) + bool(self.warp_short)


def fill(state: State, allocation: Allocation) -> Form:
    return _Adding(state, allocation).form()


class _Warp:
    """A reactor's warp energy may always arm a photon. It moves the ship only under a house rule."""

    def __init__(self, state: State, from_engines: Number, photons: Number) -> None:
        reactors = state.reactor_power
        self.photons, self.for_photons = photons, from_engines + reactors.warp
        if state.house.reactor_warp:
            self.for_moving = self.for_both = self.for_photons + reactors.transwarp
        else:
            self.for_moving, self.for_both = from_engines, self.for_photons
        self.has_barred_reactors = not state.house.reactor_warp and reactors.warp + reactors.transwarp > 0

    def short(self, moving: Number) -> Number:
        return max(
            0,
            moving - self.for_moving,
            self.photons - self.for_photons,
            moving + self.photons - self.for_both,
        )

    def shortages(self, moving: Number) -> list[Problem]:
        if not (lacking := self.short(moving)):
            return []
        needs = listed(
            name for name, energy in {"movement": moving, "photons": self.photons}.items() if energy
        )
        text = f"The ship is {show(lacking)} short of warp energy for {needs}."
        if self.has_barred_reactors and moving > self.for_moving:
            text += " A reactor’s energy cannot move it."
        return [Problem(RULE, text)]


class _Adding:
    """Goes down the form a line at a time. A line that breaks a rule adds a problem, and the rest go on."""

    def __init__(self, state: State, allocation: Allocation) -> None:
        self.before = self.state = state
        self.given, self.design = allocation, state.design
        self.problems: list[Problem] = []
        self.impossible: Problem | None = None

    @contextmanager
    def unless_impossible(self, where: str = "") -> Iterator[None]:
        try:
            yield
        except RuleError as refusal:
            self.problem(refusal.rule, f"{where}{refusal}")
            self.impossible = self.problems[-1]

    def problem(self, rule: str, text: str) -> None:
        self.problems.append(Problem(rule, text))

    def form(self) -> Form:
        burns = self.burns()
        sources = self.sources(burns)
        heavy, photons = self.heavy_weapons()
        warp = _Warp(self.before, sources["Warp engines"], photons)
        moving, impulse_hex = self.movement(warp)
        uses = self.uses(moving + impulse_hex, heavy)
        self.systems()
        shortages = warp.shortages(moving)
        if (short := sum(uses.values()) - sum(sources.values())) > 0:
            shortages.insert(
                0, Problem(RULE, f"You have spent {show(short)} more energy than the ship supplies.")
            )
        return Form(
            self.given,
            sources,
            uses,
            warp_supply=warp.for_both if photons else warp.for_moving,
            warp_needed=moving + photons,
            warp_short=warp.short(moving),
            burns=burns,
            impulse_hex=impulse_hex,
            problems=(*shortages, *self.problems),
            impossible=self.impossible,
            after=self.state,
        )

    def sources(self, burns: Sequence[engines.Burn]) -> dict[str, Number]:
        (*warp, impulse), reactors = burns, self.before.reactor_power
        return {
            "Warp engines": sum(burn.energy for burn in warp),
            "Impulse engine": impulse.energy,
            "Reactors, normal": reactors.normal,
            "Reactors, warp": reactors.warp,
            "Reactors, transwarp": reactors.transwarp,
            "Batteries": self.batteries(),
        }

    def movement(self, warp: _Warp) -> tuple[Number, bool]:
        """The warp energy that it takes, and whether impulse power buys one hex."""
        given, a_hex = self.given, self.design.move_cost
        moving = (given.speed + movement.maneuver_cost(given.hets, given.em)) * a_hex
        helps = warp.short(moving - a_hex) < warp.short(moving)
        if given.speed and self.before.impulse and (given.impulse_hex or helps):
            return moving - a_hex, True
        return moving, False

    def uses(self, moving: Number, heavy: Number) -> dict[str, Number]:
        given, cost = self.given, self.before.cost
        return {
            "Life support": cost("life_support"),
            "Fire control": cost("fire_control") if given.fire_control else 0,
            "Movement": moving,
            "Phaser capacitor": self.phasers(),
            "Heavy weapons": heavy,
            "Shields": self.shields(),
            "General reinforcement": given.reinforcement,
            "Specific reinforcement": sum(given.specific),
            "ECM and ECCM": cost("ew_point") * (given.ecm + given.eccm),
            "Cloak": (self.before.cloak_cost or 0) if given.cloak else 0,
            "Transporters": cost("transporter_use") * given.transporters,
            **{
                ENERGIES[name]: getattr(given, name)
                for name in ("tractor", "damage_control", "recharge", "other")
            },
        }

    def burns(self) -> tuple[engines.Burn, ...]:
        state, given = self.before, self.given
        if any(given.doublings[len(state.warp) :]):
            self.problem(engines.DOUBLING, f"The ship has only {count(len(state.warp), 'warp engine')}.")
        if (any(given.doublings) or given.impulse_doublings) and not state.can_double:
            why = state.why_lacking(equipment.DOUBLING)
            self.problem(
                engines.DOUBLING, why or "This ship does not have the ability to double its engines."
            )
        groups = [*(f"warp-{n}" for n, _ in enumerate(state.warp, 1)), "impulse"]
        times = [*padded(given.doublings, len(state.warp)), given.impulse_doublings]
        burns = []
        for group, wanted in zip(groups, times, strict=True):
            boxes = state.working(group)
            burn, label = (
                engines.Burn(len(boxes), 0, len(boxes), 0),
                group.replace("warp-", "warp engine ").capitalize(),
            )
            if wanted and not boxes:
                self.problem(engines.DOUBLING, f"{label} has no boxes to double.")
            elif wanted and state.can_double:
                with self.unless_impossible(f"{label}: "):
                    burn = engines.double(len(boxes), wanted, state.house)
                self.state = self.state.losing(*((group, number) for number in boxes[burn.boxes_left :]))
            burns.append(burn)
        return tuple(burns)

    def batteries(self) -> Number:
        energy: Number = 0
        with self.unless_impossible():
            energy, self.state = batteries.draw(self.state, self.given.battery, self.given.overburn)
        with self.unless_impossible():
            self.state = batteries.charge(self.state, self.given.recharge)
        return energy

    def phasers(self) -> Number:
        size, holds = self.state.capacitor_size, self.state.capacitor
        if self.given.phasers > size - holds:
            room = f"has room for only {show(size - holds)} more" if holds < size else "is full"
            self.problem(
                "phasers", f"The phaser capacitor {room}." if size else "The ship has no working phaser."
            )
        self.state = replace(self.state, capacitor=holds + self.given.phasers)
        return self.given.phasers

    def heavy_weapons(self) -> tuple[Number, Number]:
        """The energy in all, and the part that must be warp energy."""
        if any(self.given.heavy[len(self.design.heavy) :]):
            self.problem("arming", f"The ship has only {count(len(self.design.heavy), 'heavy weapon')}.")
        total = photons = Fraction()
        orders, holds = padded(self.given.heavy, len(self.design.heavy)), []
        for number, (had, order) in enumerate(zip(self.before.heavy, orders, strict=True), 1):
            arming = self.before.arming(number)
            weapon = arming.weapon
            name, cost = f"{weapon.label} {number}", 0 if isinstance(order, str) else order
            armed = had + cost if weapon.capacity else had if order == HOLD else cost
            if order and not self.state.works("heavy", number):
                place = self.state.hosts.get(("heavy", number))
                why = "is destroyed" if place is None else self.state.why_idle(place)
                self.problem("arming", f"{name} {why}.")
            elif weapon.capacity and (order == HOLD or armed > weapon.capacity):
                room = weapon.capacity - had
                self.problem(
                    "disruptors" if weapon.kind == "Disruptor" else "arming",
                    f"The capacitor of {name} " + (f"takes up to {show(room)} more." if room else "is full."),
                )
            elif order == HOLD:
                if not had or arming.hold_cost(had) is None:
                    self.problem(
                        "arming",
                        f"{name} {'cannot be held' if had else 'is not armed, so has nothing to hold'}.",
                    )
                cost = arming.hold_cost(had) or 0
            elif cost and not weapon.capacity and cost not in arming.modes:
                self.problem(
                    "arming",
                    f"{name} arms with {listed(map(show, arming.modes), 'or')} energy, all in one turn.",
                )
            total += cost
            photons += cost * (weapon.kind == "Photon" and order != HOLD)
            holds.append(armed)
        self.state = replace(self.state, heavy=tuple(holds))
        return total, photons

    def shields(self) -> Number:
        state, given = self.state, self.given
        active = state.shields if given.shields == "full" else NONE_EACH
        if given.shields == "minimum":
            each = zip(state.shield_sizes, state.shield_damage, strict=True)
            active = tuple(defenses.active_on_minimum(size, damage, state.house) for size, damage in each)
        specific = tuple(map(points, padded(given.specific, weapons.SHIELDS)))
        self.state = replace(state, active=active, general=points(given.reinforcement), specific=specific)
        return 0 if given.shields == "off" else state.cost(f"{given.shields}_shields")

    def systems(self) -> None:
        state, given = self.state, self.given
        if given.speed > self.design.top_speed:
            self.problem(RULE, f"The ship’s top speed is {self.design.top_speed}.")
        try:
            defenses.ew_spare(given.ecm, given.eccm)
        except RuleError as refusal:
            self.problem(refusal.rule, str(refusal))
        if given.cloak and state.cloak_cost is None:
            self.problem("cloak", state.why_lacking(equipment.CLOAK) or "The ship has no cloaking device.")
        if given.tractor and not state.best_tractor:
            self.problem(
                "tractors", "The ship has no working tractor. Energy to break free goes under Anything else."
            )
        if given.transporters > state.most_transporter_uses:
            self.problem(
                "transporters", f"The transporters allow {count(state.most_transporter_uses, 'use')} a turn."
            )
        self.state = replace(
            state,
            ecm=given.ecm,
            eccm=given.eccm,
            tractor=given.tractor,
            transporter_uses=given.transporters,
            cloaked=given.cloak,
        )


def padded(entries: Sequence[Entry], length: int) -> list[Entry | int]:
    """A list on the form may stop short, and the rest are then 0."""
    return [*entries[:length], *[0] * (length - len(entries))]


def points(energy: Number) -> int:
    """Of reinforcement. Damage comes in whole points, so a fraction of one stops nothing."""
    return math.floor(defenses.reinforcement(energy))


def carried_over(state: State) -> Allocation:
    """Last turn's, less whatever would burn a box, drain a battery or no longer fit."""
    last = state.last or Allocation()
    orders = padded(last.heavy, len(state.heavy))
    heavy: list[Number | str] = []
    for number, (had, order) in enumerate(zip(state.heavy, orders, strict=True), 1):
        arming = state.arming(number)
        energy = (arming.costs.get("arm", 0) if isinstance(order, str) else order) * state.works(
            "heavy", number
        )
        if arming.weapon.capacity:
            heavy.append(min(energy, arming.weapon.capacity - had))
        else:
            heavy.append(HOLD if had and arming.hold_cost(had) is not None else energy)
    return replace(
        last,
        doublings=(),
        impulse_doublings=0,
        battery=0,
        overburn=0,
        heavy=heavy,
        phasers=min(last.phasers, state.capacitor_size - state.capacitor),
        recharge=min(last.recharge, state.battery_size - state.battery),
        cloak=last.cloak and state.cloak_cost is not None,
        tractor=last.tractor * bool(state.best_tractor),
        transporters=min(last.transporters, state.most_transporter_uses),
    )
