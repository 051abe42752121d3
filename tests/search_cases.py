"""What players type, and what must be in the top three. Python and the browser both run this list."""

import tomllib
from pathlib import Path

EVERYDAY = {
    name: [(query, rule) for rule, queries in by_rule.items() for query in queries]
    for name, by_rule in tomllib.loads(
        Path(__file__).with_name("everyday_questions.toml").read_text("utf-8")
    ).items()
}
CASES = {
    "engine-doubling": ["If I double an 11-box engine twice, do I get 44?", "Two 15-box engines and I need 70 energy. Cheapest way?", "A puzzle in which greed loses?", "engine dubling", "doub", "last box"],
    "reactors": ["A2B4R", "apr", "what does an AXR make"],
    "batteries": ["overburn", "btty", "batery", "reserve power"],
    "tractors": ["break a tractor", "Is a tractor stronger close up?", "He has 5 energy in a Trac-H at range 2 and my tractors are gone. Can I break free?", "trac-hh", "trach", "tracter", "mech link"],
    "transporters": ["tran-3", "how far can I beam marines over", "transporter range", "teleport"],
    "repair": ["repair points", "how long to fix a box"],
    "drones": ["Which drone is best?", "type XIV-Exo", "missile speed", "how fast are drones"],
    "drone-racks": ["reload", "free deck crew actions"],
    "seeking-control": ["how many drones can I control", "control channels"],
    "special-sensors": ["SpecScan", "specsen", "break lock on", "scout channel"],
    "flagship": ["Three FLAGS against two BRDG at 18 hexes?", "prefix code", "hijack a ship"],
    "security": ["SCTYSHIP", "mutiny", "boarding party"],
    "transwarp": ["twarp", "UWARP", "how many hexes can I move in one impulse"],
    "het-em": ["HET", "em", "high energy turn", "erratic manoeuvres", "breakdown"],
    "acceleration": ["top speed", "slow down", "acceleraton"],
    "displacement": ["DD", "stun", "can I fire after I displace", "can i shoot right after teleporting"],
    "shield-reinforcement": ["reinforce", "general reinforcment"],
    "minimum-shields": ["min shields", "do sheilds regenerate"],
    "cloak": ["He is cloaked 3 hexes away. What range do I use, and may I overload?", "claok", "invisible"],
    "electronic-warfare": ["ECM", "EW", "electronic countermeasures", "jamming limit"],
    "selective-targeting": ["Selective Targetting"],
    "aegis": ["ageis", "point defence"],
    "phasers": ["phaser capacitor", "phasors"],
    "overloads": ["overload range", "can I overload at 12", "ESG"],
    "arming": ["cooldown", "how long to arm a weapon"],
    "disruptors": ["double overload", "disrupter", "How much does a 2X disruptor do at range 8?"],
    "photons": ["fast load", "photon torpedoes"],
    "fusion": ["suicide"],
    "plasma": ["PL-L", "bolted shotgun", "enveloping"],
    "hellbores": ["hell bore", "direct fire"],
    "ppd": ["PPD8", "plasmatic pulsar device"],
    "web-casters": ["WC", "snare"],
    "special-options": ["SO", "Which box takes a cloak?", "A system lists at 10 BPV. What does it cost in an SO?", "opt allowance", "legendary officer"],
    "any-options": ["AO", "any option"],
    "holds": ["hold", "what can go in a hold", "Hangar-S", "hanger", "barracks"],
    "option-mounts": ["OPT", "swap a system", "refit bay"],
    "variant-mounts": ["orion option mounts", "bolaar"],
    "side-options": ["OPT-S"],
    "wing-options": ["opt-w", "optw", "PH-OPT", "Which box takes a special sensor?"],
    "canister-setup": ["Why does my first player fly off the board?", "start hex", "4201"],
    "canister-count": ["Fleets of 250 and 245 with 30 points of options each: how many canisters, and where?"],
    "canister-placement": ["where do the cannisters go", "P3.11"],
    "commanders-options": ["prime team", "t-bombs"],
    "canister-map": ["disengage by separation", "how far before i count as having run away"],
    "canister-recovery": ["how do I pick up a canister", "can I shoot a canister", "stasis"],
    "canister-victory": ["Must I open a canister to score it?", "who wins a tie"],
    "white-flag": ["White Flag on turn 3, impulse 20, with drones inbound. Am I safe?"],
    "wormhole": ["anomoly"],
    "warp-bubble": ["nimble", "warp bubble enchancement"],
    "salvage-nanofactory": ["rolled an 11 what happens"],
    "critical-hit": ["I rolled a 8", "result 8"],
    "love-boat": ["black hole"],
    "weapon-tables": ["How much does a 2X disruptor do at range 8?", "photon damage", "phaser table"],
    "systems-list": ["great systems list"],
    "term-ssd": ["ssd", "ship system display"],
    "term-energy-allocation": ["energy alloction"],
    "term-bpv": ["what is BPV"],
}  # fmt: skip
NOT_IN_THE_RULES = ["docking", "lightsaber", "xyzzy", "__proto__"]
QUERIES = [(query, wanted) for wanted, queries in CASES.items() for query in queries]

# What the running book must put first, with no warning, as page#anchor.
PLACES = {
    "reference#house-rules": ["house rules", "where are the house rules", "House Rule"],
    "reference#glossary": ["glossary", "how do I use the glossary", "abbreviations"],
    "reference#quick-reference": ["quick reference", "cheat sheet", "how do i print the rules"],
    "practice#": ["practice", "practise", "test myself"],
    "basics#": ["how do I play", "How do you play?", "I have never played"],
    "ship#": ["my ship", "ship sheet"],
    "play#": ["play", "save my game", "import a fleet list"],
    "teach#worksheets": ["homework"],
    "teach#tractors-and-drones": ["lesson on tractors"],
    "puzzles#": ["puzzles", "strategy"],
    "veterans#": ["veteran", "I know the base game"],
    "index#learning-path": ["I am new to 2X", "tutorial"],
    "engines#doubling-plan": ["A puzzle in which greed loses?"],
    "drones#drones": ["compare drones", "how long does a missile last"],
    "drones#seeking-control": ["how many missiles can I have in the air at once"],
    "tractors#transporters": ["how far can I beam marines over"],
    "canisters#canister-victory": ["Can I destroy the whole enemy fleet and lose?", "I killed all his ships, do I win?"],
    "engines#engine-sizes": ["compare engine sizes"],
    "tractors#tractor-energy": ["energy to hold", "what does it take to hold him"],
    "canisters#canister-recovery": ["contested canister", "J4.814", "(j4.814)", "rule J1.621", "J4.81"],
    "canisters#white-flag": ["D6.68"],
    "options#special-options": ["what is an SO", "what is an so", "WHAT IS AN SO?"],
    "defenses#cloak": ["hmm, perhaps you can tell me about cloaks please"],
}  # fmt: skip
PLACE_QUERIES = [(query, wanted) for wanted, queries in PLACES.items() for query in queries]
# Base-game matters that the book has no rule for, though it uses each word somewhere.
WEAK = ["mines", "turn mode", "damage allocation", "emergency deceleration", "shuttle launch"]
# Every rule number in the scenario's text.
CITED = "C7.2 C11.0 D6.68 D8.2 D24.2 G18.4 G18.41 G22.712 G32.0 J1.59 J1.621 J1.64 J4.814 J8.5 P3.11 P4.1 P9.41 S3.2"
