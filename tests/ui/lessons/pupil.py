"""Follows the coach, as a newcomer would."""

from game.ai.players import LEVELS
from game.ui.lessons.coach import STEER
from game.ui.lessons.scene import LessonScene


def wait(window):
    """Until there is something to press."""
    for _ in range(100):
        window.frame(seconds=0.7)
        if window.scene.flow.done or window.scene.pointed():
            return window.frame(seconds=0.3)
    raise AssertionError("the lesson neither asks for anything nor goes on")


def obey(window, by_keys):
    """Does what the coach points at, until the step is done."""
    scene = window.scene
    for _ in range(40):
        wait(window)
        if scene.flow.done:
            return
        at, key = scene.pointed()
        if by_keys and key == STEER:
            steer(window, at)
        elif by_keys:
            name = window.app.keys.name(key).lower()
            window.press({"enter": "return", "esc": "escape"}.get(name, name))
        else:
            window.click(scene.stage.view.spot(at) if isinstance(at, int) else at.rect.center)
    raise AssertionError(f"the coach leads in circles in “{scene.step.title}”")


def steer(window, spot):
    """With the arrows."""
    scene = window.scene
    start = scene.battle.actor.position.hex if scene.aim.cursor is None else scene.aim.cursor
    (column, row), (to_column, to_row) = map(scene.battle.board.place, (start, spot))
    across, down = to_column - column, to_row - row
    window.press(*["right"] * across, *["left"] * -across, *["down"] * down, *["up"] * -down)


def play_out(window):
    """The battle on the screen, with the veteran deciding for everyone."""
    scene = window.scene
    scene.flow.skip()
    while scene.battle.pending:
        scene.flow.order(LEVELS["veteran"].decide(scene.battle))
    window.frame(seconds=1)


def find_the_way_back(window):
    """Closes whatever lies over a lesson. Gives whether there is one still."""
    if not any(isinstance(scene, LessonScene) for scene in window.app.scenes):
        return False
    for _ in range(5):
        if not isinstance(window.scene, LessonScene):
            window.press("escape")
    return True


def files_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}
