"""What a forecast is worth to the side that looks at it."""

from msgspec import structs

from game.ai import aims
from game.ai.view import View
from game.battle.actions.stances import RaiseParryDie
from game.battle.consequences import (
    Affect,
    Call,
    Consequence,
    Consequences,
    Displace,
    Gain,
    Lose,
    NextSave,
    RaiseWall,
)
from game.battle.fighter import Fighter
from game.battle.forecasts import Forecast
from game.battle.sheet import sheet_of
from game.content.model import OTHER
from game.hexes.grid import Hex, mask_of

CHOSEN = ("spend", "spell", "sprint", "press_on")


def expected(view: View, forecast: Forecast) -> float:
    total = appraise(view, forecast.certain) if forecast.certain else 0.0
    for outcome in forecast.outcomes:
        if outcome.consequences and outcome.chance:
            total += outcome.chance * appraise(view, outcome.consequences)
    return total


def appraise(view: View, consequences: Consequences) -> float:
    total, fighters, side = 0.0, view.world.fighters, view.me.side
    lost: dict[tuple[int, str], int] = {}
    for each in consequences:
        fighter = fighters[each.who]
        if type(each) is Lose:
            key = each.who, each.pool
            earlier = lost.get(key, 0)
            lost[key] = earlier + each.amount
            gain = _loss(view, fighter, each, fighter.pool(each.pool).points - earlier)
        else:
            gain = _gain(view, fighter, each)
        total += gain if fighter.side == side else -gain
    return total


def _loss(view: View, fighter: Fighter, loss: Lose, points: int) -> float:
    if fighter.identity.form == "phantom":
        return -view.value(fighter)
    amount: int = loss.amount
    if fighter.effects.active and loss.pool == "health":  # wearing a ward down is half a blow
        amount -= min(amount, fighter.effects.amount("ward")) // 2
    change = view.change(fighter, loss.pool, points, points - amount)
    return change * view.weights.thrift if loss.cause in CHOSEN and amount < points else change


def _gain(view: View, fighter: Fighter, consequence: Consequence) -> float:
    """For the side of the warrior whom it befalls."""
    weights = view.weights
    match consequence:
        case Gain(_, name, amount):
            pool = fighter.pool(name)
            return weights.mending * view.change(
                fighter, name, pool.points, min(pool.maximum, pool.points + amount)
            )
        case Displace(_, path, "push") if fighter.status.able:
            return _footing(view, fighter, path[-1]) - _footing(view, fighter, fighter.position.hex)
        case Affect() if fighter.status.able and fighter.identity.form != "phantom":
            return _effect(view, fighter, consequence)
        case RaiseParryDie():
            return parried(view) * view.danger(fighter)
        case NextSave(_, name, 0) if fighter.pool(name).save_due:
            return weights.mercy * view.worth(fighter)
        case RaiseWall(_, hexes, rounds):
            return weights.wall * _shelter(view, hexes) * min(rounds + 1, 3) / 3
        case Call(_, "phantom", _, spot, rounds):
            held = [foe for foe in view.foes if view.board.touching[spot] >> foe.position.hex & 1]
            return weights.phantom * min(rounds, 2) / 2 * sum(_nuisance(view, foe) for foe in held)
        case Call(_, form, level, spot, rounds):
            creature = view.battle.setup.warrior(structs.replace(fighter.identity, form=form, level=level))
            sheet = sheet_of(creature, view.rules, view.world.complexity)
            away = min(view.board.distance(spot, foe.position.hex) for foe in view.foes)
            turns = min(rounds, aims.rounds_left(view)) + 1 - (away - 1) / (2 * sheet.pace)
            return weights.creature * view.lore.worth(sheet) * max(0.0, turns)
    return 0.0


def parried(view: View) -> float:
    """The share of danger that a Parry keeps off."""
    share: float = getattr(view.weights, f"parry_{view.rules.parry}")
    return share * view.weights.caution


def _effect(view: View, fighter: Fighter, effect: Affect) -> float:
    weights = view.weights
    more = max(0, effect.amount - fighter.effects.amount(effect.name))
    match effect.name:
        case "parry":
            return parried(view) * view.danger(fighter)
        case "press_on":
            return weights.rating * view.value(fighter) * 3 * (fighter.fatigue.level - 1)
        case "reeling":
            return -weights.rating * view.value(fighter) * more / 2
        case "ward":
            saved = -view.change(
                fighter, "health", fighter.health.points, max(1, fighter.health.points - more)
            )
            return weights.ward * min(saved, 2 * view.danger(fighter))
    # A boon or a bane tells in every exchange, so most on one who is in the thick of it.
    rounds = min(effect.rounds or 0, aims.rounds_left(view)) + 0.5
    busy = 1.0 if view.world.engaged(fighter) else 0.75 if view.danger(fighter) else 0.1
    gain = weights.rating * view.value(fighter) * more * rounds * busy
    return gain if effect.name == "boon" else -gain


def _footing(view: View, fighter: Fighter, spot: Hex) -> float:
    """What it is worth to a warrior, who did not choose it, to stand there."""
    world, weights, tile = view.world, view.weights, view.board.tiles[spot]
    worth = weights.height * tile.level
    for ground, from_round in world.goals.grounds:
        if ground >> spot & 1:
            worth += aims.holding(view, fighter, ground, from_round) / 2  # it may well step back
    if fighter in aims.runners(view, fighter.side):
        worth -= weights.run * view.land.walk_to(world.goals.exits[fighter.side])[spot] / fighter.sheet.pace
    beside = (view.board.touching[spot] & world.standing[OTHER[fighter.side]]).bit_count()
    if beside:
        worth += -weights.pin if view.lore.ranged(fighter.sheet) else weights.tempo
    return worth - weights.gang * max(0, beside - 1)


def _nuisance(view: View, foe: Fighter) -> float:
    """What a phantom beside it does: it stops a shooter, and outnumbers one who is already fighting."""
    if view.world.engaged(foe):
        return view.value(foe) * 0.7
    return view.value(foe) * (1.5 if view.lore.ranged(foe.sheet) else 0.8)


def _shelter(view: View, hexes: tuple[Hex, ...]) -> float:
    """What a wall is worth: the foes that it keeps from the fight, less the allies."""
    world, wall, total = view.world, mask_of(hexes), 0.0
    for fighter in world.fighters:
        start, side = fighter.position.hex, fighter.side
        if not (fighter.status.able and view.board.within(start, 2 * fighter.sheet.pace) & wall):
            continue
        if view.lore.ranged(fighter.sheet) or world.engaged(fighter) or aims.can_wait(view, side):
            continue
        goal = world.goals.exits[side] or world.standing[OTHER[side]]
        barred = [narrows for front, narrows in view.land.fronts(start, goal) if not front & ~wall]
        if barred:
            total += max(barred) * view.value(fighter) * (-1 if side == view.me.side else 1)
    return total
