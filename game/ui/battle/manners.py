"""How an action is acted out, by its definition."""

from typing import Literal, NamedTuple

from game.art.emblems import braces
from game.art.figures import Pose
from game.battle.actions.ability import AbilityAction
from game.battle.rulebook import Rulebook
from game.content.model import Mode

Delivery = Literal["lunge", "shot", "voice", "spell", "touch", "gesture", "none"]


class Manner(NamedTuple):
    delivery: Delivery
    #: While the dice roll, and then as it is delivered.
    ready: Pose = "rest"
    pose: Pose = "rest"
    sound: str = ""
    #: Of a hit.
    impact: str = ""
    #: For a spell: how its motes move.
    mode: Mode = "attack"


_BLOW = Manner("lunge", "wind_up", "impact", "swing", "steel")
_BARGE = Manner("lunge", "guard", "shove", "shove")
_SHOT = Manner("shot", "aim", "loose", "bow", "arrow")
_THROW = Manner("shot", "wind_up", "impact", "swing", "arrow")
_JEER = Manner("voice", pose="taunt", sound="taunt")
_CALL = Manner("voice", pose="cheer", sound="rally")
_TENDING = Manner("touch", sound="aid")
_FLOURISH = Manner("gesture", pose="cheer", sound="rally")
_POINTING = Manner("gesture", pose="point")
#: Its effects are acted out, and say enough.
_UNSEEN = Manner("none")


def manner_of(action: AbilityAction, book: Rulebook) -> Manner:
    """What it names, and for the rest what suits its effects."""
    ability, manner = action.ability, _suiting(action, book)
    manner = manner._replace(pose=ability.pose or manner.pose)
    if not ability.flourish:
        return manner._replace(sound=ability.sound or manner.sound)
    # A flourish brings its own sound. It follows a blow, a shot or a spell, and takes the place of anything else.
    if ability.mode or (manner.delivery in ("lunge", "shot") and (ability.attack or ability.hit)):
        return manner
    return Manner("none", pose=manner.pose)


def _suiting(action: AbilityAction, book: Rulebook) -> Manner:
    ability = action.ability
    if ability.mode:
        return _spell(ability.mode)
    if ability.missile:
        return _SHOT if ability.names() & {"missile_weapon", "missile_range"} else _THROW
    on_others = [each for each in action.all_effects if not each.once]
    takes = {each.word for each in on_others if each.verb == "lose"} | (
        {action.pool} if action.hit else set()
    )
    gives = {each.word for each in on_others if each.verb == "gain"}
    if action.aims_at == "nothing" and not ability.area and not action.verbs & {"summon", "terrain"}:
        return _on_oneself(action, book)
    if ability.target in ("ally", "friend") or ability.catches == "allies" or (gives and not takes):
        return _TENDING if gives - {"resolve"} or action.verbs & {"stabilise", "end"} else _CALL
    if ability.mental and "health" in takes:
        return _spell("attack")
    if ability.target == "foe" or takes or ability.catches == "foes" or action.verbs & {"push", "pull"}:
        if ability.mental or takes == {"resolve"}:
            return _JEER
        if not (takes or ability.attack or action.verbs & {"push", "pull", "step"}):
            return _POINTING
        closes = action.verbs & {"step", "teleport"}
        if action.radius > max(2, action.held.sheet.stats["reach"]) and not closes:
            return _THROW
        return _BLOW if "health" in takes and (action.hit or not ability.attack) else _BARGE
    if action.verbs & {"summon", "terrain"}:
        return _spell("summon" if "summon" in action.verbs else "conjure")
    return _UNSEEN if action.verbs & {"teleport", "swap", "step"} else _CALL


def _spell(mode: Mode) -> Manner:
    return Manner("spell", "cheer", "taunt", f"spell_{mode}", mode=mode)


def _on_oneself(action: AbilityAction, book: Rulebook) -> Manner:
    def speaks_for_itself(verb: str, word: str) -> bool:
        """A stance has a pose of its own, and getting one's breath back needs none."""
        if verb == "give":
            abilities = book.conditions[word].abilities
            return braces(abilities) or (bool(abilities) and all(each.ignores for each in abilities))
        return (verb, word) == ("gain", "stamina") or verb in ("step", "escape")

    if all(speaks_for_itself(each.verb, each.word) for each in action.all_effects):
        return _UNSEEN
    return _TENDING if action.verbs & {"gain", "end"} else _FLOURISH
