"""The warp energy that a ship has on one turn, and what it may be spent on."""

from rulekit.numerals import Number, listed, show
from rulekit.ships.state import State


class WarpEnergy:
    """A reactor's warp energy may always arm a photon. It moves the ship only under a house rule."""

    def __init__(self, state: State, from_engines: Number, photons: Number) -> None:
        reactors = state.reactor_power
        self.photons, self.for_photons = photons, from_engines + reactors.warp
        if state.house.reactor_warp:
            self.for_moving = self.for_photons + reactors.transwarp
            self.for_both = self.for_moving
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

    def why_short(self, moving: Number) -> str:
        needs = {"movement": moving, "photons": self.photons}
        named = listed(name for name, energy in needs.items() if energy)
        text = f"The ship is {show(self.short(moving))} short of warp energy for {named}."
        if self.has_barred_reactors and moving > self.for_moving:
            text += " A reactor’s energy cannot move it."
        return text
