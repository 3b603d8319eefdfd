"""For the tours: the screens that lie more than one press beyond any of the soak's ways in, each opened directly."""

from msgspec import structs

from game.authoring.drafts import Draft, DraftFile
from game.authoring.merging import Conflict
from game.authoring.shaping import Spot, Vetting
from game.battle.record import Record
from game.battle.setup import Setup
from game.content.abilities import Ability
from game.content.acquisitions import Equipment
from game.content.model import SIDES
from game.content.scenarios import Scenario
from game.content.warriors import Warrior
from game.expedition import runs
from game.language import _
from game.saves import files
from game.saves.match import HUMAN, Match
from game.ui.battle.explain import Explanation
from game.ui.dialogs import Naming
from game.ui.editors.board.ground import Resizing
from game.ui.editors.board.telling import Telling
from game.ui.editors.conflicts import Settling
from game.ui.editors.pictures import Gallery
from game.ui.editors.rules.formula_pad import FormulaPad
from game.ui.expedition.handing import Handing
from game.ui.expedition.past_runs import PastRuns
from game.ui.home.unsaved_work import UnsavedWork
from game.ui.playtest import HowWasIt
from game.ui.screens.loading import Loading
from game.ui.screens.starting import battle_of
from game.ui.stand.stand import StillThere
from game.ui.workshop.roll_pad import RollPad
from game.ui.workshop.stat_board import StatBoard
from game.ui.workshop.sum_pad import SumPad
from tests.saves.matches import play_until
from tests.soak.visits import WAYS
from tests.ui.stand.visitors import open_stand


def _nothing(*_given):
    pass


def _opening(make, after=None):
    """`make` is given the window's app, once the way in that is named `after` has been taken."""

    def way(window, chance):
        if after:
            WAYS[after](window, chance)
        window.open(make(window.app))

    return way


def _match(app, real_dice=()):
    setup = Setup(app.library.get(Scenario, "sparring"), app.library.rules(), 1, real_dice=real_dice)
    return Match(Record.begin(setup), dict.fromkeys(SIDES, HUMAN))


def _answering(window, chance):
    window.app.change_settings(always_ask=True)
    window.open(battle_of(window.app, play_until(_match(window.app), "answer")))
    window.settle()


def _explanation(window, chance):
    _answering(window, chance)
    window.click("Oppose")
    window.settle()
    log = window.scene.conductor.log
    window.open(Explanation(window.app, log, max(n for n, line in enumerate(log.lines) if line.rolled)))


def _typing_dice(window, chance):
    window.open(battle_of(window.app, play_until(_match(window.app, SIDES), "dice")))
    window.settle()


def _formula_pad(app):
    ability = app.library.get(Ability, "riposte")
    spot = Spot(ability, Vetting.of(ability, app.library))
    return FormulaPad(app, spot, "defence_bonus", "2", app.library.rules(), _nothing)


def _mistyping(way, text):
    """With a mistake in its first field, which is answered with the longest advice."""

    def mistyped(window, chance):
        way(window, chance)
        window.type(text)

    return mistyped


def _loading(app):
    files.save_named("1", _match(app))
    return Loading(app)


def _unsaved(app):
    wolf, file = structs.replace(app.library.get(Warrior, "wolf"), name=_("Name")), DraftFile()
    file.keep(Draft(wolf, wolf))
    file.close()
    scene = UnsavedWork(app)
    DraftFile(scene.waiting[0].path).discard()  # or each later way in would be offered it
    return scene


def _past_runs(app):
    runs.path().unlink(missing_ok=True)  # another way in leaves one of the tests' own there
    runs.note(structs.replace(app.scenes[-1].journey, given_up=True))
    return PastRuns(app, runs.load(), _nothing)


def _handing(app):
    return Handing(app, app.scenes[-1].journey, app.library.every(Equipment)[0], _nothing)


def _still_there(window, chance):
    window.open(StillThere(open_stand(window)))


def _attract(window, chance):
    open_stand(window)
    window.frame(seconds=6)


_CONFLICTS = [
    Conflict("value", ("rounds",), 8, 12),
    Conflict("hexes", ("map",), None, None, ("A1", "B2")),
]

NOOKS = {
    "answering": _answering,
    "a roll explained": _explanation,
    "typing dice": _typing_dice,
    "poster": lambda window, chance: open_stand(window),
    "attract": _attract,
    "still there": _still_there,
    "how it was": _opening(lambda app: HowWasIt(app, _match(app))),
    "own dice": _opening(lambda app: RollPad(app, None, _nothing)),
    "a sum": _opening(lambda app: SumPad(app, _("Health"), "", "20", _nothing)),
    "a formula": _opening(_formula_pad),
    "stats": _opening(lambda app: StatBoard(app, [app.library.get(Scenario, "sparring")], {})),
    "gallery": _opening(lambda app: Gallery(app, _("Icon"), _("None"), "", _nothing)),
    "naming": _opening(lambda app: Naming(app, _("Name"), "", _nothing)),
    "telling": _opening(lambda app: Telling(app, _("Name"), "", _nothing)),
    "resizing": _opening(lambda app: Resizing(app.scenes[-1]), "board editor"),
    "conflicts": _opening(lambda app: Settling(app, _CONFLICTS, _nothing, _nothing)),
    "saved battles": _opening(_loading),
    "unsaved work": _opening(_unsaved),
    "handing over": _opening(_handing, "road"),
    "past runs": _opening(_past_runs, "road"),
}
MISTYPED = {
    f"{way}, mistyped": _mistyping(NOOKS[way], text)
    for way, text in {"own dice": "x", "a sum": "+luck", "a formula": "d6"}.items()
}
