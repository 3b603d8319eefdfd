"""The base of all plain data: compared by value and by class, quick to make, and ready for JSON."""

from typing import dataclass_transform

from msgspec import Struct, field


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Frozen(Struct, frozen=True):
    """msgspec passes `frozen` on to subclasses; the decorator tells type checkers so."""
