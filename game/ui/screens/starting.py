"""The one way to put a battle on the screen. What follows it is imported late, to keep the launch quick."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from game.battle.record import Record
from game.battle.setup import Setup
from game.content.model import Side
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.dice.sources import new_seed
from game.language import _
from game.saves import autosave, files
from game.saves.disk import SaveError
from game.saves.match import Match
from game.saves.playtest import keep_battle
from game.ui import playtest
from game.ui.app import App
from game.ui.battle.scene import BattleScene
from game.ui.people.scene import Seats
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.review.scene import Review


def battle_of(app: App, match: Match) -> Scene:
    """The battle, followed by its result; or the result alone, if it is over."""
    result = partial(_result_of, app)
    if not match.record.battle.pending:
        return result(match)
    _keep_unfinished(app, match)
    scene = BattleScene(app, match, result)
    scene.conductor.is_playtested = True
    return scene


def _result_of(app: App, match: Match) -> Scene:
    from game.ui.screens.result import Result

    another = partial(battle_of, app)
    return Result(app, match, stage=another, play_on=another)


def open_seated(app: App, match: Match) -> None:
    """Any people in it can first give their names, and pick other warriors."""
    app.open(scene := battle_of(app, match))
    if match.people and isinstance(scene, BattleScene):
        app.open(Seats(app, match, scene.flow.reseated))


def review_of(app: App, match: Match) -> "Review":
    from game.ui.review.scene import Review

    return Review(app, match, partial(battle_of, app))


def new_battle(
    app: App, scenario: Scenario, rules: Rules, seats: dict[Side, str], real_dice: tuple[Side, ...] = ()
) -> Scene:
    return battle_of(app, new_match(scenario, rules, seats, real_dice))


def new_match(scenario: Scenario, rules: Rules, seats: dict[Side, str], real_dice: tuple[Side, ...]) -> Match:
    return Match(Record.begin(Setup(scenario, rules, new_seed(), real_dice=real_dice)), dict(seats))


def _keep_unfinished(app: App, coming: Match) -> None:
    """Another battle is about to take its place in the autosave, so it becomes a named save."""
    old = None
    with suppress(SaveError):  # one that will not open is set aside, and not written over
        old = autosave.resume()
    if not old or not old.human_sides or not old.record.history[1:]:
        return
    if old.record.history != coming.record.history:
        battle = old.record.battle
        playtest.keep(app, partial(keep_battle, old))
        name = _("{scenario}, round {round}, seed {seed}").format(
            scenario=battle.setup.scenario.shown_name[:28], round=battle.round, seed=battle.setup.seed
        )
        try:
            name = files.save_unasked(name, old)
        except SaveError as error:
            app.refuse(_("Your unfinished battle could not be kept under Load. {error}").format(error=error))
        else:
            app.notify(
                _("Your unfinished battle is kept under Load, as “{name}”.").format(name=name), lasting=True
            )
