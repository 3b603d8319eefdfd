"""How far an ability can go. A plain number beyond one of these is refused, and a formula's value is held to it."""

MOST_RANGE = 30
MOST_SIZE = 12
MOST_LEVEL = 20
MOST_ROUNDS = 99
MOST_SUMMONED = 6
#: To one action. Each multiplies the outcomes that a forecast has to count.
MOST_REACTIONS = 3
