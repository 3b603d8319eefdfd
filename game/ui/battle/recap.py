"""What a person who is asked to decide may have missed."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from game.battle import events as happened
from game.battle.battle import Battle
from game.battle.commands import EndTurn, Use
from game.battle.extras import Announcements
from game.battle.fighter import Fighter
from game.battle.record import Entry
from game.content.model import POOLS
from game.language import _, listed, ngettext
from game.narration import glossary
from game.narration.effects import condition_name
from game.narration.words import pool_name, side_name, signed


def changes(battle: Battle, entries: Sequence[Entry]) -> dict[int, str]:
    """What those came to for each warrior: first any who got up, then the fallen, any who announced, and the hardest hit."""
    points = Counter[tuple[int, str]]()
    states: dict[int, str] = {}
    risen: list[int] = []
    # A blow to one who is down shows on no gauge, so it is told with its cause.
    deed, overkill = "", dict[tuple[int, str], str]()
    # Whose doing each loss is. None is the shock of another's fall.
    doer, culprits = None, defaultdict[tuple[int, str], list[int | None]](list)
    backfired = set[tuple[int, str]]()
    events = [event for entry in entries for event in entry.events]
    for event in events:
        if isinstance(event, happened.Acted) and isinstance(event.act, Use):
            doer, deed = event.who, battle.world.book.actions[event.act.action].shown_name
        elif isinstance(event, happened.Rolled) and event.check.ability:
            doer = event.check.actor
        elif isinstance(event, happened.PoolChanged) and event.cause not in happened.PAID:
            if event.points <= event.change < 0 and not points[event.who, event.pool]:
                overkill[event.who, event.pool] = deed if event.cause == "hit" else ""
            points[event.who, event.pool] += event.change
            if event.cause == "backfire":
                backfired.add((event.who, event.pool))
            by = doer if event.cause == "hit" else event.by
            if event.change < 0 and (by is not None or event.cause == "shock"):
                culprits[event.who, event.pool].append(None if event.cause == "shock" else by)
        elif isinstance(event, happened.Became) and event.state in battle.fighters[event.who].status.states:
            states[event.who] = glossary.states(battle.rules)[event.state].name
        elif isinstance(event, happened.Rose) and battle.fighters[event.who].status.able:
            risen.append(event.who)

    announced, besides = _announced(battle, events), _besides(battle, events, culprits)
    idled, went = idle(events), _last_steps(battle, events)

    def gravity(who: int) -> tuple[bool, bool, bool, int]:
        able, change = battle.fighters[who].status.able, sum(points[who, pool] for pool in POOLS)
        return who not in risen, able, who not in announced, change

    def blamed(who: int, pool: str) -> list[str]:
        return [battle.name(each) for each in dict.fromkeys(culprits[who, pool]) if each is not None]

    def loss(who: int, pool: str) -> str:
        if (who, pool) not in overkill or battle.fighters[who].status.able:
            if points[who, pool] < 0 and (who, pool) in backfired and not culprits[who, pool]:
                return _("{change}\xa0{pool} from a backfire")
            if points[who, pool] > 0 or not culprits[who, pool]:
                return _("{change}\xa0{pool}")
            return (
                _("{change}\xa0{pool} from {foes}")
                if blamed(who, pool)
                else _("{change}\xa0{pool} from shock")
            )
        if overkill[who, pool]:
            return _("{change}\xa0{pool} while down, to {action}")
        return _("{change}\xa0{pool} while down")

    def told(who: int) -> str:
        pools = [
            loss(who, pool).format(
                change=signed(change),
                pool=pool_name(pool, battle.rules),
                action=overkill.get((who, pool)),
                foes=listed(blamed(who, pool)),
            )
            for pool in POOLS
            if (change := points[who, pool])
        ]
        parts = (
            _("gets up") * (who in risen),
            idled.get(who),
            went.get(who),
            announced.get(who),
            *pools,
            states.get(who),
            *besides.get(who, ()),
        )
        return ", ".join(filter(None, parts))

    changed = (who for (who, _pool), change in points.items() if change)
    touched = dict.fromkeys([*risen, *changed, *states, *announced, *idled, *besides])
    return {who: told(who) for who in sorted(touched, key=gravity)}


def scores(entries: Sequence[Entry]) -> list[str]:
    """For each side that scored in those, where it now stands."""
    events = (event for entry in entries for event in entry.events)
    points = {each.side: each.points for each in events if isinstance(each, happened.Scored)}
    return [
        ngettext(
            "{side} holds the ground, and has {n} point.", "{side} holds the ground, and has {n} points.", n
        ).format(side=side_name(side), n=n)
        for side, n in points.items()
    ]


def idle(events: Sequence[happened.Event]) -> dict[int, str]:
    """Those whose turn came and went with nothing done."""
    found, turn = dict[int, str](), None
    for event in events:
        match event:
            case happened.TurnBegan() | happened.RoundBegan():
                if turn:
                    found[turn.who] = (
                        _("passed its turn") if turn.actions else _("lost its turn (no actions left)")
                    )
                turn = event if isinstance(event, happened.TurnBegan) else None
            case happened.Acted(who, act, None) if turn and who == turn.who and not isinstance(act, EndTurn):
                turn = None
            case happened.Fell(who) if turn and who == turn.who:
                turn = None
    return found


def _last_steps(battle: Battle, events: Sequence[happened.Event]) -> dict[int, str]:
    """Of the fallen, whose bodies would else be looked for where they last stood."""
    found = {}
    for each in events:
        if isinstance(each, happened.Moved) and each.path and not battle.fighters[each.who].status.able:
            words = {"push": _("pushed to\xa0{hex}"), "pull": _("pulled to\xa0{hex}")}.get(each.gait)
            found[each.who] = (words or _("moved to\xa0{hex}")).format(hex=battle.board.name(each.path[-1]))
    return found


def _announced(battle: Battle, events: Sequence[happened.Event]) -> dict[int, str]:
    """What is yet to land."""
    book, world = battle.world.book, battle.world
    return {
        each.who: _("announces {action}").format(action=book.actions[each.act.action].shown_name)
        for each in events
        if isinstance(each, happened.Announced) and world.extra(world.fighters[each.who], Announcements)
    }


def _besides(
    battle: Battle, events: Sequence[happened.Event], culprits: dict[tuple[int, str], list[int | None]]
) -> dict[int, list[str]]:
    """For those who stand: where they were thrown, the conditions that they still have, and who only missed them."""
    found, missers = defaultdict[int, dict[object, str]](dict), defaultdict[int, dict[str, None]](dict)
    doer, deed = None, ""
    for event in events:
        match event:
            case happened.Acted(who, Use() as act):
                doer, deed = who, battle.world.book.actions[act.action].shown_name
            case happened.Acted() | happened.TurnBegan() | happened.RoundBegan():
                doer = None
            case happened.Moved(who, path, "push" | "pull" as gait):
                if doer in (None, who):
                    words = _("pushed to\xa0{hex}") if gait == "push" else _("pulled to\xa0{hex}")
                else:
                    words = (
                        _("pushed to\xa0{hex} by {action}")
                        if gait == "push"
                        else _("pulled to\xa0{hex} by {action}")
                    )
                found[who][happened.Moved] = words.format(hex=battle.board.name(path[-1]), action=deed)
            case happened.Affected(who, name) if amount := battle.fighters[who].loadout.amounts.get(name):
                given = condition_name(battle.world.book.conditions[name], battle.rules, amount)
                found[who][name] = _("now {condition}").format(condition=given)
            case happened.Rolled(check, throw) if check.ability and check.target is not None:
                is_attack = battle.fighters[check.actor].side != battle.fighters[check.target].side
                has_hit = any(check.actor in culprits.get((check.target, pool), ()) for pool in POOLS)
                if is_attack and not (throw.result.power or has_hit):
                    missers[check.target][battle.name(check.actor)] = None
    for who, names in missers.items():
        found[who][happened.Rolled] = _("missed by {foes}").format(foes=listed(names))
    return {who: list(told.values()) for who, told in found.items() if battle.fighters[who].status.able}


def missing_actions(battle: Battle, history: Sequence[Entry], fighter: Fighter) -> list[str]:
    """Why it has fewer than usual, until it acts: whose abilities took some, and what defending cost."""
    short, name = battle.rules.actions - fighter.actions.left, battle.name(fighter.number)
    if fighter.actions.done or short <= 0:
        return []
    told, answered, deed = list[str](), False, None
    for event in _since_its_turn(history, fighter):
        match event:
            case happened.Acted(who, Use() as act):
                deed = who, battle.world.book.actions[act.action]
            case happened.Triggered(who, ability):
                deed = who, battle.world.book.triggers[ability]
            case happened.TurnBegan():
                deed = None
            case happened.ActionsChanged(fighter.number, change):
                short += change
                if change < 0 and deed:
                    words = ngettext(
                        "{foe}’s {action} cost {who} {n} action",
                        "{foe}’s {action} cost {who} {n} actions",
                        -change,
                    )
                    told.append(
                        words.format(foe=battle.name(deed[0]), action=deed[1].shown_name, who=name, n=-change)
                    )
            case happened.Answered(fighter.number, True, why):
                answered |= why != "guard"
    if answered and short > 0:
        words = ngettext("{who} spent {n} action defending", "{who} spent {n} actions defending", short)
        told.append(words.format(who=name, n=short))
    return told


def _since_its_turn(history: Sequence[Entry], fighter: Fighter) -> list[happened.Event]:
    """From the end of its last one, which is when its actions were refilled."""
    events = [event for entry in history for event in entry.events]
    turns = [(index, each.who) for index, each in enumerate(events) if isinstance(each, happened.TurnBegan)]
    ends = [index for (_began, who), (index, _next) in pairwise(turns) if who == fighter.number]
    return events[max(ends, default=0) :]
