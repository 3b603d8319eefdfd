"""Finds a language's catalogues, the game's and the user's, and looks words up in them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from importlib.resources import files
from pathlib import Path

from game.language.po import CatalogueError, Entry, Po, flaw_in, read

ENGLISH = "en"
#: In `data/`, and in the user's folder.
FOLDER = "locales"
#: A shipped language has one file for the game's words, and one for its content's.
GAME, CONTENT = "game", "content"
#: The context of content that is stored with its holes filled in, such as a generated place's name.
FILLED = "filled"
#: "Amber Wolf 2’s imp" is three templates deep.
_MOST_NESTED = 3


class Catalogues:
    """One language's. The user's come first, and serve for the game's words and the content's alike."""

    def __init__(self, own: Sequence[Po] = (), game: Sequence[Po] = (), content: Sequence[Po] = ()) -> None:
        self._own, self._game, self._content = own, [*own, *game], [*own, *content]
        self.game = lru_cache(None)(self._game_words)
        self.content = lru_cache(4096)(self._content_words)

    def counted(self, singular: str, plural: str, count: int) -> str:
        for po, entry in _sound(self._game, "", singular, plural):
            return entry.forms[po.form_for(int(count))]
        return singular if count == 1 else plural

    def _game_words(self, message: str, context: str = "") -> str:
        return _first(self._game, context, message) or message

    def _content_words(self, text: str, context: str, users_own: bool) -> str:
        if users_own:
            return _first(self._own, context, text) or text
        return _first(self._content, context, text) or self._refilled(text, _MOST_NESTED) or text

    def _refilled(self, text: str, depth: int) -> str | None:
        """Finds the template that it was made from, and fills in the translation of that.

        A name counts only if all its parts are known, so that someone's own "Bunker Hill" stays as it is.
        """
        for pattern, template, is_sentence in self._templates if depth else ():
            if found := pattern.fullmatch(text):
                parts = {hole: self._part(hole, part, depth) for hole, part in found.groupdict().items()}
                if all(parts.values()) or is_sentence:
                    return template.format_map({hole: part or found[hole] for hole, part in parts.items()})
        return None

    def _part(self, hole: str, text: str, depth: int) -> str | None:
        if hole == "number":
            return text
        if hole == "owner":  # it takes another form there than it would alone
            return _first(self._content, hole, text)
        known = _first(self._content, "", text) or _first(self._content, "", text.title())
        return known or self._refilled(text, depth - 1)

    @cached_property
    def _templates(self) -> list[tuple[re.Pattern[str], str, bool]]:
        """The longest first, as it says the most about what it fits."""
        english = {text for po in self._content for context, text in po.entries if context == FILLED}
        found = []
        for text in sorted(english, key=lambda each: (-len(each), each)):
            if (pattern := _pattern(text)) and (template := _first(self._content, FILLED, text)):
                found.append((pattern, template, text.endswith((".", "!", "?", "”"))))
        return found


def _pattern(template: str) -> re.Pattern[str] | None:
    """What fits a template. None unless it has one or two holes, and no other braces."""
    pattern, holes = "", set()
    for place, part in enumerate(re.split(r"\{([a-z]+)\}", template)):
        if not place % 2:
            if {"{", "}"} & set(part):
                return None
            pattern += re.escape(part)
        elif part in holes:
            pattern += f"(?P={part})"
        else:
            holes.add(part)
            pattern += f"(?P<{part}>{'[0-9]+' if part == 'number' else '.{1,60}'})"
    return re.compile(pattern) if 1 <= len(holes) <= 2 else None


def _sound(pos: Sequence[Po], context: str, english: str, plural: str = "") -> Iterator[tuple[Po, Entry]]:
    for po in pos:
        entry = po.entries.get((context, english))
        if entry and entry.plural and not plural:
            # As in gettext, its first form serves for the singular alone.
            entry = entry._replace(plural="", forms=entry.forms[:1])
        if entry and entry.plural == plural and not flaw_in(entry, po.plural_forms):
            yield po, entry


def _first(pos: Sequence[Po], context: str, english: str) -> str | None:
    return next((entry.forms[0] for _po, entry in _sound(pos, context, english)), None)


def shipped_folder() -> Path:
    return Path(str(files("game.data"))) / FOLDER


def code_of(name: str) -> str | None:
    """As gettext spells it, from any of `DE`, `pt-br`, `de_AT.UTF-8` and `zh-Hans-CN`."""
    found = re.fullmatch(
        r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?([.@].*)?", name.strip().lower()
    )
    if not found:
        return None
    return "_".join(filter(None, (found[1], (found[2] or "").title(), (found[3] or "").upper())))


def broader(code: str) -> list[str]:
    """`de_AT`, and then `de`."""
    parts = code.split("_")
    return ["_".join(parts[:count]) for count in range(len(parts), 0, -1)]


def files_in(folder: Path | None) -> dict[str, list[Path]]:
    """By language: `de.po`, or any `.po` under `de/`."""
    found: dict[str, list[Path]] = {}
    with suppress(OSError):
        for path in sorted(folder.rglob("[!.]*.[pP][oO]")) if folder else ():
            if folder and (code := code_of(path.relative_to(folder).parts[0])):
                found.setdefault(code, []).append(path)
    return found


def languages(folder: Path | None) -> list[str]:
    """English, and then those that have a catalogue, here or in that folder of the user's."""
    return [ENGLISH, *sorted({*files_in(shipped_folder()), *files_in(folder)} - {ENGLISH})]


def catalogues_of(code: str, folder: Path | None) -> Catalogues | None:
    """None if it has none. They are the same object for as long as the user's files are unchanged."""
    own = files_in(folder)
    stamps = []
    for path in (path for each in broader(code) for path in own.get(each, ())):
        with suppress(OSError):
            stamps.append((path, path.stat().st_mtime_ns, path.stat().st_size))
    return _loaded(code, tuple(stamps)) if stamps or code != ENGLISH else None


@lru_cache(4)
def _loaded(code: str, stamps: tuple[tuple[Path, int, int], ...]) -> Catalogues:
    game, content = (
        _readable([shipped_folder() / each / f"{domain}.po" for each in broader(code)])
        for domain in (GAME, CONTENT)
    )
    return Catalogues(_readable([path for path, _time, _size in stamps]), game, content)


def _readable(paths: Sequence[Path]) -> list[Po]:
    """One that is broken is left out. `checking.py` says why."""
    found = []
    for path in paths:
        with suppress(CatalogueError, OSError):
            found.append(read(path))
    return found
