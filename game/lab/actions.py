"""The actions that a report or a calculator speaks of, found by what they are."""

from collections.abc import Iterable, Sequence
from functools import cache

from game.battle.commands import Delay, EndTurn, Move, Oppose, SpendHeroPoint, TakeHit
from game.battle.rulebook import rulebook_of
from game.battle.setup import Setup
from game.content.abilities import Ability
from game.content.library import standard_library
from game.content.warriors import Tradition
from game.lab.measures import Measure, measures_of
from game.language import _


def is_blow(ability: Ability) -> bool:
    """A Strike, or any other exchange that hits Health with a weapon or the body."""
    return bool(ability.exchange and ability.hit and ability.physical and ability.pool == "health")


def reported_as(ability: Ability) -> str:
    """Its id. The game's own spells go together under that of their family."""
    return ability.root if ability.id in _standard_spells() else ability.id


def name_in_reports(ability: Ability) -> str:
    key = reported_as(ability)
    return ability.shown_name if key == ability.id else standard_library().get(Ability, key).shown_name


def usable_in(setups: Iterable[Setup]) -> list[Ability]:
    """Every action and answer that any of those battles could see, those of the ruleset first."""
    found: dict[str, Ability] = {}
    for setup in setups:
        rules = setup.rules_in_play()
        actions = rulebook_of(setup.scenario, rules).actions
        for key in (*(each.id for each in rules.abilities if each.id in actions), *actions):
            found.setdefault(key, actions[key])
    return list(found.values())


def measures_in(setups: Sequence[Setup]) -> list[Measure]:
    """All that can be measured in those battles. Warriors have theirs only where there is one scenario."""
    rosters = {tuple(place.called for _side, place in each.roster()) for each in setups}
    one = len({each.scenario.id for each in setups}) == len(rosters) == 1
    return measures_of(setups[0] if one else None, choices(usable_in(setups)))


def choices(abilities: Iterable[Ability]) -> dict[str, str]:
    """The name of each thing that a report counts, chosen or not, by its id."""
    return {
        Move.action: _("Move"),
        **{reported_as(each): name_in_reports(each) for each in abilities},
        SpendHeroPoint.action: _("Hero point"),
        Delay.action: _("Delay"),
        EndTurn.action: _("End turn"),
        Oppose.action: _("Oppose"),
        TakeHit.action: _("Take hit"),
    }


@cache
def _standard_spells() -> frozenset[str]:
    library = standard_library()
    own = (each for school in library.every(Tradition) for each in school.abilities)
    return frozenset(each.id for each in (*library.rules().abilities, *own) if each.mode)
