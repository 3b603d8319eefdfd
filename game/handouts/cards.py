"""A card for each warrior, and for each creature that one of them can summon."""

from collections.abc import Sequence
from math import floor

from game.art.emblems import rating_icon
from game.battle.actions import abilities
from game.battle.binding import bind, known_to
from game.battle.components import Identity
from game.battle.loadout import loadout_of
from game.battle.modifiers import UNCONSCIOUS
from game.battle.ratings import mode_bonus, usual_pace
from game.battle.setup import Setup
from game.battle.sheet import WITH_SCORES, Sheet
from game.battle.systems.states import STATES
from game.content.abilities import Ability
from game.content.effects import Verb
from game.content.limits import MOST_SUMMONED
from game.content.model import POOLS, PoolId, Side
from game.content.sums import ATTRIBUTES
from game.frozen import Frozen
from game.handouts.pictures import Album, Picture
from game.language import _, translated
from game.narration import glossary
from game.narration.actions import action_term
from game.narration.belongings import by_name, special_terms, stat_terms
from game.narration.ratings import Rated, modes_of, ratings_of, spells_of
from game.narration.spells import gist, own_spells
from game.narration.words import Term, mode_name, pool_name, score_name, signed


class Rating(Frozen):
    """A rating's own bonuses follow it, as they are not halved or weighted with it."""

    name: str
    icon: str
    weapon: str
    attack: str
    defence: str
    hit: str


class Track(Frozen):
    pool: str
    icon: str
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
    #: In the stats that the ruleset adds.
    stats: list[Term]
    facts: list[Term]
    ratings: list[Rating]
    text: str
    notes: list[Term]
    tracks: list[Track]
    #: Short rows of boxes, by name.
    tallies: list[tuple[str, int]]
    #: The most that it can have on the board from one use of an ability.
    phantoms: int
    walls: int


def cards(setup: Setup, album: Album) -> list[Card]:
    found, board = [], setup.scenario.board()
    for number, (side, placement) in enumerate(setup.roster()):
        starts = number < len(
            setup.scenario.blue + setup.scenario.amber
        )  # the others are told with their events
        identity, start = Identity(number, side, number), board.name(board.named(placement.at)) * starts
        found.append(_card(setup, album, identity, str(number + 1), start))
        found += [
            _card(setup, album, creature, f"{number + 1}{chr(97 + place)}", "")
            for place, creature in enumerate(_creatures(setup, identity))
        ]
    return found


def _creatures(setup: Setup, caster: Identity) -> list[Identity]:
    """One for each that any of its abilities can call."""
    sheet = setup.sheet(caster)
    called = {
        level
        for ability, levels in _abilities(sheet)
        for level in levels
        if _has(ability, "summon", "creature")
    }
    entries = [entry.level for entry in sheet.warrior.all_summons()]
    levels = {
        max(each for each in entries if each <= level) for level in called if sheet.warrior.creature(level)
    }
    return [
        Identity(caster.number, caster.side, caster.origin, "creature", level) for level in sorted(levels)
    ]


def _abilities(sheet: Sheet) -> Sequence[tuple[Ability, Sequence[int]]]:
    """The actions that it can take and all its other abilities, each with the levels that it can have."""
    actions = abilities(loadout_of(sheet))
    return [(each.ability, each.levels if each.ability.levels else [1]) for each in actions] + [
        (each, [1]) for each in sheet.abilities if each.when != "turn"
    ]


def _has(ability: Ability, verb: Verb, word: str) -> bool:
    return any((effect.verb, effect.word) == (verb, word) for _unused, effect in ability.effects())


def _pieces(sheet: Sheet) -> tuple[int, int]:
    """The most phantoms, and the most hexes of wall, that one use of an ability can put on the board."""
    phantoms, walls = [0], [0]
    for ability, levels in _abilities(sheet):
        values = known_to(sheet, {"level": levels[-1], "power": 1})
        for _unused, effect in ability.effects():
            if effect.summon == "phantom":
                phantoms.append(bind(effect.size, values).constant or 1)
            elif any(each.id == effect.terrain and not each.cost for each in ability.definitions.terrain):
                walls.append(bind(ability.size or "1", values).constant or 1)
    return min(MOST_SUMMONED, max(phantoms)), max(walls)


def _card(setup: Setup, album: Album, identity: Identity, mark: str, start: str) -> Card:
    sheet, rules = setup.sheet(identity), setup.rules
    warrior, (phantoms, walls) = sheet.warrior, _pieces(sheet)
    scores = [Term(score_name(name), signed(getattr(warrior.attributes, name))) for name in ATTRIBUTES]
    facts = {_("Pace"): usual_pace(sheet), _("Armour"): warrior.armour}
    facts |= {_("Size"): warrior.size} if rules.size_penalty else {}
    tallies = {_("Actions"): rules.actions, _("Hero Points"): warrior.hero_points}
    if sheet.has_pools and rules.fatigue == "checks":
        states = glossary.states(rules)
        tallies |= {states["weary"].name: UNCONSCIOUS, states["drained"].name: int(not sheet.mindless)}
    return Card(
        name=setup.name(identity),
        kind=_called_at(setup, identity) if identity.form == "creature" else warrior.shown_name,
        side=identity.side,
        mark=mark,
        start=start,
        picture=album.figure(warrior.look, identity.side),
        attributes=scores if rules.complexity >= WITH_SCORES else [],
        stats=stat_terms(sheet) if rules.complexity >= WITH_SCORES else [],
        facts=[Term(name, str(value)) for name, value in facts.items()],
        ratings=[_rating(rated, sheet, album) for rated in ratings_of(sheet).values()],
        text=translated(warrior.text),
        notes=by_name(special_terms(sheet) + _flavour(sheet)) + _spells(sheet),
        tracks=[
            _track(sheet, pool, identity.form == "creature", album)
            for pool in POOLS
            if sheet.maximum[pool] and (sheet.has_pools or pool == "health")
        ],
        tallies=[(name, boxes) for name, boxes in tallies.items() if boxes],
        phantoms=phantoms,
        walls=walls,
    )


def _called_at(setup: Setup, creature: Identity) -> str:
    """From the next creature's level on, the spell calls that one instead."""
    caster = Identity(creature.number, creature.side, creature.origin)
    greater = [each.level for each in _creatures(setup, caster) if each.level > creature.level]
    if not greater:
        return _("Summoned at level {level} or more").format(level=creature.level)
    if greater[0] == creature.level + 1:
        return _("Summoned at level {level}").format(level=creature.level)
    return _("Summoned at levels {low} to {high}").format(low=creature.level, high=greater[0] - 1)


def _rating(rated: Rated, sheet: Sheet, album: Album) -> Rating:
    """Gear is named once, and not again beside each form of an action."""
    weapon, ability = rated.weapon if rated.ability.id == rated.ability.root else None, rated.ability
    gear = [" ".join([weapon.shown_name or _("Weapon"), str(weapon.damage)])] if weapon else []
    if weapon and (weapon.range or weapon.reach > 1):
        gear.append(
            _("range {range}").format(range=weapon.range)
            if weapon.range
            else _("reach {reach}").format(reach=weapon.reach)
        )
    return Rating(
        rated.name,
        album.icon(rating_icon(ability)),
        ", ".join(
            gear + [_("shield")] * bool(sheet.warrior.shield and rated.defence and rated.defence.bonus)
        ),
        rated.attack.text if rated.attack else "–",
        rated.defence.text if rated.defence else "",
        rated.hit_text,
    )


def _flavour(sheet: Sheet) -> list[Term]:
    """The designer's own words on its gear and its Tradition."""
    things = sheet.warrior.weapon, sheet.warrior.missile, sheet.warrior.tradition
    return [Term(each.shown_name, translated(each.text)) for each in things if each and each.text]


def _spells(sheet: Sheet) -> list[Term]:
    school, rules, spells = sheet.warrior.tradition, sheet.rules, spells_of(sheet)
    cast = {mode: next(each for each in spells if each.mode == mode) for mode in modes_of(sheet)}
    if not (school and cast):
        return []
    names = []
    for mode, spell in cast.items():
        bonus = mode_bonus(sheet, spell)
        pool = f" ({pool_name(school.pool, rules)})" * (spell.pool == "tradition")
        names.append(mode_name(mode) + f"\N{NO-BREAK SPACE}{signed(bonus)}" * bool(bonus) + pool)
    own = [Term(each.ability.shown_name, gist(each)) for each in own_spells(sheet)]
    return [
        Term(
            _("{tradition}, to level {n}").format(tradition=school.shown_name, n=sheet.warrior.skills.magic),
            ", ".join(names) + ".",
        ),
        *own,
    ]


def _track(sheet: Sheet, pool: PoolId, vanishes: bool, album: Album) -> Track:
    rules, most = sheet.rules, sheet.maximum[pool]
    name, icon = pool_name(pool, rules), album.icon(rules.third_pool if pool == "resolve" else pool)
    if pool != "health" and rules.fatigue == "checks":
        return Track(
            name, icon, most, 0, True, f"{action_term('endure', rules).name} {signed(sheet.endurance[pool])}"
        )
    low, down = (glossary.states(rules)[state].name for state in STATES[pool][:2] if state)
    line = floor(most * rules.low_share)
    notes = [_("{state} at {n}").format(state=low, n=line)] * bool(line) + [
        _("{state} at {n}").format(state=glossary.states(rules)["vanished"].name if vanishes else down, n=0)
    ]
    if interval := None if vanishes else sheet.save_interval.get(pool):
        words = _("save {bonus} every {n} rounds") if interval > 1 else _("save {bonus} each round")
        notes.append(words.format(bonus=signed(sheet.save[pool] + rules.save_bonus), n=interval))
    return Track(name, icon, most, line, bool(interval), " · ".join(notes))
