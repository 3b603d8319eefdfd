"""Players with one idea each. If one of them beats the veteran, the rules or the content have a hole."""

from collections.abc import Iterator

from msgspec import structs

from game.ai import options
from game.ai.players import Player
from game.ai.veteran import VETERAN, Veteran
from game.ai.view import View
from game.battle.actions import form_of, repertoire
from game.battle.actions.ability import AbilityAction
from game.battle.battle import Battle
from game.battle.commands import Act, Command, Move, Oppose, TakeHit


def _only(*names: str, **weights: float) -> Veteran:
    return Veteran(
        structs.replace(VETERAN.weights, **weights),
        lambda action: isinstance(action, AbilityAction) and action.id not in names,
    )


_RUNNER = _only(
    "shoot", "strike", "parry", caution=4, pin=1, chase=0.01, approach=0, point=1e-3, match_point=0
)
_SITTER = _only("parry", "strike", chase=0, caution=0.1, gang=0, pin=0, screen=0)
_NO_MAGIC = Veteran(shuns=lambda action: isinstance(action, AbilityAction) and bool(action.ability.mode))


def _answering(answer: Command) -> Player:
    def decide(battle: Battle) -> Command:
        return VETERAN(battle) if battle.refusal(answer) else answer

    return decide


def _greatest(battle: Battle, *names: str) -> Iterator[Act]:
    """Each of those actions on each of its targets, at the highest level."""
    for name in names:
        loadout = battle.actor and battle.actor.loadout
        action = loadout and repertoire(loadout).get(form_of(loadout, name))
        if action and (offer := battle.offer(action)):
            yield from (offer.action.command(target, 0, offer.levels[-1]) for target in offer.targets)


def _best(battle: Battle, choices: list[Act]) -> Act:
    assert battle.actor
    view = View(battle, VETERAN.weights, battle.actor)
    return max((options.valued(view, act) for act in choices), key=options.by_value)[1]


def sit_and_parry(battle: Battle) -> Command:
    """Makes for the marked ground, Parries there every turn, and Strikes whoever comes."""
    act = _SITTER(battle)
    return act if isinstance(act, Move) else next(_greatest(battle, "parry"), act)


def highest_spell(battle: Battle) -> Command:
    """Casters throw their greatest Attack whenever they can, and no other spell."""
    casts = [cast for cast in _greatest(battle, "cast_attack") if battle.fighters[cast.target].status.able]
    return _best(battle, casts) if casts else _NO_MAGIC(battle)


def heal_the_fallen(battle: Battle) -> Command:
    """Whoever can Heal, Rally or Aid an ally who is down does nothing else."""
    helps = [
        act
        for act in _greatest(battle, "cast_heal", "rally", "aid")
        if not battle.fighters[act.target].status.able
    ]
    return _best(battle, helps) if helps else _NURSE(battle)


_NURSE = Veteran(structs.replace(VETERAN.weights, mercy=0.3))

TRICKS: dict[str, Player] = {
    "only_taunt": _only("taunt"),
    "only_shove": _only("shove"),
    "shoot_and_run": _RUNNER,
    "sit_and_parry": sit_and_parry,
    "highest_spell": highest_spell,
    "heal_the_fallen": heal_the_fallen,
    "always_oppose": _answering(Oppose()),
    "never_oppose": _answering(TakeHit()),
}
