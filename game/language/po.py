"""Reads gettext's `.po` files as they are, so that no compiled copy can go stale.

Babel, which writes them, takes ten times as long to read one, and every launch and every worker would wait.
"""

import codecs
import gettext
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from game.language.marks import N_

MOST_BYTES = 5_000_000

_KEYWORD = re.compile(r"(msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\])\s*(?=\")")
_QUOTED = re.compile(r'"([^"\\]*(?:\\.[^"\\]*)*)"')
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}


class Flaw(NamedTuple):
    """`checking.py` puts it into words."""

    template: str
    holes: Mapping[str, object] = {}


class CatalogueError(Exception):
    def __init__(self, flaw: Flaw, line: int = 0) -> None:
        super().__init__(flaw, line)
        self.flaw, self.line = flaw, line


class Entry(NamedTuple):
    context: str
    english: str
    #: The English plural, if it has one.
    plural: str
    #: The translation; or one for each plural form.
    forms: tuple[str, ...]
    line: int = 0


class Po(NamedTuple):
    #: Those that are translated and not marked fuzzy, by context and English.
    entries: dict[tuple[str, str], Entry]
    plural_forms: int
    form_for: Callable[[int], int]
    #: What its header says that it is in, if anything.
    language: str = ""


def is_catalogue(name: str) -> bool:
    return name.lower().endswith(".po")


def read(path: Path) -> Po:
    with path.open("rb") as file:
        return parse(file.read(MOST_BYTES + 1))


def parse(content: bytes) -> Po:
    entries: dict[tuple[str, str], Entry] = {}
    for line, fuzzy, parts in _blocks(_text(content)):
        forms = tuple(text for keyword, text in sorted(parts.items()) if keyword.startswith("msgstr"))
        if "msgid" not in parts or not forms:
            raise CatalogueError(Flaw(N_("an entry needs a msgid and a msgstr")), line)
        entry = Entry(parts.get("msgctxt", ""), parts["msgid"], parts.get("msgid_plural", ""), forms, line)
        if any(forms) and not (fuzzy and entry.english):
            entries[entry.context, entry.english] = entry
    header = entries.pop(("", "")).forms[0] if ("", "") in entries else ""
    language = re.search(r"(?im)^language:(.*)", header)
    return Po(entries, *_plural_rule(header), language[1] if language else "")


def flaw_in(entry: Entry, plural_forms: int) -> Flaw | None:
    """Why it cannot be used: filling it in would fail, lose something, or reach into what fills it."""
    wanted = plural_forms if entry.plural else 1
    if len(entry.forms) != wanted or not all(entry.forms):
        counts = {"wanted": wanted, "count": sum(map(bool, entry.forms))}
        return Flaw(N_("it needs {wanted} forms, and has {count}"), counts)
    english = [holes_in(each) for each in (entry.english, entry.plural or entry.english)]
    if english[0] is None or english[1] is None:  # so it is no template, and is never filled in
        return None
    allowed, used = english[0] | english[1], set()
    for form in entry.forms:
        if (holes := holes_in(form)) is None:
            return Flaw(N_("it has a brace that belongs to no hole"))
        if unknown := holes - allowed:
            if not allowed:
                return Flaw(N_("it has {hole}, and the English has no hole"), {"hole": min(unknown)})
            both = {"hole": min(unknown), "holes": ", ".join(sorted(allowed))}
            return Flaw(N_("it has {hole}, and the English has {holes}"), both)
        used |= holes
    # One plural form may do without its number, as "a piece" does.
    return Flaw(N_("it lacks {hole}"), {"hole": min(allowed - used)}) if allowed - used else None


def holes_in(template: str) -> set[str] | None:
    """Each as it is written, so that `{who.name}` and `{who!r}` are not `{who}`. None if its braces are amiss."""
    try:
        return {
            "{" + name + f"!{conversion}" * bool(conversion) + f":{layout}" * bool(layout) + "}"
            for _text, name, layout, conversion in Formatter().parse(template)
            if name is not None
        }
    except ValueError:
        return None


def _blocks(whole: str) -> Iterator[tuple[int, bool, dict[str, str]]]:
    """Each entry's first line, whether it is fuzzy, and its text by keyword."""
    parts: dict[str, str] = {}
    start, fuzzy, keyword = 0, False, ""
    for number, line in enumerate(whole.split("\n"), 1):
        if not (line := line.strip()):
            continue
        if keyword.startswith("msgstr") and line.startswith(("#", "msgctxt", "msgid")):
            yield start, fuzzy, parts
            parts, fuzzy, keyword = {}, False, ""
        if line[0] == "#":
            # The flags of an obsolete entry are not the next one's.
            fuzzy = (fuzzy or (line.startswith("#,") and "fuzzy" in line)) and not line.startswith("#~")
            continue
        if opening := _KEYWORD.match(line):
            if opening[1] in parts:
                raise CatalogueError(
                    Flaw(N_("the entry already has a {keyword}"), {"keyword": opening[1]}), number
                )
            start, keyword, line = start if parts else number, opening[1], line[opening.end() :]
        if not (keyword and (quoted := _QUOTED.fullmatch(line))):
            raise CatalogueError(
                Flaw(N_('expected msgid "…" or msgstr "…", with any " inside written as \\"')), number
            )
        text = quoted[1]
        if "\\" in text:
            text = re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), text)
        parts[keyword] = parts.get(keyword, "") + text
    if parts:
        yield start, fuzzy, parts


def _text(content: bytes) -> str:
    if len(content) > MOST_BYTES:
        raise CatalogueError(
            Flaw(N_("it is too large: a catalogue can have {most} MB"), {"most": MOST_BYTES // 10**6})
        )
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return content.decode("utf-16" if wide else "utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise CatalogueError(Flaw(N_("it is not UTF-8. Save it as that")), line) from None


def _plural_rule(header: str) -> tuple[int, Callable[[int], int]]:
    """With none, it is as in English."""
    stated = re.search(r"(?im)^plural-forms:(.*)", header)
    try:
        return _rule(stated[1] if stated else "nplurals=2; plural=n != 1;")
    except (ValueError, ArithmeticError, SyntaxError):
        raise CatalogueError(
            Flaw(N_("Plural-Forms must pick a form for every number, as in “nplurals=2; plural=(n != 1);”"))
        ) from None


@cache
def _rule(stated: str) -> tuple[int, Callable[[int], int]]:
    if not (parts := re.fullmatch(r"\s*nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+);?\s*", stated)):
        raise ValueError(stated)
    count, rule = int(parts[1]), gettext.c2py(parts[2])
    # Every language's rule repeats by the hundred, so a table serves, and no later number can trip it.
    table = [rule(number) for number in range(200)]
    if not set(table) <= set(range(count)):
        raise ValueError(stated)
    return count, lambda number: table[abs(number) if abs(number) < 200 else 100 + abs(number) % 100]
