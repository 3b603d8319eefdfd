"""Where a warrior could attack on its next turn, whatever becomes of the others before then."""

from collections.abc import Callable, Iterator
from functools import partial, reduce
from itertools import islice, pairwise, product
from operator import or_

from game.battle import areas
from game.battle.ability_index import abilities_of
from game.battle.actions import abilities, ability_of
from game.battle.actions.ability import AbilityAction
from game.battle.approach import boards, most_actions, recoveries, standpoints
from game.battle.extras import Announcements
from game.battle.fighter import Fighter
from game.battle.moment import Moment, moment_of
from game.battle.rule import NO_ACTION, Rule, rule_of
from game.battle.world import World
from game.content.limits import MOST_SIZE
from game.content.model import OTHER
from game.hexes.grid import Mask, hexes_in, mask_of

#: So many reaches and areas can be worked out in a small part of a frame.
AT_ONCE = 6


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
    for action, hexes, _ in openings(world, fighter, wounds):
        close, far = (close | hexes, far) if action.close else (close, far | hexes)
    return close, far


def harrying_of(world: World, fighter: Fighter) -> Iterator[tuple[AbilityAction, Mask, int]]:
    """The openings for the attacks that its threat leaves out."""
    return openings(world, fighter, _harries)


def _harries(action: AbilityAction) -> bool:
    return action.ability.target == "foe" and action.rolls and not wounds(action)


def openings(
    world: World, fighter: Fighter, counts: Callable[[AbilityAction], bool]
) -> Iterator[tuple[AbilityAction, Mask, int]]:
    """Each attack from wherever it can get to: what that covers, and how often it could be made.

    It comes in parts, and the world is as it really is between them, as a frame may be drawn there.
    """
    most = most_actions(world, fighter)
    for (loadout, price), board in product(recoveries(world, fighter).items(), boards(world, fighter)):
        imagining, actions = partial(world.imagining, fighter, loadout, board, world.actor), most - price
        if not (attacks := [each for each in abilities(loadout) if counts(each) and each.price <= actions]):
            continue
        with imagining():
            within = standpoints(world, fighter, actions - min(each.price for each in attacks))
        for spent, (nearer, area) in enumerate(pairwise([0, *within])):
            for action in (each for each in attacks if each.price <= actions - spent):
                with imagining():
                    spots = action.allowed_from(world, fighter, area & ~nearer)
                once = action.ability.once_a_turn or action.ability.announced or not action.price
                count = 1 if once else (actions - spent) // action.price
                covering = _covering(world, fighter, action, spots)
                while True:
                    with imagining():
                        parts = list(islice(covering, AT_ONCE))
                    if not parts:
                        break
                    yield action, reduce(or_, parts), count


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
    board, here, reach = world.board, fighter.position.hex, 0
    beside, mover = board.touching[here], 1 << world.actor.position.hex if world.actor else 0
    # The foe that arrives beside it engages it, and one that has walked off no longer does.
    held = world.engaged(fighter) and bool(beside & world.standing[OTHER[fighter.side]] & ~mover)
    for action, (engaged, hexes) in product(used, ((True, beside), (held, board.everywhere & ~beside))):
        if action.possible and not _hindered(world, fighter, action, engaged):
            reach |= hexes if action.aims_at == "nothing" else hexes & action.reach(world, here)
    return reach


def _hindered(world: World, fighter: Fighter, action: AbilityAction, engaged: bool) -> bool:
    """From taking it as a reaction, if it were engaged or if it were not."""
    if action.ability.once_a_turn and action.id in (*fighter.actions.done, *fighter.actions.reacted):
        return True
    with world.imagining_engaged(fighter, engaged):
        return bool(action.hindrance(world, fighter))


def _covering(world: World, fighter: Fighter, action: AbilityAction, spots: Mask) -> Iterator[Mask]:
    """From any of those hexes, and with its area at the largest. Each part has only what the others have not."""
    covered = tried = 0
    ability, level = action.ability, action.levels[-1]
    for spot in hexes_in(spots):
        aims = 1 << spot if action.aims_at == "nothing" else action.reach(world, spot)
        yield aims & ~covered
        covered |= aims
        for aim, way in product(hexes_in(aims & ~tried), action.directions) if ability.area else ():
            now = Moment(world, fighter, fighter, spot, aim, [], level, way)
            could_add = world.board.within(aim, max(0, min(MOST_SIZE, action.size(now)))) & ~covered
            if could_add:
                yield (more := mask_of(areas.hexes(action, now)) & ~covered)
                covered |= more
        if ability.area == "burst" or ability.directed:  # it is the same from wherever it is aimed
            tried |= aims
