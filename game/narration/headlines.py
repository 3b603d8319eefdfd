"""What a player decides by: the likely loss, the chance to fell, the risk, and any condition."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from game.battle import events as happened
from game.battle.battle import Battle
from game.battle.events import Event
from game.content.abilities import Condition
from game.content.model import PoolId
from game.language import _, listed, ngettext
from game.narration.abilities import condition_term
from game.narration.summaries import summary
from game.narration.upshots import Fate, Upshot
from game.narration.words import Term, percent, pool_name, sentence, signed, tenths

#: Whether it is what the one who acts is after, or bad for its own side.
Tone = Literal["aim", "risk"]
#: A condition, or the name of a symbol.
About = str | Condition

#: A smaller mean, or a smaller chance of a mark, is left to the whole table.
LEAST_MEAN, LEAST_CHANCE = 0.05, 0.005


class Figure(NamedTuple):
    """One of the few large numbers."""

    about: About
    value: str
    #: What it counts, and a few words more.
    caption: str
    detail: str = ""
    tone: Tone = "aim"


class Rider(NamedTuple):
    """Anything else that can come of it, in a line."""

    about: About
    text: str
    #: Empty if it is sure, or a mean.
    chance: str = ""
    tone: Tone = "aim"
    #: Of a condition that it gives.
    meaning: Term | None = None


class Headline(NamedTuple):
    loss: Figure | None
    fells: Figure | None
    #: Where there are dice.
    lands: Figure | None
    risk: Figure | None
    #: Of whoever it is for, and of the ground; and then of anyone else.
    riders: list[Rider]
    asides: list[Rider]

    @property
    def figures(self) -> list[Figure]:
        """At most three. The chance that it lands gives way to the chance that it fells."""
        return [each for each in (self.loss, self.fells or self.lands, self.risk) if each]


def headline(battle: Battle, upshot: Upshot, actor: int, target: int | None, is_act: bool) -> Headline:
    """With no `target`, it is about the foes that it catches; or else the allies; or else the one who acts."""
    fates = {who: fate for who, fate in upshot.fates.items() if who is not None and _is_touched(fate)}
    subjects = [target] if target is not None else _caught(battle, fates, actor) or [actor]
    side, loss, riders = battle.fighters[actor].side, None, []
    totals: dict[PoolId, float] = {}
    for who in subjects:
        for pool, change in _changes(fates.get(who, Fate()), gains_only=who == actor).items():
            totals[pool] = totals.get(pool, 0) + change
    for pool in sorted(totals, key=lambda pool: -abs(totals[pool])):
        value, name = _amount(totals[pool], upshot), pool_name(pool, battle.rules)
        tone: Tone = "risk" if totals[pool] < 0 and battle.fighters[subjects[0]].side == side else "aim"
        if loss:
            riders.append(Rider(pool, _points(battle, {pool: totals[pool]}, upshot), "", tone))
        else:
            loss = Figure(pool, value, name, _spread(len(subjects), upshot), tone)
    alone = subjects if len(subjects) == 1 else []
    for each in (*alone, None):
        riders += _marks(battle, upshot.fates.get(each, Fate()), each)
    foe_falls = [who for who, fate in fates.items() if fate.falls and battle.fighters[who].side != side]
    whom = battle.name(foe_falls[0]) if len(foe_falls) == 1 else _("one or more")
    # A roll that can do nothing for anyone is no success, unless it is a bare check.
    works = loss or upshot.fells or any(fate.marks for fate in upshot.fates.values())
    rolls = (upshot.lands or not upshot.sure) and (works or not is_act)
    return Headline(
        loss,
        Figure("felled", percent(upshot.fells, 0), _("to fell"), whom) if upshot.fells else None,
        _lands(upshot, hits=bool(loss and min(totals.values()) < 0)) if rolls else None,
        _risk(battle, upshot),
        riders,
        list(_asides(battle, upshot, fates, actor, alone)),
    )


def _is_touched(fate: Fate) -> bool:
    return bool(_changes(fate) or fate.falls or fate.marks)


def _changes(fate: Fate, gains_only: bool = False) -> dict[PoolId, float]:
    """What the one who acts loses is its risk, and is told as that."""
    return {
        pool: change
        for pool, change in fate.changes.items()
        if (change if gains_only else abs(change)) >= LEAST_MEAN
    }


def _caught(battle: Battle, fates: Mapping[int, Fate], actor: int) -> list[int]:
    foes = [who for who in fates if battle.fighters[who].side != battle.fighters[actor].side]
    return foes or [who for who in fates if who != actor]


def _amount(change: float, upshot: Upshot) -> str:
    return signed(round(change)) if upshot.sure else tenths(change)


def _points(battle: Battle, changes: Mapping[PoolId, float], upshot: Upshot) -> str:
    return ", ".join(
        _("{change}\xa0{pool}").format(change=_amount(change, upshot), pool=pool_name(pool, battle.rules))
        for pool, change in changes.items()
    )


def _spread(count: int, upshot: Upshot) -> str:
    if count > 1:
        return ngettext("among {n}", "among {n}", count).format(n=count)
    return _("for certain") if upshot.sure else _("on average")


def _lands(upshot: Upshot, hits: bool) -> Figure:
    return Figure("dice", percent(upshot.lands, 0), _("to hit") if hits else _("to succeed"))


def _risk(battle: Battle, upshot: Upshot) -> Figure | None:
    if not upshot.hurt:
        return None
    pool = max(upshot.hurt_by, key=upshot.hurt_by.__getitem__)
    cost = _points(battle, {pool: -upshot.hurt_by[pool]}, upshot)
    caption = _("backfire") if upshot.backfires else _("to be hurt")
    return Figure("backfire", percent(upshot.hurt, 0), caption, cost, "risk")


def _chance(chance: float) -> str:
    return "" if chance >= 1 - 1e-9 else percent(chance, 0)


def _marks(battle: Battle, fate: Fate, who: int | None) -> list[Rider]:
    marks = sorted(fate.marks.values(), key=lambda each: -round(each.chance, 9))
    return [
        Rider(
            _about(battle, each.event),
            sentence("{what}", what=words),
            _chance(each.chance),
            "aim",
            _meaning(battle, each.event),
        )
        for each in marks
        if each.chance >= LEAST_CHANCE and (words := summary(battle, [each.event], who))
    ]


def _meaning(battle: Battle, event: Event) -> Term | None:
    if not isinstance(event, happened.Affected):
        return None
    return condition_term(battle.world.book.conditions[event.name], battle.world.book, event.amount)


def _about(battle: Battle, event: Event) -> About:
    match event:
        case happened.Affected(name=name) | happened.Lapsed(name=name) | happened.Absorbed(condition=name):
            return battle.world.book.conditions[name]
        case happened.Moved(gait=gait):
            return "step" if gait == "step_aside" else gait
        case happened.Became(state=state):
            return state
        case happened.GroundChanged(terrain=terrain):
            return "fire" if battle.world.book.terrain[terrain].tile(0).burn else "cover"
        case happened.Rose():
            return "stand_up"
        case happened.Tired():
            return "weary"
        case happened.ActionsChanged(change=change):
            return "speed" if change > 0 else "end_turn"
        case happened.Appeared():
            return "summon"
    raise ValueError(f"{event} leaves no mark")


def _asides(
    battle: Battle, upshot: Upshot, fates: Mapping[int, Fate], actor: int, told: list[int]
) -> Iterator[Rider]:
    """Those to whom the same happens share a line."""
    side, alike = battle.fighters[actor].side, dict[Rider, list[str]]()
    for who, fate in fates.items():
        own = battle.fighters[who].side == side
        changes = {} if who in told else _changes(fate, gains_only=who == actor)
        if who == actor and len(upshot.hurt_by) > 1:
            lesser = sorted(upshot.hurt_by, key=upshot.hurt_by.__getitem__)[:-1]
            changes |= {pool: change for pool, change in _changes(fate).items() if pool in lesser}
        harmed: Tone = "risk" if own and min(changes.values(), default=0) < 0 else "aim"
        found = [Rider(next(iter(changes)), _points(battle, changes, upshot), "", harmed)] if changes else []
        if fate.falls and (own or (sum(bool(each.falls) for each in fates.values()) > 1 and who not in told)):
            found.append(Rider("felled", _("Falls"), _chance(fate.falls), "risk" if own else "aim"))
        for rider in found + ([] if who in told else _marks(battle, fate, who)):
            alike.setdefault(rider, []).append(battle.name(who))
    for rider, names in sorted(alike.items(), key=lambda each: each[0].tone != "risk"):
        yield rider._replace(text=_("{who}: {what}").format(who=listed(names), what=rider.text))
