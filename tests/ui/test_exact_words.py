"""Each figure and warning is of the very thing that it names."""

import pytest

from game.art import markings
from game.battle.commands import (
    AnswerWith,
    EndTurn,
    Move,
    Oppose,
    PlaceWarrior,
    SetCondition,
    SetPool,
    TakeHit,
    Use,
)
from game.content.warriors import Warrior
from game.ui.battle import recap
from game.ui.battle.asking import unasked_in
from game.ui.battle.bodies import bodies
from game.ui.battle.foresight import foresight
from game.ui.battle.perils import Perils
from game.ui.battle.planner import Planner
from game.ui.battle.slots import Slot
from game.ui.workshop.asking import Asked
from tests.arena import BOW, Arena, Strike, shipped_only, warrior, written
from tests.ui.test_battle import at, fight
from tests.ui.test_panels import order
from tests.ui.test_warnings import on_the_board

OWN = written(
    abilities="""
[prick]
when = "answer"
partial = [{ lose = "health", amount = 9 }]

[glare]
target = "foe"
actions = 0
uses = 3
do = [{ lose = "resolve", amount = 1 }]

[floor]
base = "shove"
success = [{ give = "prone" }]

[snare]
target = "foe"
do = [{ give = "pinned" }]

[snap_shot]
when = "foe_arrives"
range = 6
do = [{ use = "shoot" }]

[stamp]
target = "hex"
area = "burst"
catches = "foes"
hit = 5
"""
)


def tile(window, action):
    controls = window.app.page_of(window.scene).controls
    return next(it for it in controls if isinstance(it.option, Slot) and it.option.actions[0].id == action)


def test_the_chance_of_being_hurt_and_its_cost_are_of_one_pool():
    arena = Arena("A Z", Z=OWN.warrior("prick"))
    forecasts = arena.forecast(Use("shove", 1))
    pricked = next(each for each in forecasts if isinstance(each.answer, AnswerWith))
    partial = sum(each.chance for each in pricked.outcomes if each.result.grade == "partial")
    missed = sum(each.chance for each in pricked.outcomes if not each.result.power)
    told = foresight(arena, forecasts).column(pricked.answer).headline
    assert (told.risk.value, told.risk.detail) == (f"{partial:.0%}", "−9.0\xa0Health")
    assert [(each.about, each.chance) for each in told.asides] == [("stamina", f"{missed:.0%}")]


def test_a_chance_to_fall_does_not_make_a_condition_seem_less_likely():
    arena = Arena("A Z . . .", A=OWN.warrior("floor"))
    arena.wear(arena.Z, stamina=4)
    foreseen = foresight(arena, arena.forecast(Use("floor", 1)))
    for answer in Oppose(), TakeHit():
        column = foreseen.column(answer)
        prone = next(each for each in column.headline.riders if each.text == "Prone")
        assert column.upshot.fells and prone.chance == f"{column.upshot.lands:.0%}"


def test_a_free_action_that_has_been_taken_is_not_called_unused():
    arena = Arena("A Z", A=OWN.warrior("glare"))
    assert "Glare unused" in Planner(arena, arena.A).forgone(3)
    arena.do(Use("glare", 1))
    assert not arena.refusal(Use("glare", 1)) and not Planner(arena, arena.A).forgone(3)


def test_what_frees_a_warrior_shows_how_far_it_could_then_get(window):
    fight(window, ". . . . A Z", Z=OWN.warrior("snare"))
    order(window, SetCondition(0, "pinned", 1))
    window.move(at(window, "A1"))
    assert "Beside a foe, each Move is only one hex" in on_the_board(window)
    ((action, area),) = window.scene.flow.planner.freeing.items()
    assert area == 0b11111  # one hex with the first Move, and three with the second
    wash = markings.wash(window.scene.stage.view.shape, "#ffffff", 0.16)
    assert wash not in window.scene.marks.flat[0]
    window.move((button := tile(window, action.id)).rect.center)
    window.frame()
    assert wash in window.scene.marks.flat[0] and "only one hex" in button.glimpse().line


def test_a_shot_that_cannot_be_made_is_not_warned_of():
    arena = Arena("A . . Z", Z=OWN.warrior("snap_shot", bow=BOW))
    apart, alongside = (Planner(arena, arena.A).plan(arena.at(name)) for name in ("B1", "C1"))
    assert "On average, A loses" in apart.danger and apart.watchers == (1,)
    assert not (alongside.danger or alongside.watchers or alongside.hazards)
    assert not foresight(arena, arena.forecast(Move(2))).column(None).draws


def test_the_toll_of_a_hex_is_what_the_foes_blows_would_take_there():
    arena = Arena("A . Z", A=warrior(health=90, stamina=99, resolve=99))
    toll = Perils(arena).at(arena.reach(arena.A, 1)[1]).danger.points
    arena.do(Move(1))
    arena.do(EndTurn())
    means = []
    for _blow in range(3):
        column = foresight(arena, arena.forecast(Strike(0))).column(Oppose())
        means.append(-column.upshot.fates[0].changes["health"])
        arena.roll("partial", Strike(0), *[Oppose()] * (len(means) == 1))
    assert means[0] > means[2] > 0 and toll == pytest.approx(sum(means))


def test_a_defender_is_told_why_it_is_not_asked():
    arena = Arena("A Z", Z=warrior(health=90))
    assert not list(unasked_in(arena, arena.roll("full", Strike(1), Oppose())))
    assert [each.reason for each in unasked_in(arena, arena.roll("full", Strike(1)))] == ["guard"]


def test_that_a_shot_has_no_answer_is_said_once(window):
    fight(window, "A . . Z", A=warrior(bow=BOW), Z=warrior(health=90))
    window.scene.flow.command(Use("shoot", 1))
    assert window.app.notice == "Shoot cannot be opposed, so Z is not asked."
    window.settle()
    window.frame(seconds=60)
    window.scene.flow.command(Use("shoot", 1))
    assert not window.app.notice


def test_a_blow_to_one_who_is_down_is_told_with_its_cause(window):
    record = fight(window, "A Y . Z", A=OWN.warrior("stamp"))
    who = next(each.number for each in record.battle.fighters if each.position.hex == 1)
    order(window, SetPool(who, "health", 0), Use("stamp", 1))
    assert recap.changes(record.battle, record.history[-1:]) == {who: "−5\xa0Health while down, to Stamp"}


def test_an_attack_that_draws_no_blood_says_what_it_costs_the_next():
    arena = Arena("A Z")
    planner = Planner(arena, arena.A)
    assert not planner.plan(1).foreseen.limits
    planner.chosen = arena.action(arena.A, "taunt")
    assert "the next is at −5" in planner.plan(1).foreseen.limits


def test_tips_say_what_a_delay_lasts_for_and_cover_no_figure(window):
    fight(window, ". . . . . . . .\n . . . . . . . .\n. . . . . . . .\n . . A Z . . . .")
    assert "for the rest of the battle" in tile(window, "delay").glimpse().line
    window.move(tile(window, "shove").rect.center)
    window.forget_words()
    window.frame(seconds=2)
    window.frame()
    picture = max((image.get_rect(topleft=at) for image, at in window.app._lit), key=lambda each: each.h)
    assert picture.height > 100 and picture.inflate(-16, -16).collidelist(bodies(window.scene.stage)) < 0


def test_the_odds_offer_only_what_the_attacker_can_do():
    library = shipped_only()
    knight, berserker = (library.find(Warrior, name) for name in ("knight", "berserker"))
    offered = [
        "reckless_charge" in Asked(*pair, (library.rules(),), "strike", between_warriors=True).actions
        for pair in ((knight, berserker), (berserker, knight))
    ]
    assert offered == [False, True]


def test_of_two_bodies_in_a_hex_one_is_drawn_and_with_no_row_of_conditions(window):
    record = fight(window, "A . X Y Z", A=OWN.warrior("snare"))
    view, places = window.scene.stage.view, {it.position.hex: it.number for it in record.battle.fighters}
    first, second = places[2], places[3]
    order(window, SetCondition(first, "pinned", 1), SetPool(first, "health", 0), PlaceWarrior(second, 2))
    order(window, SetPool(second, "health", 0))
    window.settle()
    assert len(window.scene.stage.pieces[first].badges) == 1
    assert len(view._cast.gauge_places.keys() & {first, second}) == 1
