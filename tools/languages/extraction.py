"""Finds every message that the game can show: in its code, and in its content."""

import ast
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from msgspec import Struct, structs

from game.art.figures import parts
from game.content.adjustments import ADJUSTABLE
from game.content.dials import dials
from game.content.library import FOLDERS, shipped, standard_library
from game.content.model import Item, noun
from game.content.reading import read_table
from game.content.stats import stats_of
from game.content.sums import DERIVED
from game.lab.odds import DIFFICULTIES
from game.language import label_of
from game.language.catalogues import CONTENT, FILLED, GAME
from game.language.po import holes_in
from game.skirmish.boards import GROUNDS, OWNERS
from game.ui.workshop.knobs import options

ROOT = Path(__file__).parents[2]
DOMAINS = (GAME, CONTENT)
#: The keys of content that hold words, or lists of them.
WORDS = (
    "name", "text", "hint", "told", "title", "say", "then", "task", "label", "won", "too_late", "perished",
    "texts", "captains",
)  # fmt: skip
_TAG = "Translators:"
_ABOUT_PLACES = "A generated place’s name. {owner} is any of the entries whose context is “owner”."
_ABOUT_OWNERS = (
    "It fills {owner} in generated places’ names, as in “Raven Hill”. Give it the form that they need."
)


class Message(NamedTuple):
    english: str
    context: str = ""
    plural: str = ""
    file: str = ""
    comment: str = ""
    #: The code round it, which shows what fills its holes. It changes too often to be kept in a catalogue.
    code: str = ""

    @property
    def key(self) -> tuple[str, str]:
        return self.context, self.english

    @property
    def id(self) -> str:
        """Short, for a translator to answer by."""
        return f"{crc32(repr(self.key).encode()):08x}"


@cache
def messages(domain: str) -> list[Message]:
    """Each once, with the first place where it is found."""
    found: dict[tuple[str, str], Message] = {}
    in_code = (message for its_domain, message in _in_code() if its_domain == domain)
    for each in (*(_in_content() if domain == CONTENT else ()), *in_code):
        first = found.setdefault(each.key, each)
        if first.plural and each.plural and first.plural != each.plural:
            raise ValueError(f"“{each.english}” has one plural in {first.file}, and another in {each.file}")
        found[each.key] = first._replace(
            comment=first.comment or each.comment, plural=first.plural or each.plural
        )
    return [each for each in found.values() if each.english]


@cache
def _in_code() -> list[tuple[str, Message]]:
    found = []
    for path in sorted((ROOT / "game").rglob("*.py")):
        if "game.language" in (source := path.read_text(encoding="utf-8")):
            found += _in_source(source, path.relative_to(ROOT).as_posix())
    return found


def _in_source(source: str, file: str) -> Iterator[tuple[str, Message]]:
    """Babel's own extractor is five times slower, and before Python 3.12 is unsure inside f-strings."""
    lines = source.split("\n")
    calls = [each for each in ast.walk(ast.parse(source)) if isinstance(each, ast.Call)]
    fillings = {each.func.value: each for each in calls if getattr(each.func, "attr", "") == "format"}
    for call in sorted(calls, key=lambda each: (each.lineno, each.col_offset)):
        words = [getattr(each, "value", None) for each in call.args[:2]]
        match getattr(call.func, "id", ""), *words:
            case "_" | "N_", str(english):
                domain, message = GAME, Message(english)
            case "C_", str(english):
                domain, message = CONTENT, Message(english, FILLED if holes_in(english) else "")
            case "pgettext", str(context), str(english):
                domain, message = GAME, Message(english, context)
            case "ngettext", str(english), str(plural):
                domain, message = GAME, Message(english, plural=plural)
            case _:
                continue
        if filling := fillings.get(call):
            code = ", ".join(map(ast.unparse, filling.keywords))
        else:
            code = lines[call.lineno - 1].strip() * (len(message.english) < 25)
        comment = lines[call.lineno - 2].partition(_TAG)[2].strip()
        yield domain, message._replace(file=file, comment=comment, code=code)


def _in_content() -> Iterator[Message]:
    library = standard_library()
    for kind in FOLDERS:
        for item in library.every(kind):
            file = library.file(item).relative_to(shipped().parent).as_posix()
            yield from (each._replace(file=file) for each in _in_model(item, item.id))
    file = "game/skirmish/boards.py"
    yield from (Message(each, "owner", "", file, _ABOUT_OWNERS) for each in OWNERS)
    yield from (each._replace(file=file) for ground in GROUNDS for each in _in_model(ground, ""))
    yield from _of_dials()
    for file, context, keys in (
        ("assets/figures", "part", [part for names in parts().values() for part in names]),
        ("game/lab/odds.py", "difficulty", DIFFICULTIES),
        ("game/content/sums.py", "sum", DERIVED),
        ("game/content/library.py", "folder", [*FOLDERS.values(), "levels"]),
        ("game/content/model.py", "kind", [*map(noun, FOLDERS), "save", "picture", "catalogue", "pack"]),
    ):
        yield from (Message(label_of(key), context, file=file) for key in keys)
    for each in read_table(shipped() / "keys.toml").values():
        yield Message(each["does"], file="data/keys.toml", comment="What a key does.")
    for each in read_table(shipped() / "captions.toml").values():
        for caption in each.values():
            yield Message(caption, file="data/captions.toml")


def _in_model(model: Struct, place: str) -> Iterator[Message]:
    for key, value in structs.asdict(model).items():
        for each in value if isinstance(value, tuple) else [value]:
            if isinstance(each, Struct) and not _has_its_own_file(each):
                yield from _in_model(each, f"{place} › {key}")
            elif not isinstance(each, str):
                continue
            elif key == "owners":
                yield Message(each, "owner", comment=_ABOUT_OWNERS)
            elif key == "names":
                yield Message("{owner} " + each, FILLED, comment=_ABOUT_PLACES)
            elif key in WORDS:
                yield Message(each, FILLED if "{captain}" in each else "", comment=f"{place}: {key}")


def _has_its_own_file(model: Struct) -> bool:
    library, kind = standard_library(), type(model)
    if not (isinstance(model, Item) and kind in FOLDERS and model.id in library.ids(kind)):
        return False
    filed = library.get(kind, model.id)
    return (filed.name, filed.text) == (model.name, model.text)


def _of_dials() -> Iterator[Message]:
    file, library = "game/content/dials.py", standard_library()
    for dial in dials().values():
        yield Message(dial.group, "dials", file=file, comment="A tab of the house rules.")
        yield Message(label_of(dial.name), "dial", file=file, comment=dial.text)
        yield Message(dial.text, file=file, comment=f"What the dial {dial.name} does.")
        for choice in (each for each in (*options(dial), "own") if isinstance(each, str)):
            yield Message(label_of(choice), "choice", file=file, comment=f"Of {dial.name}: {dial.text}")
    for item in (item for kind in ADJUSTABLE.values() for item in library.every(kind)):
        for stat in stats_of(item, library).values():
            yield Message(
                stat.dial.text, file="game/content/abilities.py", comment="What a key of a file means."
            )
