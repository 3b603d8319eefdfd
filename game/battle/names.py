"""The values of the names that change in a battle. `content/vocabulary.py` says what each means."""

from collections.abc import Callable

from game.battle.commands import Move
from game.battle.consequences import summoned_by
from game.battle.fighter import Fighter
from game.battle.moment import Moment
from game.content.model import OTHER, Side
from game.hexes.grid import Hex, Mask, mask_of


def _standing(now: Moment, side: Side, but: Fighter | None = None) -> Mask:
    """That side's able warriors, `but` for one, each where the moment has it."""
    me, world = now.me, now.world
    if now.found and now.has_displaced():
        able = [each for each in world.present[side] if each.status.able and each is not but]
        return mask_of([now.here if each is me else now.place(each) for each in able])
    standing = world.standing[side]
    if but:
        standing &= ~(but.status.able << but.position.hex)
    if now.here != me.position.hex and me.side == side and me.status.able and me is not but:
        return standing & ~(1 << me.position.hex) | 1 << now.here
    return standing


def _engaged(now: Moment, who: Fighter, at: Hex) -> int:
    if now.found and now.has_displaced():
        return bool(_standing(now, OTHER[who.side]) & now.world.board.touching[at])
    return now.world.engaging[OTHER[who.side]] >> at & 1


def _other_foes(now: Moment, who: Fighter, at: Hex) -> int:
    other = now.other if who is now.me else now.me
    return (_standing(now, OTHER[who.side], other) & now.world.board.within(at, 1)).bit_count()


def _allies_adjacent(now: Moment, who: Fighter, at: Hex) -> int:
    return (_standing(now, who.side, who) & now.world.board.within(at, 1)).bit_count()


def _above(now: Moment, who: Fighter, at: Hex, there: Hex) -> int:
    tiles = now.world.board.tiles
    rise = tiles[at].level - tiles[there].level
    return (rise > 0) - (rise < 0)


def _flanking(now: Moment, who: Fighter, at: Hex, there: Hex) -> int:
    board = now.world.board
    behind = board.neighbour(there, board.direction(at, there)) if at != there else None
    return behind is not None and _standing(now, who.side) >> behind & 1


#: Of one warrior, who is on that hex.
OF_WARRIOR: dict[str, Callable[[Moment, Fighter, Hex], int]] = {
    "health": lambda now, who, at: now.points(who, "health") if now.found else who.health.points,
    "stamina": lambda now, who, at: now.points(who, "stamina") if now.found else who.stamina.points,
    "resolve": lambda now, who, at: now.points(who, "resolve") if now.found else who.resolve.points,
    # Not from the sheet, as lowering the complexity changes that and no pool's maximum.
    "max_health": lambda now, who, at: who.health.maximum,
    "max_stamina": lambda now, who, at: who.stamina.maximum,
    "max_resolve": lambda now, who, at: who.resolve.maximum,
    "able": lambda now, who, at: now.is_able(who) if now.found else who.status.able,
    "immovable": lambda now, who, at: "pushes" in who.loadout.ignores,
    "exhaustion": lambda now, who, at: who.fatigue.level,
    "moves": lambda now, who, at: who.actions.done.count(Move.action),
    "attacks": lambda now, who, at: who.actions.attacks,
    "creatures": lambda now, who, at: sum(
        each.identity.form == "creature" for each in summoned_by(now.world, who)
    ),
    "height": lambda now, who, at: now.world.board.tiles[at].level,
    "cover": lambda now, who, at: now.world.board.tiles[at].cover,
    "engaged": _engaged,
    "foes_adjacent": lambda now, who, at: (
        _standing(now, OTHER[who.side]) & now.world.board.within(at, 1)
    ).bit_count(),
    "allies_adjacent": _allies_adjacent,
    "other_foes": _other_foes,
    "on_exit": lambda now, who, at: (
        now.world.goals.exits[who.side] >> at & 1 and who.identity.form == "warrior"
    ),
}
#: Of the owner, who is on the first hex, and of whatever is on the second.
BETWEEN: dict[str, Callable[[Moment, Fighter, Hex, Hex], int]] = {
    "distance": lambda now, who, at, there: now.world.board.distance(at, there),
    "above": _above,
    "flanking": _flanking,
}
