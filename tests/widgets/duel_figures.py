"""Where each figure in the duel's words comes from: the replay, or the notes' own arithmetic written out."""

import math
import re

from rulekit.ships import events

WORDS = {"two": 2, "twice": 2, "three": 3, "third": 3, "four": 4, "five": 5, "eight": 8, "ten": 10}
UPKEEP = 1 + 1 + 2
"""Life support, fire control and full shields, at size class 3."""


def written(step):
    """In its title, text, choices and chart. A name such as 2X or phaser-1 is no figure."""
    text = " ".join([step.title, step.text, *(" ".join(each) for each in step.choices), step.chart]).lower()
    return [WORDS.get(each) or int(each) for each in re.findall(rf"(?<!-)\b(\d+|{'|'.join(WORDS)})\b", text)]


class Ship:
    """One ship, after a step."""

    def __init__(self, now, name):
        self.state, self.orders = now.sheets[name].state, now.step.orders[name]
        self.form = self.state.form
        self.given = self.form and self.form.allocation
        self.front, self.warp, self.battery = self.state.shields[0], sum(self.state.warp), self.state.battery
        self.plain = self.warp + self.state.impulse + {"raider": 2 * 3, "cruiser": 3 + 2 * 2}[name]
        self.hit = sum(each.damage for each in self.made(events.Hit))
        self.lost = len(self.made(events.Damage))
        self.reserve = sum(each.energy for each in self.made(events.Reserve))

    def made(self, kind):
        return [each for each in self.orders if isinstance(each, kind)]

    def count(self, group):
        return len(self.state.working(group))


def expected(moments):
    """By step, in the order that they are written."""
    r, c = ({n: Ship(now, name) for n, now in enumerate(moments, 1)} for name in ("raider", "cruiser"))
    far = {n: now.range for n, now in enumerate(moments, 1)}
    flown = {n: len(now.wakes["cruiser"]) - 1 for n, now in enumerate(moments, 1)}
    photon_warp, doubled = c[4].warp + 2 * 2, r[2].warp
    slow, jamming = photon_warp - 4 * 8 + 1, r[7].state.ecm - c[7].state.eccm
    grip, last_grip = r[16].state.tractor * 4 / (far[16] + 1), r[23].state.tractor * 4 / (far[23] + 1)
    utmost = c[22].plain + c[22].count("battery")
    burned = (r[2].warp - r[3].warp) + (r[12].warp - r[13].warp) + (r[22].warp - r[23].warp)
    # fmt: off
    return {
        1: [c[1].count("heavy")],
        2: [far[2], r[2].plain, r[2].plain - UPKEEP, doubled, 1 + 1],
        3: [r[3].form.supply, r[3].given.speed, r[3].state.ecm + r[3].state.eccm, r[3].given.reinforcement,
            r[3].state.general, r[2].plain, r[2].plain + doubled],
        4: [photon_warp, 1, far[4], 4 * 4, photon_warp - 4 * 4 + 1, 4 * 8, slow, math.ceil(slow / 3)],
        5: [c[5].given.heavy.count(8), sum(c[5].given.heavy), c[5].given.speed, 4 * 8, c[5].form.supply],
        6: [flown[6], 3, far[5], far[6]],
        7: [r[7].state.ecm, c[7].state.eccm, c[7].battery, jamming, math.isqrt(jamming), jamming,
            c[7].battery - jamming, 2 * r[7].state.ecm, 18],
        8: [len(c[8].made(events.FireHeavy)), c[8].reserve, r[8].hit, r[7].state.general, r[7].front - r[8].front,
            r[8].hit - (r[7].state.general - 2 * doubled) - r[7].front],
        9: [c[8].front - c[9].front, len(r[9].state.seekers), 64, 64 // 32],
        10: [r[9].state.seekers[0].drone.hp, c[10].state.phasers_fired["Phaser-1"]],
        11: [c[11].given.speed - flown[6], 2, far[11]],
        12: [4, far[12], *set(r[12].state.warp), math.ceil(31 / 32), r[12].plain, r[8].hit],
        13: [*set(r[13].given.doublings), r[12].warp - r[13].warp, r[13].form.supply, r[13].state.tractor,
             2 * (14 + 14 + 13) + 4 + 6],
        14: [r[14].front, far[14], 4 + 1, 4, far[15], c[15].given.speed, 24 // 3],
        15: [c[15].given.speed, flown[15], far[15], c[15].given.speed - flown[15]],
        16: [far[16], r[16].state.tractor, grip, c[16].battery, grip, grip - c[16].battery, c[16].count("battery"),
             c[16].battery + c[16].count("battery"), c[16].battery, 2 * c[16].battery],
        17: [grip - c[16].battery, *{c[1].battery, grip}, c[8].reserve, c[17].state.general],
        18: [c[18].count("Phaser-1")],
        19: [r[19].hit, r[18].state.general, r[19].front, c[19].hit, c[19].front],
        20: [c[20].state.phasers_ready("Phaser-3")],
        21: [*{c[21].hit, 48}, c[21].lost],
        22: [utmost, *set(r[22].state.warp), math.floor(utmost * 3 / 4) + 1, far[22], c[22].count("heavy"),
             r[23].state.tractor, 2 * r[23].state.tractor, 3, 2 * (11 + 11 + 10 + 8) + 4 + 6, 11 - 1 - 2 - 3],
        23: [r[23].form.supply, r[23].state.tractor, math.ceil(last_grip), r[23].state.tractor, r[23].form.supply],
        24: [far[24], c[24].plain, utmost, math.ceil(last_grip), 2 * (c[24].plain - UPKEEP), c[24].count("heavy"),
             3 * 8],
        25: [r[25].state.tractor, c[25].given.heavy.count(8), c[25].state.general, moments[24].turn],
        26: [len(r[26].state.seekers), c[26].hit, c[25].state.general, c[26].lost],
        27: [len(c[27].made(events.FireHeavy)), r[27].hit, 2 * r[27].reserve, r[26].front, r[27].lost],
        28: [r[28].warp, r[1].warp, burned, c[28].warp],
    }
    # fmt: on
