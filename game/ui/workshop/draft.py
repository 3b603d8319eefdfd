"""A ruleset whose dials are being turned."""

from contextlib import suppress

from msgspec import inspect

from game.content.dials import dials
from game.content.library import Library
from game.content.model import ContentError
from game.content.rules import Rules
from game.language import _


def turned(library: Library, rules: Rules, name: str, value: object) -> Rules:
    """Mechanisms that cannot work with the new value go back to the default ruleset's.

    The rules alone know what depends on what, so this asks them: it resets every other mechanism, and then
    restores each one that they still allow.
    """
    source = _("That cannot work")
    try:
        return library.turned(rules, {name: value}, source)
    except ContentError as refusal:
        default = library.rules()
        plain = {
            dial.name: getattr(default, dial.name)
            for dial in dials().values()
            if isinstance(dial.type, inspect.LiteralType)
            and dial.name != name
            and getattr(default, dial.name) != getattr(rules, dial.name)
        }
        try:
            found = library.turned(rules, {**plain, name: value}, source)
        except ContentError:
            raise refusal from None
    for other in plain:
        with suppress(ContentError):
            found = library.turned(found, {other: getattr(rules, other)}, source)
    return found
