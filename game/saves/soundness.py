"""Finds values that are good JSON, of the right type, and still could come from no battle."""

from collections.abc import Container, Sequence

from msgspec import Struct

from game.battle.amendments import amendment_in
from game.battle.answers import Declared
from game.battle.attempts import Attempt, FreeAct
from game.battle.battle import Battle
from game.battle.checks import Check
from game.battle.commands import AnswerWith, Move, SetCondition, Use
from game.battle.consequences import RollAmount
from game.battle.events import (
    Absorbed,
    Affected,
    Answered,
    DiceRolled,
    GroundChanged,
    GroundRestored,
    Lapsed,
    Moved,
    Ruled,
    Triggered,
)
from game.battle.extras import ActiveCondition, Announcement
from game.battle.ground import Overlay
from game.battle.modifiers import WEARINESS
from game.battle.record import Entry
from game.battle.rolls import Roll
from game.battle.rulebook import Rulebook
from game.battle.setup import Setup
from game.battle.sheet import WITH_SCORES
from game.battle.snapshots import Snapshot
from game.content.absences import absent
from game.content.model import Model, placed
from game.language import N_, _

_ANY_AMOUNT = range(-9999, 10_000)
_ANY_COUNT = range(10**9)


class Impossible(Exception):
    """It takes the place, and then the cause."""

    def __str__(self) -> str:
        return placed(*self.args)


def battle_at(
    setup: Setup, state: Snapshot, undoable: Sequence[Snapshot], history: Sequence[Entry]
) -> Battle:
    """The battle that those describe, if there can be one."""
    opening = [entry.command is None for entry in history]
    _require(
        opening[:1] == [True] and not any(opening[1:]),
        "history",
        N_("it must have one opening, at its start"),
    )
    _require(len(undoable) < len(history), "undoable", N_("it goes back further than the history"))
    rulings = (each.ruling for entry in history for each in entry.events if isinstance(each, Ruled))
    _require(
        tuple(filter(None, map(amendment_in, rulings))) == state.amendments,
        "state",
        N_("its amendments are not those of the history's rulings"),
    )
    try:
        battle = Battle(setup)
        battle.world.set_amendments(state.amendments)
        for each in state.warriors:
            if guest := each.identity.guest:
                battle.world.book = battle.world.book.including(guest)
        book = battle.world.book
        _require(book.is_whole(), "setup", N_("an ability names something that is not defined there"))
    except (LookupError, ValueError):
        raise Impossible("setup", _("no battle can start from it")) from None
    _check_ranges(tuple(history), "history", "history", _ranges(setup, state), book)
    for place, snapshot in [*(("undoable", each) for each in undoable), ("state", state)]:
        _check_ranges(snapshot, place, place, _ranges(setup, snapshot), book)
        _check_warriors(setup, snapshot, place)
        _require(_waits_rightly(snapshot), place, N_("the pending decision does not fit it"))
        try:
            battle.restore(snapshot)
            battle.stakes()
            battle.order()
        except (AssertionError, LookupError, AttributeError, TypeError, ValueError):
            raise Impossible(place, _("the battle cannot go on from it")) from None
    return battle


def _require(holds: bool, place: str, cause: str) -> None:
    if not holds:
        raise Impossible(place, _(cause))


def _ranges(setup: Setup, snapshot: Snapshot) -> dict[str, range]:
    """What a whole number may be, by the name of its field. No type could say it, as most depend on the battle."""
    return {
        **dict.fromkeys(
            ("who", "actor", "target", "caster", "after", "by", "extras", "against", "number"),
            range(len(snapshot.warriors)),
        ),
        **dict.fromkeys(("hex", "hexes", "path"), setup.scenario.board().hexes),
        **dict.fromkeys(("decisions", "dice_rolled", "due"), _ANY_COUNT),
        **dict.fromkeys(("left", "hero_points", "attacks", "spend", "level"), range(100)),
        **dict.fromkeys(("cue", "happened"), range(len(setup.scenario.events))),
        "faces": range(1001),
        "origin": range(len(snapshot.warriors)),
        "entered": range(1, 101),
        "count": range(100),
        "round": range(setup.scenario.rounds + 1),
        "complexity": range(WITH_SCORES + 1),
        "direction": range(6),
    }


def _check_ranges(value: object, field: str, place: str, ranges: dict[str, range], book: Rulebook) -> None:
    if type(value) is int:
        if value not in (allowed := ranges.get(field, _ANY_AMOUNT)):
            raise Impossible(
                place,
                _("{field} is {value}, and must be {least} to {most}").format(
                    field=field, value=value, least=allowed.start, most=allowed.stop - 1
                ),
            )
    elif isinstance(value, tuple):
        for each in value:
            _check_ranges(each, field, place, ranges, book)
    elif isinstance(value, Struct) and not isinstance(value, Model):  # content has limits of its own
        _check_ids(value, place, book)
        if isinstance(value, Use):
            aims = {"hex": ranges["hex"], "self": range(-1, 0)}
            its = [aims.get(form.target, ranges["who"]) for form in book.forms if form.id == value.action]
            if not its:
                raise Impossible(place, absent("action", value.action))
            ranges = {
                **ranges,
                "target": range(min(each.start for each in its), max(each.stop for each in its)),
            }
        elif isinstance(value, Move):
            ranges = {**ranges, "target": ranges["hex"]}
        elif isinstance(value, Attempt | Announcement | FreeAct):
            ranges = {**ranges, "origin": ranges["hex"]}
        elif isinstance(value, Moved):
            _require(bool(value.path), place, N_("a move has no path"))
        for name in value.__struct_fields__:
            _check_ranges(getattr(value, name), name, place, ranges, book)


def _check_ids(value: Struct, place: str, book: Rulebook) -> None:
    known: Container[str]
    match value:
        case Affected(name=name) | Lapsed(name=name) | ActiveCondition(name=name) | Absorbed(condition=name):
            what, known = "condition", book.conditions
        case RollAmount(name=name) | SetCondition(name=name) | DiceRolled(purpose="amount", condition=name):
            what, known = "condition", book.conditions
        case Check(ability=name) | Answered(ability=name) | Attempt(answer=name) if name:
            what, known = "action", book.actions
        case Check(action=name):
            what, known = "check", ("parry", "save", "endure", "check")
        case AnswerWith(action=name):
            what, known = "answer", book.actions
        case Triggered(ability=name):
            what, known = "trigger", book.triggers
        case GroundChanged(terrain=name) | GroundRestored(terrain=name):
            what, known = "terrain", book.terrain
        case Overlay(tile=tile):
            name, what, known = tile.terrain, "terrain", book.terrain
        case _:
            return
    if name not in known:
        raise Impossible(place, absent(what, name))


def _check_warriors(setup: Setup, snapshot: Snapshot, place: str) -> None:
    roster = setup.roster()
    _require(len(snapshot.warriors) >= len(roster), place, N_("some of the scenario's warriors are missing"))
    for number, warrior in enumerate(snapshot.warriors):
        where, identity = _("{place}, warrior {number}").format(place=place, number=number), warrior.identity
        mustered = identity.form == "warrior" and identity.origin == number
        listed = identity.origin < len(roster)
        _require(
            identity.number == number
            and (identity.side == roster[identity.origin][0] if listed else identity.guest is not None)
            and (
                mustered if number < len(roster) or identity.form == "warrior" else identity.origin < number
            ),
            where,
            N_("it is not who the scenario says"),
        )
        for pool in (warrior.health, warrior.stamina, warrior.resolve):
            if not pool.points <= pool.maximum >= 0:
                raise Impossible(where, _("its {slot} is over its maximum").format(slot=pool.slot))
        _require(warrior.health.maximum > 0, where, N_("it has no health"))
        _require(warrior.fatigue.level < len(WEARINESS), where, N_("there is no such level of exhaustion"))
    standing = [each.position.hex for each in snapshot.warriors if each.status.able]
    _require(len(set(standing)) == len(standing), place, N_("two warriors stand on one hex"))


def _waits_rightly(snapshot: Snapshot) -> bool:
    pending, step = snapshot.pending, snapshot.steps[-1] if snapshot.steps else None
    if pending is None:
        return snapshot.ending is not None
    if pending.kind == "dice":
        return step is not None and pending.handful is not None
    if pending.who is None:
        return False
    if pending.kind == "grade":
        return isinstance(step, Roll)
    decider = snapshot.warriors[pending.who]
    if pending.side != decider.identity.side or not decider.status.present:
        return False
    if pending.kind == "answer":
        return isinstance(step, Declared) and step.act.target == pending.who
    return pending.who == snapshot.actor and step is None and snapshot.ending is None
