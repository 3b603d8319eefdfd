"""The subcommands, and what becomes of a mistake."""

from collections.abc import Callable, Sequence
from importlib.metadata import version

from cyclopts import App, CycloptsError, Parameter

from game.cli import content, dice, expeditions, handouts, lab, window
from game.cli.output import complain
from game.cli.statuses import FAILED, MISUSED
from game.content.model import ContentError
from game.lab.odds import NoSuchAction
from game.saves.disk import SaveError

COMMANDS: tuple[Callable[..., int | None], ...] = (
    *(window.play, window.demo, window.replay, content.list_, content.check, dice.odds, dice.roll),
    *(lab.simulate, lab.compare, lab.sweep, lab.tune, lab.rulesets, lab.matrix),
    handouts.handouts,
    expeditions.expedition,
)


def run(words: Sequence[str]) -> int:
    """Gives the exit status."""
    app = App(
        name="counterblow",
        help="A hex skirmish game. With no command, it opens at the title screen.",
        help_format="plaintext",
        version=lambda: version("counterblow"),
        default_parameter=Parameter(negative=()),
    )
    for place, function in enumerate(COMMANDS):
        app.command(function, sort_key=place)
    try:
        command, given, _ = app.parse_args(words, print_error=False, exit_on_error=False)
        return command(*given.args, **given.kwargs) or 0
    except NoSuchAction as mistake:
        complain(f"--action: {mistake}")
        return MISUSED
    except CycloptsError as mistake:
        complain(f"{mistake}\nTry --help.")
        return MISUSED
    except (ContentError, SaveError) as mistake:
        complain(str(mistake))
        return FAILED
