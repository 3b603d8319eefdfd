"""A small fight in which to try one ability, condition, weapon or terrain; and what that changes in it."""

from collections.abc import Iterable
from functools import lru_cache, partial
from math import ceil
from typing import Any, NamedTuple, TypeVar

from msgspec import structs

from game.battle import forecasts
from game.battle.actions import abilities
from game.battle.actions.ability import AbilityAction
from game.battle.battle import Battle
from game.battle.commands import AnswerWith, Command, PlaceWarrior, SetPool, Use
from game.battle.fighter import Fighter
from game.battle.forecasts import Forecast
from game.battle.loadout import loadout_of
from game.battle.record import Record
from game.battle.rule import NO_ACTION, Sort, sort_of
from game.battle.setup import Carried, Setup
from game.battle.sheet import Sheet, sheet_of
from game.content.abilities import Ability, Condition, Definitions, Terrain
from game.content.effects import Effect
from game.content.formulas import Operation, Term, constant
from game.content.library import NAMED_BY_EFFECTS, standard_library
from game.content.linking import abilities_in, with_each_ability
from game.content.model import POOLS, Item, PoolId
from game.content.rules import Rules
from game.content.scenarios import Placement, Scenario
from game.content.warriors import Warrior, Weapon
from game.dice.results import Grade, by_grade
from game.lab.odds import usual_blow, usual_shot
from game.lab.premises import arrangements, can_hold, premises, unmet
from game.language import _, remembered
from game.narration.abilities import fact_text
from game.narration.prospects import Prospect, prospect
from game.skirmish.points import exact_price

T = TypeVar("T", bound=Item)
Subject = Ability | Condition | Weapon | Terrain

#: The warriors, by number.
OWNER, ALLY, FOE, SECOND_FOE = range(4)
COLUMNS, ROWS, ROUNDS = 9, 5, 8
#: The seeds that are tried, to find one under which the owner has the first turn.
MOST_SEEDS = 60
#: Of its pools, for what restores them to have something to restore.
WORN = 0.6
#: The id of the action that gives a condition.
BESTOW = "bestow_on_trial"
#: Where a terrain is laid; and if it can be stood on, under the owner and under a foe who is shot at.
_PATCHES, _UNDERFOOT = ("D2", "E4", "F3", "E2"), ("C3", "E3")
#: Where each may be moved to for an `if`: nearer or further; beside the owner or behind the foe; beside the owner.
_SPOTS = {FOE: ("D3", "E3", "F3", "G3"), ALLY: ("B3", "E3"), SECOND_FOE: ("C2",)}


class Trial(NamedTuple):
    subject: Subject
    owner: Warrior
    foe: Warrior
    rules: Rules


class Glance(NamedTuple):
    """One forecast, made at the start of the fight."""

    title: str
    told: Prospect
    #: Empty where there are no dice.
    chances: dict[Grade, float]
    #: The same without the subject, where that can be said.
    before: "Glance | None" = None


def suited(subject: Subject, warriors: Iterable[Warrior], rules: Rules) -> Warrior:
    """The first who can make use of it, as not everyone can cast or shoot. Failing that, the first."""
    candidates, wanted, waiting = list(warriors), _action(subject, rules), _waiting(subject)

    def suits(warrior: Warrior) -> bool:
        sheet = sheet_of(warrior, rules, rules.complexity)
        never = waiting and not can_hold(waiting, _sort(subject, rules), sheet)
        return not never and _has(warrior, rules, wanted)

    return next((each for each in candidates if suits(equipped(each, subject))), candidates[0])


def why_not(subject: Subject) -> str | None:
    """Why no warrior can have it."""
    if not isinstance(subject, Ability):
        return None
    if subject.used_up or "amount" in subject.names():
        return _("It means something only in a condition. Try a condition that has it.")
    if (subject.when, subject.target) == ("turn", "self") and not (subject.hit or any(subject.effects())):
        return _("It is only a base for other actions.")
    return None


def equipped(warrior: Warrior, subject: Subject) -> Warrior:
    """For a condition, with a free action that gives it to anyone."""
    match subject:
        case Weapon():
            return structs.replace(warrior, **{"missile" if subject.range else "weapon": subject})
        case Terrain():
            return warrior
        case Condition():
            ability = _bestowing(subject)
        case Ability():
            ability = subject
    others = tuple(each for each in warrior.abilities if each.id != ability.id)
    return structs.replace(warrior, abilities=(*others, ability))


def setup_of(trial: Trial, seed: int) -> Setup:
    """Two a side, with the owner in reach of a foe. From that seed on, the first that lets the owner begin."""
    setup = _setup(trial, equipped(trial.owner, trial.subject), trial.subject)
    for each in range(seed, seed + MOST_SEEDS):
        if (actor := Battle(setup := structs.replace(setup, seed=each)).actor) and actor.number == OWNER:
            break
    return setup


def record_of(trial: Trial, seed: int) -> Record:
    """That fight, with the wounds, conditions and places that the subject waits for."""
    return _staged(setup_of(trial, seed), trial)


@remembered
def lacking(trial: Trial) -> str | None:
    """What must still come true before the subject works."""
    waiting = _waiting(trial.subject)
    if not (waiting and (left := _unmet(waiting, trial, record_of(trial, 0).battle))):
        return None
    fact = fact_text(Operation("and", tuple(left)), waiting, trial.rules)
    words = (
        _("It will work only if {fact}.")
        if waiting is trial.subject
        else _("Part of it will work only if {fact}.")
    )
    return fact and words.format(fact=fact)


def _waiting(subject: Subject) -> Ability | None:
    return next((each for each in abilities_in(subject) if each.holds), None)


def _other(ability: Ability) -> int:
    return ALLY if ability.target in ("ally", "friend") else FOE


def _sort(subject: Subject, rules: Rules) -> Sort:
    key = _action(subject, rules)
    return next(
        (sort_of(each) for each in (*abilities_in(subject), *rules.abilities) if each.id == key), NO_ACTION
    )


def _unmet(waiting: Ability, trial: Trial, battle: Battle) -> list[Term]:
    return unmet(waiting, _sort(trial.subject, trial.rules), battle, OWNER, _other(waiting))


def _staged(setup: Setup, trial: Trial) -> Record:
    record, waiting = Record.begin(setup), _waiting(trial.subject)
    battle = record.battle

    def rule(rulings: Iterable[Command]) -> None:
        for ruling in rulings:
            if not battle.refusal(ruling):
                record.apply(ruling)

    def left_after(ability: Ability, moves: list[PlaceWarrior]) -> int:
        with battle.supposing(*moves):
            return len(_unmet(ability, trial, battle))

    if pools := _stabilised(trial.subject):  # one who begins a battle down is Stable until it loses more
        rule(SetPool(ALLY, pool, -1) for pool in pools)
    elif waiting:
        rule(premises(waiting, battle, OWNER, _other(waiting)))
        if _unmet(waiting, trial, battle):
            rule(min(arrangements(battle, _SPOTS), key=partial(left_after, waiting)))
    record.undoable.clear()  # none of that is the player's to take back
    return record


@remembered
def glances(trial: Trial) -> list[Glance]:
    """Of an action, its own forecast. Of anything else, the owner's attack and the foe's, if it changes them."""
    subject, battle = trial.subject, record_of(trial, 0).battle
    action, blow = _action(subject, trial.rules), usual_blow(trial.rules)
    if isinstance(subject, Ability) and subject.when == "turn":
        return list(filter(None, [_glance(battle, OWNER, action)]))
    if isinstance(subject, Condition) and not battle.refusal(bestow := Use(BESTOW, OWNER)):
        battle.apply(bestow)
    without = _setup(trial, _without(trial.owner, subject), None)
    plain = _staged(structs.replace(without, seed=battle.setup.seed), trial).battle
    found = []
    for who, key in ((OWNER, action), (FOE, action if _has(trial.foe, trial.rules, action) else blow)):
        now, before = _glance(battle, who, key, subject), _glance(plain, who, key)
        is_its_own = isinstance(subject, Weapon) if who == OWNER else getattr(subject, "when", "") == "answer"
        if now and (is_its_own or not before or _gist(now) != _gist(before)):
            found.append(now._replace(before=before))
    return found


@lru_cache(64)
def prices(subject: Subject, owner: Warrior) -> tuple[float, float] | None:
    """What the owner is worth without it and with it. None for what is not bought."""
    if not isinstance(subject, Ability | Weapon):
        return None
    return exact_price(_without(owner, subject)), exact_price(equipped(owner, subject))


def _without(warrior: Warrior, subject: Subject) -> Warrior:
    others = tuple(each for each in warrior.abilities if not _is_one_with(each, subject))
    return structs.replace(warrior, abilities=others)


def _bestowing(condition: Condition) -> Ability:
    known = _with_all_it_names(condition).values()
    kinds: list[Any] = [tuple(each for each in known if type(each) is kind) for kind in NAMED_BY_EFFECTS]
    return Ability(
        id=BESTOW,
        name=_("Give: {name}").format(name=condition.shown_name)[:60],
        actions="0",
        uses=9,
        target="anyone",
        range=str(COLUMNS),
        do=(Effect(give=condition.id),),
        definitions=Definitions(*kinds),
    )


def _with_all_it_names(subject: Subject) -> dict[tuple[type[Item], str], Any]:
    held = (
        each for its in abilities_in(subject) for kind in structs.astuple(its.definitions) for each in kind
    )
    return {(type(each), each.id): each for each in (*held, subject)}


def _action(subject: Subject, rules: Rules) -> str:
    """The id of the one that it bears on most."""
    if isinstance(subject, Ability) and subject.when == "turn":
        return subject.id
    if isinstance(subject, Weapon):
        return usual_shot(rules) if subject.range else usual_blow(rules)
    if isinstance(subject, Terrain) and subject.cover and not subject.abilities:
        return usual_shot(rules)
    named = [key for each in abilities_in(subject) for key in each.applies_to[:1]]
    sorts = {
        "missile": usual_shot(rules),
        "mental": next((each.id for each in rules.abilities if each.mental), ""),
    }
    known = {each.id for each in rules.abilities if each.target == "foe"}
    return next((key for each in named if (key := sorts.get(each, each)) in known), usual_blow(rules))


def _has(warrior: Warrior, rules: Rules, action: str) -> bool:
    sheet = sheet_of(warrior, structs.replace(rules, signatures=True), rules.complexity)
    return any(each.id == action for each in abilities(loadout_of(sheet)))


def _setup(trial: Trial, owner: Warrior, laid: Subject | None) -> Setup:
    subject = trial.subject
    # An action takes the place of everyone's with its id. Any other ability would count beside that one.
    common = (
        each for each in trial.rules.abilities if each.when == "turn" or not _is_one_with(each, subject)
    )
    rules = _agreeing(structs.replace(trial.rules, signatures=True, abilities=tuple(common)), subject)
    owner, foe = _agreeing(owner, subject), _agreeing(trial.foe, subject)
    grass = standard_library().get(Terrain, "grass")
    ground = [structs.replace(laid, symbol="?")] if isinstance(laid, Terrain) else []
    patches = [name for each in ground for name in (*_PATCHES, *_UNDERFOOT * bool(each.cost))]
    names = [[f"{chr(ord('A') + column)}{row + 1}" for column in range(COLUMNS)] for row in range(ROWS)]
    scenario = Scenario(
        name=_("Trying {name}").format(name=subject.shown_name)[:60],
        rounds=ROUNDS,
        map="\n".join("".join("?" if name in patches else "." for name in row) for row in names),
        terrain=(grass, *ground),
        blue=(
            Placement(owner, "c3"),
            Placement(foe, "b4" if _wants_an_ally(subject) else "a4", _("Ally")),
        ),
        amber=(
            Placement(foe, "e3" if _keeps_apart(trial) else "d3", _("Foe")),
            Placement(foe, "g4", _("Second foe")),
        ),
    )
    restores = any(effect.gain for each in abilities_in(subject) for _at, effect in each.effects())
    if not (restores or _stabilised(subject)):
        return Setup(scenario, rules)
    own, allys = (_worn(sheet_of(each.warrior, rules, rules.complexity)) for each in scenario.blue)
    # Only one who is down can be made Stable.
    emptied: dict[str, int] = dict.fromkeys(_stabilised(subject), 0)
    return Setup(scenario, rules, carried=(own, structs.replace(allys, **emptied)))


def _stabilised(subject: Subject) -> list[PoolId]:
    effects = (effect for each in abilities_in(subject) for _at, effect in each.effects())
    return list(dict.fromkeys(effect.stabilise for effect in effects if effect.stabilise))


def _is_one_with(thing: Item, subject: Subject) -> bool:
    return (type(thing), thing.id) == (type(subject), subject.id)


def _agreeing(holder: T, subject: Subject) -> T:
    """A battle has one definition for each id, so the draft's take the place of those that were saved."""
    fresh = _with_all_it_names(subject)

    def renewed(ability: Ability) -> Ability:
        if isinstance(subject, Ability) and _is_one_with(ability, subject):
            return subject
        kinds = structs.astuple(ability.definitions)
        parts = (tuple(fresh.get((type(each), each.id), each) for each in kind) for kind in kinds)
        return (
            structs.replace(ability, definitions=known)
            if (known := Definitions(*parts)) != ability.definitions
            else ability
        )

    return with_each_ability(holder, renewed)


def _worn(sheet: Sheet) -> Carried:
    health, stamina, resolve = (ceil(sheet.maximum[pool] * WORN) for pool in POOLS)
    return Carried(health, stamina, resolve)


def _wants_an_ally(subject: Subject) -> bool:
    """Otherwise it stands off, as a neighbour can change the odds."""
    own = list(abilities_in(subject))
    counts_them = any("allies_adjacent" in each.names() for each in own)
    return counts_them or any(each.target in ("ally", "friend") or each.catches == "allies" for each in own)


def _keeps_apart(trial: Trial) -> bool:
    """Whether it works from a distance, where its owner is not engaged."""
    subject = trial.subject
    if not (isinstance(subject, Ability) and subject.when in ("turn", "foe_arrives")):
        return _action(subject, trial.rules) == usual_shot(trial.rules) != usual_blow(trial.rules)
    far = (constant(subject.range or "1") or 1) > 1
    return subject.when == "foe_arrives" or subject.missile or far or bool(subject.mode and subject.range)


def _glance(battle: Battle, who: int, key: str, subject: Subject | None = None) -> Glance | None:
    """None if there is nobody whom it could be used on."""
    actor = battle.fighters[who]
    action = next((each for each in abilities(actor.loadout) if each.id == key), None)
    if not action or (target := _aim(battle, actor, action)) is None:
        return None
    every = forecasts.of_act(battle.world, actor, action.command(target, 0, action.levels[0]))
    own = (each for each in every if isinstance(each.answer, AnswerWith) and subject)
    forecast = next((each for each in own if _answers_with(each, subject)), every[0])
    told = prospect(battle, [forecast])
    rolled = [(each.result, each.chance) for each in forecast.outcomes if each.result]
    title = _("{action}, by {name}").format(action=told.title, name=battle.name(who))
    return Glance(title, told, by_grade(tuple(rolled)) if rolled else {})


def _answers_with(forecast: Forecast, subject: Subject | None) -> bool:
    answer = forecast.answer
    return isinstance(answer, AnswerWith) and any(each.id == answer.action for each in abilities_in(subject))


def _aim(battle: Battle, actor: Fighter, action: AbilityAction) -> int | None:
    """An `if` that does not hold yet is passed over, so that what it would do can still be seen."""
    world, other = battle.world, battle.fighters[FOE if actor.number == OWNER else OWNER]
    if action.aims_at == "nothing":
        return -1
    if action.aims_at == "hex":
        hexes = [*action.targets(world, actor)]
        return min(hexes, key=lambda spot: battle.board.distance(spot, other.position.hex), default=None)
    fit = [each for each in action.candidates(world, actor) if action.unfit(world, actor, each) != "mindless"]
    return min(fit, key=lambda each: (each is not other, each is actor)).number if fit else None


def _gist(glance: Glance) -> object:
    told = glance.told.columns[0].headline
    return glance.chances, [each.value for each in told.figures], told.riders, told.asides
