import pygame
from msgspec import structs

from game.battle.commands import AnswerWith, EndTurn, SetPool, Yield
from game.battle.events import TurnBegan
from game.battle.record import Record
from game.saves import autosave, seating
from game.saves.match import HUMAN, Match
from game.ui.screens.starting import battle_of
from tests.arena import Strike, setup, warrior, written

A, X, BACK, START = (getattr(pygame, f"CONTROLLER_BUTTON_{each}") for each in ("A", "X", "BACK", "START"))


def table(
    window, names, drawing="A . . . . . . . . . . . Z\n B . . . . . . . . . . . .", order="ABZ", **given
):
    """`names` are by warrior, and `order` is that of their turns."""
    records = (Record.begin(structs.replace(setup(drawing, **given), seed=seed)) for seed in range(999))
    record = next(
        each for each in records if [each.battle.name(it.number) for _, it in each.battle.order()] == [*order]
    )
    match = Match(record, {"blue": "veteran", "amber": "veteran"})
    for who, name in names.items():
        seating.rename(match, mark := seating.join(match), name)
        seating.take(match, mark, who)
    window.app.change_settings(speed="instant", always_ask=True)
    window.open(battle_of(window.app, match))
    window.settle()
    return match


def who_plays(window):
    window.press("escape")
    window.click("Who plays")


def test_people_are_named_pick_cards_and_deploy_their_side(window):
    for label in ("Scenarios", "Two Crowns", "Seats", "Join"):
        window.click(label)
    window.type("Cy")
    window.click("To battle")
    assert window.app.notice == "Cy has no warrior yet: pick a card, or leave."
    for label in ("Odo", "To battle", "Amber deploys", "To battle"):
        window.click(label)
    match = window.scene.conductor.match
    assert [(each.name, each.warriors) for each in match.people] == [
        ("Player 1", [0]),
        ("Player 2", [1]),
        ("Cy", [8]),
    ]
    assert match.seats == {"blue": "veteran", "amber": "recruit"}


def test_the_banner_calls_each_person_and_the_computer_plays_the_ally_between(window):
    match = table(window, {0: "Ada", 2: "Cy"})
    assert "Ada, your turn with A Next: Cy" in window.text()
    window.press("space", "space")
    window.settle()
    assert "Cy, your turn with Z Next: Ada" in window.text()
    assert TurnBegan(1, 3) in match.record.events()
    window.press("z")
    assert "Ada, your turn with A" in window.text()


def test_the_defenders_person_is_called_for_an_answer(window):
    table(window, {0: "Ada", 1: "Cy"}, "A Z", "AZ")
    window.scene.flow.command(Strike(1))
    window.settle()
    assert "Cy, answer for Z" in window.text() and "Cy: does Z oppose" in window.text()


def test_the_computer_never_spends_a_persons_warrior_to_cover_its_own(window):
    guard = written().warrior("cover_ally")
    match = table(window, {0: "Ada", 2: "Cy"}, "A Y Z", "AYZ", Y=warrior(), Z=guard)
    window.scene.flow.command(Strike(1))
    window.settle()
    assert AnswerWith("cover_ally", 2) in match.record.battle.legal()
    assert "Cy, answer for Y" in window.text()


def test_people_leave_join_and_hand_over_in_the_middle_of_a_battle(window):
    match = table(window, {0: "Ada", 1: "Bo", 2: "Cy"})
    window.press("space", "space")
    window.settle()
    who_plays(window)
    for label in ("Ada", "Leave", "Join", "A"):
        window.click(label)
    window.click(
        next(at for words, at in window.words() if words == "Bo").center
    )  # in the list, and not his card
    window.click("Hand over")
    window.type("Eli")
    window.click("To battle")
    assert "Eli, your turn with B" in window.text()
    assert [(each.name, each.warriors) for each in autosave.resume().present] == [
        ("Cy", [2]),
        ("Player 4", [0]),
        ("Eli", [1]),
    ]
    window.scene.flow.gesture([Yield("amber")])
    window.settle()
    assert all(name in window.text() for name in ("Ada", "Cy", "Eli", "Blue wins"))
    window.click("Rematch")
    assert [each.name for each in window.scene.conductor.match.people] == [
        each.name for each in match.present
    ]


def test_one_whose_warrior_falls_is_told_that_there_are_others(window):
    table(window, {0: "Ada", 2: "Cy"}, "A Z\n B Y", "ABYZ")
    window.scene.flow.order(SetPool(2, "health", 0))
    assert window.app.notice.startswith("Cy: you can take another warrior")


def test_a_gamepad_that_is_a_seat_acts_and_undoes_for_its_person_alone(window):
    match = table(window, {1: "Bo", 0: "Ada"})
    who_plays(window)
    window.click("Leave")
    window.pad(X, gamepad=5)  # takes a seat, with the focus on the first free card
    window.pad(A, gamepad=5)
    window.click("To battle")
    window.settle()
    assert (match.people[-1].gamepad, match.people[-1].warriors) == (5, [1])

    def given(button, gamepad):
        for _ in range(2 if button == X else 1):  # an untouched turn takes two presses to end
            window.pad(button, gamepad)
        window.settle()
        return [each.command for each in match.record.history[1:]]

    assert given(X, 5) == [] and window.app.notice == "Player 2, it is not your turn."
    assert given(X, 6) == [EndTurn()]  # Ada has none of her own, and can borrow one
    assert given(X, 6) == [EndTurn()] and "no seat" in window.app.notice
    assert given(BACK, 5) == [EndTurn()]
    assert given(BACK, 6) == []
    window.pad(START, 5)
    assert "Paused" in window.text()


def test_a_solo_battle_shows_nothing_of_seats_and_can_still_change_hands(window):
    match = Match(Record.begin(setup("A . . Z")), {"blue": HUMAN, "amber": HUMAN})
    window.open(battle_of(window.app, match))
    assert "Next:" not in window.text() and "’s turn" in window.text()
    who_plays(window)
    window.click("Champion")
    assert match.seats == {"blue": HUMAN, "amber": "champion"} and not match.people
