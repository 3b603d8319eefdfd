"""The headlines of a defender's answers, from its own side, and alike enough to be compared."""

from collections.abc import Mapping, Sequence

from game.language import _
from game.narration.headlines import Figure, Rider
from game.narration.prospects import Column
from game.narration.upshots import Fate
from game.narration.words import percent


def compared(
    columns: Sequence[Column], stand_ins: Mapping[int, str] | None = None
) -> list[tuple[list[Figure], list[Rider]]]:
    """A figure that one of them has, they all have, in the same place. `stand_ins` names the allies who could be hit instead."""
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
            figures = [(told.loss or usual_loss._replace(value="0", tone="none"))._replace(detail="")]
        else:
            figures = [Figure("dice", percent(upshot.lands, 0), _("to be hit"))]
        if usual_loss and stand_ins and column.target in stand_ins:
            caption = _("{who}’s {pool}").format(who=stand_ins[column.target], pool=figures[0].caption)
            figures[0] = figures[0]._replace(caption=caption)
        if any_falls:
            falls = upshot.fates.get(column.target, Fate()).falls
            figures.append(
                Figure("felled", percent(falls, 0), _("to fall"), tone="risk" if falls else "none")
            )
        if any_hurts:
            back = told.risk or Figure("backfire", percent(0, 0), "", "", "none")
            figures.append(back._replace(caption=_("hits back"), tone="aim" if told.risk else "none"))
        found.append((figures, told.riders + told.asides))
    return found
