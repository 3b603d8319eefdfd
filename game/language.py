"""Words in the player's language. English is the source, and stands in for whatever a catalogue lacks."""

import gettext
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import Any, Literal, ParamSpec, TypeVar

#: Holds `LANGUAGE/LC_MESSAGES/counterblow.mo`.
CATALOGUES = Path(__file__).parent / "locales"
#: British, which puts no comma before the "and" of a list.
ENGLISH = "en_GB"

P = ParamSpec("P")
T = TypeVar("T")

_language = ENGLISH


def speak(language: str) -> None:
    """Words are looked up as they are asked for, so this holds from the next call on."""
    global _language
    _language = language


def remembered(wording: Callable[P, T]) -> Callable[P, T]:
    """Caches words that are dear to make, for each language apart."""

    @lru_cache(1024)
    def made(language: str, /, *args: Any, **keywords: Any) -> T:
        return wording(*args, **keywords)

    return wraps(wording)(lambda *args, **keywords: made(_language, *args, **keywords))


@cache
def _catalogue(folder: Path, language: str) -> gettext.NullTranslations:
    return gettext.translation("counterblow", folder, [language], fallback=True)


def _(message: str) -> str:
    return _catalogue(CATALOGUES, _language).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(CATALOGUES, _language).ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For words that are alike in English and may differ elsewhere."""
    return _catalogue(CATALOGUES, _language).pgettext(context, message)


def N_(message: str) -> str:
    """Marks a template in a table for the translators. Pass it through `_` where it is shown."""
    return message


def listed(things: Iterable[str], style: Literal["standard", "or"] = "standard") -> str:
    """As in "a, b and c", or "a, b or c"."""
    from babel.lists import format_list  # slow to import, and the title does without it

    return format_list(list(things), style, _language)
