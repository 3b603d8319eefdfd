"""Plays battles and lessons with a finger alone. The coach works out what to tap, and the veteran what to do."""

from pygame import Vector2

from game.ai.players import LEVELS
from game.ui.lessons import coach
from game.ui.lessons.scene import LessonScene
from tests.ui.lessons.pupil import wait


def tap_on(window, at):
    """A control, or a hex. One that is hidden is dragged into view first."""
    if not isinstance(at, int):
        return window.tap(at.rect.center)
    view, page = window.scene.stage.view, window.app.page_of(window.scene)
    spot, middle = view.spot(at), Vector2(view.viewport.center)
    if not view.viewport.collidepoint(spot) or any(each.collidepoint(spot) for each in page.solid):
        window.swipe((middle, middle + (middle - spot) / 2))
    return window.tap(view.spot(at))


def give(window, command):
    scene = window.scene
    before = scene.battle.decisions
    for _ in range(14):
        pointer = coach.next_press(scene, window.app.page_of(scene), command)
        assert pointer, f"nothing to tap for {command} in: {window.text()}"
        tap_on(window, pointer.at)
        window.frame(seconds=0.7)
        if window.scene is not scene or scene.battle.decisions != before or scene.director.busy:
            return
    raise AssertionError(f"no taps give {command} in: {window.text()}")


def fight(window, decisions=1000):
    """Until the battle's screen has gone, or for so many decisions."""
    scene = window.scene
    for _ in range(100_000):
        window.frame(seconds=0.7)
        if window.scene is not scene or not decisions:
            return
        if (scene.flow.awaits("turn") or scene.flow.awaits("answer")) and not scene.stage.view.gliding:
            window.frame(seconds=0.7)
            give(window, LEVELS["veteran"].decide(scene.battle))
            decisions -= 1
    raise AssertionError("the battle never ended")


def learn(window):
    """A lesson, up to any free fight. Gives all that it said."""
    said = []
    for _ in range(400):
        if not isinstance(scene := window.scene, LessonScene) or scene.step.free:
            return " ".join(said)
        wait(window)
        said.append(window.text())
        if scene.flow.done:
            window.tap("Next" if "Next" in said[-1] else "Finish")
        else:
            tap_on(window, scene.pointed().at)
    raise AssertionError(f"the coach leads in circles in “{scene.step.title}”")
