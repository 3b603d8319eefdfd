"""A forecast, ready to read: its modifiers named, and each outcome in a few words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.battle import areas
from game.battle import events as happened
from game.battle.actions.ability import AbilityAction
from game.battle.battle import Battle
from game.battle.checks import Check
from game.battle.clash import Clash
from game.battle.commands import Answer, Use
from game.battle.consequences import Give, GiveRolled, React
from game.battle.events import CHOSEN, Event
from game.battle.extras import Announcement
from game.battle.forecasts import Forecast, of_landing
from game.battle.rolls import Outcome
from game.content.model import PoolId
from game.dice.results import Result
from game.hexes.grid import Hex
from game.language import _, listed
from game.language.figures import numeral
from game.narration import glossary
from game.narration.abilities import condition_term
from game.narration.actions import action_term, answer_term, check_term
from game.narration.headlines import Headline, headline
from game.narration.summaries import summary
from game.narration.upshots import Upshot, fallen_in, upshot_of
from game.narration.words import Term, percent, pool_change, pool_name, prose, result_name, tenths

_INNATE = ("rating", "defence", "difficulty", "weight", "skew", "save_bonus")


class Column(NamedTuple):
    """One answer that the defender may give. Where it has none to give, there is one column, with no name."""

    answer: Answer | None
    opposed: bool | None
    name: str
    text: str
    #: Whom it is aimed at: an ally, if it takes the defender's place.
    target: int | None
    #: Whose reactions it may draw; and that with what they may do. Both are empty if there are none.
    draws: str
    reaction: str
    #: In a few words, what those would cost the one who acts.
    reaction_risk: str
    #: The chance that they fell it.
    reaction_falls: float
    upshot: Upshot
    headline: Headline


class Modifier(NamedTuple):
    term: Term
    #: One for each column. So it is with every tuple here.
    values: tuple[int, ...]
    #: Whether it is in every such check between the two, and so no news.
    innate: bool
    #: Its name without the target's, for where that is plain to see.
    short: str


class Cell(NamedTuple):
    """One row, given one answer. Where reactions can go several ways, the figures are their exact means."""

    chance: float = 0
    text: str = ""
    lands: bool = False
    backfires: bool = False
    #: The chance that someone other than the one who rolls goes down.
    fells: float = 0


class Row(NamedTuple):
    #: The results that it stands for: several, if they come to the same. None is a stopped attack.
    results: tuple[Result | None, ...]
    halved: bool
    label: str
    cells: tuple[Cell, ...]

    @property
    def chances(self) -> tuple[float, ...]:
        return tuple(cell.chance for cell in self.cells)

    @property
    def text(self) -> str:
        """As the first answer has it. Taking the hit differs only in that nothing backfires."""
        return next(cell.text for cell in self.cells if cell.text)

    @property
    def lands(self) -> bool:
        return any(cell.lands for cell in self.cells)

    @property
    def backfires(self) -> bool:
        return any(cell.backfires for cell in self.cells)


class Prospect(NamedTuple):
    title: str
    term: Term
    #: An action's id, or `save`, `endure`, `parry` or `check`.
    action: str
    actor: int
    target: int | None
    pool: PoolId | None
    columns: tuple[Column, ...]
    modifiers: list[Modifier]
    edges: tuple[int, ...]
    advantages: list[Modifier]
    rows: list[Row]
    #: What follows whatever the dice say.
    costs: str
    #: The hexes that it would fill or strike.
    area: list[Hex]
    #: For an announced action, a line on when it lands. The rest is then of the landing, if nobody moves.
    landing: str
    #: A line for each condition that would go on working afterwards. That is no part of the odds.
    later: list[str]


def prospect(battle: Battle, forecasts: Sequence[Forecast]) -> Prospect:
    """The battle must be as it was when the forecasts were made."""
    who, act, certain = forecasts[0].who, forecasts[0].act, forecasts[0].certain
    actor, paid, landing = battle.fighters[who], battle.foresee(certain), ""
    if announced := next((event for event in paid if isinstance(event, happened.Announced)), None):
        forecasts = [
            of_landing(battle.world, who, Announcement(announced.act, actor.position.hex, announced.hexes))
        ]
        certain += forecasts[0].certain
        landing = _landing(battle, who)
    first, checks = forecasts[0], [forecast.check for forecast in forecasts if forecast.check]
    action, target = battle.action(actor, act.action) if act else None, _target(battle, first)
    saved = getattr(battle.world.steps[-1], "pool", None) if not act else None
    term = (
        action_term(action, battle.world.book) if action else check_term(checks[0], saved, battle.world.book)
    )
    usual = max(first.outcomes, key=lambda each: (_is_plain_full(each), each.chance))
    typical = battle.foresee(usual.consequences + certain)
    stakes, level = _losses(typical), act.level if isinstance(act, Use) else 0
    at_stake = action.at_stake if isinstance(action, AbilityAction) else None
    return Prospect(
        _("{name}, level {level}").format(name=term.name, level=level) if level else term.name,
        term,
        action.id if action else checks[0].action,
        who,
        target,
        next((pool for loser, pool in stakes if loser == target), at_stake),
        tuple(_column(battle, forecast) for forecast in forecasts),
        _modifiers(battle, checks, "modifiers"),
        tuple(check.edge for check in checks),
        _modifiers(battle, checks, "advantages"),
        _rows(battle, forecasts, battle.foresee(first.certain)) if checks else [],
        summary(battle, paid, who),
        list(announced.hexes) if announced else _area(battle, first, typical),
        landing,
        _later(battle, forecasts),
    )


def _is_plain_full(outcome: Outcome) -> bool:
    result = outcome.result
    return bool(result and result.grade == "full" and not result.raises and not outcome.halved)


def _losses(events: Iterable[Event]) -> Counter[tuple[int, PoolId]]:
    found: Counter[tuple[int, PoolId]] = Counter()
    for event in events:
        if isinstance(event, happened.PoolChanged) and event.change < 0:
            found[event.who, event.pool] -= event.change
    return found


def _but_shock(events: Iterable[Event]) -> list[Event]:
    """What a fall costs the others would bury the risk of the fall itself."""
    return [each for each in events if not (isinstance(each, happened.PoolChanged) and each.cause == "shock")]


def _area(battle: Battle, forecast: Forecast, events: Sequence[Event]) -> list[Hex]:
    found = [spot for event in events if isinstance(event, happened.GroundChanged) for spot in event.hexes]
    found += [event.hex for event in events if isinstance(event, happened.Appeared)]
    if isinstance(act := forecast.act, Use):
        actor = battle.fighters[forecast.who]
        action = battle.action(actor, act.action)
        # Where it only lays ground, it may be cut short of its area.
        if (
            isinstance(action, AbilityAction)
            and action.ability.area
            and (action.hit or action.verbs - {"terrain"} - {"lose"} or not found)
        ):
            found += areas.hexes(action, Clash(battle.world, actor, action, act).now)
    return list(dict.fromkeys(found))


def _landing(battle: Battle, who: int) -> str:
    when = _("It lands as {who}’s next turn starts.").format(who=battle.name(who))
    return prose(when, _("This is what it does if nobody moves."))


def _later(battle: Battle, forecasts: Sequence[Forecast]) -> list[str]:
    found: dict[str, str] = {}
    for forecast in forecasts:
        for outcome in sorted(forecast.outcomes, key=_is_plain_full, reverse=True):
            for given in outcome.consequences + forecast.certain + outcome.reactions:
                if isinstance(given, Give | GiveRolled) and given.name not in found:
                    condition = battle.world.book.conditions[given.name]
                    if any(each.when in ("turn_start", "turn_end") for each in condition.abilities):
                        term = condition_term(condition, battle.world.book, getattr(given, "amount", None))
                        found[given.name] = _("Later, while {name}. {text}").format(
                            name=term.name, text=term.text
                        )
    return list(found.values())


def _column(battle: Battle, forecast: Forecast) -> Column:
    name, text = answer_term(battle, forecast.answer) if forecast.answer else ("", "")
    target, upshot = _target(battle, forecast), upshot_of(battle, forecast)
    sweeps = isinstance(forecast.act, Use) and battle.world.book.actions[forecast.act.action].area
    told = headline(battle, upshot, forecast.who, None if sweeps else target, is_act=bool(forecast.act))
    reactions = _reaction(battle, forecast)
    return Column(forecast.answer, forecast.opposed, name, text, target, *reactions, upshot, told)


def _target(battle: Battle, forecast: Forecast) -> int | None:
    if forecast.check:
        return forecast.check.target
    act = forecast.act
    at_warrior = act and battle.action(battle.fighters[forecast.who], act.action).aims_at == "warrior"
    return act.target if act and at_warrior else None


def _reaction(battle: Battle, forecast: Forecast) -> tuple[str, str, str, float]:
    """Who may react; the same with what that takes on average, over all the outcomes; and the actor's part of it."""
    book, falls = battle.world.book, 0.0
    names: dict[str, None] = {}
    means: dict[tuple[int, PoolId], float] = {}
    for outcome in forecast.outcomes:
        own = outcome.consequences + forecast.certain
        for each in own:
            if isinstance(each, React) and outcome.chance:
                names[
                    _("{who}’s {name}").format(
                        who=battle.name(each.who), name=book.actions[each.act.action].shown_name
                    )
                ] = None
        if outcome.reactions:
            without, whole = battle.foresee(own), battle.foresee(own + outcome.reactions)
            for key, loss in (_losses(_but_shock(whole)) - _losses(_but_shock(without))).items():
                means[key] = means.get(key, 0) + outcome.chance * loss
            falls += outcome.chance * (forecast.who in fallen_in(whole) - fallen_in(without))
    # One that is called for may not be allowed, as a shot is not with a foe alongside.
    if not (names and any(each.reactions for each in forecast.outcomes)):
        return "", "", "", 0
    losses = [
        _("{who} loses {mean} {pool}").format(
            who=battle.name(who), mean=numeral(mean, ".1f"), pool=pool_name(pool, battle.rules)
        )
        for (who, pool), mean in means.items()
        if mean >= 0.05 and who < len(battle.fighters)  # one that is yet to be summoned has no name
    ]
    draws = _("It may draw {reactions}.").format(reactions=listed(names))
    risk = ", ".join(
        pool_change(tenths(-mean), pool, battle.rules)
        for (who, pool), mean in means.items()
        if who == forecast.who and mean >= 0.05
    )
    if risk and falls:
        risk = _("{loss}, {chance} to fall").format(loss=risk, chance=percent(falls, 0))
    told = prose(
        draws,
        losses and _("On average, {losses}.").format(losses=listed(losses)),
        falls
        and _("That fells {who} {chance} of the time.").format(
            who=battle.name(forecast.who), chance=percent(falls, 0)
        ),
    )
    return draws, told, risk, falls


def _modifiers(battle: Battle, checks: list[Check], kind: str) -> list[Modifier]:
    """An ally who takes the defender's place has rows of its own, as they are named after it."""
    found: dict[tuple[str, Term, str], list[int]] = {}
    for column, check in enumerate(checks):
        actor, armed = battle.name(check.actor), battle.fighters[check.actor].sheet.warrior
        target = "" if check.target is None else battle.name(check.target)
        for name, value in getattr(check, kind):
            term, short = (
                glossary.modifier(name, check, battle.world.book, actor, whom, armed) for whom in (target, "")
            )
            found.setdefault((name, term, short.name), [0] * len(checks))[column] += value
    return [
        Modifier(term, tuple(values), name in _INNATE, short) for (name, term, short), values in found.items()
    ]


def _rows(battle: Battle, forecasts: Sequence[Forecast], paid: Sequence[Event]) -> list[Row]:
    """The worst first."""
    ways: dict[tuple[Result | None, bool], list[list[Outcome]]] = {}
    for column, forecast in enumerate(forecasts):
        for outcome in forecast.outcomes:
            ways.setdefault((outcome.result, outcome.halved), [[] for _each in forecasts])[column].append(
                outcome
            )
    rows: list[Row] = []
    aimed = forecasts[0].check.target if forecasts[0].check else None
    for result, halved in sorted(ways, key=lambda way: _rank(*way)):
        cells = tuple(
            _cell(battle, *pair, paid, aimed) for pair in zip(forecasts, ways[result, halved], strict=True)
        )
        if halved and not any(cell.chance for cell in cells):
            continue
        row, last = (
            Row((result,), halved, _label(result, halved, forecasts[0]), cells),
            rows[-1] if rows else None,
        )
        if last and result and result.raises and _alike(last, row):
            summed = tuple(
                a._replace(chance=a.chance + b.chance) for a, b in zip(last.cells, cells, strict=True)
            )
            label = _("{result}+").format(result=_label(last.results[0], halved, forecasts[0]))
            rows[-1] = Row((*last.results, result), halved, label, summed)
        else:
            rows.append(row)
    return rows


def _alike(one: Row, other: Row) -> bool:
    return one.halved == other.halved and [cell[1:] for cell in one.cells] == [
        cell[1:] for cell in other.cells
    ]


def _label(result: Result | None, halved: bool, forecast: Forecast) -> str:
    if not result:
        return _("Parried") if forecast.parry else _("Stopped")
    return _("Half {result}").format(result=result_name(result)) if halved else result_name(result)


def _rank(result: Result | None, halved: bool) -> tuple[float, ...]:
    return (
        (result.power > 0, not halved, result.power, result.grade != "mishap", result.raises)
        if result
        else (-1,)
    )


def _cell(
    battle: Battle, forecast: Forecast, outcomes: list[Outcome], paid: Sequence[Event], aimed: int | None
) -> Cell:
    """The outcomes are those of one result. The likeliest gives the words, which leave `aimed` unnamed."""
    if not outcomes:
        return Cell()
    check, chance = forecast.check, sum(each.chance for each in outcomes)
    assert check
    likeliest, fells = max(outcomes, key=lambda each: each.chance), 0.0
    ways = [battle.foresee(outcome.consequences + forecast.certain) for outcome in outcomes]
    for outcome, events in zip(outcomes, ways, strict=True):
        weight = outcome.chance / chance if chance else 1 / len(outcomes)
        whole = (
            battle.foresee(outcome.consequences + forecast.certain + outcome.reactions)
            if outcome.reactions
            else events
        )
        fells += weight * bool(fallen_in(whole) - {forecast.who})
        if outcome is likeliest:
            told = [each for each in events if each not in paid and not _is_change(each, *CHOSEN)]
    own = forecast.act is None and check.action != "parry"
    area = check.ability and battle.world.book.actions[check.ability].area
    return Cell(
        chance,
        summary(battle, told, forecast.who if own else None if area else aimed, ways)
        or _nothing(check, likeliest),
        bool(likeliest.result and likeliest.result.power),
        any(_is_change(each, "backfire") for each in told),
        fells,
    )


def _is_change(event: Event, *causes: happened.Cause) -> bool:
    return isinstance(event, happened.PoolChanged) and event.cause in causes


def _nothing(check: Check, outcome: Outcome) -> str:
    if not outcome.result:
        return _("the attack is stopped")
    if not check.ability and check.action == "parry" and outcome.result.power:
        return _("halves the attack") if outcome.result.grade == "partial" else _("stops the attack")
    if check.action in ("check", "endure"):
        return _("passed") if outcome.result.power else _("failed")
    return _("no change") if outcome.result.power else _("nothing")
