"""A user's folder with abilities in every place that can have them. Its scenario is `arena`."""

FILES = {
    "abilities/own.toml": """
[haymaker]
base = "strike"
actions = 2
bonus = -3
hit = "3*weapon"

[trip]
target = "foe"
exchange = true
attack = "melee + dex"
defence = "evade"
success = [{ give = "sprawling" }]

[pounce]
when = "foe_arrives"
do = [{ use = "strike" }]
""",
    "conditions/own.toml": """
[bleeding]
rounds = 2
abilities = [{ when = "turn_end", do = [{ lose = "health", amount = 2 }] }]

[sprawling]
rounds = 1
abilities = [{ when = "always", defence_bonus = -2, bars = ["haymaker"] }]
""",
    "gear/own.toml": """
[trident]
damage = 6
abilities = [{ when = "hits", do = [{ give = "bleeding" }] }]
""",
    "warriors/gladiator.toml": """
skills = { melee = 5, evade = 2 }
weapon = "trident"
armour = 1
summons = [{ level = 1, creature = "wolf" }]
abilities = [
    "haymaker",
    "pounce",
    { name = "Low Cut", base = "strike", bonus = -1, full = [{ give = "bleeding" }] },
    { when = "always", if = "health < 5", applies_to = ["trip"], defence_bonus = 2 },
]
""",
    "rulesets/scrap.toml": 'abilities = ["trip"]\n',
    "scenarios/arena.toml": """
rules = "scrap"
rounds = 4
map = "....."
blue = [{ warrior = "gladiator", at = "A1" }]
amber = [{ warrior = "soldier", at = "D1" }]
""",
}


def furnish(folder):
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
