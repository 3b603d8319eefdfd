"""A forecast, ready to read: its modifiers named, and each outcome in a few words."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.battle import events as happened
from game.battle.actions import action_of
from game.battle.battle import Battle
from game.battle.checks import Check
from game.battle.commands import Cast
from game.battle.events import Event
from game.battle.forecasts import Forecast
from game.battle.rolls import Outcome
from game.content.model import PoolId
from game.dice.results import Result
from game.hexes.grid import Hex
from game.narration import glossary
from game.narration.actions import action_term
from game.narration.words import Term, counted, pool_name, result_name, signed


class Modifier(NamedTuple):
    term: Term
    #: One for each answer that the defender may give. So it is with every tuple here.
    values: tuple[int, ...]


class Row(NamedTuple):
    #: The results that it stands for: several, if they come to the same. None is a stopped attack.
    results: tuple[Result | None, ...]
    halved: bool
    label: str
    chances: tuple[float, ...]
    text: str
    backfires: bool
    #: Someone other than the one who rolls goes down.
    fells: bool
    #: What the blow itself takes from its target.
    loss: int

    @property
    def lands(self) -> bool:
        return bool(self.results[0] and self.results[0].power)


class Prospect(NamedTuple):
    title: str
    #: An action's id, or `save`, `endure` or `parry`.
    action: str
    actor: int
    target: int | None
    pool: PoolId | None
    answers: tuple[bool | None, ...]
    modifiers: list[Modifier]
    edges: tuple[int, ...]
    advantages: list[Modifier]
    rows: list[Row]
    #: What it costs whatever the dice say.
    costs: str
    #: What a Full would take from each pool of each warrior, costs and all.
    stakes: dict[tuple[int, PoolId], int]
    #: Where a Full would push someone, and the hexes that it would fill or strike.
    pushes: list[tuple[Hex, ...]]
    area: list[Hex]

    def mean(self, measure: Callable[[Row], float]) -> tuple[float, ...]:
        """Over the outcomes, by their chances. Of something true or false, it is the chance of that."""
        return tuple(
            sum(row.chances[n] * measure(row) for row in self.rows) for n in range(len(self.answers))
        )


def prospect(battle: Battle, forecasts: Sequence[Forecast]) -> Prospect:
    """The battle must be as it was when the forecasts were made."""
    first, rules = forecasts[0], battle.rules
    checks = [forecast.check for forecast in forecasts if forecast.check]
    target = checks[0].target if checks else None
    action = action_of(first.deed) if first.deed else None
    name = action.id if action else checks[0].action
    title = action_term(name, rules).name
    paid = battle.foresee(first.certain)
    usual = next((each for each in first.outcomes if _is_plain_full(each)), first.outcomes[-1])
    typical = battle.foresee(usual.consequences + first.certain)
    stakes: dict[tuple[int, PoolId], int] = {}
    for event in typical:
        if isinstance(event, happened.PoolChanged) and event.change < 0:
            stakes[event.who, event.pool] = stakes.get((event.who, event.pool), 0) - event.change
    return Prospect(
        f"{title}, level {first.deed.level}" if isinstance(first.deed, Cast) else title,
        name,
        first.who,
        target,
        next((pool for who, pool in stakes if who == target), getattr(action, "pool", None)),
        tuple(forecast.opposed for forecast in forecasts),
        _modifiers(battle, checks, "modifiers"),
        tuple(check.edge for check in checks),
        _modifiers(battle, checks, "advantages"),
        _rows(battle, forecasts, paid) if checks else [],
        summary(battle, paid, first.who),
        stakes,
        [
            (battle.fighters[event.who].position.hex, *event.path)
            for event in typical
            if isinstance(event, happened.Moved) and event.gait == "push"
        ],
        _area(battle, first, typical),
    )


def summary(battle: Battle, events: Sequence[Event], subject: int | None) -> str:
    """What happens to the subject, who goes unnamed, and then to each of the others."""
    by_warrior: dict[int | None, list[str]] = {subject: []}
    shocked = any(isinstance(event, happened.PoolChanged) and event.cause == "shock" for event in events)
    for event in events:
        if words := _phrase(battle, event):
            by_warrior.setdefault(getattr(event, "who", subject), []).append(words)
    # One that is only foreseen is not in the battle, and yet may vanish as its caster falls.
    coming = [event.identity for event in events if isinstance(event, happened.Appeared)]
    known = {each.number: each for each in (*(fighter.identity for fighter in battle.fighters), *coming)}
    parts = [
        f"{'' if who == subject or who is None else battle.setup.name(known[who]) + ' '}{', '.join(phrases)}"
        for who, phrases in by_warrior.items()
        if phrases
    ]
    return "; ".join(parts + ["Shock"] * shocked)


def _phrase(battle: Battle, event: Event) -> str | None:
    rules = battle.rules
    match event:
        case happened.PoolChanged(_, pool, change, points, cause) if cause != "shock":
            strains = rules.fatigue == "checks" and pool != "health" and max(change, points) < 0
            return f"{signed(change)}\xa0{pool_name(pool, rules)}{', an exhaustion check' * strains}"
        case happened.Absorbed(_, amount):
            return f"Ward absorbs {amount}"
        case happened.Moved(_, path, "push"):
            return f"pushed\xa0{len(path)}"
        case happened.Became(_, state):
            return glossary.states(rules)[state].name
        case happened.Rose():
            return "gets up"
        case happened.Tired(_, level):
            return f"exhaustion {level}"
        case happened.Affected(_, name, amount):
            return glossary.effect(name, amount, rules).name
        case happened.WallRaised(hexes):
            return f"a wall of {counted(len(hexes), 'hex', 'hexes')}"
        case happened.Appeared(identity):
            what = "phantom" if identity.form == "phantom" else battle.setup.warrior(identity).name
            return f"{what}, until round\xa0{identity.until} ends"
    return None


def _is_plain_full(outcome: Outcome) -> bool:
    return bool(outcome.result and outcome.result.grade == "full" and not outcome.halved)


def _area(battle: Battle, forecast: Forecast, events: Sequence[Event]) -> list[Hex]:
    if isinstance(forecast.deed, Cast) and forecast.deed.spell == "burst":
        return [forecast.deed.target, *battle.board.neighbours(forecast.deed.target)]
    walls = [spot for event in events if isinstance(event, happened.WallRaised) for spot in event.hexes]
    return walls + [event.hex for event in events if isinstance(event, happened.Appeared)]


def _modifiers(battle: Battle, checks: list[Check], kind: str) -> list[Modifier]:
    if not checks:
        return []
    values = [dict(getattr(check, kind)) for check in checks]
    names = battle.name(checks[0].actor), "" if checks[0].target is None else battle.name(checks[0].target)
    return [
        Modifier(
            glossary.modifier(name, checks[0], battle.rules, *names),
            tuple(each.get(name, 0) for each in values),
        )
        for name in dict.fromkeys(name for each in values for name in each)
    ]


def _rows(battle: Battle, forecasts: Sequence[Forecast], paid: Sequence[Event]) -> list[Row]:
    """The worst first. Opposing changes the chances and adds backfire, so its wording stands for both answers."""
    chances: dict[tuple[Result | None, bool], list[float]] = {}
    examples: dict[tuple[Result | None, bool], Outcome] = {}
    for column, forecast in enumerate(forecasts):
        for outcome in forecast.outcomes:
            key = outcome.result, outcome.halved
            chances.setdefault(key, [0.0] * len(forecasts))[column] += outcome.chance
            examples.setdefault(key, outcome)
    rows: list[Row] = []
    for (result, halved), outcome in sorted(examples.items(), key=lambda item: _rank(*item[0])):
        if halved and not any(chances[result, halved]):
            continue
        row = _row(battle, forecasts[0], outcome, tuple(chances[result, halved]), paid)
        last = rows[-1] if rows else None
        if last and result and result.raises and last.text == row.text:
            summed = tuple(a + b for a, b in zip(last.chances, row.chances, strict=True))
            label = last.label if last.label.endswith("+") else f"{last.label}+"
            rows[-1] = last._replace(results=(*last.results, result), label=label, chances=summed)
        else:
            rows.append(row)
    return rows


def _rank(result: Result | None, halved: bool) -> tuple[float, ...]:
    return (
        (result.power > 0, not halved, result.power, result.grade != "mishap", result.raises)
        if result
        else (-1,)
    )


def _row(
    battle: Battle, forecast: Forecast, outcome: Outcome, chances: tuple[float, ...], paid: Sequence[Event]
) -> Row:
    assert forecast.check
    costs = ("spend", "spell")
    events = [
        event
        for event in battle.foresee(outcome.consequences + forecast.certain)
        if event not in paid and not (isinstance(event, happened.PoolChanged) and event.cause in costs)
    ]
    own = forecast.deed is None and forecast.check.action != "parry"
    burst = isinstance(forecast.deed, Cast) and forecast.deed.spell == "burst"
    subject = forecast.who if own else None if burst else forecast.check.target
    label = result_name(outcome.result) if outcome.result else "Parried"
    return Row(
        (outcome.result,),
        outcome.halved,
        f"Half {label}" if outcome.halved else label,
        chances,
        summary(battle, events, subject) or _nothing(forecast.check, outcome),
        any(isinstance(event, happened.PoolChanged) and event.cause == "backfire" for event in events),
        any(isinstance(event, happened.Fell) and event.who != forecast.who for event in events),
        -sum(
            event.change
            for event in events
            if isinstance(event, happened.PoolChanged) and event.cause == "hit"
        ),
    )


def _nothing(check: Check, outcome: Outcome) -> str:
    if not outcome.result:
        return "the attack is stopped"
    if check.action == "parry" and outcome.result.power:
        return "halves the attack" if outcome.result.grade == "partial" else "stops the attack"
    if check.action in ("check", "endure"):
        return "passed" if outcome.result.power else "failed"
    return "no change" if outcome.result.power else "nothing"
