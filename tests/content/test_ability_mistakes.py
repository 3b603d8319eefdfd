"""The mistakes that a game master makes in an ability or a condition, and what is said of each."""

import pytest

from game.content.abilities import Ability, Condition
from game.content.model import ContentError
from game.content.warnings import warnings_about
from game.content.warriors import Summons, Trait, Warrior
from tests.arena import tradition, warrior, written

FOE, ALWAYS, HURT = "target = 'foe'; ", "when = 'always'; ", "do = [{ lose = 'health' }]; "
SLOWED = "[slowed]\nabilities = [{ when = 'always', pace = -1 }]"

WORDS = [
    (FOE + "damage = 3", "there is no key 'damage'. Did you mean 'hit'?"),
    (FOE + "defense = 3", "there is no key 'defense'. Did you mean 'defence'?"),
    ("target = 'enemy'", "target: there is no choice 'enemy'. Did you mean 'foe'?"),
    ("when = 'on_hit'", "when: there is no choice 'on_hit'. Did you mean 'hits'?"),
    ("base = 'strik'", "base: there is no ability 'strik'. Did you mean 'strike'?"),
    (FOE + "do = [{ heal = 3 }]", "do 1: there is no key 'heal'. Did you mean 'gain'?"),
    (FOE + "do = [{ give = 'slowd' }]", "do 1: give: there is no condition 'slowd'. Did you mean 'slowed'?"),
    (FOE + "do = { push = 1 }", "do: it must be a list in [ ]"),
    (FOE + "do = [{ push = 1, swap = true }]", "do 1: an effect has exactly one of"),
    (
        ALWAYS + "bonus = 1; applies_to = ['physcial']",
        "applies_to: there is no action 'physcial'. Did you mean 'physical'?",
    ),
    ("name = 'x'; " + HURT + "told = '{name} bleeds'", "told: it can have {who} and {whom}"),
]
FORMULAS = [
    (FOE + "hit = '1d6 + str'", "hit: '1d6 + str' is not a formula. A formula rolls no dice."),
    (
        FOE + "hit = 'weapon * 1.5'",
        "hit: '1.5' cannot be part of a formula. A formula has whole numbers only.",
    ),
    (FOE + "hit = 1.5", "hit: it must be a whole number, or a formula"),
    (FOE + "hit = '2str'", "hit: '2str' is not a formula. To multiply, write *"),
    (FOE + "hit = 'strength'", "hit: there is no name 'strength'. Did you mean 'str'?"),
    (FOE + "hit = 1000", "hit: a number in a formula can be 999 at most"),
    (
        FOE + f"hit = '{'1+' * 100}1'",
        "hit: it must be a whole number, or a formula in quotes of at most 200 characters",
    ),
    (HURT + "if = 'health = 3'", "if: 'health = 3' is not a formula. To compare, write =="),
    (HURT + "if = '!engaged'", "if: '!engaged' is not a formula. Write and, or and not as words."),
    (HURT + "if = 'target.health'", "if: there is no name 'target.health'. Did you mean 'other.health'?"),
    (HURT + "if = 'wounded'", "if: there is no name 'wounded'. Compare the pool"),
    (HURT + "if = 'has.slowd'", "has.slowd: there is no condition 'slowd'. Did you mean 'slowed'?"),
    (FOE + HURT + "range = 'health'", "range: it cannot use 'health', which changes in a battle"),
]
ENDLESS = [
    (HURT + "actions = 0", "actions: what takes no action could go on for ever"),
    (HURT + "actions = '1 - 1'", "actions: what takes no action could go on for ever"),
    ("when = 'hits'; do = [{ actions = 1, to = 'self' }]", "do 1: giving actions could go on for ever"),
    (
        FOE + "do = [{ use = 'it' }]",
        "do 1: use: 'it' uses an action in its turn, and that could go on for ever",
    ),
    ("when = 'enters'; do = [{ push = 1 }]", "do 1: entering a hex can only"),
    ("base = 'it'", "base: "),
]
IDLE = [
    ("text = 'Only words.'", "do: it has no effect"),
    ("hit = 3", "hit: it would befall its owner: it needs a target"),
    (HURT + "range = 2", "range: it needs a target"),
    (FOE + "full = [{ push = 1 }]", "full: it needs 'attack' too"),
    (FOE + "do = [{ push = -1 }]", "do 1: push: at -1, nothing would happen. For the opposite, write pull"),
    (FOE + "do = [{ lose = 'health', amount = 0 }]", "do 1: amount: at 0, nothing would happen"),
    (FOE + "do = [{ give = 'slowed' }]", "do 1: 'slowed' would end as that warrior's turn starts"),
    (FOE + "do = [{ give = 'slowed', rounds = 100 }]", "do 1: rounds: it must be from 0 to 99, not 100"),
    (FOE + HURT + "range = 99", "range: it must be from 1 to 30, not 99"),
    (FOE + HURT + "stamina = -2", "stamina: it must be from 0 to 999, not -2"),
    (FOE + HURT + "directed = true", "directed: it needs a line or a push"),
    (FOE + HURT + "levels = 2; lowest_level = 3", "lowest_level: it is above levels"),
    (FOE + "hit = 'level'", "hit: 'level' needs the key levels too"),
    ("base = 'strike'; do = [{ gain = 'health', amount = 'dealt' }]", "do 1: do comes before the roll"),
    (
        "target = 'hex'; hit = 1; announced = true; area = 'burst'; size = 'round'",
        "size: it cannot use 'round'",
    ),
    ("do = [{ teleport = true }]", "do 1: teleport needs a warrior or a hex to go by"),
    (ALWAYS + HURT, 'do: it has no use with when = "always"'),
    (ALWAYS + "pace = 1; applies_to = ['strike']", "pace: it holds whatever the action"),
    (ALWAYS + "used_up = true", "used_up: it changes no check"),
    (ALWAYS + "bonus = 1; applies_to = ['shield']", "applies_to: 'shield' is not an action"),
    (ALWAYS + "bonus = 1; applies_to = ['parry']", "applies_to: 'parry' has no check and no hit"),
    (ALWAYS + "bonus = 1; applies_to = ['move']", "applies_to: a Move has no check"),
    (HURT + "when = 'hits'; applies_to = ['rally']", "applies_to: 'rally' is no attack"),
    (HURT + "when = 'answer'; applies_to = ['shoot']", "applies_to: 'shoot' is not an exchange"),
    (HURT + "when = 'answer'; range = 2", 'range: it needs target = "ally"'),
    ("when = 'answer'; stamina = 1", "do: it is no different from opposing"),
    ("when = 'turn_start'; do = [{ push = 1 }]", "do 1: there is nobody to push"),
    ("when = 'turn_start'; do = [{ use = 'strike' }]", "do 1: use: 'strike' needs another warrior to aim at"),
    (HURT + "when = 'turn_end'; if = 'other.health > 2'", "if: there is no other warrior for 'other.health'"),
]


def refusal(library, kind):
    with pytest.raises(ContentError) as refused:
        library.get(kind, "it")
    return str(refused.value)


@pytest.mark.parametrize(("keys", "said"), WORDS + FORMULAS + ENDLESS + IDLE)
def test_in_an_ability(keys, said):
    library = written(abilities="[it]\n" + keys.replace("; ", "\n"), conditions=SLOWED)
    assert refusal(library, Ability).startswith(
        f"{library.roots[-1] / 'abilities' / 'own.toml'}: [it]: {said}"
    )


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        (
            "bonus = -2",
            "there is no key 'bonus' here. It goes in an ability: abilities = [{ when = \"always\", bonus = ... }]",
        ),
        ("duration = 2", "there is no key 'duration'. Did you mean 'rounds'?"),
        (
            "abilities = [{ pace = 1 }]",
            'abilities 1: pace: it has no use with when = "turn". It goes with "always"',
        ),
        (
            "abilities = [{ when = 'always', ignores = ['resolve'] }]",
            "abilities: ignores: only what lasts the whole battle",
        ),
        (
            "abilities = [{ name = 'Move', do = [{ gain = 'health' }] }]",
            "abilities 1: 'move' is one of the game's own words",
        ),
        (
            "abilities = [{ name = 'Jab', base = 'strike' }, { name = 'Jab', base = 'shove' }]",
            "abilities: two are called 'jab'",
        ),
        ("abilities = ['cast']", "abilities: cast: it has no effect, and is only a base"),
        (
            "abilities = [{ when = 'hits', do = [{ give = 'wards' }] }]",
            "abilities: it: do 1: give: there is no condition",
        ),
    ],
)
def test_in_a_condition(keys, said):
    library = written(conditions=f"[it]\n{keys}")
    assert refusal(library, Condition).startswith(
        f"{library.roots[-1] / 'conditions' / 'own.toml'}: [it]: {said}"
    )


def test_what_belongs_in_a_condition_is_refused_on_a_warrior():
    library = written(
        warriors={"it": "weapon = 'sword'\nabilities = [{ when = 'always', bonus = 'amount' }]"}
    )
    assert refusal(library, Warrior).endswith(
        "abilities: it: used_up and the name 'amount' mean something only in a condition"
    )


def test_conditions_may_name_each_other_in_a_ring():
    turning = "[{}]\nrounds = 1\nabilities = [{{ when = 'turn_end', do = [{{ give = '{}' }}] }}]\n"
    library = written(conditions=turning.format("hot", "cold") + turning.format("cold", "hot"))
    assert {each.id for each in library.get(Condition, "hot").abilities[0].definitions.conditions} == {
        "hot",
        "cold",
    }


def test_what_older_files_could_have_and_that_does_nothing_is_warned_of():
    (bonus,) = warnings_about(warrior(traits=(Trait(name="Keen", bonus=2),)))
    assert bonus.startswith("Keen: bonus: it counts for nothing until bonus_to")
    school = tradition(summons=(Summons(2, warrior(name="Imp")), Summons(2, warrior(name="Toad"))))
    assert warnings_about(school) == ["summons: Toad is never called, as Imp has level 2 too"]
    assert warrior(tradition=school).creature(2).name == "Imp"
    assert warnings_about(warrior(tradition=tradition(), traits=(Trait(bonus=2, bonus_to=("aid",)),))) == []


def test_a_file_as_people_save_it_reads_as_a_clean_one():
    clean = "[jab]\nbase = 'strike'\nhit = '2*weapon - 1'\nfull = [{ give = 'reeling', to = 'self' }]\n"
    typed = "\ufeff[Jab]\r\nBase = ' Strike '\r\nHIT = ' 2*Weapon - 1'\r\nFull = [{ Give = 'Reeling', To = 'SELF' }]\r\n"
    assert written(abilities=typed).get(Ability, "jab") == written(abilities=clean).get(Ability, "jab")
