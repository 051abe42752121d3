"""Plays the story on two real sheets and a board. An order that rulekit refuses or cautions stops the replay."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from rulekit import Hex, RuleError, drones, movement
from rulekit.ships import EXAMPLES, Sheet, events
from widgets.pages.duel.story import SHIPS, Order, Position, Step, Story, Turn

ENEMY = dict(zip(SHIPS, reversed(SHIPS), strict=True))


@dataclass(frozen=True)
class Drone:
    ship: str
    name: str
    position: Position
    fate: str = ""
    """`hit` or `lost`, on the step that ends its flight."""


@dataclass(frozen=True)
class Moment:
    """How things stand after a step. Impulse 0 is energy allocation."""

    step: Step
    turn: int
    impulse: int
    sheets: Mapping[str, Sheet]
    positions: Mapping[str, Position]
    wakes: Mapping[str, Sequence[Hex]]
    """The hexes that each ship has been in during the step."""
    drones: Sequence[Drone]
    gripping: str
    """The ship whose tractor holds the other, if either's does."""
    chart: str

    @property
    def range(self) -> int:
        one, other = self.positions.values()
        return one.hex.distance(other.hex)


def replay(story: Story) -> list[Moment]:
    table = _Table(story)
    return [moment for number, turn in enumerate(story.turns, 1) for moment in table.play(number, turn)]


class _Table:
    def __init__(self, story: Story) -> None:
        self.sheets = {
            ship: Sheet.start(replace(EXAMPLES[ship], name=f"Duel {ship}"), story.house) for ship in SHIPS
        }
        self.positions = dict(story.start)
        self.drones: list[Drone] = []
        self.wakes: dict[str, list[Hex]] = {}
        self.moved: dict[str, list[int]] = {}
        self.impulse, self.gripping, self.chart = 0, "", ""

    def play(self, number: int, turn: Turn) -> Iterator[Moment]:
        self.impulse, self.moved = 0, {ship: [] for ship in SHIPS}
        for step in turn.steps:
            self.wakes = {ship: [position.hex] for ship, position in self.positions.items()}
            self.drones = [each for each in self.drones if not each.fate]
            self.take(step, turn)
            self.chart = step.chart or self.chart
            sheets, positions = dict(self.sheets), dict(self.positions)
            yield Moment(
                step,
                number,
                self.impulse,
                sheets,
                positions,
                self.wakes,
                self.drones,
                self.gripping,
                self.chart,
            )
        if self.impulse:
            self.wakes = {ship: [] for ship in SHIPS}
            self.run_to(movement.IMPULSES, turn)
            self.sheets = {ship: sheet.end_turn() for ship, sheet in self.sheets.items()}

    def take(self, step: Step, turn: Turn) -> None:
        """Forms are locked in before the clock runs, since the ships move by them."""
        orders = [(ship, order) for ship in SHIPS for order in step.orders[ship]]
        forms = [each for each in orders if isinstance(each[1], events.Allocate)]
        for ship, order in forms:
            self.obey(ship, order)
        self.run_to(step.impulse, turn)
        for ship, order in orders:
            if (ship, order) not in forms:
                self.obey(ship, order)
        self.run_to(step.until, turn)

    def obey(self, ship: str, order: Order) -> None:
        if cautions := self.sheets[ship].cautions(order):
            raise RuleError(cautions[0].text, cautions[0].rule)
        self.sheets[ship] = self.sheets[ship].play(order)
        match order:
            case events.Tractor():
                self.gripping = ship
            case events.Launch():
                self.drones.append(Drone(ship, f"Type {order.drone}", self.positions[ship]))
            case events.SeekerGone():
                flights = [(each.ship, each.name, each.fate) for each in self.drones]
                at = flights.index((ship, order.name, ""))  # the first that has no fate yet
                self.drones[at] = replace(self.drones[at], fate="hit" if order.hit else "lost")
        if self.gripping and not self.sheets[self.gripping].state.best_tractor:
            self.gripping = ""

    def run_to(self, impulse: int, turn: Turn) -> None:
        while self.impulse < impulse:
            self.impulse += 1
            for ship in SHIPS:
                self.move(ship, turn.course.get(ship, ""))
            self.drones = [each if each.fate == "lost" else self.homed(each) for each in self.drones]

    def move(self, ship: str, course: str | Mapping[str, str]) -> None:
        sheet, moved = self.sheets[ship], self.moved[ship]
        speed = sheet.forms[-1].allocation.speed
        if isinstance(course, str):
            directions = course[sum(moved) : movement.hexes_by(speed, self.impulse)]
        else:
            directions = course.get(str(self.impulse), "")
            movement.movement_left(speed, [*moved, len(directions)], sheet.design.drive)
        moved.append(len(directions))
        for direction in directions:
            was = self.positions[ship]
            heading = was.heading if direction.islower() else direction
            self.positions[ship] = Position(was.hex.step(direction.upper()), heading)
            self.wakes[ship].append(self.positions[ship].hex)

    def homed(self, drone: Drone) -> Drone:
        position, target = drone.position, self.positions[ENEMY[drone.ship]].hex
        for _ in range(min(movement.hexes_moved(drones.SPEED, self.impulse), position.hex.distance(target))):
            heading = position.hex.bearing(target, position.heading)
            position = Position(position.hex.step(heading), heading)
        return replace(drone, position=position)
