"""What each action is called, what it does under these rules, and why it may be refused."""

from functools import lru_cache

from game.battle.actions import ACTIONS, action_of
from game.battle.actions.attacks import Exchange
from game.battle.battle import Battle
from game.battle.commands import Cast, ChooseGrade, Command, Deed
from game.battle.decisions import Refusal
from game.battle.sheet import WITH_POOLS
from game.content.model import PoolId
from game.content.resolvers import resolver_of
from game.content.rules import Rules
from game.dice.results import Grade
from game.narration.words import Term, counted, formula, pool_name

EXCHANGES = tuple(key for key, action in ACTIONS.items() if isinstance(action, Exchange))

_SAVES: dict[Grade, str] = {
    "failure": "A failure: gone for good.",
    "partial": "Partial: no change.",
    "full": "Full: Stable.",
    "critical": "Critical: up with 1 point.",
}


def check_name(action: str, pool: PoolId | None, rules: Rules) -> str:
    if action == "save":
        return "Death Save" if pool == "health" else "Madness Save"
    return action_term(action, rules).name


def action_term(action: str, rules: Rules) -> Term:
    """By an action's id; also `cast`, `oppose`, `take_hit`, `save` and `endure`."""
    return (_spells(rules) if action.startswith("cast_") else _actions(rules))[action]


def _against(rules: Rules, action: str) -> str:
    attack, defence = (formula(getattr(rules, f"{action}_{role}")) for role in ("attack", "defence"))
    return f"{attack[0].upper()}{attack[1:]} against {'the same' if attack == defence else defence}."


@lru_cache(8)
def _actions(rules: Rules) -> dict[str, Term]:
    def can_be(action: str, grade: Grade) -> bool:
        return any(result.grade == grade for result, _ in resolver_of(rules).odds(0, action, 0))

    third, pools = pool_name("resolve", rules), rules.complexity >= WITH_POOLS
    price = f" It costs {rules.spell_cost:g} {third} a level{', and a Mishap the level again' * can_be('cast', 'mishap')}."
    sprint = f" After {counted(rules.free_moves, 'Move')} in a turn, each costs {rules.sprint_cost} Stamina."
    reels = f" On a Mishap the shooter is Reeling {rules.mishap_reeling}."
    rating = {"half": "half", "zero": "as 0"}.get(str(rules.unopposed), f"as {rules.unopposed} at most")
    guard = {
        "per_foe": " Until its next turn, it then opposes that foe for nothing.",
        "until_turn": " Until its next turn, it then opposes everyone for nothing.",
        "per_exchange": "",
    }[rules.guard]
    parry = {
        "bonus": f"+{rules.parry_bonus} to physical defence until this warrior’s next turn.",
        "check": "Meets the next physical attack with a check. Full or Critical stops it, and Partial halves it.",
        "die": "Rolls a d20 now, and adds it to the difficulty of the next physical attack.",
        "disadvantage": "Physical attackers have one Disadvantage until this warrior’s next turn.",
    }[rules.parry]
    return {
        "move": Term(
            "Move",
            "Covers up to Pace in terrain cost. Stepping beside an able foe ends it, and from there it goes "
            f"one hex.{sprint * bool(rules.sprint_cost and pools)}",
        ),
        "strike": Term(
            "Strike",
            f"{_against(rules, 'strike')} A hit takes {formula(rules.strike_hit)} − armour from Health.",
        ),
        "shove": Term(
            "Shove",
            f"{_against(rules, 'shove')}{f' A hit takes {formula(rules.shove_hit)} Stamina.' * pools} "
            f"A Full one pushes {counted(rules.push_full, 'hex', 'hexes')}"
            f"{f', and a Critical {rules.push_critical}' * can_be('shove', 'critical')}.",
        ),
        "taunt": Term(
            "Taunt",
            f"{_against(rules, 'taunt')} A hit takes {formula(rules.taunt_hit)} from {third}, at up to "
            f"{rules.taunt_range} hexes. Once a turn.",
        ),
        "shoot": Term(
            "Shoot",
            f"{_against(rules, 'shoot')} A hit takes {formula(rules.shoot_hit)} − armour from Health. Not "
            f"while engaged.{reels * bool(rules.mishap_reeling and can_be('shoot', 'mishap'))}",
        ),
        "parry": Term("Parry", f"{parry} Once a turn."),
        "rally": Term(
            "Rally",
            f"A check of {formula(rules.rally_attack)}. A Full one gives an ally within {rules.rally_range} "
            f"hexes {rules.rally_amount} {third}. Once a turn.",
        ),
        "aid": Term(
            "Aid",
            f"A check of {formula(rules.aid_attack)} on a Dying ally alongside. A success makes them Stable"
            f"{', and a Critical gets them up with 1 Health' * can_be('aid', 'critical')}.",
        ),
        "cast": Term(
            "Cast",
            f"A check of {formula(rules.cast_attack)}, less the spell’s level, at up to {rules.spell_range} "
            f"hexes.{price * pools}",
        ),
        "breathe": Term(
            "Breathe", f"Restores {rules.catch_breath} Stamina. Once a turn, and not while engaged."
        ),
        "press_on": Term(
            "Press on",
            f"1 Stamina sets Physical Exhaustion aside for {rules.press_on_rounds} rounds. No action.",
        ),
        "hero_point": Term(
            "Hero Point",
            "Buys one more action. The next attack has no repeat penalty, and does not add to it. Once a turn.",
        ),
        "end_turn": Term("End turn", "Unused actions are lost. Actions refill as the turn ends."),
        "oppose": Term(
            "Oppose",
            f"The defender spends {counted(rules.oppose_cost, 'action')} from its next turn, and defends with "
            f"its full rating.{' A failed attack then backfires.' * rules.backfire}{guard}",
        ),
        "take_hit": Term(
            "Take the hit",
            f"The defender keeps its actions, but its rating counts {rating}"
            f"{', and nothing backfires' * rules.backfire}.",
        ),
        "save": Term(
            "Save",
            " ".join(text for grade, text in _SAVES.items() if can_be("save", grade)),
        ),
        "check": Term("Check", "The referee calls for it, and says what its grade means."),
        "endure": Term(
            "Exhaustion check",
            f"Each loss that leaves Stamina or {third} below zero forces one. Its edge is {formula(rules.stamina_check)} for "
            f"Stamina, or {formula(rules.mana_check)} for {third}, less the points below zero. Failing it exhausts.",
        ),
    }


@lru_cache(8)
def _spells(rules: Rules) -> dict[str, Term]:
    third, lasting = pool_name("resolve", rules), counted(rules.spell_rounds, "round")
    step = f"for each {counted(rules.levels_per_step, 'level')}"
    return {
        "cast_attack": Term(
            "Attack",
            f"Takes {rules.attack_per_level} Health a level, ignoring armour; or half that from another pool, "
            "if the Tradition strikes there. Cover counts.",
        ),
        "cast_burst": Term(
            "Burst",
            f"An Attack at −{rules.burst_penalty} on everyone within one hex of a point, friend or foe.",
        ),
        "cast_heal": Term("Heal", f"Restores {rules.heal_per_level} Health a level, even to the Dying."),
        "cast_ward": Term(
            "Ward",
            f"Absorbs the next {rules.ward_per_level} Health a level that is lost, for {rules.ward_rounds} rounds.",
        ),
        "cast_influence": Term(
            "Influence",
            f"Takes the level + {rules.influence_base} from a foe’s {third}, or gives it to an ally.",
        ),
        "cast_move": Term("Move", f"Pushes anyone one hex {step}, in the direction that you choose."),
        "cast_alter": Term(
            "Alter", f"Raises an ally’s ratings, or lowers a foe’s, by 1 {step}, for {lasting}."
        ),
        "cast_conjure": Term("Conjure", f"Raises a straight wall, one hex long {step}, for {lasting}."),
        "cast_illusion": Term(
            "Illusion",
            f"One phantom for each {rules.levels_per_phantom} levels, for {lasting}. Phantoms engage and "
            "outnumber, never act or hold ground, and vanish when hit.",
        ),
        "cast_summon": Term(
            "Summon",
            f"Calls one of the Tradition’s creatures, by level, for {lasting}. It acts after its caster, "
            "holds no ground, and goes when either of them is down.",
        ),
    }


def refusal_text(refusal: Refusal, rules: Rules, action: str = "") -> str:
    third = pool_name("resolve", rules)
    nobody = {
        "move": "There is nowhere to go.",
        "rally": f"No ally within {rules.rally_range} hexes has lost any {third}.",
        "aid": "No ally within reach is Dying.",
        "cast_heal": "No ally in range is hurt.",
    }
    reasons: dict[Refusal, str] = {
        "battle_over": "The battle is over.",
        "not_now": "That must wait until a warrior is choosing what to do.",
        "cannot": "This warrior cannot do that.",
        "no_actions": "Not enough actions are left.",
        "once_a_turn": "That can be done only once a turn.",
        "no_hero_points": "No Hero Points are left.",
        "engaged": "Engaged: a Move goes only one hex."
        if action == "move"
        else "Not while a foe is alongside.",
        "too_weary": "Too exhausted to Move.",
        "drained": f"Mental Exhaustion: no {third} can be spent.",
        "no_need": "There is no need of that.",
        "no_target": nobody.get(action, "No target is within reach."),
        "wrong_target": "That is no target for this.",
        "too_far": "Too far away.",
        "no_sight": "Out of sight.",
        "cliff": "A cliff is in the way.",
        "no_room": "That hex is taken, or nobody can stand on it.",
        "mindless": f"It is Mindless, and has no {third}.",
        "immovable": "Nothing can push it.",
        "not_dying": "Only the Dying need Aid.",
        "one_creature": "One creature at a time.",
        "cannot_pay": f"Not enough {third} is left.",
        "bad_spend": "That much cannot be spent.",
        "bad_level": "That level is out of reach.",
        "bad_direction": "That is not a direction.",
        "bad_faces": "Those are not the dice that were asked for.",
        "bad_ruling": "The rules have no room for that.",
    }
    return reasons[refusal]


def command_text(battle: Battle, command: Command) -> str:
    """As an instruction, such as "Strike Grum, spending 2"."""
    if not isinstance(command, Deed):
        named = {"roll_on": "Roll the dice", "standing_order": "A standing order", "ruling": "A ruling"}
        if isinstance(command, ChooseGrade):
            return f"The grade is {command.grade.title()}"
        return named.get(command.action) or action_term(command.action, battle.rules).name
    action = action_of(command)
    words = action_term(action.id, battle.rules).name
    if isinstance(command, Cast):
        words = f"Cast {words} {command.level} {'at' if action.aims_at == 'hex' else 'on'}"
    if action.aims_at != "nothing":
        aim = battle.board.name(command.target) if action.aims_at == "hex" else battle.name(command.target)
        words += f" to {aim}" if action.id == "move" else f" {aim}"
    return words + f", spending {command.spend}" * bool(command.spend)
