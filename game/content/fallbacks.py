"""A library that the window can always work with, whatever is in the user's files."""

from game.content.library import DEFAULT_RULES, NAMED_BY_EFFECTS, Key, Library, drawer_in, home
from game.content.model import ContentError, Item, placed
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.content.warriors import Tradition, Trait, Warband, Warrior, Weapon
from game.language import _

_OF_A_BATTLE: tuple[type[Item], ...] = (
    Rules,
    *NAMED_BY_EFFECTS,
    Trait,
    Weapon,
    Tradition,
    Warrior,
    Warband,
    Scenario,
)


def usable_library() -> Library:
    """Shipped things stand in for those of the user's that no screen could do without, and that do not work.

    Those files count as unread, so the window lists them, warns before it plays, and refuses a report.
    """
    library = Library()
    # The user's folder first, as the title must not wait for the shipped content.
    own = ((kind, key) for kind in _OF_A_BATTLE for key in drawer_in(home(), kind).entries)
    if not (replaced := [each for each in own if library.replaces(*each)]):
        return library
    basic = [each for each in replaced if each[0] in NAMED_BY_EFFECTS or each == (Rules, DEFAULT_RULES)]
    faults = {each: fault for each in basic if (fault := _fault_in(library, each))}
    if not (fault := _why_no_battle(usable := _without(faults))):
        return usable
    cause = _("with it, no battle can be set up: {fault}").format(fault=fault)
    blamed = {each: placed(library.file_of(*each), cause) for each in replaced}
    for kind in _OF_A_BATTLE:
        suspects = {each: told for each, told in blamed.items() if each[0] is kind}
        if suspects and not _why_no_battle(usable := _without(suspects | faults)):
            return usable
    return _without(blamed | faults)


def _without(faults: dict[Key, str]) -> Library:
    library = Library()
    for (kind, key), fault in faults.items():
        library.pass_over(kind, key, fault)
    return library


def _fault_in(library: Library, key: Key) -> str | None:
    try:
        library.get(*key)
    except ContentError as error:
        return str(error)
    return None


def _why_no_battle(library: Library) -> str | None:
    """None if there is a warband, and a scenario."""
    for kind in (Warband, Scenario):
        if all(_fault_in(library, (kind, key)) for key in library.ids(kind)):
            return _fault_in(library, (kind, library.ids(kind)[0]))
    return None
