"""What a person who is asked to decide may have missed."""

from collections import Counter
from collections.abc import Sequence

from game.battle import events as happened
from game.battle.battle import Battle
from game.battle.fighter import Fighter
from game.battle.record import Entry
from game.content.model import POOLS
from game.language import _, ngettext
from game.narration import glossary
from game.narration.words import pool_name, signed


def changes(battle: Battle, entries: Sequence[Entry]) -> dict[int, str]:
    """What those came to for each warrior that they hurt or healed: the fallen first, and then the hardest hit."""
    points = Counter[tuple[int, str]]()
    states: dict[int, str] = {}
    for event in (event for entry in entries for event in entry.events):
        if isinstance(event, happened.PoolChanged) and event.cause not in happened.PAID:
            points[event.who, event.pool] += event.change
        elif isinstance(event, happened.Became) and event.state in battle.fighters[event.who].status.states:
            states[event.who] = glossary.states(battle.rules)[event.state].name

    def gravity(who: int) -> tuple[bool, int]:
        return battle.fighters[who].status.able, sum(points[who, pool] for pool in POOLS)

    def told(who: int) -> str:
        pools = [
            _("{change}\xa0{pool}").format(change=signed(change), pool=pool_name(pool, battle.rules))
            for pool in POOLS
            if (change := points[who, pool])
        ]
        return ", ".join([*pools, states[who]] if who in states else pools)

    touched = dict.fromkeys(who for (who, _pool), change in points.items() if change)
    return {who: told(who) for who in sorted(touched, key=gravity)}


def missing_actions(battle: Battle, history: Sequence[Entry], fighter: Fighter) -> str:
    """Why it has fewer than usual, if defending took them and it has not acted since."""
    short, answered, is_its_turn = battle.rules.actions - fighter.actions.left, False, battle.actor is fighter
    if fighter.actions.done or short <= 0:
        return ""
    for event in (event for entry in reversed(history) for event in reversed(entry.events)):
        if getattr(event, "who", None) != fighter.number:
            continue
        if isinstance(event, happened.TurnBegan):
            if not is_its_turn:
                break
            is_its_turn = False
        elif isinstance(event, happened.ActionsChanged):
            short += event.change
        elif isinstance(event, happened.Answered):
            answered |= event.opposed and event.why != "guard"
    words = ngettext("{who} spent {n} action defending", "{who} spent {n} actions defending", short)
    return words.format(who=battle.name(fighter.number), n=short) if answered and short > 0 else ""
