"""A language that is English in accents, and a third longer. A plain letter in it was never translated."""

import re
from functools import cache

from game.language import po
from game.language.catalogues import CONTENT, GAME, Catalogues
from tools.languages.extraction import messages

#: Set aside by the standard for private use.
PSEUDO = "qps"

_PLAIN = "abcdefghijklmnopqrstuvwxyz"
#: The game's own fonts have them all. One from the system would be wider on some machines than on others.
_ACCENTED = "áþçðéғğĥíĵķĺṃñóρġŕšţúνŵχýž"
_LETTERS = str.maketrans(_PLAIN + _PLAIN.upper(), _ACCENTED + _ACCENTED.upper())


def stretched(english):
    """Its holes stay, and every third letter or space between them adds a letter."""
    owed, parts = 0, re.split(r"(\{[^{}]*\})", english)
    for place in range(0, len(parts), 2):
        longer = ""
        for letter in parts[place]:
            longer, owed = longer + letter, owed + 1
            if letter.isalpha() and owed >= 3:
                longer, owed = longer + letter.lower(), owed - 3
        parts[place] = longer.translate(_LETTERS)
    return "".join(parts)


@cache
def catalogues():
    """Of what the tool extracts, so that words which it misses stay English."""

    def whole(domain):
        entries = {
            each.key: po.Entry(
                each.context,
                each.english,
                each.plural,
                tuple(map(stretched, filter(None, (each.english, each.plural)))),
            )
            for each in messages(domain)
        }
        return [po.Po(entries, 2, lambda count: int(count != 1))]

    return Catalogues((), whole(GAME), whole(CONTENT))


def install(patch):
    from game import language
    from game.saves import languages

    real, offered = language.catalogues_of, languages.offered
    patch.setattr(
        language, "catalogues_of", lambda code, folder: catalogues() if code == PSEUDO else real(code, folder)
    )
    patch.setattr(languages, "offered", lambda: [*offered(), PSEUDO])
