"""Where a released link gave a wrong figure: the figure that it gives now, and why."""

CORRECTIONS = {
    "The answer gave the turn's cap, where less than that was left to move.": {
        "transwarp.moves=4,4,3": ["0", "0"],
        "transwarp.moves=4,4,3&house=shattered-universe:yes": ["0", "0"],
        f"transwarp.moves={'0,' * 15}4,4,3": ["0", "0"],
        "transwarp.speed=20&transwarp.moves=7,7": ["6", "6"],
        "transwarp.speed=20&transwarp.moves=7,7,6": ["0", "0"],
    },
    "A legal bank or capacitor was refused whole. Now it is answered, and only the excess is refused.": {
        "batteries.capacities=6": ["6"],
        "batteries.overburn=7": ["24"],
        "phasers.phasers=1": ["3"],
        "phasers.fired=16": ["12"],
        "phasers.phasers=1&phasers.shot_energy=2&phasers.fired=7": ["6"],
    },
}
"""By reason, then by link: the figures that the answer stresses now."""
CORRECTED = {link: figures for links in CORRECTIONS.values() for link, figures in links.items()}

WITHOUT_THE_HIT = {
    "minimum-shields.damage=35": ["25", "25"],
    "minimum-shields.damage=8": ["30", "30"],
    "minimum-shields.original=61": ["31", "31"],
    "minimum-shields.original=61&house=odd-shields:down": ["30", "30"],
}
"""These took off 3 damage that nobody had entered. A copied link spelled that damage out, and keeps its figures."""

REWORDED = {
    "he keeps his ship": "the enemy keeps the ship",
}
"""A verdict that has no number, as release 1 put it and as the book puts it now."""
