"""Turning a dial by steps."""

from typing import Any, NamedTuple

from msgspec import inspect

from game.content.dials import Dial

Number = inspect.IntType | inspect.FloatType


class Among(NamedTuple):
    """The type of a stat that is one of a list, such as a warrior's weapon."""

    #: The name that each value is shown by, in the order in which they are offered.
    names: dict[str, str]


def number_in(dial: Dial) -> Number | None:
    """The numbers that it takes, if any."""
    shapes = dial.type.types if isinstance(dial.type, inspect.UnionType) else (dial.type,)
    return next((each for each in shapes if isinstance(each, Number)), None)


def stepped(dial: Dial, value: Any, by: int) -> Any:
    """A number, or one of a list, that many steps on within the dial's range. Any other value stays as it is."""
    if isinstance(dial.type, Among):
        values = list(dial.type.names)
        return values[max(0, min(len(values) - 1, values.index(value) + by))] if value in values else value
    shape = number_in(dial)
    if not shape or isinstance(value, str):
        return value
    assert shape.ge is not None and shape.le is not None
    if isinstance(shape, inspect.IntType):
        return max(shape.ge, min(shape.le, value + by))
    step = 0.05 if shape.le <= 1 else 0.25 if shape.le <= 10 else 1
    return float(max(shape.ge, min(shape.le, round(value + by * step, 4))))
