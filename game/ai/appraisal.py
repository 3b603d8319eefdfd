"""What a forecast is worth to the side that looks at it. It reads consequences, and never whose doing they are."""

from math import fsum, nan
from typing import assert_never

from msgspec import structs

from game.ai import aims, conditions, walls
from game.ai.view import LASTING, View
from game.battle import forecasts, triggers
from game.battle.ability_index import abilities_of
from game.battle.consequences import (
    Announce,
    ChangeActions,
    ChangeGround,
    Consequence,
    Consequences,
    Depart,
    Displace,
    Gain,
    Give,
    GiveRolled,
    HeroicAction,
    Lapse,
    Lose,
    MarkDone,
    NextSave,
    React,
    Summon,
    Tire,
    UseUp,
)
from game.battle.events import CHOSEN
from game.battle.extras import Announcement
from game.battle.fighter import Fighter
from game.battle.forecasts import Forecast
from game.battle.sheet import sheet_of
from game.content.model import OTHER
from game.hexes.grid import Hex, mask_of

#: The share of what is announced that is expected to land, as its victims have a turn to step aside.
LANDS = 0.4


def expected(view: View, forecast: Forecast, known: dict[Consequences, float] | None = None) -> float:
    """`known` keeps what lists of consequences are worth, for the forecasts of one act."""
    played = view.world.book.has_reactions and any(each.reactions for each in forecast.outcomes)
    total = appraise(view, forecast.certain, played) if forecast.certain else 0.0
    for outcome in forecast.outcomes:
        if outcome.chance and (found := outcome.consequences + outcome.reactions):
            if known is None:
                worth = appraise(view, found, played)
            elif (worth := known.get(found, nan)) is nan:
                worth = known[found] = appraise(view, found, played)
            total += outcome.chance * worth
    return total


def appraise(view: View, consequences: Consequences, played: bool = False, falls: bool = True) -> float:
    """`played` is whether what comes of any free actions is among them. What a fall sets off has no `falls`."""
    total, fighters, side = 0.0, view.world.fighters, view.me.side
    lost: dict[tuple[int, str], int] = {}
    for each in consequences:
        if each.who >= len(fighters):  # it has only been summoned in the forecast
            continue
        fighter = fighters[each.who]
        if type(each) is Lose:
            key = each.who, each.pool
            earlier = lost.get(key, 0)
            lost[key] = earlier + each.amount
            points = fighter.pool(each.pool).points - earlier
            gain = _loss(view, fighter, each, points)
            if each.amount >= points > 0 and falls and abilities_of(fighter.loadout).falls:
                total += appraise(
                    view, triggers.on_falling(view.world, fighter, fighter.loadout), played, falls=False
                )
        else:
            gain = 0.0 if played and type(each) is React else _gain(view, fighter, each)
            total += view.sets_up(fighter, each)
        total += gain if fighter.side == side else -gain
    return total


def _loss(view: View, fighter: Fighter, loss: Lose, points: int) -> float:
    if fighter.identity.form == "phantom":
        return -view.value(fighter)
    amount: int = loss.amount
    if fighter.loadout.absorbers:  # wearing those down is half a blow
        amount -= min(amount, fighter.loadout.buffer(loss.pool)) // 2
    change = view.change(fighter, loss.pool, points, points - amount)
    return change * view.weights.thrift if loss.cause in CHOSEN and amount < points else change


def _gain(view: View, fighter: Fighter, consequence: Consequence) -> float:
    """For the side of the warrior whom it befalls."""
    weights = view.weights
    match consequence:
        case Lose():  # `appraise` takes these itself, as each depends on those before it
            return _loss(view, fighter, consequence, fighter.pool(consequence.pool).points)
        case Gain(_, name, amount):
            pool = fighter.pool(name)
            return weights.mending * view.change(
                fighter, name, pool.points, min(pool.maximum, pool.points + amount)
            )
        case Give(_, name, amount, rounds):
            return _given(view, fighter, name, amount, rounds)
        case GiveRolled(_, name, sides, rounds):
            return _given(view, fighter, name, (sides + 1) // 2, rounds)
        case Displace():
            return _moved(view, fighter, consequence) if fighter.status.able else 0.0
        case Lapse(_, name):
            return -_remaining(view, fighter, name)
        case NextSave(_, name, due):
            return weights.mercy * view.worth(fighter) * bool(fighter.pool(name).save_due and not due)
        case ChangeGround():
            return _reshaping(view, fighter, consequence)
        case Summon():
            return _summoning(view, fighter, consequence)
        case Depart(_, fate):
            if fate == "escaped" and view.world.goals.exits[fighter.side]:
                return view.worth(fighter)
            return -(view.value(fighter) or weights.mercy * view.worth(fighter))
        case Tire():
            return -view.value(fighter) / (5 + fighter.fatigue.level)
        case ChangeActions(_, change):
            return conditions.action_worth(view, fighter) * max(change, -fighter.actions.left)
        case HeroicAction():
            return conditions.action_worth(view, fighter) - weights.hero_point
        case UseUp():
            return -weights.last_use * min(1.0, aims.rounds_left(view) / 3)
        case React():
            return _reaction(view, fighter, consequence)
        case Announce(who, act, hexes):
            landing = forecasts.of_landing(view.world, who, Announcement(act, fighter.position.hex, hexes))
            return LANDS * expected(view, landing) * (1 if fighter.side == view.me.side else -1)
        case MarkDone():
            return 0.0
        case _:
            assert_never(consequence)


def _given(view: View, fighter: Fighter, name: str, amount: int, rounds: int | None) -> float:
    if (now := fighter.loadout.amounts.get(name, 0)) > amount:
        return 0.0
    worth = conditions.worth(view, fighter, view.world.book.conditions[name], amount, rounds)
    return worth - _remaining(view, fighter, name, renewed=True) if now else worth


def _remaining(view: View, fighter: Fighter, name: str, renewed: bool = False) -> float:
    """What is left of a condition. One that a check uses up has done its work in that check, and is no loss."""
    for each in view.world.conditions(fighter):
        condition = view.world.book.conditions[each.name]
        if each.name == name and (renewed or not view.influence(fighter, condition, each.amount).used_up):
            rounds = None if each.until is None else each.until - view.world.round
            return conditions.worth(view, fighter, condition, each.amount, rounds)
    return 0.0


def _reaction(view: View, fighter: Fighter, free: React) -> float:
    """Roughly, as one attack from a trial bout."""
    if view.world.book.actions[free.act.action].target not in ("foe", "anyone"):
        return conditions.action_worth(view, fighter)
    foe = view.world.fighters[free.act.target]
    return view.harm(fighter, free.act.action, foe) * (1 if foe.side != fighter.side else -1)


def _moved(view: View, fighter: Fighter, move: Displace) -> float:
    here, there = fighter.position.hex, move.path[-1]
    gain = _footing(view, fighter, there) - _footing(view, fighter, here)
    if move.gait in ("step", "leap"):
        gain -= view.weights.caution * (view.danger(fighter, there) - view.danger(fighter))
    return gain


def _footing(view: View, fighter: Fighter, spot: Hex) -> float:
    """What it is worth to a warrior, who did not choose it, to stand there."""
    world, weights, tile = view.world, view.weights, view.board.tiles[spot]
    worth = weights.height * tile.level
    for ground, from_round in world.goals.grounds:
        if ground >> spot & 1:
            worth += aims.holding(view, fighter, ground, from_round) / 2  # it may well step back
    if fighter in aims.runners(view, fighter.side):
        worth -= weights.run * view.land.walk_to(world.goals.exits[fighter.side])[spot] / view.pace(fighter)
        worth += view.worth(fighter) * (world.goals.exits[fighter.side] >> spot & 1)
    beside = (view.board.touching[spot] & world.standing[OTHER[fighter.side]]).bit_count()
    if beside:
        worth += -weights.pin if view.estimates.ranged(fighter.sheet) else weights.tempo
    return worth - weights.gang * max(0, beside - 1)


def _reshaping(view: View, maker: Fighter, change: ChangeGround) -> float:
    rounds = LASTING if change.rounds is None else change.rounds
    if not change.tile.cost:
        return view.weights.wall * walls.shelter(view, maker.side, change) * min(rounds + 1, 3) / 3
    total, covered = 0.0, mask_of(change.hexes)
    for fighter in view.world.fighters:
        spot = fighter.position.hex
        if fighter.status.able and covered >> spot & 1:
            now = view.board.tiles[spot]
            gain = conditions.of_ground(view, fighter, change.tile) - conditions.of_ground(view, fighter, now)
            shots = fsum([loss for mask, loss in view.dangers(fighter, 1 << spot)[1] if mask >> spot & 1])
            gain += view.weights.cover * (change.tile.cover - now.cover) * view.weights.caution * shots
            total += (gain if fighter.side == maker.side else -gain) / 2  # it can walk away
    return total


def _summoning(view: View, caster: Fighter, summon: Summon) -> float:
    weights, rounds = view.weights, LASTING if summon.rounds is None else summon.rounds
    foes = [each for each in view.world.present[OTHER[caster.side]] if each.status.able]
    if summon.form == "phantom":
        held = [foe for foe in foes if view.board.touching[summon.hex] >> foe.position.hex & 1]
        return weights.phantom * min(rounds, 2) / 2 * fsum([_nuisance(view, foe) for foe in held])
    creature = view.battle.setup.warrior(
        structs.replace(caster.identity, form=summon.form, level=summon.level)
    )
    sheet = sheet_of(creature, view.rules, view.world.complexity)
    if view.estimates.ranged(sheet) or not foes:
        away = min([view.board.distance(summon.hex, foe.position.hex) for foe in foes], default=1)
    else:
        away = view.land.walk_to(view.world.standing[OTHER[caster.side]])[summon.hex]
    turns = min(rounds, aims.rounds_left(view)) + 1 - (away - 1) / (2 * max(1, sheet.stats["pace"]))
    return weights.creature * view.estimates.worth(sheet) * max(0.0, turns)


def _nuisance(view: View, foe: Fighter) -> float:
    """What a phantom beside it does: it stops a shooter, and outnumbers one who is already fighting."""
    if view.world.engaged(foe):
        return view.value(foe) * 0.7
    return view.value(foe) * (1.5 if view.estimates.ranged(foe.sheet) else 0.8)
