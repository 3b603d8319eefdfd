"""Building abilities step by step, and keeping them in files that hold several."""

import tomllib
from functools import partial

import pytest
from msgspec import structs

from game.authoring import building, bundles, own_files
from game.authoring.shaping import Spot, Vetting
from game.battle.battle import Battle
from game.content.abilities import Ability, Condition, Terrain
from game.content.effects import Effect
from game.content.library import Library, standard_library
from game.content.model import ContentError
from game.content.warriors import Warrior, Weapon
from game.lab import trying


def spot_of(item):
    vetting = Vetting.of(item, Library())
    return Spot(vetting(item), vetting)


def new(kind, name):
    return spot_of(bundles.blank(kind, name, Library()))


def write(home, place, text):
    (path := home / place).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


def test_another_moment_keeps_what_fits_and_drops_the_rest():
    action = building.with_effect(new(Ability, "Jab").changed(stamina="2"), "push", "1").outer
    trigger = building.turned(action, "when", "turn_end").item
    assert (trigger.attack, trigger.target, trigger.stamina) == ("", "self", "2")
    assert trigger.do == (Effect(lose="health", amount="2"),)  # with nobody to push


def test_effects_follow_the_roll_as_it_goes_and_comes():
    sure = building.with_roll(new(Ability, "Jab"), "sure")
    assert sure.item.do and not (sure.item.success or sure.item.attack or sure.item.exchange)
    assert building.with_roll(sure, "exchange").item == new(Ability, "Jab").item


def test_the_last_effect_stays():
    with pytest.raises(ContentError, match="It would do nothing"):
        building.without(new(Ability, "Jab").inner("success", 0))


def test_a_condition_that_would_end_unfelt_is_given_for_a_round(home):
    write(home, "conditions/c.toml", '[slow]\nabilities = [{ when = "always", pace = -1 }]')
    assert building.with_effect(new(Ability, "Jab"), "give", "slow").part == Effect(give="slow", rounds="1")


def test_a_new_one_replaces_nothing_and_takes_no_word_of_the_game_s():
    blank = partial(bundles.blank, library=Library())
    assert [blank(Ability, name).id for name in ("Trip", "Move", "Physical")] == [
        "trip_2",
        "move_2",
        "physical_2",
    ]
    assert blank(Terrain, "Tar").symbol == "a"  # t is woods


def test_a_form_of_shove_is_written_by_its_differences_and_read_back_the_same():
    spot = building.based_on(new(Ability, "Barge"), standard_library().get(Ability, "shove"))
    barge = building.with_verb(spot.inner("full", 0), "give", "prone").item
    stored = own_files.store(barge)
    written = tomllib.loads(Library().file(stored).read_text())["barge"]
    assert stored == barge and written["base"] == "shove" and "attack" not in written


def test_a_condition_can_end_itself_before_it_is_saved():
    rule = new(Condition, "Stuck").inner("abilities", 0)
    stuck = building.with_effect(
        bundles.named(building.turned(rule, "when", "turn"), "Wriggle"), "end", "stuck"
    ).item
    stored = own_files.store(stuck)
    assert stored == stuck and "definitions" not in Library().file(stored).read_text()


FILE = """# Mine
[Jab]  # quick
TARGET = "foe"
do = [
    # First this
    { lose = "health", amount = 2 },  # it stings
    { push = 1 },
]

# The other
[cuff]
target = "foe"
hit = 3
"""


def test_saving_one_of_several_changes_only_what_was_edited(home):
    path = write(home, "abilities/mine.toml", "\ufeff" + FILE.replace("\n", "\r\n"))
    jab = Library().get(Ability, "jab")
    own_files.store(spot_of(jab).inner("do", 0).changed(amount="5").item, jab)
    assert path.read_bytes() == FILE.replace("amount = 2", "amount = 5").replace("\n", "\r\n").encode()


def test_saving_keeps_what_was_changed_by_hand_meanwhile(home):
    path = write(home, "abilities/mine.toml", FILE)
    jab = Library().get(Ability, "jab")
    path.write_text(FILE.replace("push = 1", "push = 3"))
    stored = own_files.store(spot_of(jab).changed(uses=2).item, jab)
    assert (stored.uses, stored.do[1].push) == (2, "3")


def test_deleting_one_of_several_leaves_the_rest(home):
    path = write(home, "abilities/mine.toml", FILE)
    own_files.delete((library := Library()).get(Ability, "jab"), library)
    assert (
        path.read_text().endswith('# The other\n[cuff]\ntarget = "foe"\nhit = 3\n')
        and "Jab" not in path.read_text()
    )
    own_files.delete((library := Library()).get(Ability, "cuff"), library)
    assert not path.exists()


def test_a_change_that_would_spoil_another_file_is_refused(home):
    path = write(home, "gear/mine.toml", "[flail]\ndamage = 5\n")
    write(home, "warriors/nan.toml", 'weapon = "flail"')
    flail = Library().get(Weapon, "flail")
    with pytest.raises(ContentError, match=r"nan\.toml"):
        own_files.store(structs.replace(flail, range=4), flail)
    assert path.read_text() == "[flail]\ndamage = 5\n"


def test_what_is_in_use_is_found_however_it_is_named(home):
    write(home, "conditions/c.toml", "[sore]\nrounds = 1\n[idle]\nrounds = 1")
    write(home, "abilities/a.toml", '[poke]\ntarget = "foe"\nif = "not other.has.sore"\nhit = 1')
    library = Library()
    users = [own_files.users_of(library.get(Condition, key), library) for key in ("sore", "idle")]
    assert users == [[library.get(Ability, "poke")], []]


def test_the_forecast_is_of_the_rules_and_the_fight_starts_with_its_owner(home):
    write(home, "rulesets/mine.toml", '[roll]\ndice = { d = "3d6" }\nfull = "sum(d) + edge >= 10"')
    library = Library()
    soldier, jab = library.get(Warrior, "soldier"), new(Ability, "Jab").changed(attack="2", defence="1").item
    (glance,) = trying.glances(trial := trying.Trial(jab, soldier, soldier, library.rules("mine")))
    assert glance.chances["full"] == pytest.approx(160 / 216)  # 9 or more
    assert Battle(trying.setup_of(trial, 5)).actor.sheet.warrior.abilities[-1] == jab


def test_a_draft_is_tried_in_place_of_the_saved_one_that_the_rules_have(home):
    write(home, "conditions/c.toml", '[sore]\nrounds = 1\nabilities = [{ when = "always", bonus = -1 }]')
    write(
        home,
        "abilities/a.toml",
        '[keen]\nwhen = "always"\nbonus = 1\n[poke]\ntarget = "foe"\ndo = [{ give = "sore" }]',
    )
    write(home, "rulesets/mine.toml", 'abilities = ["keen", "poke"]')
    write(home, "warriors/nan.toml", 'weapon = "club"\nabilities = ["poke"]')
    library = Library()
    nan, rules = library.get(Warrior, "nan"), library.rules("mine")
    drafts = (
        spot_of(library.get(Ability, "keen")).changed(bonus="4").item,
        spot_of(library.get(Condition, "sore")).inner("abilities", 0).changed(bonus="-3").item,
    )
    first = [trying.glances(trying.Trial(each, nan, nan, rules))[0] for each in drafts]
    assert [each.told.edges[0] - each.before.told.edges[0] for each in first] == [4, -3]


def test_what_helps_the_fallen_is_tried_on_an_ally_who_is_down():
    library = standard_library()
    soldier = library.get(Warrior, "soldier")
    trial = trying.Trial(library.get(Ability, "aid"), soldier, soldier, library.rules())
    battle = Battle(trying.setup_of(trial, 0))
    assert battle.offer(battle.action(battle.actor, "aid")).targets == [trying.ALLY]
    riders = trying.glances(trial)[0].told.columns[0].headline.riders
    assert "Stable" in [each.text for each in riders]


@pytest.mark.parametrize(
    ("test", "staged"),
    [
        ("2*health <= max_health and other.has.prone", ["SetPool", "SetCondition"]),
        ("other.stamina < 2 and round >= 1", ["SetPool"]),
        ("not other.has.prone and health > 3", []),
        ("flanking and other.has.prone", ["SetCondition", "PlaceWarrior"]),
        ("foes_adjacent > 1 and other.other_foes", ["PlaceWarrior", "PlaceWarrior"]),
    ],
)
def test_a_trial_brings_about_the_wounds_conditions_and_places_that_an_if_asks_for(home, test, staged):
    write(home, "abilities/a.toml", f'[keen]\nwhen = "always"\nbonus = 4\nif = "{test}"')
    library = Library()
    soldier = structs.replace(library.get(Warrior, "soldier"), abilities=())
    trial = trying.Trial(library.get(Ability, "keen"), soldier, soldier, library.rules())
    assert [type(each.command).__name__ for each in trying.record_of(trial, 0).history[1:]] == staged
    glance = trying.glances(trial)[0]
    assert glance.told.edges[0] - glance.before.told.edges[0] == 4
    assert trying.lacking(trial) is None and not trying.record_of(trial, 0).undoable


def test_a_trial_finds_an_owner_who_can_meet_an_if_and_says_what_it_cannot_bring_about(home):
    write(
        home,
        "abilities/a.toml",
        '[keen]\nwhen = "always"\nbonus = 4\nif = "missile_range and flanking and round > 2"',
    )
    library = Library()
    keen, rules = library.get(Ability, "keen"), library.rules()
    soldier, archer = (library.get(Warrior, key) for key in ("soldier", "archer"))
    assert trying.suited(keen, [soldier, archer], rules) == archer
    assert (
        trying.lacking(trying.Trial(keen, archer, soldier, rules))
        == "It will work only if the round is more than 2."
    )


def test_cover_is_tried_against_a_shot():
    library = standard_library()
    woods, rules = library.get(Terrain, "woods"), library.rules()
    shooter = trying.suited(woods, library.every(Warrior), rules)
    (glance,) = trying.glances(trying.Trial(woods, shooter, library.get(Warrior, "soldier"), rules))
    assert glance.told.edges[0] - glance.before.told.edges[0] == -woods.cover
