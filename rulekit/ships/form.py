"""An allocation added up for one ship: what it has, what it spends, and what is wrong."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from fractions import Fraction

from rulekit import defenses, engines, movement, weapons
from rulekit.errors import RuleError
from rulekit.numerals import Number, count, show
from rulekit.ships import batteries, equipment
from rulekit.ships.allocation import ENERGIES, Allocation, padded
from rulekit.ships.arming import WeaponOrder
from rulekit.ships.costs import RULE
from rulekit.ships.state import ZERO_PER_SHIELD, State
from rulekit.ships.warp import WarpEnergy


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
        shortages = [lack for lack in (-self.spare, self.warp_short) if lack > 0]
        return len(self.problems) == len(shortages)


def fill(state: State, allocation: Allocation) -> Form:
    return _FormFiller(state, allocation).form()


class _FormFiller:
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
        warp = WarpEnergy(self.before, sources["Warp engines"], photons)
        moving, impulse_hex = self.movement(warp)
        uses = self.uses(moving + 1 if impulse_hex else moving, heavy)
        self.judge_systems()
        self.power_systems()
        shortages = []
        overspent = sum(uses.values()) - sum(sources.values())
        if overspent > 0:
            shortages.append(
                Problem(RULE, f"You have spent {show(overspent)} more energy than the ship supplies.")
            )
        if warp.short(moving):
            shortages.append(Problem(RULE, warp.why_short(moving)))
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
        *warp, impulse = burns
        reactors = self.before.reactor_power
        return {
            "Warp engines": sum(burn.energy for burn in warp),
            "Impulse engine": impulse.energy,
            "Reactors, normal": reactors.normal,
            "Reactors, warp": reactors.warp,
            "Reactors, transwarp": reactors.transwarp,
            "Batteries": self.batteries(),
        }

    def movement(self, warp: WarpEnergy) -> tuple[Number, bool]:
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
            ENERGIES["tractor"]: given.tractor,
            ENERGIES["damage_control"]: given.damage_control,
            ENERGIES["recharge"]: given.recharge,
            ENERGIES["other"]: given.other,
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
        doublings = enumerate(padded(given.doublings, len(state.warp)), 1)
        burns = [self.burn(f"warp-{n}", f"Warp engine {n}", times) for n, times in doublings]
        burns.append(self.burn("impulse", "Impulse", given.impulse_doublings))
        return tuple(burns)

    def burn(self, group: str, label: str, times: int) -> engines.Burn:
        boxes = self.before.working(group)
        burn = engines.Burn(len(boxes), times=0, energy=len(boxes), damage=0)
        if times and not boxes:
            self.problem(engines.DOUBLING, f"{label} has no boxes to double.")
        elif times and self.before.can_double:
            with self.unless_impossible(f"{label}: "):
                burn = engines.double(len(boxes), times, self.before.house)
            self.state = self.state.losing(*((group, number) for number in boxes[burn.boxes_left :]))
        return burn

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
            if not size:
                self.problem("phasers", "The ship has no working phaser.")
            elif holds < size:
                self.problem("phasers", f"The phaser capacitor has room for only {show(size - holds)} more.")
            else:
                self.problem("phasers", "The phaser capacitor is full.")
        self.state = replace(self.state, capacitor=holds + self.given.phasers)
        return self.given.phasers

    def heavy_weapons(self) -> tuple[Number, Number]:
        """The energy in all, and the part that must be warp energy."""
        fitted = self.design.heavy
        if any(self.given.heavy[len(fitted) :]):
            self.problem("arming", f"The ship has only {count(len(fitted), 'heavy weapon')}.")
        total, photons, charges = Fraction(), Fraction(), []
        for number, order in enumerate(padded(self.given.heavy, len(fitted)), 1):
            line = WeaponOrder(self.before, number, order)
            if refusal := line.refusal():
                self.problem(refusal.rule, str(refusal))
            total += line.cost
            if line.needs_warp:
                photons += line.cost
            charges.append(line.charge_after)
        self.state = replace(self.state, heavy=tuple(charges))
        return total, photons

    def shields(self) -> Number:
        state, given = self.state, self.given
        active = state.shields if given.shields == "full" else ZERO_PER_SHIELD
        if given.shields == "minimum":
            each = zip(state.shield_sizes, state.shield_damage, strict=True)
            active = tuple(defenses.active_on_minimum(size, damage, state.house) for size, damage in each)
        specific = tuple(map(reinforcement_points, padded(given.specific, weapons.SHIELDS)))
        self.state = replace(
            state, active=active, general=reinforcement_points(given.reinforcement), specific=specific
        )
        return 0 if given.shields == "off" else state.cost(f"{given.shields}_shields")

    def judge_systems(self) -> None:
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

    def power_systems(self) -> None:
        given = self.given
        self.state = replace(
            self.state,
            ecm=given.ecm,
            eccm=given.eccm,
            tractor=given.tractor,
            transporter_uses=given.transporters,
            cloaked=given.cloak,
        )


def reinforcement_points(energy: Number) -> int:
    """Damage comes in whole points, so a fraction of one stops nothing."""
    return math.floor(defenses.reinforcement(energy))
