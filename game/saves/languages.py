"""Which language the game speaks: the one that was chosen, or else the system's."""

from pathlib import Path

from game import language
from game.content.library import home
from game.content.model import ContentError, unknown
from game.language import catalogues, checking, system

#: As a setting, it is whichever the system prefers.
SYSTEM = ""

_insisted = SYSTEM


def folder() -> Path:
    """Of the user's own catalogues."""
    return home() / catalogues.FOLDER


def offered() -> list[str]:
    return catalogues.languages(folder())


def name_of(code: str) -> str:
    """In that language itself, so that anyone can find their own."""
    locale = language.locale_of(code)
    name = "English" if code == catalogues.ENGLISH else (locale and locale.display_name) or code
    return name[:1].upper() + name[1:]


def meant_by(typed: str, source: str) -> str:
    """`source` is what to blame if the game does not have it."""
    known, code = offered(), catalogues.code_of(typed)
    for each in catalogues.broader(code) if code else ():
        if each in known:
            return each
    raise ContentError(f"{source}: {unknown('language', typed, known)}")


def insist(code: str) -> None:
    """From the command line. It comes before the setting, and is never stored."""
    global _insisted
    _insisted = code


def insisted() -> str:
    return _insisted


def take_up(chosen: str) -> bool:
    """Gives whether any words have changed. A language that is no longer there gives way to the system's."""
    known, chosen = offered(), _insisted or catalogues.code_of(chosen) or SYSTEM
    return language.speak(chosen if chosen in known else system.best_of(known), folder())


def faults() -> list[str]:
    """In the user's own catalogues of the language that is being spoken."""
    own, codes = catalogues.files_in(folder()), catalogues.broader(language.speech().code)
    return [fault for code in codes for path in own.get(code, ()) for fault in checking.faults_in(path)]
