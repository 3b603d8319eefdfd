"""An ability's sentences, each under the headings that say when it holds."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from game.content.formulas import Operation, Term
from game.language import _
from game.narration.formulas import Reading, needs
from game.narration.words import prose, sentence


class Passage(NamedTuple):
    text: str
    #: Such as "on a Full" and "if the target is a foe", the widest first.
    headings: tuple[str, ...] = ()


def under(headings: Iterable[str], passages: Iterable[Passage]) -> list[Passage]:
    first = tuple(headings)
    return [Passage(text, first + own) for text, own in passages]


def provided(test: Term, reading: Reading) -> list[str]:
    """The heading for an `if`, unless nothing of it is left to say."""
    left = needs(test)
    return [_("if {fact}").format(fact=reading.fact(Operation("and", tuple(left))))] if left else []


def as_text(passages: Iterable[Passage]) -> str:
    """Those with no heading come first, so that none seems to fall under another's."""
    found = []
    ordered = sorted(passages, key=lambda each: bool(each.headings))
    for headings, group in groupby(ordered, lambda each: each.headings):
        text = prose(*(each.text for each in group))
        found.append(
            sentence(_("{headings}: {text}"), headings=", ".join(headings), text=text) if headings else text
        )
    return prose(*found)
