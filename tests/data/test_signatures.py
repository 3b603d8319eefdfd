"""Each shipped signature, weapon and condition, on average warriors: 20 Health, 13 Stamina, 14 Resolve, a hit of 6."""

import pytest
from msgspec.structs import replace

from game.ai.veteran import VETERAN
from game.battle.commands import AnswerWith, EndTurn, Move, Oppose, Use
from game.battle.consequences import Give
from game.content.abilities import Ability
from game.content.model import POOLS
from game.content.warriors import Summons, Trait, Warrior, Weapon
from tests.arena import BOW, SPEAR, Arena, Cast, Shoot, Shove, Strike, caster, shipped_only, warrior

LIBRARY = shipped_only()
ARCHER, SPEARMAN = {"bow": BOW}, {"weapon": SPEAR}


def owner(*keys, **fields):
    return warrior(abilities=tuple(LIBRARY.get(Ability, key) for key in keys), **fields)


def arena(drawing, **given):
    return Arena(drawing, dice="d20", **given)


def state(fight):
    """Each warrior's hex, what its pools are short of, and its conditions."""

    def of(fighter):
        short = {name: fighter.pool(name).maximum - fighter.pool(name).points for name in POOLS}
        losses = [f"{name}-{points}" for name, points in short.items() if points]
        return " ".join([fight.where(fighter), *losses, *fighter.loadout.amounts])

    return ", ".join(map(of, fight.fighters))


def afflicted(condition, drawing="A Z . .", **given):
    """A has it. Z has a signature that names it, so that the battle knows it."""
    giver = next(each for each in LIBRARY.every(Warrior) if condition in named_by(each))
    fight = arena(drawing, Z=warrior(abilities=giver.signatures()), **given)
    give(fight, fight.A, condition)
    return fight


def named_by(bearer):
    return {condition.id for each in bearer.signatures() for condition in each.definitions.conditions}


def give(fight, fighter, condition):
    fight.world.enter()
    Give(fighter.number, condition, 1, fight.world.book.conditions[condition].rounds).apply(fight.world)


def attack(fight, grade, act):
    fight.do(act)
    fight.roll(grade, *[Oppose()] * (fight.pending.kind == "answer"))


def test_every_warrior_has_a_signature_of_its_own_and_two_buttons_at_most():
    warriors = LIBRARY.every(Warrior)
    listed = [ability.id for each in warriors for ability in each.abilities]
    moments = [[ability.when for ability in each.abilities] for each in warriors]
    assert len(set(listed)) == len(listed)
    assert all(each and each.count("turn") + each.count("answer") <= 2 for each in moments)
    assert sum("answer" in each for each in moments) >= 10


def test_no_two_weapons_have_the_same_rules():
    def rules_of(weapon):
        abilities = tuple(replace(each, id="", name="") for each in weapon.abilities)
        return replace(weapon, id="", name="", shot="arrow", abilities=abilities)

    weapons = LIBRARY.every(Weapon)
    assert len(set(map(rules_of, weapons))) == len(weapons)


@pytest.mark.parametrize(
    ("key", "fields", "drawing", "grade", "after"),
    [
        ("hook", SPEARMAN, "A . Z", "full", "A1, B1 health-4 prone"),
        ("hook", SPEARMAN, "A . Z", "partial", "A1, B1 health-2"),
        ("sweep", {}, "A Y\nZ .", "full", "A1, B1 health-6, A2 health-6"),
        ("pinning_shot", ARCHER, "A . Z", "partial", "A1, C1 health-2 pinned"),
        ("aim", ARCHER, "A . Z", "full", "A1, C1 health-7"),
        ("grave_cold_arrow", ARCHER, "A . Z", "full", "A1, C1 resolve-7"),
        ("stunning_stone", ARCHER, "A . Z", "full", "A1, C1 health-5 dazed"),
        ("hit_and_run", ARCHER, ". . A Z", "full", "A1 stamina-1, D1 health-6"),
        ("hurl", {}, "A Z . . . .", "full", "A1, E1 stamina-3 prone"),
        ("grab", SPEARMAN, "A . Z", "full", "A1, B1 health-4 held"),
        ("reckless_charge", {}, "A . . Z .", "full", "C1, D1 health-9 sundered"),
        ("reckless_charge", {}, ". Z . . A", "partial", "C1 health-3, B1 health-5 sundered"),
    ],
)
def test_an_attack(key, fields, drawing, grade, after):
    fight = arena(drawing, A=owner(key, **fields))
    attack(fight, grade, Use(key, 1))
    assert state(fight) == after


@pytest.mark.parametrize(
    ("key", "drawing", "aim", "after"),
    [
        ("mark", "A . . Z", 1, "A1, D1 marked"),
        ("pass_through", "A Z", 1, "B1, A1 resolve-3 frightened"),
        ("transpose", "A . . Z", 1, "D1 resolve-1, A1 dazed"),
        ("jinx", "A . . Z", 1, "A1, D1 jinxed"),
        ("haul", "A . B Z", 1, "C1, A1, D1"),
        ("sanctuary", "A B Z", "B1", "A1 ward, B1 ward, C1"),
    ],
)
def test_an_action_with_no_check(key, drawing, aim, after):
    fight = arena(drawing, A=owner(key))
    fight.do(Use(key, fight.at(aim) if isinstance(aim, str) else aim))
    assert state(fight) == after


@pytest.mark.parametrize(
    ("key", "ground", "after"),
    [
        ("ice", "grass ice ice ice grass", "A1, C1 stamina-3"),
        ("entangle", "grass woods woods woods grass", "A1, C1 pinned"),
        ("kindle", "grass grass fire fire fire", "A1, C1 burning"),
    ],
)
def test_an_action_that_changes_the_ground(key, ground, after):
    fight = arena("A . Z . .", A=owner(key))
    fight.do(Use(key, fight.at("C1")))
    assert (" ".join(tile.terrain for tile in fight.board.tiles), state(fight)) == (ground, after)


@pytest.mark.parametrize(("fields", "lost"), [({"armour": 1}, 2), ({"armour": 3}, 0), ({"spd": 3}, 0)])
def test_armour_or_speed_keeps_out_the_cold_of_ice(fields, lost):
    fight = arena("A . Z", A=owner("ice"), Z=warrior(**fields))
    fight.do(Use("ice", fight.at("C1")))
    assert fight.Z.stamina.maximum - fight.Z.stamina.points == lost


def test_a_shove_goes_further_on_ice():
    fight = arena("A Z . . .", A=owner("ice"))
    fight.do(Use("ice", fight.at("C1")))
    attack(fight, "full", Shove(1))
    assert fight.where(fight.Z) == "D1"


@pytest.mark.parametrize(
    ("key", "grade", "after"),
    [
        ("shield_bash", "partial", "A1 stamina-4, C1 health-3 stamina-1"),
        ("shield_bash", "full", "B1 stamina-4, C1 health-6 stamina-1"),
        ("snap", "full", "B1 health-1 bleeding, C1 health-6 stamina-1"),
        ("deathly_chill", "full", "B1 resolve-2, C1 health-6 resolve-1"),
        ("bind", "full", "B1 stamina-1 held, C1 health-6 stamina-1"),
        ("rebuke", "partial", "B1 resolve-2 frightened, C1 health-3 resolve-1"),
        ("trade_blows", "full", "B1 health-5, C1 health-6"),
        ("riposte", "partial", "B1 health-5, C1 health-3 stamina-1"),
        ("fend_off", "partial", "B1 health-4, C1 health-3 stamina-1"),
        ("splinter", "full", "B1 health-3, C1 health-6"),
        ("hoarfrost", "full", "B1 stamina-2, C1 health-6 resolve-1"),
        ("scorch", "full", "B1 health-1 burning, C1 health-6 stamina-1"),
        ("briars", "full", "B1 health-3, C1 health-6 stamina-1"),
        ("give_ground", "partial", "B1, D1 health-3"),
    ],
)
def test_an_answer(key, grade, after):
    fight = arena(". A Z .", Z=owner(key))
    fight.roll(grade, Strike(1), AnswerWith(key, 1))
    assert state(fight) == after


def test_bind_topples_the_large():
    fight = arena(". A Z .", A=warrior(size=7), Z=owner("bind"))
    fight.roll("full", Strike(1), AnswerWith("bind", 1))
    assert state(fight) == "B1 stamina-4 held prone, C1 health-6 stamina-1"


def test_dry_bones_burn_faster():
    fight = afflicted("burning", A=warrior(traits=(LIBRARY.get(Trait, "tinder_dry"),)))
    fight.do(EndTurn())
    assert state(fight) == "A1 health-7 burning, B1"


def test_scorch_answers_a_taunt_too():
    fight = arena(". A Z .", Z=owner("scorch"))
    fight.roll("full", Use("taunt", 1), AnswerWith("scorch", 1))
    assert state(fight) == "B1 health-1 burning, C1 stamina-1 resolve-2"


def test_cover_takes_the_blow_for_an_ally():
    fight = arena("A Y\nZ .", Z=owner("cover_ally"))
    fight.roll("partial", Strike(1), AnswerWith("cover_ally", 2))
    assert state(fight) == "A1 health-4, B1, A2 health-3"


def test_cover_steps_in_from_two_hexes():
    fight = arena("A Y .\n. . Z", Z=owner("cover_ally"))
    fight.roll("full", Strike(1), AnswerWith("cover_ally", 2))
    assert state(fight) == "A1, B1, A2 health-6"


def test_duck_needs_an_ally_to_duck_behind():
    alone, paired = (arena(drawing, Y=owner("duck")) for drawing in ("A Y . Z", "A Y Z"))
    assert [each.check.edge for each in alone.forecast(Strike(1))] == [0, 0]
    assert [each.check.edge for each in paired.forecast(Strike(1))] == [0, 0, -3]


@pytest.mark.parametrize(("key", "act", "by"), [("shield_wall", Strike(1), -2), ("bulwark", Shoot(1), -4)])
def test_an_aura_guards_an_ally_alongside(key, act, by):
    for drawing, expected in (("A . Y Z .", by), ("A . Y . Z", None)):
        fight = arena(drawing, A=warrior(**ARCHER, **SPEARMAN), Z=owner(key))
        assert fight.modifiers(act).get(key) == expected


@pytest.mark.parametrize("act", [Cast(1), Shoot(1)])
def test_counterspell_hinders_a_spell_or_a_shot(act):
    fight = arena("A . Y . Z", A=caster(**ARCHER), Z=owner("counterspell"))
    assert fight.modifiers(act)["counterspell"] == -2


@pytest.mark.parametrize(("key", "target", "stamina"), [("challenge", 1, 7), ("sanctuary", 0, 9)])
def test_a_second_wind(key, target, stamina):
    fight = arena("A Z", A=owner(key))
    fight.wear(fight.A, stamina=5)
    fight.do(Use(key, target))
    assert fight.A.stamina.points == stamina


def test_the_challenged_is_worse_against_anyone_else():
    fight = arena("A Z B", A=owner("challenge"))
    fight.do(Use("challenge", 2))
    fight.skip_to(fight.Z)
    assert [fight.modifiers(Strike(whom)).get("challenged") for whom in (0, 1)] == [None, -4]


@pytest.mark.parametrize(("key", "fields"), [("brace", SPEARMAN), ("overwatch", ARCHER)])
def test_holding_ground_meets_the_first_foe_to_come(key, fields):
    fight = arena("A . . . . Z", A=owner(key, **fields))
    fight.do(Use(key))
    fight.do(EndTurn())
    fight.roll("full", Move(fight.at("C1")))
    fight.do(Move(fight.at("B1")))
    assert (fight.Z.health.points, fight.pending.kind) == (14, "turn")


def test_a_snare_pins_the_first_foe_to_come_near():
    fight = arena("A . . . . Z", Z=owner("snare"))
    fight.do(Move(fight.at("D1")))
    assert state(fight) == "D1 pinned, F1"


def test_a_wolf_lopes_past_a_foe():
    fight = arena("A Z . .\n. . . .", A=owner("lope"))
    assert fight.refusal(Move(fight.at("C2"))) is None


def test_drag_down_needs_a_foe_who_is_busy():
    assert arena("A Z . B", A=owner("drag_down")).refusal(Use("drag_down", 2))
    fight = arena("A Z B", A=owner("drag_down"))
    attack(fight, "partial", Use("drag_down", 2))
    assert state(fight) == "A1, C1, B1 health-3 prone"


def test_a_wail_catches_every_foe_within_two_hexes():
    fight = arena("X B A Y . Z", A=owner("wail"))
    fight.roll("full", Use("wail"))
    assert state(fight) == "C1, B1, A1 resolve-2 frightened, D1 resolve-2 frightened, F1"


def test_raise_needs_one_who_has_fallen():
    fight = arena("A . Y . Z", A=owner("raise", summons=(Summons(1, warrior(name="Bones")),)))
    assert fight.refusal(Use("raise", 1))
    fight.wear(fight.Y, health=0)
    fight.do(Use("raise", 1))
    assert (fight.fighters[3].side, fight.where(fight.fighters[3])) == ("blue", "C1")


@pytest.mark.parametrize(("drawing", "health"), [("A Y . B Z", 1), ("A Y B . Z", -1)])
def test_bones_get_up_unless_two_foes_stand_over_them(drawing, health):
    fight = arena(drawing, Y=owner("reassemble"))
    fight.wear(fight.Y, health=-1)
    assert fight.Y.health.points == health


def test_burning_bones_stay_down():
    fight = arena("A . Y . Z", Y=owner("reassemble", "scorch"))
    give(fight, fight.Y, "burning")
    fight.wear(fight.Y, health=-1)
    assert fight.Y.health.points == -1


def test_a_field_dressing_gets_the_dying_up():
    fight = arena("A B . Z", A=owner("field_dressing"))
    fight.wear(fight.B, health=-2)
    fight.do(Use("field_dressing", 1))
    assert (fight.B.health.points, fight.B.status.able) == (6, True)


@pytest.mark.parametrize(("moves", "health"), [([], 14), (["C1"], 14), (["C1", "D1"], 20)])
def test_a_blow_that_is_wound_up_lands_on_whoever_stays(moves, health):
    fight = arena("A Z . .", A=owner("wind_up"))
    fight.do(Use("wind_up", fight.at("B1")))
    fight.do(EndTurn())
    for to in moves:
        fight.do(Move(fight.at(to)))
    fight.roll("full", EndTurn()) if health < 20 else fight.do(EndTurn())
    assert fight.Z.health.points == health


@pytest.mark.parametrize(("burning", "health"), [(False, 12), (True, 10)])
def test_a_troll_regrows_unless_it_burns(burning, health):
    fight = arena("A Z", Z=owner("regrow"))
    fight.wear(fight.Z, health=10)
    if burning:
        give(fight, fight.Z, "burning")
    fight.do(EndTurn())
    assert fight.Z.health.points == health


@pytest.mark.parametrize(("drawing", "health"), [("A Z B", 11), ("B A Z", 14)])
def test_a_backstab_needs_an_ally_opposite(drawing, health):
    fight = arena(drawing, A=owner("backstab"))
    attack(fight, "full", Strike(2))
    assert fight.Z.health.points == health


@pytest.mark.parametrize(("key", "whom", "left"), [("feint", 2, [3, 3, 2]), ("command", 1, [2, 4, 3])])
def test_giving_and_taking_an_action(key, whom, left):
    fight = arena("B A Z", A=owner(key))
    fight.do(Use(key, whom))
    assert [each.actions.left for each in fight.fighters] == left


def test_switch_leaves_a_phantom_to_be_struck_at():
    fight = arena("A Z . .", Z=owner("switch"))
    fight.do(Strike(1))
    fight.do(Oppose())
    assert (state(fight), fight.pending.kind) == ("A1, D1, B1", "turn")


def test_an_imp_flares_as_it_falls():
    fight = arena("A Y Z . B", Y=owner("flare"))
    fight.wear(fight.Y, stamina=0)
    assert state(fight) == "A1 burning, E1, B1 stamina-13, C1 burning"


@pytest.mark.parametrize(("key", "condition"), [("maul", "held"), ("dazzle", "dazed")])
def test_a_creatures_blow_leaves_its_mark(key, condition):
    fight = arena("A Z", A=owner(key))
    attack(fight, "full", Strike(1))
    assert state(fight) == f"A1, B1 health-6 {condition}"


@pytest.mark.parametrize(
    ("key", "after"),
    [
        ("axe", "B1 health-7 sundered"),
        ("mace", "B1 health-7 stamina-2"),
        ("club", "C1 health-7"),
        ("knife", "B1 health-5 bleeding"),
        ("brand", "B1 health-5 burning"),
    ],
)
def test_a_weapons_full_blow(key, after):
    fight = arena("A Z .", A=warrior(weapon=LIBRARY.get(Weapon, key)), Z=warrior(shield=True))
    attack(fight, "full", Strike(1))
    assert state(fight) == f"A1, {after}"


def test_a_sword_backfires_harder():
    fight = arena("A Z", Z=warrior(weapon=LIBRARY.get(Weapon, "sword")))
    attack(fight, "failure", Strike(1))
    assert fight.A.health.points == 16


def test_a_great_axe_carries_on_when_it_fells():
    fight = arena("Y A Z", A=warrior(weapon=LIBRARY.get(Weapon, "great_axe")))
    fight.wear(fight.Y, health=8)
    attack(fight, "full", Strike(1))
    assert fight.A.actions.left == 3


def test_a_crossbow_takes_two_actions():
    fight = arena("A . Z", A=warrior(LIBRARY.get(Weapon, "crossbow")))
    attack(fight, "full", Shoot(1))
    assert (fight.A.actions.left, fight.Z.health.points) == (1, 11)


@pytest.mark.parametrize(
    ("condition", "way_out"), [("prone", "stand_up"), ("pinned", "pull_free"), ("burning", "beat_the_flames")]
)
def test_an_action_ends_a_condition(condition, way_out):
    fight = afflicted(condition)
    fight.do(Use(way_out))
    assert (fight.A.loadout.amounts, fight.A.actions.left) == ({}, 2)


def test_a_shove_breaks_a_hold():
    fight = afflicted("held", ". A Z .")
    assert fight.refusal(Move(0))
    attack(fight, "partial", Shove(1))
    assert fight.refusal(Move(0)) is None


def test_bleeding_is_worse_for_moving():
    fight = afflicted("bleeding", "A . . . Z")
    fight.do(Move(1))
    fight.do(EndTurn())
    assert fight.A.health.points == 18


def test_the_jinxed_is_hurt_by_its_own_partial():
    fight = afflicted("jinxed")
    attack(fight, "partial", Strike(1))
    assert fight.A.health.points == 16


def test_the_dazed_starts_its_turn_an_action_short():
    fight = afflicted("dazed")
    fight.skip_to(fight.A)
    assert fight.A.actions.left == 2


def test_the_veteran_marks_a_foe_before_it_strikes():
    fight = arena("A Z", A=owner("mark", melee=4), Z=warrior(melee=4))
    assert VETERAN(fight) == Use("mark", 1)
