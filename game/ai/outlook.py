"""Each side's chance of winning: a logistic model, fitted to battles between computer players."""

from math import exp, fsum, log, sqrt

from msgspec import structs

from game.ai import aims
from game.ai.appraisal import expected
from game.ai.view import View
from game.ai.weights import Weights, fitted
from game.battle.battle import Battle
from game.battle.fighter import Fighter
from game.battle.systems.objectives import holders
from game.battle.systems.scenario_events import awaited
from game.content.model import OTHER, SIDES, Model, Side

#: The log odds that a finished battle counts for.
WON = 8.0
#: What counts as one point of enchantment: dealing so much more and taking so much less, or so many points of a pool.
EDGE_POINT, POOL_POINTS = 0.16, 3.3
#: A warrior who is more Moves than this from the ground is no further out of the race for it.
FAR = 4


class Signs(Model):
    """What tells of one side's chance; or, in data/ai/outlook.toml, what each counts for."""

    # Its warriors
    share: float
    strength: float
    #: What they would be worth unhurt, and how near each is to falling.
    worth: float
    wear: float
    numbers: float
    fallen: float
    hero_points: float
    spells: float
    # The next turns
    #: What the check that waits is worth to it.
    blow: float
    #: What it can do in the present turn, and in the round to come, where the sooner counts the more.
    menace_now: float
    menace: float
    initiative: float
    actions: float
    flanked: float
    height: float
    # The objectives
    points: float
    grip: float
    remoteness: float
    #: The share of the rounds left that its runners need to reach the exit.
    lateness: float
    survival: float


def blue_view(battle: Battle) -> View:
    return View(battle, fitted(Weights, "veteran"), battle.fighters[0])


def win_chance(battle: Battle) -> float:
    """Blue's. A draw counts a half."""
    if battle.ending:
        return {"blue": 1.0, None: 0.5, "amber": 0.0}[battle.ending.winner]
    return chance_at(log_odds(battle))


def chance_at(odds: float) -> float:
    return 1 / (1 + exp(-odds))


def log_odds(battle: Battle) -> float:
    """For blue."""
    if battle.ending:
        return WON * (2 * win_chance(battle) - 1)
    weights = structs.astuple(fitted(Signs, "outlook"))
    return fsum([weight * lead for weight, lead in zip(weights, leads(battle), strict=True)])


def odds_of(view: View, gain: float) -> float:
    """The log odds that a gain of so many warriors is worth."""
    return float(fitted(Signs, "outlook").blow * gain / _total(view))


def leads(battle: Battle) -> list[float]:
    """Blue's signs, less amber's."""
    view, stakes = blue_view(battle), battle.stakes()
    blow = fsum([expected(view, each) / len(stakes) for each in stakes])
    order = [turn for turn in battle.order() if turn[1].status.able]
    blue, amber = (structs.astuple(_signs(view, side, order, blow * (side == "blue"))) for side in SIDES)
    return [ours - theirs for ours, theirs in zip(blue, amber, strict=True)]


def _total(view: View) -> float:
    return 0.2 + fsum([*map(view.value, view.world.fighters), *map(view.worth, _expected(view))])


def _expected(view: View) -> list[Fighter]:
    """The reinforcements that are sure to come."""
    world = view.world
    return [world.fighters[who] for cue in awaited(world) if cue.event.is_timed for who in cue.arrivals]


def _signs(view: View, side: Side, order: list[tuple[int, Fighter]], blow: float) -> Signs:
    world, goals, board, value, worth = view.world, view.world.goals, view.board, view.value, view.worth
    able = [each for each in world.present[side] if each.status.able]
    total, foes = _total(view), world.standing[OTHER[side]]
    scale = sqrt(total)
    escaped = [each for each in world.fighters if each.side == side and "escaped" in each.status.states]
    strength = fsum(map(value, able)) + fsum(map(worth, escaped))
    strength += fsum([worth(each) for each in _expected(view) if each.side == side])
    turns = [
        (1 - place / len(order), each, view.menace(each))
        for place, (_, each) in enumerate(order)
        if each.side == side
    ]
    to_exit = max([aims.turns_to_exit(view, each) for each in aims.runners(view, side)], default=0.0)
    points, grip, remoteness = _race(view, side, order) if goals.grounds else (0.0, 0.0, 0.0)
    return Signs(
        share=strength / total,
        strength=log(0.15 + strength),
        worth=fsum(map(worth, able)) / scale,
        wear=fsum([worth(each) * _wear(each) ** 2 for each in able]) / scale,
        numbers=holders(world, side) / scale,
        fallen=fsum([worth(each) for each in world.present[side] if not each.status.able]) / scale,
        hero_points=fsum([each.actions.hero_points for each in able]) / scale,
        spells=fsum([value(each) * _enchantment(view, each) for each in able]) / scale,
        blow=blow / total,
        menace_now=fsum([menace for soon, _, menace in turns if soon == 1]) / scale,
        menace=fsum([soon * menace for soon, _, menace in turns]) / scale,
        initiative=fsum([(soon - 0.5) * worth(each) for soon, each, _ in turns]) / scale,
        actions=fsum([worth(each) * (each.actions.left / world.rules.actions - 1) for each in able]) / scale,
        flanked=fsum(
            [value(each) for each in able if (board.touching[each.position.hex] & foes).bit_count() > 1]
        )
        / scale,
        height=fsum([value(each) * board.tiles[each.position.hex].level for each in able]) / scale,
        points=points,
        grip=grip,
        remoteness=remoteness / scale,
        lateness=min(1.0, to_exit / (1 + aims.rounds_left(view))) ** 2,
        survival=1 / (1 + aims.rounds_left(view)) if goals.survivor == side else 0.0,
    )


def _race(view: View, side: Side, order: list[tuple[int, Fighter]]) -> tuple[float, float, float]:
    """For the ground: how near the side is to the points that win, how sure of the next, and how far off it stands."""
    world, grounds = view.world, [ground for ground, _ in view.world.goals.grounds]

    def rounds_to_win(score: int) -> float:
        return max(1, ((world.goals.points_to_win or 0) - score) / len(grounds))

    margins = [holders(world, side, ground) - holders(world, OTHER[side], ground) for ground in grounds]
    grip = fsum([aims.GRIP[min(3, margin)] for margin in margins if margin > 0]) / len(grounds)
    yet_to_act = fsum([when == world.round and each.side != side for when, each in order])
    moves = [
        min(FAR, *[view.land.walk_to(ground)[each.position.hex] / view.pace(each) for ground in grounds])
        for each in world.present[side]
        if each.status.able and each.identity.form == "warrior"
    ]
    to_go = rounds_to_win(world.score[side])
    return (
        1 / to_go,
        grip / to_go**2 / (1 + yet_to_act),
        fsum(moves) / rounds_to_win(max(world.score.values())),
    )


def _wear(fighter: Fighter) -> float:
    """The share that is gone of its emptiest pool."""
    pools = fighter.health, fighter.stamina, fighter.resolve
    return 1 - min([max(0, pool.points) / pool.maximum for pool in pools if pool.maximum])


def _enchantment(view: View, fighter: Fighter) -> float:
    """What its lasting conditions do for it."""
    total = 0.0
    for each in view.world.conditions(fighter) if fighter.loadout.amounts else ():
        if each.until is not None:
            condition = view.world.book.conditions[each.name]
            does = view.influence(fighter, condition, each.amount)
            points = each.amount * bool(condition.absorbs) + sum(does.ticks.values()) * min(
                3, each.until - view.world.round + 1
            )
            total += (does.offence - does.exposure) / EDGE_POINT + points / POOL_POINTS
    return total
