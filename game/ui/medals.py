"""Medals, as the list of scenarios, the result and the record show them."""

from typing import NamedTuple

from pygame import Rect

from game.content.scenarios import Scenario
from game.language import N_, _, translated
from game.narration.words import Term, prose, side_name
from game.records.honours import Honours
from game.records.medals import RANKS, best_beaten, has_feat
from game.ui.kit.layout import take_right
from game.ui.kit.page import Page

BEATEN = {
    "recruit": Term(N_("Bronze"), N_("For beating the computer at its recruit level.")),
    "veteran": Term(N_("Silver"), N_("For beating the computer at its veteran level.")),
    "champion": Term(N_("Gold"), N_("For beating the computer at its champion level.")),
}


class Medal(NamedTuple):
    icon: str
    term: Term
    won: bool


def medals_of(scenario: Scenario, honours: Honours) -> list[Medal]:
    """For the best level beaten, or else the first to beat; and for the feat, if it has one."""
    best = best_beaten(honours, scenario)
    level = best or RANKS[0]
    found = [Medal(f"medal_{level}", BEATEN[level].translated(), best is not None)]
    if feat := scenario.feat:
        terms = _("Play {side}, against the veteran or the champion.").format(side=side_name(feat.side))
        found.append(
            Medal(
                "medal_feat",
                Term(translated(feat.name), prose(translated(feat.text), terms)),
                has_feat(honours, scenario),
            )
        )
    return found


def draw_won(page: Page, row: Rect, medals: list[Medal], size: int) -> None:
    """Cut from the right of `row`. Each kind keeps its column."""
    for medal in reversed(medals):
        cell = take_right(row, size + 2)
        if medal.won:
            page.icon(medal.icon, cell.center, size)
