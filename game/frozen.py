"""The base of all plain data: compared by value and by class, quick to make, and ready for JSON."""

from typing import dataclass_transform

from msgspec import Struct, field


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Frozen(Struct, frozen=True, gc=False):
    """msgspec passes `frozen` on to subclasses; the decorator tells type checkers so.

    Plain data never holds its holder, so the cycle collector is spared the walk over it.
    """
