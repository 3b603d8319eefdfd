"""Turns an ability's effects into consequences, which it adds to the moment's."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import takewhile

from game.battle import areas
from game.battle.ability_index import abilities_of
from game.battle.commands import Use
from game.battle.consequences import (
    ChangeActions,
    ChangeGround,
    Depart,
    Displace,
    Gain,
    Give,
    GiveRolled,
    Lapse,
    MarkDone,
    NextSave,
    React,
    Summon,
    lose,
)
from game.battle.events import Cause, Gait
from game.battle.fighter import Fighter
from game.battle.loadout import Held
from game.battle.moment import Moment
from game.battle.rule import NO_ACTION, BoundEffect, Rule, rule_of
from game.battle.world import MOST_FIGHTERS, World
from game.content.abilities import Condition
from game.content.effects import Verb
from game.content.limits import MOST_ROUNDS, MOST_SUMMONED
from game.content.model import PoolId
from game.hexes.board import CLIFF, Tile
from game.hexes.grid import Hex, Mask, mask_of


def unfold(
    rule: Rule,
    effects: Sequence[BoundEffect],
    now: Moment,
    caught: Sequence[Fighter],
    dealt: Mapping[Fighter, int] | None = None,
) -> None:
    """Each effect in turn, for each warrior that is caught. `dealt` is what a hit has taken from each."""
    other, there, in_all = now.other, now.there, now.dealt
    for effect in effects:
        if effect.once:
            _befall(rule, effect, now, now.me, there)
            continue
        # Those in front of a push make way for those behind them.
        for each in _in_pushing_order(now, caught, effect.verb) if len(caught) > 1 else caught:
            now.other, now.there = each, now.place(each)
            if dealt:
                now.dealt = dealt.get(each, 0)
            _befall(rule, effect, now, each, there)
        now.other, now.there, now.dealt = other, there, in_all


def fire(rule: Rule, now: Moment) -> None:
    """A trigger, if its filter holds and its owner is fit to."""
    # What is on a warrior, or under it, works on it even when it is down.
    fit = rule.held.source != "sheet" or not now.me.helpless or rule.ability.when == "falls"
    if not (fit and rule.applies(now)):
        return
    payment = rule.payment(now) if rule.limited else ()
    if rule.limited:
        now.found.append(MarkDone(now.me.number, rule.id))
    caught = areas.caught(rule, now, areas.hexes(rule, now)) if rule.ability.area else (now.other,)
    unfold(rule, rule.certain_effects + rule.effects[now.result.grade], now, caught)
    now.found += payment


def on_entering(world: World, fighter: Fighter, tile: Tile) -> list[Rule]:
    """The triggers that a step onto such a hex sets off."""
    rules = abilities_of(fighter.loadout).enters
    if ground := world.book.ground(tile):
        held = (Held(each, fighter.sheet, "ground") for each in ground if each.when == "enters")
        return rules + [rule for each in held if (rule := rule_of(each, NO_ACTION)).possible]
    return rules


def enter(now: Moment, fighter: Fighter, spot: Hex) -> None:
    for rule in on_entering(now.world, fighter, now.world.board.tiles[spot]):
        fire(rule, Moment(now.world, fighter, fighter, spot, spot, now.found))


def bare_ground(world: World) -> Mask:
    """Where something solid can be put. Not over the fallen, who might get up inside it."""
    return world.board.passable & ~mask_of(
        each.position.hex for each in world.fighters if each.status.present
    )


def _in_pushing_order(now: Moment, caught: Sequence[Fighter], verb: Verb) -> Sequence[Fighter]:
    if verb not in ("push", "pull"):
        return caught
    distance = now.world.board.distance
    return sorted(caught, key=lambda each: distance(now.here, now.place(each)), reverse=verb == "push")


def _befall(rule: Rule, effect: BoundEffect, now: Moment, whom: Fighter, aim: Hex) -> None:
    if (not effect.holds or effect.holds(now)) and (whom.status.present or effect.verb == "terrain"):
        _VERBS[effect.verb](rule, effect, now, whom, aim)


def _rounds(effect: BoundEffect, now: Moment, usual: int | None) -> int | None:
    return max(0, min(MOST_ROUNDS, effect.rounds(now))) if effect.rounds else usual


def _in_play(whom: Fighter, pool: PoolId) -> bool:
    return pool == "health" or bool(whom.sheet.has_pools and whom.pool(pool).maximum)


def _lose(rule: Rule, effect: BoundEffect, now: Moment, whom: Fighter, aim: Hex) -> None:
    when, own = rule.ability.when, whom is now.me
    cause: Cause = "ground" if rule.held.source == "ground" else "effect"
    if when == "turn":
        cause = (
            "hit" if not effect.once and not own else "mishap" if now.result.grade == "mishap" else "effect"
        )
    elif when == "answer" and not own:
        cause = "backfire"
    source, by = (rule.id, None if own else now.me.number) if cause in ("effect", "ground") else ("", None)
    now.found += lose(whom, effect.word, effect.amount(now), cause, source, by)


def _gain(rule: Rule, effect: BoundEffect, now: Moment, whom: Fighter, aim: Hex) -> None:
    if (amount := effect.amount(now)) > 0 and _in_play(whom, effect.word):
        now.found.append(Gain(whom.number, effect.word, amount, "help"))


def _give(rule: Rule, effect: BoundEffect, now: Moment, whom: Fighter, aim: Hex) -> None:
    condition = now.world.book.conditions[effect.word]
    rounds = _rounds(effect, now, condition.rounds)
    by = now.me.number if whom is not now.me and _can_hurt(condition) else None
    if effect.written.die:
        now.found.append(GiveRolled(whom.number, effect.word, effect.written.die, rounds, by))
    elif (amount := effect.amount(now)) > 0:
        now.found.append(Give(whom.number, effect.word, amount, rounds, by))


@lru_cache(256)
def _can_hurt(condition: Condition) -> bool:
    return any(effect.lose for ability in condition.abilities for _, effect in ability.effects())


def _end(rule: Rule, effect: BoundEffect, now: Moment, whom: Fighter, aim: Hex) -> None:
    if now.amount(whom, effect.word):
        now.found.append(Lapse(whom.number, effect.word))


def _use(rule: Rule, effect: BoundEffect, now: Moment, whom: Fighter, aim: Hex) -> None:
    held = (each.ability for each in reversed(now.me.loadout.held) if each.ability.when == "turn")
    action = next((each for each in held if each.id == effect.word), now.world.book.actions[effect.word])
    here, there = now.place(now.me), now.place(whom)
    at = -1 if action.target == "self" else there if action.target == "hex" else whom.number
    away = now.world.board.direction(here, there) if action.directed and here != there else 0
    now.found.append(React(now.me.number, Use(effect.word, at, direction=away)))


def _push(rule: Rule, effect: BoundEffect, now: Moment, whom: Fighter, aim: Hex) -> None:
    """From the middle of a burst, and otherwise from the other warrior."""
    board, spot = now.world.board, now.place(whom)
    by_burst = rule.ability.area == "burst" and (aim != spot or effect.verb == "pull")
    origin = aim if whom is now.me or by_burst else now.place(now.me)
    if "pushes" in whom.loadout.ignores or (origin == spot and not rule.ability.directed):
        return
    distance, by = effect.amount(now), None if rule.ability.when == "turn" else now.me.number
    if effect.verb == "pull":
        # It stops short of whoever pulls it.
        room = board.distance(spot, origin) - (now.occupied() >> origin & 1)
        _shift(now, whom, lambda at: board.direction(at, origin), min(distance, room), "pull", by)
    else:
        direction = now.direction if rule.ability.directed else board.direction(origin, spot)
        _shift(now, whom, lambda at: direction, distance, "push", by)


def _shift(
    now: Moment, moved: Fighter, way: Callable[[Hex], int], distance: int, gait: Gait, by: int | None
) -> None:
    """As far as nothing stops it."""
    board, rules, found = now.world.board, now.world.rules, now.found
    spot, occupied, first = now.place(moved), now.occupied(), len(found)
    path: list[Hex] = []
    for _ in range(distance):
        ahead = board.neighbour(spot, way(spot))
        drop = -1 if ahead is None else board.tiles[spot].level - board.tiles[ahead].level
        if ahead is not None and board.tiles[ahead].deep and drop >= 0:
            found += lose(moved, "stamina", rules.flounder, "water", by=by)
            break
        if ahead is None or drop < 0 or not board.tiles[ahead].cost or occupied >> ahead & 1:
            found += lose(moved, "health", rules.slam, "slam", by=by)
            break
        if drop >= CLIFF:
            found += lose(moved, "health", rules.slam, "fall", by=by)
        path.append(spot := ahead)
        enter(now, moved, spot)
    if path:
        found.insert(first, Displace(moved.number, tuple(path), gait))


def _step(rule: Rule, effect: BoundEffect, now: Moment, whom: Fighter, aim: Hex) -> None:
    """Whatever each hex costs, and however it is engaged. It stops where no step brings it nearer, or further."""
    board, steps, goal = (
        now.world.board,
        effect.amount(now),
        aim if now.other is whom else now.place(now.other),
    )
    spot, occupied, first, sign = now.place(whom), now.occupied(), len(now.found), 1 if steps > 0 else -1
    path: list[Hex] = []
    for _ in range(abs(steps) if whom.status.able and "move" not in whom.loadout.bars else 0):
        straight = board.neighbour(
            spot, board.direction(spot, goal) if sign > 0 else board.direction(goal, spot)
        )
        ways = [
            near
            for near, _ in board.steps[spot]
            if not occupied >> near & 1
            and sign * board.distance(near, goal) < sign * board.distance(spot, goal)
        ]
        if not ways:
            break
        path.append(spot := min(ways, key=lambda near: (board.tiles[near].burn, near != straight)))
        enter(now, whom, spot)
    if path:
        now.found.insert(first, Displace(whom.number, tuple(path), "step"))


def _leap(now: Moment, *moves: tuple[Fighter, Hex]) -> None:
    now.found += [Displace(fighter.number, (spot,), "leap") for fighter, spot in moves]
    for fighter, spot in moves:
        enter(now, fighter, spot)


def _swap(rule: Rule, effect: BoundEffect, now: Moment, whom: Fighter, aim: Hex) -> None:
    mine, its = now.place(now.me), now.place(whom)
    blocked = any(not each.status.able and now.occupied() >> now.place(each) & 1 for each in (now.me, whom))
    resists = whom.side != now.me.side and "pushes" in whom.loadout.ignores
    if mine != its and now.me.status.present and not (blocked or resists):
        _leap(now, (now.me, its), (whom, mine))


def _teleport(rule: Rule, effect: BoundEffect, now: Moment, whom: Fighter, aim: Hex) -> None:
    """Of the hexes that are as good, to the one on its own side."""
    board, start = now.world.board, now.place(whom)

    def remoteness(spot: Hex) -> tuple[int, int, int]:
        return board.distance(spot, aim), board.tiles[spot].burn, board.distance(spot, start)

    if aim != start and (room := now.world.free_hexes(aim, 6, now.occupied())):
        _leap(now, (whom, min(room, key=remoteness)))


def _terrain(rule: Rule, effect: BoundEffect, now: Moment, whom: Fighter, aim: Hex) -> None:
    world = now.world
    tile, covered = world.book.terrain[effect.word].tile(0), areas.hexes(rule, now)
    if tile.cost:
        laid = [
            spot
            for spot in covered
            if world.board.tiles[spot].cost or not world.board.tiles[spot].blocks_sight
        ]
    else:
        bare = (
            bare_ground(world)
            & ~now.occupied()
            & ~mask_of(each.path[-1] for each in now.found if type(each) is Displace)
        )
        keep = takewhile if rule.ability.area == "line" else filter
        laid = list(keep(lambda spot: bare >> spot & 1, covered))
    if laid:
        now.found.append(ChangeGround(whom.number, tuple(laid), tile, _rounds(effect, now, None)))


def _summon(rule: Rule, effect: BoundEffect, now: Moment, whom: Fighter, aim: Hex) -> None:
    world, level = now.world, now.level or min(whom.sheet.summons, default=1)
    if whom.identity.form != "warrior" or not whom.status.able:
        return
    if effect.word == "creature" and not whom.sheet.warrior.creature(level):
        return
    count = min(effect.amount(now), MOST_SUMMONED, MOST_FIGHTERS - len(world.fighters))
    spots, rounds = world.free_hexes(aim, max(0, count), now.occupied()), _rounds(effect, now, None)
    now.found += [Summon(whom.number, effect.word, level, spot, rounds) for spot in spots]


def _actions(rule: Rule, effect: BoundEffect, now: Moment, whom: Fighter, aim: Hex) -> None:
    if (change := effect.amount(now)) and not whom.helpless:
        now.found.append(ChangeActions(whom.number, change))


def _stabilise(rule: Rule, effect: BoundEffect, now: Moment, whom: Fighter, aim: Hex) -> None:
    now.found.append(NextSave(whom.number, effect.word, 0))


def _escape(rule: Rule, effect: BoundEffect, now: Moment, whom: Fighter, aim: Hex) -> None:
    if (
        leaves := Depart(whom.number, "escaped" if whom.identity.form == "warrior" else "vanished")
    ) not in now.found:
        now.found.append(leaves)


_VERBS: dict[Verb, Callable[[Rule, BoundEffect, Moment, Fighter, Hex], None]] = {
    "lose": _lose,
    "gain": _gain,
    "give": _give,
    "end": _end,
    "use": _use,
    "push": _push,
    "pull": _push,
    "step": _step,
    "swap": _swap,
    "teleport": _teleport,
    "terrain": _terrain,
    "summon": _summon,
    "actions": _actions,
    "stabilise": _stabilise,
    "escape": _escape,
}
