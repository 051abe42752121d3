"""An allocation added up for one ship: what it has, what it spends, and what is wrong."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import zip_longest

from rulekit import defenses, engines, movement, weapons
from rulekit.errors import RuleError
from rulekit.numerals import Number, count, listed, mixed
from rulekit.ships import batteries
from rulekit.ships.allocation import ENERGIES, HOLD, Allocation
from rulekit.ships.costs import RULE
from rulekit.ships.state import NONE_EACH, State, changed


@dataclass(frozen=True)
class Problem:
    rule: str
    text: str


@dataclass(frozen=True)
class Form:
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


def fill(state: State, allocation: Allocation) -> Form:
    return _Adding(state, allocation).form()


class _Adding:
    """Goes down the form a line at a time. A line that breaks a rule adds a problem, and the rest go on."""

    def __init__(self, state: State, allocation: Allocation) -> None:
        self.before = self.state = state
        self.given, self.design = allocation, state.design
        self.problems: list[Problem] = []

    @contextmanager
    def noting(self, where: str = "") -> Iterator[None]:
        try:
            yield
        except RuleError as refusal:
            self.problem(refusal.rule, f"{where}{refusal}")

    def problem(self, rule: str, text: str) -> None:
        self.problems.append(Problem(rule, text))

    def form(self) -> Form:
        given, design, reactors = self.given, self.design, self.before.reactor_power
        *warp, impulse = burns = self.burns()
        sources = {
            "Warp engines": sum(burn.energy for burn in warp),
            "Impulse engine": impulse.energy,
            "Reactors, normal": reactors.normal,
            "Reactors, warp": reactors.warp,
            "Reactors, transwarp": reactors.transwarp,
            "Batteries": self.batteries(),
        }
        heavy, photons = self.heavy_weapons()

        # A reactor's warp energy may always arm a photon. It moves the ship only under a house rule.
        for_moving = sources["Warp engines"] + self.state.house.reactor_warp * (
            reactors.warp + reactors.transwarp
        )
        for_both = for_moving + reactors.warp * (not self.state.house.reactor_warp)
        moving = (given.speed + movement.maneuver_cost(given.hets, given.em)) * design.move_cost

        def short(moving: Number) -> Number:
            return max(
                0,
                moving - for_moving,
                photons - sources["Warp engines"] - reactors.warp,
                moving + photons - for_both,
            )

        helps = short(moving - design.move_cost) < short(moving)
        impulse_hex = bool(given.speed and self.before.impulse and (given.impulse_hex or helps))
        moving -= design.move_cost * impulse_hex
        uses = {
            "Life support": design.cost("life_support"),
            "Fire control": design.cost("fire_control") * given.fire_control,
            "Movement": moving + impulse_hex,
            "Phaser capacitor": self.phasers(),
            "Heavy weapons": heavy,
            "Shields": self.shields(),
            "General reinforcement": given.reinforcement,
            "Specific reinforcement": sum(given.specific),
            "ECM and ECCM": design.cost("ew_point") * (given.ecm + given.eccm),
            "Cloak": (design.cloak or 0) * given.cloak,
            "Transporters": design.cost("transporter_use") * given.transporters,
            **{
                ENERGIES[name]: getattr(given, name)
                for name in ("tractor", "damage_control", "recharge", "other")
            },
        }
        self.systems()
        supply, spent = sum(sources.values()), sum(uses.values())
        first = []
        if spent > supply:
            first.append(
                Problem(RULE, f"You have spent {mixed(spent - supply)} more energy than the ship supplies.")
            )
        if lacking := short(moving):
            needs = listed(
                name for name, energy in {"movement": moving, "photons": photons}.items() if energy
            )
            barred = (
                reactors.warp + reactors.transwarp
                and moving > for_moving
                and not self.state.house.reactor_warp
            )
            text = f"The ship is {mixed(lacking)} short of warp energy for {needs}."
            first.append(Problem(RULE, text + " A reactor’s energy cannot move it." * bool(barred)))
        problems = (*first, *self.problems)
        warp_supply = for_both if photons else for_moving
        return Form(
            given,
            sources,
            uses,
            warp_supply,
            moving + photons,
            lacking,
            burns,
            impulse_hex,
            problems,
            self.state,
        )

    def burns(self) -> tuple[engines.Burn, ...]:
        state, given = self.before, self.given
        if any(given.doublings[len(state.warp) :]):
            self.problem(engines.DOUBLING, f"The ship has only {count(len(state.warp), 'warp engine')}.")
        if (any(given.doublings) or given.impulse_doublings) and not self.design.can_double:
            self.problem(engines.DOUBLING, "This ship does not have the ability to double its engines.")
        groups = [*(f"warp-{n}" for n, _ in enumerate(state.warp, 1)), "impulse"]
        times = [*(*given.doublings, *[0] * len(groups))[: len(state.warp)], given.impulse_doublings]
        burns = []
        for group, wanted in zip(groups, times, strict=True):
            boxes = state.working(group)
            burn, label = (
                engines.Burn(len(boxes), 0, len(boxes), 0),
                group.replace("warp-", "warp engine ").capitalize(),
            )
            if wanted and not boxes:
                self.problem(engines.DOUBLING, f"{label} has no boxes to double.")
            elif wanted and self.design.can_double:
                with self.noting(f"{label}: "):
                    burn = engines.double(len(boxes), wanted, state.house)
                self.state = self.state.losing(*((group, number) for number in boxes[burn.boxes_left :]))
            burns.append(burn)
        return tuple(burns)

    def batteries(self) -> Number:
        energy: Number = 0
        with self.noting():
            energy, self.state = batteries.draw(self.state, self.given.battery, self.given.overburn)
        with self.noting():
            self.state = batteries.charge(self.state, self.given.recharge)
        return energy

    def phasers(self) -> Number:
        size, holds = self.state.capacitor_size, self.state.capacitor
        if self.given.phasers > size - holds:
            room = f"has room for only {mixed(size - holds)} more" if holds < size else "is full"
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
        orders = (*self.given.heavy, *[0] * len(self.design.heavy))
        for number, (weapon, had, order) in enumerate(
            zip(self.design.heavy, self.before.heavy, orders, strict=False), 1
        ):
            name, cost = f"{weapon.label} {number}", 0 if isinstance(order, str) else order
            armed = had + cost if weapon.has_capacitor else had if order == HOLD else cost
            if order and not self.state.works("heavy", number):
                self.problem("arming", f"{name} is destroyed.")
            elif weapon.has_capacitor and (order == HOLD or armed > weapons.DISRUPTOR_CAPACITOR):
                room = weapons.DISRUPTOR_CAPACITOR - had
                self.problem(
                    "disruptors",
                    f"The capacitor of {name} "
                    + (f"takes up to {mixed(room)} more." if room else "is full."),
                )
            elif order == HOLD:
                if not had or weapon.hold_cost(had) is None:
                    self.problem(
                        "arming",
                        f"{name} {'cannot be held' if had else 'is not armed, so has nothing to hold'}.",
                    )
                cost = weapon.hold_cost(had) or 0
            elif cost and not weapon.has_capacitor and cost not in weapon.modes:
                self.problem(
                    "arming",
                    f"{name} arms with {listed(map(mixed, weapon.modes), 'or')} energy, all in one turn.",
                )
            total += cost
            photons += cost * (weapon.kind == "Photon" and order != HOLD)
            self.state = replace(self.state, heavy=changed(self.state.heavy, number, armed))
        return total, photons

    def shields(self) -> Number:
        state, given = self.state, self.given
        active = state.shields if given.shields == "full" else NONE_EACH
        if given.shields == "minimum":
            each = zip(self.design.shields, state.shield_damage, strict=True)
            active = tuple(
                size and defenses.minimum_shield(size, damage, state.house) for size, damage in each
            )
        specific = tuple(points(energy) for energy, _ in zip_longest(given.specific, NONE_EACH, fillvalue=0))
        self.state = replace(state, active=active, general=points(given.reinforcement), specific=specific)
        return 0 if given.shields == "off" else self.design.cost(f"{given.shields}_shields")

    def systems(self) -> None:
        state, given = self.state, self.given
        if given.speed > self.design.top_speed:
            self.problem(RULE, f"The ship’s top speed is {self.design.top_speed}.")
        with self.noting():
            defenses.ew_spare(given.ecm, given.eccm)
        if given.cloak and self.design.cloak is None:
            self.problem("cloak", "The ship has no cloaking device.")
        if given.tractor and not state.best_tractor:
            self.problem(
                "tractors", "The ship has no working tractor. Energy to break free goes under Anything else."
            )
        if given.transporters > state.most_transporter_uses:
            self.problem(
                "transporters", f"The transporters allow {count(state.most_transporter_uses, 'use')} a turn."
            )
        self.state = replace(
            state, ecm=given.ecm, eccm=given.eccm, tractor=given.tractor, transporter_uses=given.transporters
        )


def points(energy: Number) -> int:
    """Of reinforcement. Damage comes in whole points, so a fraction of one stops nothing."""
    return math.floor(defenses.reinforcement(energy))


def carried_over(state: State) -> Allocation:
    """Last turn's, less whatever would burn a box, drain a battery or no longer fit."""
    last = state.last or Allocation()
    orders: Sequence[Number | str] = (*last.heavy, *[0] * len(state.heavy))
    heavy: list[Number | str] = []
    for number, (weapon, had, order) in enumerate(
        zip(state.design.heavy, state.heavy, orders, strict=False), 1
    ):
        energy = (weapon.costs["arm"] if isinstance(order, str) else order) * state.works("heavy", number)
        if weapon.has_capacitor:
            heavy.append(min(energy, weapons.DISRUPTOR_CAPACITOR - had))
        else:
            heavy.append(HOLD if had and weapon.hold_cost(had) is not None else energy)
    return replace(
        last,
        doublings=(),
        impulse_doublings=0,
        battery=0,
        overburn=0,
        heavy=heavy,
        phasers=min(last.phasers, state.capacitor_size - state.capacitor),
        recharge=min(last.recharge, state.battery_size - state.battery),
        cloak=last.cloak and state.design.cloak is not None,
        tractor=last.tractor * bool(state.best_tractor),
        transporters=min(last.transporters, state.most_transporter_uses),
    )
