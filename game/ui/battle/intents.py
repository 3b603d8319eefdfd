"""What the keys and the tool buttons do on the battle screen, apart from aiming."""

from typing import TYPE_CHECKING

from game.ui.battle.director import next_speed
from game.ui.battle.log_book import LogBook
from game.ui.battle.pause import Pause, save_as
from game.ui.referee.desk import Desk

if TYPE_CHECKING:
    from game.ui.battle.scene import BattleScene


def carry_out(scene: "BattleScene", intent: str) -> None:
    app, conductor = scene.app, scene.conductor
    match intent:
        case "confirm" if scene.aim.hinted:
            scene.command(scene.aim.hinted)
        case "confirm":
            scene.commit()
        case "back":
            _step_back(scene)
        case "undo":
            scene.undo()
        case "menu":
            _pause(scene)
        case "speed":
            app.change_settings(speed=next_speed(app.settings.speed))
            app.notify(f"Speed: {app.settings.speed}", lasting=True)
        case "reference":
            app.open_reference()
        case "zoom_in" | "zoom_out":
            scene.stage.view.zoom(1 if intent == "zoom_in" else -1)
        case "log":
            app.open(LogBook(app, conductor.log))
        case "sheet":
            scene.inspect(scene.aim.subject)
        case "threat":
            scene.shows_threat = not scene.shows_threat
        case "panels":
            scene.in_panels, scene.focus = not scene.in_panels, None
        case "explain" if (line := conductor.log.last_roll()) is not None:
            scene.explain(line)
        case "save" if not scene.binding:
            save_as(app, conductor.match)
        case "referee" if not scene.binding:
            scene.skip()
            app.open(Desk(scene, scene.aim.subject))
        case "hint" if scene.binding:
            app.notify("There are no hints in this battle.")
        case "hint" if scene.awaits("turn") or scene.awaits("answer"):
            conductor.ask_for_hint()
            app.notify("The champion is thinking…")
        case _:
            scene.aim.intend(intent)


def _pause(scene: "BattleScene") -> None:
    scene.skip()
    scene.app.open(Pause(scene.app, scene.leave, scene.conductor, None if scene.binding else scene.settle))


def _step_back(scene: "BattleScene") -> None:
    if scene.errand:
        scene.end_errand()
    elif scene.in_panels or scene.aim.pinned:
        scene.in_panels = scene.aim.pinned = False
    elif scene.planner and scene.planner.chosen:
        scene.aim.take_up(None)
    else:
        _pause(scene)
