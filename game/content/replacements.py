"""Telling what the user's files have done to a result: what they replace, and what an unreadable one might have."""

from game.content.library import Library
from game.content.model import ContentError, Item, noun, shown_noun
from game.language import _


def replacement(library: Library, kind: type[Item], key: str) -> str:
    """Says that a file of the user's takes the place of that shipped one."""
    path = library.file_of(kind, key)
    return _("Your file {file} replaces the shipped {kind} '{key}'.").format(
        file=f"{path.parent.name}/{path.name}", kind=shown_noun(noun(kind)), key=key
    )


def replaced_in(library: Library, *things: object) -> list[str]:
    """A sentence for each shipped thing that the user has replaced in these, at any depth."""
    return sorted(replacement(library, *key) for key in library.sources_of(things) if library.replaces(*key))


def unread_behind(library: Library, *things: object) -> list[str]:
    """What is wrong with each file that might have changed these, could it be read."""
    kinds = {kind for kind, _key in library.sources_of(things)}
    return sorted({fault for kind in kinds for fault in library.unread(kind)})


def vouch_for(library: Library, *things: object) -> list[str]:
    """Refuses these if an unreadable file might have changed them. Otherwise gives what is `replaced_in` them."""
    if faults := unread_behind(library, *things):
        advice = _("A file that cannot be read might change the result. Mend it, or move it elsewhere.")
        raise ContentError("\n".join([advice, *faults]))
    return replaced_in(library, *things)
