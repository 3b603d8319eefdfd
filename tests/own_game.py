"""A whole game of a designer's own: 3d6 with Luck, pictures, gear and terrain. Its scenario is `glacier`."""

import io

import pygame

MAGENTA = (250, 0, 250)


def png(size=(8, 8), colour=MAGENTA):
    image, file = pygame.Surface(size), io.BytesIO()
    image.fill(colour)
    pygame.image.save(image, file, "png")
    return file.getvalue()


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 20">{body}</svg>'


FILES = {
    "rulesets/grit.toml": """
text = "Keep it low."
base = "table"
health = "18 + 2*stats.luck"
abilities = ["jinx"]

[stats]
luck = { name = "Fortune", default = 1, text = "How the dice like you." }

[roll]
dice = { d = "3d6" }
critical = "sum(d) <= 2 + stats.luck"
full = "sum(d) <= 10 + edge"
""",
    "abilities/mine.toml": """
[jinx]
target = "foe"
attack = "2*stats.luck"
defence = "stats.luck"
icon = "Jinx.PNG"
full = [{ lose = "stamina", amount = "5 - other.stats.luck" }]
""",
    "conditions/mine.toml": """
[gashed]
rounds = 2
icon = "jinx.png"
abilities = [{ when = "turn_start", do = [{ lose = "health", amount = 2 }] }]
""",
    "gear/mine.toml": """
[saw]
text = "Made for trees."
damage = 5
abilities = [{ when = "hits", applies_to = ["strike"], full = [{ give = "gashed" }] }]
""",
    "traits/mine.toml": "[keen]\npierce = 2",
    "terrain/mine.toml": """
[black_ice]
symbol = "b"
text = "It looks like a puddle."

[lava]
symbol = "l"

[flags]
symbol = "g"
picture = "jinx.png"
""",
    "warriors/yeti.toml": """
weapon = "saw"
traits = ["keen"]
stats = { luck = 3 }
abilities = [{ name = "Charmed", when = "always", pace = "stats.luck - 2" }]
look = { picture = "yeti.svg" }
""",
    "scenarios/glacier.toml": """
rules = "grit"
rounds = 3
map = ". . b l g"
blue = [{ warrior = "yeti", at = "A1" }]
amber = [{ warrior = { weapon = { damage = 3 } }, at = "B1" }]
""",
    "pictures/jinx.png": png(),
    # A class and a clone, as drawing programs write them.
    "pictures/yeti.svg": svg(
        '<style>.a{fill:#fa00fa}</style><defs><ellipse id="e" class="a" cx="5" cy="10" rx="4" ry="10"/></defs><use href="#e"/>'
    ),
    "locales/de/mine.po": 'msgid "Fortune"\nmsgstr "Glück"\n',
}


def furnish(folder, files=FILES):
    for name, content in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder
