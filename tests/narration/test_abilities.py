"""Every rule's words come from its definition."""

import re
from typing import get_args

import pytest
from msgspec import structs

from game.battle.commands import Use
from game.battle.decisions import Reason
from game.battle.sheet import sheet_of
from game.content import validation, vocabulary
from game.content.abilities import Ability, Condition, Ignored, Terrain, When
from game.content.effects import VERBS, Effect
from game.content.formulas import parsed
from game.content.warriors import Trait
from game.narration.abilities import ability_term, bundle_term, condition_term, spell_terms
from game.narration.formulas import Reading
from game.narration.ratings import ratings_of, spells_of
from game.narration.reference import terrain_text
from game.narration.refusals import refusal_text
from tests.arena import BOW, MINDLESS, RULESETS, Arena, caster, rules, shipped_only, warrior, written

UNFILLED = re.compile(r"[{}_“]|None|\.\.|  |\bother\.\w")
HEAL = 'do = [{ gain = "health" }]'
BLOW = 'target = "foe"; attack = "melee"; defence = "evade"; hit = 4'
ALWAYS = 'when = "always"'


def text_of(keys, ruleset="exchange", owner=None, **dials):
    own = written(abilities="[own]\n" + keys.replace("; ", "\n"))
    under = rules(ruleset, **dials)
    return ability_term(own.get(Ability, "own"), under, owner and sheet_of(owner, under, 3)).text


def shipped(key, ruleset="exchange", kind=Ability, **dials):
    term = {Ability: ability_term, Trait: bundle_term, Condition: condition_term}[kind]
    return term(shipped_only().get(kind, key), rules(ruleset, **dials)).text


#: For each key of an ability: one that has it, and what it must then say.
KEYS = {
    "text": (f'{HEAL}; text = "Chin up."', "Chin up."),
    "when": (f'{HEAL}; when = "falls"', "When it goes down: It regains 1 Health."),
    "base": ('base = "strike"', "A form of Strike."),
    "applies_to": (f'{ALWAYS}; applies_to = ["shove", "cast"]; bonus = 1', "+1 to Shove or any spell."),
    "holds": (f'{HEAL}; if = "not moves"', "Not while this warrior has moved this turn."),
    "actions": (f"{HEAL}; actions = 2", "Takes 2 actions."),
    "stamina": (f"{HEAL}; stamina = 2; resolve = 1", "Costs 2 Stamina and 1 Resolve."),
    "resolve": (f'{HEAL}; resolve = "1 + wil"', "Costs Resolve equal to 1 + WIL."),
    "uses": (f"{HEAL}; uses = 1", "One use in a battle."),
    "once_a_turn": (f"{HEAL}; once_a_turn = true", "Once a turn."),
    "target": (f'{ALWAYS}; target = "ally"; range = 2; pace = 1', "For any ally within 2 hexes: +1 to Pace."),
    "range": (f"{BLOW}; range = 3", "At a foe within 3 hexes."),
    "missile": (f"{BLOW}; missile = true", "Carries over cliffs."),
    "area": (f'{HEAL}; area = "burst"', "Covers all within 1 hex of this warrior."),
    "size": (f'{BLOW}; area = "arc"; size = 2', "Covers an arc, to 2 hexes on either side of the target."),
    "catches": (f'{BLOW}; area = "line"; catches = "foes"', "Catches only foes."),
    "directed": (f'{BLOW}; area = "line"; directed = true', "You choose its direction."),
    "announced": ('target = "hex"; hit = 3; announced = true', "lands as this warrior’s next turn starts."),
    "levels": (f"{HEAL}; levels = 4", "At any level up to 4."),
    "lowest_level": (f"{HEAL}; levels = 4; lowest_level = 2", "Not below level 2."),
    "mode": (f'{HEAL}; mode = "heal"', "Its Mode is Heal."),
    "attack": (f'{HEAL}; attack = "2*dex"', "A check: 2 × DEX. Whatever the roll: This warrior regains"),
    "defence": (BLOW, "A check: melee against a foe’s evade."),
    "exchange": (f"{BLOW}; exchange = true", "An exchange: melee against"),
    "mental": (
        f"{BLOW}; mental = true",
        "A mental check: melee against a foe’s evade. A hit takes 4 Health, ign",
    ),
    "pool": (f'{BLOW}; pool = "stamina"', "A hit takes 4 Stamina."),
    "hit": (f'{ALWAYS}; hit = "hit + 2"', "+2 to a hit with any attack."),
    "extra": (f'{BLOW}; extra = "2*moves"', "+2 to the hit for each of this warrior’s Moves this turn."),
    "backfire": (f"{BLOW}; exchange = true; backfire = 9", "If it backfires, the defender’s hit is 9."),
    "bonus": (f"{BLOW}; bonus = -3", "−3 to the edge."),
    "defence_bonus": (f'{ALWAYS}; defence_bonus = "dex"', "Adds DEX to defence against any attack."),
    "advantage": (f"{ALWAYS}; advantage = -2", "It has 2 Disadvantages on every check."),
    "defence_advantage": (f"{ALWAYS}; defence_advantage = 1", "Any attack against it has 1 Disadvantage."),
    "pace": (f"{ALWAYS}; pace = -1", "−1 to Pace."),
    "armour": (f'{ALWAYS}; applies_to = ["missile"]; armour = 2', "+2 to armour against any missile."),
    "pierce": (f"{BLOW}; pierce = 2", "Ignores 2 armour."),
    "parries": (f'{ALWAYS}; parries = "shield"', "If it has a shield: It meets any attack with a check"),
    "used_up": (f"{ALWAYS}; bonus = 1; used_up = 1", "That is for one attack only."),
    "ignores": (f'{ALWAYS}; ignores = ["engagement"]', "It moves freely beside foes."),
    "bars": (f'{ALWAYS}; bars = ["move", "shoot"]', "It cannot use Move or Shoot."),
    "do": (HEAL, "This warrior regains 1 Health."),
    **{
        grade: (f"{BLOW}; {grade} = [{{ push = 1 }}]", f"On {heading}: The target is pushed 1 hex.")
        for grade, heading in {
            "mishap": "a Mishap",
            "failure": "a Failure or a Mishap",
            "partial": "a Partial",
            "full": "a Full or a Critical",
            "critical": "a Critical",
            "success": "a success",
        }.items()
    },
}
EFFECTS = {
    "lose": ('lose = "stamina"', "The target loses 1 Stamina."),
    "gain": ('gain = "resolve"', "The target regains 1 Resolve."),
    "give": ('give = "reeling"', "The target is Reeling 1 to the end of the next round."),
    "end": ('end = "ward"', "The target is no longer Warded."),
    "use": ('use = "shove"', "This warrior uses Shove on the target, free."),
    "push": ("push = 2", "The target is pushed 2 hexes."),
    "pull": ("pull = 1", "The target is pulled 1 hex."),
    "step": ("step = -2", "This warrior steps 2 hexes back."),
    "swap": ("swap = true", "This warrior changes places with the target."),
    "teleport": ("teleport = true", "This warrior appears beside the target."),
    "terrain": ('terrain = "fire"', "The ground there becomes Fire for good."),
    "summon": ('summon = "phantom"', "Calls up 1 phantom, for good."),
    "actions": ("actions = -1", "The target loses 1 action."),
    "stabilise": ('stabilise = "resolve"', "The target is Stable in mind."),
    "escape": ("escape = true", "The target escapes from the battle."),
    "amount": (
        'lose = "health", amount = "other.health / 2"',
        "Health equal to half of the target’s Health.",
    ),
    "rounds": ('give = "ward", rounds = 5', "The target is Warded 1 for 5 rounds."),
    "die": ('give = "ward", die = 6', "The target is Warded by the roll of a d6, for 3 rounds."),
    "to": ('lose = "health", to = "self"', "This warrior loses 1 Health."),
    "holds": ('push = 1, if = "other.has.reeling"', "If the target is Reeling: It is pushed 1 hex."),
}


def test_no_key_of_an_ability_or_an_effect_goes_unsaid():
    elsewhere = {"id", "name", "icon", "pose", "flourish", "sound", "told", "ready", "family", "definitions"}
    assert KEYS.keys() == set(Ability.__struct_fields__) - elsewhere
    assert EFFECTS.keys() == set(Effect.__struct_fields__) >= set(VERBS)


@pytest.mark.parametrize("key", KEYS)
def test_a_key_is_said(key):
    keys, words = KEYS[key]
    assert words in text_of(keys, "advantage" if "advantage" in key else "exchange")


@pytest.mark.parametrize("key", EFFECTS)
def test_an_effect_is_said(key):
    effect, words = EFFECTS[key]
    assert words in text_of(f'target = "foe"; do = [{{ {effect} }}]')


def test_each_moment_and_each_thing_ignored_reads_in_its_own_way():
    triggers = [when for when in get_args(When) if "do" in validation.KEYS[when]]
    assert len({text_of(f'when = "{when}"; {HEAL}') for when in triggers}) == len(get_args(When)) - 1
    ignoring = {
        text_of(f'{ALWAYS}; ignores = ["{what}"]', "advantage" if what == "weary" else "exchange")
        for what in get_args(Ignored)
    }
    assert len(ignoring - {"It has no effect in this battle."}) == len(get_args(Ignored))


def test_each_name_reads_as_an_amount_and_as_a_fact_either_way():
    reading = Reading.under(rules())
    own = [*vocabulary.OF_WARRIOR, "has.ward"]
    names = [
        *own,
        *(f"other.{name}" for name in own),
        *vocabulary.BETWEEN,
        *vocabulary.OF_ACTION,
        *vocabulary.MOMENT,
    ]
    names.remove("other.has_pools")  # which is the same for everyone
    said = [
        words
        for name in names
        for words in (
            reading.points(parsed(f"1 + {name}"), "health"),
            reading.fact(name),
            reading.fact(name, False),
        )
    ]
    assert [words for words in said if said.count(words) > 1] == []
    assert not list(filter(UNFILLED.search, said))
    with pytest.raises(KeyError):
        reading.written("luck")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_all_that_is_shipped_has_words(ruleset):
    library, under = shipped_only(), rules(ruleset)
    said = [ability_term(each, under).text for each in library.every(Ability)]
    said += [condition_term(each, under, 2).text for each in library.every(Condition)]
    said += [bundle_term(each, under).text for each in library.every(Trait)]
    said += [terrain_text(each, under) for each in library.every(Terrain)]
    assert [text for text in said if UNFILLED.search(text) or not text.endswith(".")] == []


def test_dials_are_worked_out_and_a_sheet_gives_its_own_numbers():
    assert shipped("shove", push_critical=3, shove_hit="4") == (
        "At a foe alongside. An exchange: melee + STR against the same. A hit takes 4 Stamina. "
        "On a Full: The target is pushed 1 hex. On a Critical: The target is pushed 3 hexes."
    )
    assert "An exchange: 7 against a foe’s melee + DEX. A hit takes 9 Health, less armour." in text_of(
        'base = "strike"', owner=warrior(melee=5, dex=2, str=3)
    )


@pytest.mark.parametrize(
    ("key", "words", "ruleset", "dials"),
    [
        ("shoot", "Mishap", "curve", {}),
        ("shoot", "Reeling", "exchange", {"mishap_reeling": 0}),
        ("shove", "Critical", "curve", {}),
        ("shove", "Stamina", "exchange", {"complexity": 1}),
        ("cast_heal", "Resolve", "advantage", {}),
        ("cast_heal", "Costs", "exchange", {"spell_cost": 0}),
    ],
)
def test_nothing_is_said_of_what_cannot_happen(key, words, ruleset, dials):
    assert words in shipped(key) and words not in shipped(key, ruleset, **dials)


def test_a_parry_reads_as_its_dial_has_it():
    assert "+2 to defence against any physical attack" in shipped("parry")
    assert "a Partial halves it" in shipped("parry", "table")
    assert "by the roll of a d20" in shipped("parry", "raises")
    assert "has 1 Disadvantage" in shipped("parry", "advantage")


def test_a_trait_reads_alike_in_shorthand():
    short = Trait(id="fearsome", name="Fearsome", fear=2)
    assert bundle_term(short, rules()).text == shipped("fearsome", kind=Trait)
    assert shipped("fearsome", "advantage", Trait).endswith("The target loses 2 Mana.")


def test_what_the_spells_share_is_said_once():
    common, each = spell_terms(spells_of(sheet_of(caster(), rules(), 3)), rules())
    assert "Takes 2 actions." in common and not [term for term in each if "Takes 2" in term.text]


def test_cover_is_scaled_only_against_shots():
    woods = shipped_only().get(Terrain, "woods")
    assert terrain_text(woods, rules()) == "Takes 2 Pace to enter. Cover 2."
    assert terrain_text(woods, rules("raises")) == "Takes 2 Pace to enter. Cover 2, and 4 against a shot."


def test_a_rating_counts_each_bonus_once():
    brawler = shipped_only().get(Trait, "brawler")
    rated = ratings_of(
        sheet_of(warrior(structs.replace(BOW, bonus=1), melee=4, shield=True, traits=(brawler,)), rules(), 3)
    )
    assert (rated["shove"].attack, rated["shoot"].attack, rated["strike"].defence) == ((4, 2), (0, 1), (4, 1))
    assert (rated["strike"].weapon.name, rated["shoot"].weapon.name, rated["shove"].weapon) == (
        "Sword",
        "Bow",
        None,
    )


def refused(fight, act):
    return refusal_text(fight, fight.refusal(act), act.action)


def test_a_failed_if_says_what_is_wrong():
    fight = Arena("B A Z Y", A=warrior(BOW), Y=warrior(traits=(MINDLESS,)), catch_breath=2)
    assert refused(fight, Use("shoot", fight.Z.number)) == "Not while a foe is alongside."
    assert refused(fight, Use("rally", fight.B.number)) == "It has lost no Resolve."
    assert refused(fight, Use("aid", fight.B.number)) == "It is not Dying."
    assert refused(fight, Use("breathe")) == "This warrior has lost no Stamina."
    assert refused(fight, Use("taunt", fight.Y.number)) == "It is Mindless, and has no Resolve."
    assert (
        refusal_text(fight, fight.why_not(fight.action(fight.A, "rally")), "rally")
        == "B has lost no Resolve."
    )
    assert refusal_text(Arena("A . . Z"), "no_target", "strike") == "No foe is within reach."


def test_a_bar_is_named_and_every_reason_has_its_own_words():
    own = written(abilities='[oath]\nwhen = "always"\nbars = ["strike"]')
    fight = Arena("A Z", A=own.warrior("oath"))
    assert refused(fight, Use("strike", 1)) == "Oath does not allow it."
    assert len({refusal_text(fight, reason) for reason in get_args(Reason)}) == len(get_args(Reason))


def test_two_alike_are_joined_only_where_they_are_moments():
    own = written(
        traits="""[keen]
        abilities = [
            { when = "always", if = "engaged", bonus = 1 },
            { when = "always", if = "cover", bonus = 1 },
            { when = "turn_start", do = [{ gain = "health" }] },
            { when = "turn_end", do = [{ gain = "health" }] },
            { when = "is_hit", do = [{ push = 1 }, { lose = "stamina", to = "self" }] },
        ]"""
    )
    assert bundle_term(own.get(Trait, "keen"), rules()).text == (
        "If a foe is alongside: +1 to every check. If it is in cover: +1 to every check. "
        "When it is hit by any attack: The attacker is pushed 1 hex. This warrior loses 1 Stamina. "
        "As its turn starts and as its turn ends: It regains 1 Health."
    )
