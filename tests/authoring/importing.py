from game.authoring.arrivals import examine
from game.content.library import KINDS, Library


def imported(path, choice="mine"):
    """The one thing in that file, as the game reads it once it has been taken in."""
    (held,) = examine(path).take(choice).held
    return Library().get(KINDS[held.folder], held.id)
