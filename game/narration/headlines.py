"""What a player decides by: the likely loss, the chance to fell, the risk, and any condition."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from game.battle import events as happened
from game.battle.battle import Battle
from game.battle.events import Event
from game.content.abilities import Condition
from game.content.model import POOLS, PoolId
from game.language import N_, _, listed
from game.narration.abilities import condition_term
from game.narration.durations import from_now
from game.narration.formulas import Reading
from game.narration.gists import condition_gist
from game.narration.summaries import summary
from game.narration.upshots import Fate, Upshot
from game.narration.words import Term, percent, pool_change, pool_name, sentence, signed, tenths

#: Whether it is what the one who acts is after, or bad for its own side, or a figure that is only there to be compared.
Tone = Literal["aim", "risk", "none"]
#: A condition, or the name of a symbol.
About = str | Condition

#: A smaller mean, or a smaller chance of a mark, is left to the whole table.
LEAST_MEAN, LEAST_CHANCE = 0.05, 0.02
#: The same, for a pool that is not the chief one, or a warrior whom it is not for.
LEAST_LESSER = 0.5
#: A smaller chance to fell does not take the place of the chance to hit.
LONG_SHOT = 0.1
#: What would be left of a pool is told from this share of it down.
LITTLE_LEFT = 1 / 3
_LEAP = happened.Moved, "leap"
_STOPPED = {"water": N_("Stopped by deep water: {loss}"), "slam": N_("Slammed into something: {loss}")}
_VARYING = {
    "push": N_("Pushed\xa0{least}–{most}"),
    "pull": N_("Pulled\xa0{least}–{most}"),
    "step": N_("Steps\xa0{least}–{most}"),
}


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
    gist: str = ""
    #: It says only that the one who acts falls.
    is_own_fall: bool = False
    #: Of a condition, or of new ground.
    lasts: str = ""

    @property
    def in_full(self) -> str:
        return _("{what} {time}").format(what=self.text, time=self.lasts) if self.lasts else self.text


class Headline(NamedTuple):
    loss: Figure | None
    fells: Figure | None
    #: Where there are dice.
    lands: Figure | None
    risk: Figure | None
    #: Of whoever it is for, and of the ground; and then of anyone else.
    riders: list[Rider]
    asides: list[Rider]
    #: Whom it is for.
    subjects: list[int]
    #: How many others of its own side it can harm.
    friends_hit: int
    #: Of the pools that it would leave low: those of whoever it is for, and those of the one who acts.
    left: list[Rider]
    own_left: list[Rider]
    is_long_shot: bool

    @property
    def figures(self) -> list[Figure]:
        """At most three. The chance that it lands gives way to a fair chance that it fells."""
        if self.is_long_shot:
            every = [each for each in (self.loss, self.lands, self.fells, self.risk) if each]
            return every if len(every) <= 3 else [each for each in every if each is not self.fells]
        return [each for each in (self.loss, self.fells or self.lands, self.risk) if each]


def headline(battle: Battle, upshot: Upshot, actor: int, target: int | None, is_act: bool) -> Headline:
    """With no `target`, it is about the foes that it catches; or else the allies; or else the one who acts."""
    fates = {who: fate for who, fate in upshot.fates.items() if who is not None and _is_touched(fate)}
    subjects = [target] if target is not None else _caught(battle, fates, actor) or [actor]
    side, swap = battle.fighters[actor].side, _swap(battle, fates, actor, subjects[0])
    if swap:
        fates |= {who: _without_leap(fates[who]) for who in (actor, subjects[0])}
    changes = [_changes(fates.get(who, Fate()), gains_only=who == actor) for who in subjects]
    marks = [_marks(battle, upshot, fates.get(who, Fate()), who) for who in subjects]
    # What befalls them all alike is told once, and with no names.
    evenly = all(_points(battle, each, upshot) == _points(battle, changes[0], upshot) for each in changes)
    shared = [rider for rider in marks[0] if all(rider in each for each in marks)]
    totals = changes[0] if evenly else {pool: sum(each.get(pool, 0) for each in changes) for pool in POOLS}
    pools = sorted((pool for pool in totals if totals[pool]), key=lambda pool: -abs(totals[pool]))
    loss, riders = None, []
    if pools:
        first, own = pools[0], battle.fighters[subjects[0]].side == side
        tone: Tone = "risk" if own and totals[first] < 0 else "aim"
        detail = _spread(len(subjects), evenly, upshot)
        loss = Figure(first, _amount(totals[first], upshot), pool_name(first, battle.rules), detail, tone)
        stopped = _of_stopped_pushes(fates.get(subjects[0], Fate()))
        if lesser := {
            pool: totals[pool]
            for pool in pools[1:]
            if abs(totals[pool] - stopped.get(pool, 0)) >= LEAST_LESSER
        }:
            riders.append(Rider(next(iter(lesser)), _points(battle, lesser, upshot), "", tone))
    foe_falls = [who for who, fate in fates.items() if fate.falls and battle.fighters[who].side != side]
    whom = battle.name(foe_falls[0]) if len(foe_falls) == 1 else _("one or more")
    # A roll that can do nothing for anyone is no success, unless it is a bare check.
    works = loss or upshot.fells or any(fate.marks for fate in upshot.fates.values())
    rolls = (upshot.lands or not upshot.sure) and (works or not is_act)
    return Headline(
        loss,
        Figure("felled", percent(upshot.fells, 0), _("to fell"), whom) if upshot.fells else None,
        _lands(upshot, hits=bool(pools and totals[pools[0]] < 0)) if rolls else None,
        _risk(battle, upshot),
        riders + swap + shared + _marks(battle, upshot, upshot.fates.get(None, Fate()), None),
        list(
            _asides(battle, upshot, fates, actor, subjects if evenly else [], dict.fromkeys(subjects, shared))
        ),
        subjects,
        sum(
            _is_harmed(fate)
            for who, fate in fates.items()
            if who != actor and battle.fighters[who].side == side
        ),
        _left(battle, upshot, subjects[0]) if len(subjects) == 1 and subjects[0] != actor else [],
        _left(battle, upshot, actor),
        upshot.fells < LONG_SHOT,
    )


def _of_stopped_pushes(fate: Fate) -> dict[PoolId, float]:
    """Their part in the mean changes. They have a line to themselves, and must not seem to come twice."""
    marks = ((each.event, each.chance) for each in fate.marks.values())
    return {it.pool: it.change * chance for it, chance in marks if isinstance(it, happened.PoolChanged)}


def _left(battle: Battle, upshot: Upshot, who: int) -> list[Rider]:
    """A loss alone does not show how near a fall it comes, nor that any pool can bring one."""
    fighter, found = battle.fighters[who], []
    fate = upshot.fates.get(who, Fate())
    for pool, drained in fate.drained.items():
        left, most = fighter.pool(pool).points - drained, fighter.pool(pool).maximum
        may_fell = fate.falls >= LEAST_CHANCE and len(fate.drained) == 1
        is_low = drained >= LEAST_LESSER and (may_fell or round(left) <= most * LITTLE_LEFT)
        if is_low and fighter.status.able and pool in battle.rules.felling:
            # Beside a chance to fall, a mean of what is left would read as a promise that it stands.
            template, points = (
                (_("{who} has {n} {pool} now; falls at 0"), fighter.pool(pool).points)
                if fate.falls >= LEAST_CHANCE
                else (_("{who}: about {n} {pool} left; falls at 0"), max(0, round(left)))
            )
            words = template.format(who=battle.name(who), n=points, pool=pool_name(pool, battle.rules))
            found.append(Rider(pool, words, tone="risk"))
    return found


def with_fall(told: Headline, chance: float, detail: str) -> Headline:
    """The chance that the one who acts falls, in the place of its risk."""
    if chance < LEAST_CHANCE:
        return told
    fall = Figure("felled", percent(chance, 0), _("to fall yourself"), detail, "risk")
    # The line for its fall would say the same again.
    asides = [each for each in told.asides if not each.is_own_fall]
    if risk := told.risk:
        words = _("{chance} {risk}: {cost}").format(chance=risk.value, risk=risk.caption, cost=risk.detail)
        asides.insert(0, Rider(risk.about, words, tone="risk"))
    return told._replace(risk=fall, asides=asides)


def _swap(battle: Battle, fates: Mapping[int, Fate], one: int, other: int) -> list[Rider]:
    """Two leaps, each to where the other warrior stands, are one thing to a player."""
    for who, to in ((one, other), (other, one)):
        leap = fates.get(who, Fate()).marks.get(_LEAP)
        if not leap or leap.event != happened.Moved(who, (battle.fighters[to].position.hex,), "leap"):
            return []
    return [Rider("swap", _("They change places"), _chance(fates[one].marks[_LEAP].chance))]


def _without_leap(fate: Fate) -> Fate:
    return replace(fate, marks={kind: mark for kind, mark in fate.marks.items() if kind != _LEAP})


def _is_touched(fate: Fate) -> bool:
    return bool(_changes(fate) or fate.falls or fate.marks)


def _is_harmed(fate: Fate) -> bool:
    return min(fate.changes.values(), default=0) <= -LEAST_LESSER


def _changes(fate: Fate, gains_only: bool = False) -> dict[PoolId, float]:
    """What the one who acts loses is its risk, and is told as that."""
    return {
        pool: change
        for pool, change in fate.changes.items()
        if (change if gains_only else abs(change)) >= LEAST_MEAN
    }


def _caught(battle: Battle, fates: Mapping[int, Fate], actor: int) -> list[int]:
    foes = [who for who in fates if battle.fighters[who].side != battle.fighters[actor].side]
    caught = foes or [who for who in fates if who != actor]
    return [who for who in caught if _changes(fates[who])] or caught


def _amount(change: float, upshot: Upshot) -> str:
    return signed(round(change)) if upshot.sure else tenths(change)


def _points(battle: Battle, changes: Mapping[PoolId, float], upshot: Upshot) -> str:
    return ", ".join(
        pool_change(_amount(change, upshot), pool, battle.rules) for pool, change in changes.items()
    )


def _spread(count: int, evenly: bool, upshot: Upshot) -> str:
    if count > 1:
        return (_("to each of {n}") if evenly else _("among {n}")).format(n=count)
    return _("for certain") if upshot.sure else _("on average")


def _lands(upshot: Upshot, hits: bool) -> Figure:
    return Figure("dice", percent(upshot.lands, 0), _("to hit") if hits else _("to succeed"))


def _risk(battle: Battle, upshot: Upshot) -> Figure | None:
    """Its chance and its cost are both of one pool. Any other has a line to itself."""
    if not upshot.hurt:
        return None
    pool, hurt = next(iter(upshot.hurts.items()))
    cost = _points(battle, {pool: -hurt.cost}, upshot)
    # A backfire comes only of a miss, and the two chances would seem to add up to more than the whole.
    caption = _("backfire") if hurt.backfires and hurt.anyway < LEAST_CHANCE else _("to be hurt")
    return Figure("backfire", percent(hurt.chance, 0), caption, cost, "risk")


def _lesser_risks(battle: Battle, upshot: Upshot) -> list[Rider]:
    return [
        Rider(pool, _points(battle, {pool: -hurt.cost}, upshot), _chance(hurt.chance))
        for pool, hurt in list(upshot.hurts.items())[1:]
        if hurt.chance >= LEAST_CHANCE
    ]


def _chance(chance: float) -> str:
    return "" if chance >= 1 - 1e-9 else percent(chance, 0)


def _marks(battle: Battle, upshot: Upshot, fate: Fate, who: int | None) -> list[Rider]:
    found, book = [], battle.world.book
    for mark in sorted(fate.marks.values(), key=lambda each: -round(each.chance, 9)):
        if mark.chance < LEAST_CHANCE:
            continue
        if isinstance(event := mark.event, happened.PoolChanged):
            loss = pool_change(signed(event.change), event.pool, battle.rules)
            found.append(Rider("push", _(_STOPPED[event.cause]).format(loss=loss), _chance(mark.chance)))
        elif isinstance(event, happened.Moved) and len(mark.lengths) > 1 and event.gait in _VARYING:
            words = _(_VARYING[event.gait]).format(least=min(mark.lengths), most=max(mark.lengths))
            found.append(Rider(_about(battle, event), words, _chance(mark.chance)))
        elif words := summary(battle, [event], who):
            rider = Rider(_about(battle, event), sentence("{what}", what=words), _chance(mark.chance))
            if isinstance(event, happened.Affected):
                condition = book.conditions[event.name]
                gist = condition_gist(condition, event.amount, Reading.under(book))
                # One that a fall sets off is not among the forecast's own consequences.
                lasts = from_now(battle, upshot.rounds.get((who, event.name), condition.rounds))
                meaning = condition_term(condition, book, event.amount)
                rider = rider._replace(meaning=meaning, gist=gist, lasts=lasts)
            elif isinstance(event, happened.GroundChanged):
                rounds = upshot.rounds.get((None, event.terrain))
                rider = rider._replace(lasts="" if rounds is None else from_now(battle, rounds))
            found.append(rider)
    return found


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
    battle: Battle,
    upshot: Upshot,
    fates: Mapping[int, Fate],
    actor: int,
    counted: list[int],
    told: Mapping[int, list[Rider]],
) -> Iterator[Rider]:
    """All but the points of those who are `counted`, and the marks that are `told`. The alike share a line."""
    side, alike = battle.fighters[actor].side, dict[Rider, list[str]]()
    several_fall = (
        sum(bool(fate.falls) for who, fate in fates.items() if battle.fighters[who].side != side) > 1
    )
    for who, fate in fates.items():
        own = battle.fighters[who].side == side
        changes = {} if who in counted else _changes(fate, gains_only=who == actor)
        risks = _lesser_risks(battle, upshot) if who == actor else []
        if who not in told:
            changes = {pool: change for pool, change in changes.items() if abs(change) >= LEAST_LESSER}
        found = [Rider(next(iter(changes)), _points(battle, changes, upshot))] if changes else []
        found += risks + [each for each in _marks(battle, upshot, fate, who) if each not in told.get(who, ())]
        if fate.falls and (own or several_fall):
            found.append(Rider("felled", _("falls"), _chance(fate.falls), is_own_fall=who == actor))
        if found:
            harmed = own and (fate.falls or risks or min(changes.values(), default=0) < 0)
            alike.setdefault(as_one(found)._replace(tone="risk" if harmed else "aim"), []).append(
                battle.name(who)
            )
    for rider, names in sorted(alike.items(), key=lambda each: each[0].tone != "risk"):
        yield rider._replace(text=_("{who}: {what}").format(who=listed(names), what=rider.text))


def as_one(riders: list[Rider]) -> Rider:
    if len(riders) == 1:
        return riders[0]
    parts = (f"{each.in_full}\xa0{each.chance}" if each.chance else each.in_full for each in riders)
    return Rider(riders[0].about, ", ".join(parts))
