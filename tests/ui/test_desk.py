from game.battle import commands as rule
from game.battle.record import Record
from game.battle.setup import Setup
from game.content.library import Library
from game.content.scenarios import Scenario
from game.saves import files
from game.saves.match import HUMAN, Match
from game.saves.verifying import discrepancy
from game.ui.screens.starting import battle_of
from tests import own_game
from tests.arena import warrior
from tests.ui.test_battle import at, fight, given


def beside(window, label, button):
    """Presses that button in the row of that label, which it scrolls to."""
    for _ in range(20):
        if rows := [rect for words, rect in window.words() if words.startswith(label)]:
            break
        window.press("page down")
    near = (
        rect for words, rect in window.words() if words == button and abs(rect.centery - rows[0].centery) < 9
    )
    window.click(next(near).center)


def desk(window, tab, **given):
    record = fight(window, **given)
    window.press("g")
    window.click(tab)
    return record


def test_the_drawer_leaves_every_hex_in_view_and_a_press_on_a_warrior_chooses_it(window):
    record = desk(window, "Warrior")
    view, panels = window.scene.view, window.app.page_of(window.scene).solid
    spots = [view.spot(spot) for spot in view.board.hexes]
    assert all(view.viewport.collidepoint(spot) for spot in spots)
    assert panels and not any(panel.collidepoint(spot) for panel in panels for spot in spots)
    window.click(view.spot(record.battle.fighters[1].position.hex))
    window.click("Remove")
    assert given(record) == [rule.RemoveWarrior(1)]
    window.press("g")
    window.settle()
    window.click(at(window, "B2"))
    window.settle()
    assert isinstance(given(record)[-1], rule.Move)


def test_any_condition_of_the_game_is_given_for_so_many_rounds_and_ended(window):
    record = desk(window, "Conditions")
    assert "burning" not in record.battle.world.book.conditions
    beside(window, "It lasts", "+")
    beside(window, "Burning", "Give")
    assert "Burning 1, to round 3" in window.text() or "Burning, to round 3" in window.text()
    assert "for this round and 2 more" in window.text()
    beside(window, "Burning", "End")
    assert not record.battle.fighters[0].loadout.amounts


def test_each_new_ruling_is_in_the_log_and_the_autosave_and_is_undone(window, home):
    record = desk(window, "Modifiers", amber="veteran")
    start = record.battle.snapshot()
    window.click("Its name")
    window.type("Hoarse")
    beside(window, "Taunt", "Attack")
    beside(window, "Shove", "Defence")
    window.click("Add")
    assert "has Hoarse −2, for Taunt and defence against Shove." in window.text()
    window.click("Weapons")
    window.click("Halberd")
    window.click("Dials")
    beside(window, "Actions", "+")
    window.click("Notes")
    window.click("What you want")
    window.type("Too slow {who}")
    window.press("return")
    told = ("another weapon: Halberd.", "from now on, actions = 4.", "note: Too slow {who}")
    assert all(each in window.text() for each in told)
    kept = files.read(next(home.rglob("*.jsonl"))).record
    assert kept.history == record.history and discrepancy(kept) is None
    assert (kept.battle.rules.actions, kept.battle.fighters[0].sheet.warrior.weapon.name) == (4, "Halberd")
    for _ in range(4):
        window.click("Undo")
    assert record.battle.snapshot() == start and window.scene.flow.conductor.log.rules.actions == 3


def test_an_opposed_check_is_explained_by_the_dice_that_it_was_rolled_with(window):
    desk(window, "Checks", Y=warrior(evade=4))
    window.click("A warrior")
    window.click("Roll it")
    window.settle()
    window.scene.flow.order(rule.TurnDials((("dice", "d100"),)))
    window.press("e")
    assert "Doubles are kept" in window.text() and "−4" in window.text()


def test_dice_that_read_a_stat_can_be_changed_from_the_desk(window, home):
    own_game.furnish(home)
    library = Library()
    record = Record.begin(Setup(library.get(Scenario, "sparring"), library.rules("grit")))
    window.open(battle_of(window.app, Match(record, {"blue": HUMAN, "amber": HUMAN})))
    window.settle()
    window.press("g")
    for label in ("Dials", "Change your own"):
        window.click(label)
    assert "sum(d) <= 2 + stats.luck" in window.text() and "Not yet" not in window.text()


def test_choosing_a_foe_at_the_desk_leaves_no_attack_aimed_at_it(window):
    record = desk(window, "Warrior", drawing="A . Z")
    window.click(window.scene.view.spot(2))
    window.press("escape")
    window.settle()
    window.press("return")
    window.settle()
    assert given(record) == []
