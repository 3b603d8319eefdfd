"""What every content file's model has in common."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Side = Literal["blue", "amber"]
SIDES: tuple[Side, Side] = ("blue", "amber")
OTHER: dict[Side, Side] = {"blue": "amber", "amber": "blue"}

PoolId = Literal["health", "stamina", "resolve"]
POOLS: tuple[PoolId, ...] = ("health", "stamina", "resolve")

#: A word that names something else. Its letter case does not matter.
Id = Annotated[str, Meta(min_length=1, max_length=100, extra={"fold": True})]
Name = Annotated[str, Meta(min_length=1, max_length=60)]
Text = Annotated[str, Meta(max_length=600)]
Small = Annotated[int, Meta(ge=0, le=99)]


class Model(Struct, frozen=True, forbid_unknown_fields=True):
    """A table of a TOML file."""


class ContentError(Exception):
    """A mistake in a file or an option. The message names the place and the cause."""
