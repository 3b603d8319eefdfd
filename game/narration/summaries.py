"""Foreseen events in the few words of a table's cell."""

from collections.abc import Iterator, Sequence

from game.battle import events as happened
from game.battle.battle import Battle
from game.battle.events import Event, Gait
from game.language import N_, _, listed, ngettext
from game.narration import glossary
from game.narration.effects import condition_name
from game.narration.upshots import joined
from game.narration.words import pool_name, signed

_GAITS: dict[Gait, str] = {
    "push": N_("pushed\xa0{n}"),
    "pull": N_("pulled\xa0{n}"),
    "step": N_("steps\xa0{n}"),
    "leap": N_("leaps to\xa0{hex}"),
    "step_aside": N_("steps aside"),
}


def summary(
    battle: Battle, events: Sequence[Event], subject: int | None, rivals: Sequence[Sequence[Event]] = ()
) -> str:
    """What happens to the subject, who goes unnamed, and then to each of the others.

    `rivals` are the other ways that it can go. Where a blow takes more or less in those, its spread is given.
    """
    by_warrior: dict[int | None, list[str]] = {subject: []}
    shocked = any(isinstance(event, happened.PoolChanged) and event.cause == "shock" for event in events)
    for event, words in _phrases(battle, joined(events), rivals):
        by_warrior.setdefault(getattr(event, "who", subject), []).append(words)
    # One that is only foreseen is not in the battle, and yet may vanish as its caster falls.
    coming = [event.identity for event in events if isinstance(event, happened.Appeared)]
    known = {each.number: each for each in (*(fighter.identity for fighter in battle.fighters), *coming)}
    parts = [", ".join(by_warrior.pop(who)) for who in dict.fromkeys((subject, None)) if by_warrior.get(who)]
    alike: dict[str, list[str]] = {}
    for who, phrases in by_warrior.items():
        if phrases and who is not None:
            alike.setdefault(", ".join(phrases), []).append(battle.setup.name(known[who]))
    parts += [_("{who} {what}").format(who=listed(names), what=what) for what, names in alike.items()]
    return "; ".join(parts + [_("Shock")] * shocked)


def _phrases(
    battle: Battle, events: Sequence[Event], rivals: Sequence[Sequence[Event]]
) -> Iterator[tuple[Event, str]]:
    spreads = {event: words for event in events if (words := _spread(battle, event, rivals))}
    # The size of the blow may decide who falls, and so a state is told if any size brings it.
    states = (
        [each for rival in rivals for each in rival if isinstance(each, happened.Became)] if spreads else []
    )
    for event in (*events, *dict.fromkeys(each for each in states if each not in events)):
        if words := spreads.get(event) or _phrase(battle, event):
            is_sure = event not in states or all(event in rival for rival in rivals)
            yield event, words if is_sure else _("perhaps {state}").format(state=words)


def _spread(battle: Battle, event: Event, rivals: Sequence[Sequence[Event]]) -> str | None:
    if not isinstance(event, happened.PoolChanged) or event.cause not in ("hit", "backfire"):
        return None
    changes = {
        sum(
            each.change
            for each in rival
            if isinstance(each, happened.PoolChanged)
            and (each.who, each.pool, each.cause) == (event.who, event.pool, event.cause)
        )
        for rival in rivals
    }
    if len(changes) < 2:
        return None
    return _("{least}\xa0to\xa0{most}\xa0{pool}").format(
        least=signed(max(changes)), most=signed(min(changes)), pool=pool_name(event.pool, battle.rules)
    )


def _phrase(battle: Battle, event: Event) -> str | None:
    rules, book = battle.rules, battle.world.book
    match event:
        case happened.PoolChanged(pool=pool, change=change, points=points) if event.cause != "shock":
            strains = rules.fatigue == "checks" and pool != "health" and max(change, points) < 0
            template = _("{change}\xa0{pool}, an exhaustion check") if strains else _("{change}\xa0{pool}")
            return template.format(change=signed(change), pool=pool_name(pool, rules))
        case happened.Absorbed(amount=amount, condition=name):
            return _("{n}\xa0absorbed ({condition})").format(
                n=amount, condition=book.conditions[name].shown_name
            )
        case happened.Moved(path=path, gait=gait) if gait != "walk":
            return _(_GAITS[gait]).format(n=len(path), hex=battle.board.name(path[-1]))
        case happened.Became(state=state):
            return glossary.states(rules)[state].name
        case happened.Rose():
            return _("gets up")
        case happened.Tired(level=level):
            return _("exhaustion {level}").format(level=level)
        case happened.Affected(name=name, amount=amount):
            return condition_name(book.conditions[name], rules, amount)
        case happened.Lapsed(name=name) if _is_ended_on_purpose(battle, name):
            return _("no longer {condition}").format(condition=book.conditions[name].shown_name)
        case happened.ActionsChanged(change=change):
            return ngettext("{change}\xa0action", "{change}\xa0actions", abs(change)).format(
                change=signed(change)
            )
        case happened.Acted(act=act):
            return _("reacts with {name}").format(name=book.actions[act.action].shown_name)
        case happened.GroundChanged(hexes, terrain):
            template = ngettext("{terrain} on {n}\xa0hex", "{terrain} on {n}\xa0hexes", len(hexes))
            return template.format(terrain=book.terrain[terrain].shown_name, n=len(hexes))
        case happened.Appeared(identity, until=until):
            what = _("phantom") if identity.form == "phantom" else battle.setup.warrior(identity).shown_name
            return what if until is None else _("{what}, until round\xa0{n} ends").format(what=what, n=until)
    return None


def _is_ended_on_purpose(battle: Battle, name: str) -> bool:
    """One that is only used up or worn away needs no word."""
    condition = battle.world.book.conditions[name]
    return not condition.absorbs and not any(each.used_up for each in condition.abilities)
