"""Writes the manual's tables of abilities, dials, keys and commands from the code.

python -m tools.manual_tables
"""

import re
from functools import cache
from pathlib import Path

from tools.manual_tables import abilities, commands, dials, keys

DOCS = Path(__file__).parents[2] / "docs"


@cache
def tables() -> dict[str, str]:
    return abilities.tables() | commands.tables() | dials.tables() | keys.tables()


def with_tables(page: str) -> str:
    """Each follows its comment, such as `<!-- table: keys -->`."""
    return re.sub(r"(<!-- table: (.+) -->\n\n)(?:\|.*\n)*", lambda found: found[1] + tables()[found[2]], page)
