"""Where a warrior could attack on its next turn."""

from collections.abc import Generator, Iterator

from game.battle import areas
from game.battle.ability_index import abilities_of
from game.battle.actions import MOVE, abilities, ability_of
from game.battle.actions.ability import AbilityAction
from game.battle.extras import Announcements
from game.battle.fighter import Fighter
from game.battle.moment import Moment, moment_of
from game.battle.reach import reach_of
from game.battle.rule import NO_ACTION, Rule, rule_of
from game.battle.world import World
from game.hexes.grid import Hex, Mask, hexes_in, mask_of


def wounds(action: AbilityAction) -> bool:
    """Whether it is a threat worth drawing: a Taunt or a Shove is too common and too slight for that."""
    if action.ability.target in ("ally", "friend") or (
        action.ability.target == "self" and not action.ability.area
    ):
        return False
    takes_health = any(
        each.verb == "lose" and each.word == "health" and not each.once for each in action.all_effects
    )
    return takes_health or bool(action.hit and (action.pool == "health" or not action.ability.exchange))


def threat_of(world: World, fighter: Fighter) -> tuple[Mask, Mask]:
    """The hexes that it could hit hand to hand, and those that it could from afar, after moving as far as it can."""
    close, far = 0, announced_by(world, fighter)
    for action, hexes, _ in _openings(world, fighter):
        close, far = (close | hexes, far) if action.close else (close, far | hexes)
    return close, far


def attacks_by_degrees(world: World, fighter: Fighter) -> Generator[None, None, dict[Hex, int]]:
    """In short steps. It ends with the most attacks that it would have actions left for, at each hex of its threat."""
    by_count = {1: announced_by(world, fighter)}
    for _, hexes, count in _openings(world, fighter):
        by_count[count] = by_count.get(count, 0) | hexes
        yield
    return {spot: count for count in sorted(by_count) for spot in hexes_in(by_count[count])}


def _openings(world: World, fighter: Fighter) -> Iterator[tuple[AbilityAction, Mask, int]]:
    """Each attack from each hex that it can get to: what that covers, and how often it could be made."""
    actions = fighter.actions.left + bool(fighter.actions.hero_points)
    for action in filter(wounds, abilities(fighter.loadout)):
        spare = 0 if MOVE.hindrance(fighter) else actions - action.price
        once = action.ability.once_a_turn or action.ability.announced or not action.price
        for moves, ring in enumerate(
            reach_of(world, fighter, spare).rings if actions >= action.price else ()
        ):
            for spot in hexes_in(ring):
                if not action.hindrance(world, fighter, spot):
                    count = 1 if once else (actions - moves) // action.price
                    yield action, _covered(world, fighter, action, spot), count


def announced_by(world: World, fighter: Fighter) -> Mask:
    announced = world.extra(fighter, Announcements)
    return mask_of(spot for each in announced.waiting for spot in each.hexes) if announced else 0


def aura_of(world: World, fighter: Fighter) -> Mask:
    """The hexes that its auras cover."""
    radii = [rule_of(held, NO_ACTION).radius for held in fighter.loadout.auras if not fighter.helpless]
    return world.board.in_sight(fighter.position.hex, max(radii)) if radii else 0


def watched_by(world: World, fighter: Fighter) -> Mask:
    """Where a foe that ended a Move would set off one of its triggers, as far as that is known without the foe."""
    now, watched = moment_of(world, fighter, fighter), 0
    for rule in () if fighter.helpless else abilities_of(fighter.loadout).foe_arrives:
        spent = rule.ability.once_a_turn and rule.id in fighter.actions.reacted
        if not (spent or rule.unpaid(now)) and (not rule.ready or rule.ready.value(now)):
            watched |= world.board.in_sight(now.here, rule.radius) & _reacts_on(world, fighter, rule)
    return watched & world.board.passable & ~(1 << now.here)


def _reacts_on(world: World, fighter: Fighter, rule: Rule) -> Mask:
    """A trigger that only takes actions on a foe does nothing where none of them can be aimed."""
    used = [ability_of(world, fighter, each.word) for each in rule.certain_effects if each.verb == "use"]
    if not used or any(each.verb != "use" and not each.once for each in rule.certain_effects):
        return world.board.everywhere
    reach = 0
    for action in used:
        if action.possible and not action.hindrance(world, fighter):
            untargeted = action.aims_at == "nothing"
            reach |= world.board.everywhere if untargeted else action.reach(world, fighter.position.hex)
    return reach


def _covered(world: World, fighter: Fighter, action: AbilityAction, spot: Hex) -> Mask:
    """The fringe of a spell's area is left out, as it would double the cost of drawing a caster's threat."""
    aims = 1 << spot if action.aims_at == "nothing" else action.reach(world, spot)
    if not action.ability.area or action.ability.levels:
        return aims
    moments = (Moment(world, fighter, fighter, spot, aim, []) for aim in hexes_in(aims))
    return mask_of(each for now in moments for each in areas.hexes(action, now))
