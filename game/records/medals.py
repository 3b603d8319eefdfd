"""Which medals a battle wins. Only a fair one against the computer wins any."""

from msgspec import structs

from game.battle.commands import ChooseGrade, Ruling
from game.content.library import Library
from game.content.model import OTHER, SIDES, ContentError, Side
from game.content.replacements import replaced_in
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.content.swapping import swapped
from game.language import _
from game.records.honours import Honours
from game.records.tallies import is_done
from game.saves import seating
from game.saves.match import HUMAN, Match

#: The levels that have a medal, the least first. A feat counts against those after the first.
RANKS = ("recruit", "veteran", "champion")


def best_beaten(honours: Honours, scenario: Scenario) -> str | None:
    return next((level for level in reversed(RANKS) if (scenario.id, level) in honours.beaten), None)


def has_feat(honours: Honours, scenario: Scenario) -> bool:
    return scenario.feat is not None and (scenario.id, scenario.feat.name) in honours.feats


def earned(match: Match, library: Library) -> Honours:
    if not (side := _victor(match)) or obstacle(match, library):
        return Honours()
    scenario, level = match.record.battle.setup.scenario, match.seats[OTHER[side]]
    feat = scenario.feat
    done = feat and feat.side == side and level in RANKS[1:] and is_done(feat, match.record)
    return Honours(
        frozenset([(scenario.id, level)]), frozenset([(scenario.id, feat.name)] if feat and done else ())
    )


def obstacle(match: Match, library: Library) -> str | None:
    """Why a person's victory over the computer wins nothing."""
    setup, commands = match.record.battle.setup, [entry.command for entry in match.record.history]
    if not (side := _victor(match)):
        return None
    try:
        listed = library.get(Scenario, setup.scenario.id)
    except ContentError:
        return _("Medals are for the battles under Scenarios.")
    if setup.carried or _undeployed(setup.scenario) not in map(_undeployed, (listed, swapped(listed))):
        return _("Medals are for a scenario as it is written.")
    if any(isinstance(each, Ruling | ChooseGrade) for each in commands):
        return _("There is no medal after a ruling.")
    if match.handed_over:
        return _("There is no medal once a side has changed hands.")
    if any(match.player_of(who) != HUMAN for who in seating.warriors(match.record, side)):
        return _("There is no medal with the computer as an ally.")
    return terms_obstacle(listed, setup.rules, setup.real_dice, library)


def terms_obstacle(
    scenario: Scenario, rules: Rules, real_dice: tuple[Side, ...], library: Library
) -> str | None:
    """What is known before the battle. To take up real dice later is a ruling."""
    if real_dice:
        return _("There is no medal with real dice.")
    if rules != library.rules_for(scenario):
        return _("Medals are for the scenario’s own rules.")
    if replaced_in(library, scenario, rules):
        return _("There is no medal while your files replace the game’s.")
    return None


def _victor(match: Match) -> Side | None:
    """The winning side, if people play it and the other is wholly of a level that has a medal."""
    side = match.record.battle.ending and match.record.battle.ending.winner
    return side if side and match.human_sides == [side] and match.seats[OTHER[side]] in RANKS else None


def _undeployed(scenario: Scenario) -> object:
    """All that counts of it, which leaves out where its warriors start if a player may choose that."""
    table = structs.asdict(scenario)
    del table["terrain"]  # it lists every kind that there is, and the board has those in use
    if scenario.deploy:
        table |= {side: [(each.warrior, each.name) for each in scenario.band(side)] for side in SIDES}
    return table, scenario.board().tiles
