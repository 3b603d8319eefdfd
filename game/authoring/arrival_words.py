"""What the window and the command line both say of an import."""

from game.authoring.arrivals import Arrival, Standing, Thing
from game.authoring.imports import Held, Undoing
from game.language import N_, _, listed
from game.narration.holdings import by_kind
from game.narration.words import Term

MOST_NAMED = 8

#: What needs most thought comes first.
_STANDINGS: dict[Standing, str] = {
    "clashes": N_("Clashes with yours"),
    "hides": N_("Takes the place of the game’s own"),
    "new": N_("New"),
    "known": N_("You already have"),
}


def sections(arrival: Arrival) -> dict[str, list[Term]]:
    """All that it holds, under headings."""
    found = {
        _(heading): by_kind(_shown(each) for each in arrival.things if each.standing == standing)
        for standing, heading in _STANDINGS.items()
    }
    if ignored := arrival.parcel.ignored:
        found[_("Left out, as the game has no use for it")] = [Term(_("Files"), ", ".join(ignored))]
    return {heading: terms for heading, terms in found.items() if terms}


def consequences(undoing: Undoing) -> list[str]:
    """A sentence on each other thing that undoing an import touches."""
    edited, stranded = (
        listed(names[:MOST_NAMED] + ["…"] * (len(names) > MOST_NAMED))
        for names in ([str(path) for path in undoing.edited], [each.id for each in undoing.stranded])
    )
    return [
        *[_("What you have changed since is kept, as {files}.").format(files=edited)] * bool(edited),
        *[_("Without it, these of yours do not load: {names}.").format(names=stranded)] * bool(stranded),
    ]


def _shown(thing: Thing) -> Held:
    if not (others := [each.id for each in thing.rivals if each.id != thing.held.id]):
        return thing.held
    name = _("{name} (with your {rivals})").format(name=thing.held.name, rivals=listed(others))
    return Held(thing.held.folder, thing.held.id, name)
