"""What every content file's model has in common."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import SequenceMatcher
from functools import cache
from importlib.resources import files
from itertools import chain, count
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from msgspec import Meta, structs

from game.content.absences import absent
from game.frozen import Frozen
from game.language import _, in_a_sentence, listed, translated, worded

Side = Literal["blue", "amber"]
SIDES: tuple[Side, Side] = ("blue", "amber")
OTHER: dict[Side, Side] = {"blue": "amber", "amber": "blue"}

PoolId = Literal["health", "stamina", "resolve"]
POOLS: tuple[PoolId, ...] = ("health", "stamina", "resolve")

Mode = Literal["attack", "heal", "ward", "influence", "move", "alter", "conjure", "illusion", "summon"]

#: A word that names something else. Its letter case does not matter.
Id = Annotated[str, Meta(min_length=1, max_length=100, extra={"fold": True})]
Name = Annotated[str, Meta(max_length=60)]
MOST_PROSE = 600
Text = Annotated[str, Meta(max_length=MOST_PROSE)]
Small = Annotated[int, Meta(ge=0, le=99)]
#: The id of every scenario that a quick skirmish generates.
SKIRMISH = "skirmish"


def fold(word: str) -> str:
    """An id or key as it is compared: case, outer spaces and the way an accent is encoded do not count."""
    return unicodedata.normalize("NFC", word).strip().lower()


class Model(Frozen, forbid_unknown_fields=True, cache_hash=True):
    """A table of a TOML file."""

    @classmethod
    def completed(cls, table: dict[str, Any]) -> dict[str, Any]:
        """The table as it was read, with whatever goes without saying. A `ValueError` says what is wrong."""
        return table


class Item(Model, kw_only=True):
    """Something that other files and the command line can name. Its id is its file's or table's name."""

    id: str = ""
    name: Name = ""
    text: Text = ""

    #: For a kind whose names players type in the game: its folder.
    typed_into: ClassVar[str] = ""

    @property
    def shown_name(self) -> str:
        """In the player's language. A name that was typed stays, even if one of the game's own is spelt alike."""
        is_typed = bool(self.typed_into and self.id) and self.id not in _shipped_ids(self.typed_into)
        return translated(self.name, users_own=is_typed)


AnyItem = TypeVar("AnyItem", bound=Item)


def in_players_language(item: AnyItem) -> AnyItem:
    """For a copy, whose prose is the player's to change. What would be too long for a file stays as it is."""
    limits = {"text": MOST_PROSE, "hint": MOST_PROSE, "told": 120}
    prose = {key: translated(getattr(item, key)) for key in limits if hasattr(item, key)}
    return structs.replace(item, **{key: text for key, text in prose.items() if len(text) <= limits[key]})


@cache
def _shipped_ids(folder: str) -> set[str]:
    return {SKIRMISH, *(each.name.removesuffix(".toml") for each in (files("game.data") / folder).iterdir())}


def noun(kind: type[Item]) -> str:
    """In English, as files, folders and JSON have it."""
    return {"Rules": "ruleset", "RoadEvent": "event"}.get(kind.__name__, kind.__name__.lower())


def shown_noun(english: str) -> str:
    return in_a_sentence(worded(english, "kind"))


def placed(*parts: object) -> str:
    """A cause, after the file and the keys that lead to it. Those are the same in every language."""
    return ": ".join(map(str, parts))


class ContentError(Exception):
    """A mistake in a file or an option. It takes the place, and then the cause in the player's language."""

    def __str__(self) -> str:
        return placed(*self.args)


class Objection(ValueError):
    """A model's, to what is at some place in its table. It takes the place, and then the cause."""

    def __str__(self) -> str:
        return placed(*self.args)


@contextmanager
def at_key(place: str) -> Iterator[None]:
    """Whatever is found wrong inside is an objection to what is at that place."""
    try:
        yield
    except ValueError as mistake:
        raise Objection(place, mistake) from None


def cause_of(mistake: object) -> str:
    """Without its place in a file."""
    return cause_of(mistake.args[-1]) if isinstance(mistake, Objection) else str(mistake)


def as_sentence(cause: str) -> str:
    """For an editor, where no file's name comes before it."""
    return f"{cause[:1].upper()}{cause[1:]}{'' if cause[-1] in '.?' else '.'}"


#: What other games call a thing, and what it may be called here.
_SYNONYMS = {
    "damage": ("hit", "lose"), "heal": ("gain",), "hp": ("health",), "cost": ("actions",),
    "effect": ("do",), "effects": ("do",), "condition": ("give", "if"), "duration": ("rounds",), "turns": ("rounds",),
    "enemy": ("foe",), "passive": ("always",), "on_hit": ("hits",), "cone": ("arc",), "radius": ("size",),
    "strength": ("str",), "dexterity": ("dex",), "constitution": ("con",), "speed": ("spd", "pace"),
    "intelligence": ("int",), "willpower": ("wil",), "charisma": ("cha",), "description": ("text",),
    "cooldown": ("uses", "once_a_turn"), "recharge": ("uses", "once_a_turn"), "charges": ("uses",),
    "trigger": ("when",), "aoe": ("area",), "knockback": ("push",), "to_hit": ("bonus",), "accuracy": ("bonus",),
    "ac": ("armour",), "hit_points": ("health",), "movement": ("pace",), "requires": ("if",),
    "image": ("picture",), "sprite": ("picture",), "texture": ("picture",),
}  # fmt: skip
#: Two letters swapped in a word of four come to 0.75. Words that only share some letters come to less than this.
_NEAR = 0.72


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """Says that `word` is not known, and what was probably meant. `what` is one of `ABSENCES`."""
    words = sorted(known)
    nearest = [each for each in _SYNONYMS.get(word, ()) if each in words] or near(word[:100], words)
    told = f"{absent(what, word)}."
    if nearest:
        # Translators: A key, an id or a name, as it is typed in a file.
        quoted = (_("'{word}'").format(word=each) for each in nearest)
        return f"{told} " + _("Did you mean {words}?").format(words=listed(quoted, "or"))
    if 0 < len(words) <= 40:
        return f"{told} " + _("Choose from {words}.").format(words=", ".join(words))
    return told


def near(word: str, words: list[str]) -> list[str]:
    """One, or none if none is near."""
    best = max(words, key=lambda each: _likeness(word, each), default=None)
    return [best] if best is not None and _likeness(word, best) >= _NEAR else []


def _likeness(typed: str, known: str) -> float:
    """From 0 to 1. A shared `other.` or `rules.` does not make two names alike."""
    family = typed[: typed.find(".") + 1]
    if known.startswith(family):
        typed, known = typed.removeprefix(family), known.removeprefix(family)
    jumbled, part = sorted(typed) == sorted(known), len(typed) > 2 and typed in known.split("_")
    return max(SequenceMatcher(None, known, typed).ratio(), _NEAR * (jumbled or part))


def numbered(name: str, stem: str) -> Iterator[str]:
    """Names to try until one is free: `name`, and then `stem` with 2, 3 and so on after it."""
    return chain([name], (f"{stem}{number}" for number in count(2)))
