"""A card for each warrior, and for each creature that one of them can summon."""

from math import floor

from game.battle.components import Identity
from game.battle.modifiers import UNCONSCIOUS
from game.battle.ratings import usual_pace
from game.battle.setup import Setup
from game.battle.sheet import WITH_SCORES, Sheet, sheet_of
from game.battle.systems.states import STATES
from game.content.model import POOLS, PoolId, Side
from game.content.sums import ATTRIBUTES
from game.dice.results import share_of
from game.frozen import Frozen
from game.handouts.pictures import Album, Picture
from game.narration import glossary
from game.narration.actions import action_term
from game.narration.ratings import Rated, modes_of, ratings_of
from game.narration.words import Term, pool_name, signed


class Rating(Frozen):
    """A rating's own bonuses follow it, as they are not halved or weighted with it."""

    action: str
    weapon: str
    attack: str
    defence: str
    hit: str


class Track(Frozen):
    pool: str
    most: int
    #: The highest count at which the pool is low.
    low: int
    below_zero: bool
    note: str


class Card(Frozen):
    name: str
    kind: str
    side: Side
    #: On its figure and on its starting place too.
    mark: str
    start: str
    picture: Picture
    attributes: list[Term]
    facts: list[Term]
    ratings: list[Rating]
    notes: list[Term]
    tracks: list[Track]
    #: Short rows of boxes, by name.
    tallies: list[tuple[str, int]]
    #: The most that it can have on the board from one spell.
    phantoms: int
    walls: int


def cards(setup: Setup, album: Album) -> list[Card]:
    found, board = [], setup.scenario.board()
    for number, (side, placement) in enumerate(setup.roster()):
        identity, start = Identity(number, side, number), board.name(board.named(placement.at))
        found.append(_card(setup, album, identity, str(number + 1), start))
        found += [
            _card(setup, album, creature, f"{number + 1}{chr(97 + place)}", "")
            for place, creature in enumerate(_creatures(setup, identity))
        ]
    return found


def _sheet(setup: Setup, identity: Identity) -> Sheet:
    return sheet_of(setup.warrior(identity), setup.rules, setup.rules.complexity)


def _creatures(setup: Setup, caster: Identity) -> list[Identity]:
    sheet = _sheet(setup, caster)
    school = sheet.warrior.tradition
    if not school or "summon" not in modes_of(sheet):
        return []
    levels = sorted({entry.level for entry in school.summons if entry.level <= sheet.warrior.skills.magic})
    return [Identity(caster.number, caster.side, caster.origin, "creature", level) for level in levels]


def _card(setup: Setup, album: Album, identity: Identity, mark: str, start: str) -> Card:
    sheet, rules = _sheet(setup, identity), setup.rules
    warrior, modes = sheet.warrior, modes_of(sheet)
    scores = [Term(name.upper(), signed(getattr(warrior.attributes, name))) for name in ATTRIBUTES]
    facts = {"Pace": usual_pace(sheet), "Armour": warrior.armour}
    facts |= {"Size": warrior.size} if rules.size_penalty else {}
    tallies = {"Actions": rules.actions, "Hero Points": warrior.hero_points}
    if sheet.has_pools and rules.fatigue == "checks":
        states = glossary.states(rules)
        tallies |= {states["weary"].name: UNCONSCIOUS, states["drained"].name: int(not sheet.mindless)}
    return Card(
        name=setup.name(identity),
        kind=warrior.name if start else _called_at(setup, identity),
        side=identity.side,
        mark=mark,
        start=start,
        picture=album.figure(warrior.look, identity.side),
        attributes=scores if rules.complexity >= WITH_SCORES else [],
        facts=[Term(name, str(value)) for name, value in facts.items()],
        ratings=[_rating(action, rated) for action, rated in ratings_of(sheet).items()],
        notes=[Term(trait.name, trait.text) for trait in warrior.traits] + _spells(sheet),
        tracks=[
            _track(sheet, pool, identity.form == "creature")
            for pool in POOLS
            if sheet.maximum[pool] and (sheet.has_pools or pool == "health")
        ],
        tallies=[(name, boxes) for name, boxes in tallies.items() if boxes],
        phantoms=share_of(warrior.skills.magic, 1 / rules.levels_per_phantom) * ("illusion" in modes),
        walls=share_of(warrior.skills.magic, 1 / rules.levels_per_step) * ("conjure" in modes),
    )


def _called_at(setup: Setup, creature: Identity) -> str:
    """From the next creature's level on, the spell calls that one instead."""
    caster = Identity(creature.number, creature.side, creature.origin)
    greater = [each.level for each in _creatures(setup, caster) if each.level > creature.level]
    if not greater:
        return f"Summoned at level {creature.level} or more"
    if greater[0] == creature.level + 1:
        return f"Summoned at level {creature.level}"
    return f"Summoned at levels {creature.level} to {greater[0] - 1}"


def _rating(action: str, rated: Rated) -> Rating:
    weapon, attack, defence, hit = rated
    gear = [f"{weapon.name or 'Weapon'} {weapon.damage}"] if weapon else []
    if weapon and (weapon.range or weapon.reach > 1):
        gear.append(f"range {weapon.range}" if weapon.range else f"reach {weapon.reach}")
    return Rating(
        action,
        ", ".join(gear + ["shield"] * bool(defence and defence.bonus)),
        attack.text if attack else "–",
        defence.text if defence else "",
        str(hit or ""),
    )


def _spells(sheet: Sheet) -> list[Term]:
    school, rules, modes = sheet.warrior.tradition, sheet.rules, modes_of(sheet)
    if not (school and modes):
        return []
    names = []
    for mode in modes:
        name = action_term(f"cast_{mode}", rules).name
        bonus = rules.tradition_bonus * ((mode == school.favoured) - (mode == school.weak))
        pool = f" ({pool_name(school.pool, rules)})" * (mode == "attack")
        names.append(name + f"\N{NO-BREAK SPACE}{signed(bonus)}" * bool(bonus) + pool)
    return [Term(f"{school.name}, to level {sheet.warrior.skills.magic}", ", ".join(names) + ".")]


def _track(sheet: Sheet, pool: PoolId, vanishes: bool) -> Track:
    rules, most = sheet.rules, sheet.maximum[pool]
    name = pool_name(pool, rules)
    if pool != "health" and rules.fatigue == "checks":
        return Track(
            name, most, 0, True, f"{action_term('endure', rules).name} {signed(sheet.endurance[pool])}"
        )
    low, down = (glossary.states(rules)[state].name for state in STATES[pool][:2] if state)
    line = floor(most * rules.low_share)
    notes = [f"{low} at {line}"] * bool(line) + [
        f"{glossary.states(rules)['vanished'].name if vanishes else down} at 0"
    ]
    if interval := None if vanishes else sheet.save_interval.get(pool):
        often = f"every {interval} rounds" if interval > 1 else "each round"
        notes.append(f"save {signed(sheet.save[pool] + rules.save_bonus)} {often}")
    return Track(name, most, line, bool(interval), " · ".join(notes))
