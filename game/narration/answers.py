"""The headlines of a defender's answers, from its own side, and alike enough to be compared."""

from collections.abc import Sequence

from game.language import _
from game.narration.headlines import Figure, Rider
from game.narration.prospects import Column
from game.narration.upshots import Fate
from game.narration.words import percent


def compared(columns: Sequence[Column]) -> list[tuple[list[Figure], list[Rider]]]:
    """A figure that one of them has, they all have, in the same place."""
    usual_loss = next((each.headline.loss for each in columns if each.headline.loss), None)
    any_falls, any_hurts = (
        any(each.upshot.fells for each in columns),
        any(each.upshot.hurt for each in columns),
    )
    found = []
    for column in columns:
        told, upshot = column.headline, column.upshot
        assert column.target is not None
        if usual_loss:
            figures = [told.loss or usual_loss._replace(value="0")]
        else:
            figures = [Figure("dice", percent(upshot.lands, 0), _("to be hit"))]
        if any_falls:
            falls = upshot.fates.get(column.target, Fate()).falls
            figures.append(Figure("felled", percent(falls, 0), _("to fall"), tone="risk" if falls else "aim"))
        if any_hurts:
            back = _("hits back, {loss}").format(loss=told.risk.detail) if told.risk else _("hits back")
            figures.append(Figure("backfire", percent(upshot.hurt, 0), back))
        found.append((figures, told.riders + told.asides))
    return found
