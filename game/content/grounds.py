"""What a generated board is made of."""

from typing import Annotated

from msgspec import Meta

from game.content.model import Id, Model, Name

#: On half of the smallest board. A larger one gets more, in proportion.
Few = Annotated[int, Meta(ge=0, le=9)]
Names = Annotated[tuple[Name, ...], Meta(min_length=1, max_length=100)]


class Patches(Model):
    terrain: Id
    count: Few
    #: The most hexes in each.
    size: Annotated[int, Meta(ge=1, le=6)] = 1


class Ground(Model):
    """Its features are laid in this order, and none covers an earlier one."""

    #: What a place of this kind may be called.
    names: Names
    #: The height of the middle.
    mound: Annotated[int, Meta(ge=0, le=2)] = 0
    river: bool = False
    pools: Few = 0
    knolls: Few = 0
    walls: Few = 0
    patches: Annotated[tuple[Patches, ...], Meta(max_length=8)] = ()
