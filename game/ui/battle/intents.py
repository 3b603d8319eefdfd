"""What the keys and the tool buttons do on the battle screen, apart from aiming."""

from collections.abc import Callable

from game.language import _, in_a_sentence
from game.ui.battle.advice import THINKING
from game.ui.battle.aiming import Aim
from game.ui.battle.flow import Flow
from game.ui.battle.log_book import LogBook
from game.ui.battle.pause import Pause, asks_before_losing, save_as
from game.ui.battle.tempo import next_speed
from game.ui.scene import Scene
from game.ui.settings import SPEEDS


class Intents:
    def __init__(
        self, scene: Scene, flow: Flow, aim: Aim, binding: bool, explain: Callable[[int], None]
    ) -> None:
        self.app, self.scene, self.flow, self.aim = scene.app, scene, flow, aim
        self.binding, self.explain = binding, explain

    def carry_out(self, intent: str) -> None:
        app, flow, aim, conductor = self.app, self.flow, self.aim, self.flow.conductor
        match intent:
            case "confirm" if aim.hinted:
                flow.command(aim.hinted)
            case "confirm":
                aim.commit()
            case "back":
                self._step_back()
            case "undo":
                flow.undo()
            case "menu":
                self._pause()
            case "finish":
                flow.finish()
            case "speed":
                app.change_settings(speed=next_speed(app.settings.speed))
                app.notify(
                    _("Speed: {speed}").format(speed=in_a_sentence(_(SPEEDS[app.settings.speed]))),
                    lasting=True,
                )
            case "reference":
                app.open_reference()
            case "zoom_in" | "zoom_out":
                flow.stage.view.zoom(1 if intent == "zoom_in" else -1)
            case "follow":
                flow.stage.view.held = flow.stage.view.steady = False
                flow.stage.steady_until = -1
                flow.frame()
            case "log":
                app.open(LogBook(app, conductor.log))
            case "sheet":
                aim.inspect(aim.subject)
            case "threat":
                aim.shows_threat = not aim.shows_threat
            case "table":
                aim.wants_table = not aim.shows_table
                app.change_settings(whole_table=aim.wants_table)
            case "panels":
                aim.in_panels, self.scene.focus = not aim.in_panels, None
            case "explain" if (line := conductor.log.last_roll()) is not None:
                self.explain(line)
            case "save" if not self.binding:
                save_as(app, conductor.match)
            case "referee" if not self.binding:
                app.open_desk()
            case "hint" if self.binding:
                app.notify(_("There are no hints in this battle."))
            case "hint" if flow.awaits("turn") or flow.awaits("answer"):
                with app.busy(_(THINKING)):  # the thinker's process may have to start
                    conductor.ask_for_hint()
            case _:
                aim.intend(intent)

    def _leave(self) -> None:
        if not asks_before_losing(self.app, self.flow.conductor, self.scene.close):
            self.scene.close()

    def _pause(self) -> None:
        flow = self.flow
        flow.skip()
        flow.stop_finishing()
        self.app.open(Pause(self.app, self._leave, flow, self.binding))

    def _step_back(self) -> None:
        flow, aim = self.flow, self.aim
        if flow.hex_request:
            flow.end_hex_request()
        elif aim.drawer:
            aim.drawer = None
        elif aim.in_panels or aim.pinned:
            aim.in_panels = aim.pinned = False
            if self.app.input.by_touch:  # nothing is being pointed at
                aim.go_to(None)
        elif flow.planner and flow.planner.chosen:
            aim.take_up(None)
        else:
            self._pause()
