"""The subcommands, and what becomes of a mistake."""

import inspect
import os
from collections.abc import Callable, Sequence
from functools import wraps
from glob import glob
from importlib import import_module
from typing import Annotated, Any

from cyclopts import App, CycloptsError, Parameter

from game.cli.output import complain
from game.cli.statuses import FAILED, MISUSED
from game.content.model import ContentError
from game.lab.odds import NoSuchAction
from game.language import speak
from game.language.catalogues import ENGLISH
from game.saves import languages, settings
from game.saves.disk import SaveError

#: By the module that has them. Each is named as its function is.
COMMANDS = {
    "window": ("play", "demo", "replay"),
    "content": ("list_", "check"),
    "dice": ("odds", "roll"),
    "lab": ("simulate", "compare", "sweep", "tune", "rulesets", "matrix", "playtest"),
    "handouts": ("handouts",),
    "packs": ("pack", "import_"),
    "expeditions": ("expedition",),
}


Language = Annotated[
    str | None,
    Parameter(help="The language of the words, such as de or fr. The default is the game's setting."),
]


def _with_language(command: Callable[..., int | None]) -> Callable[..., int | None]:
    """Gives it `--language`. What `--json` prints is for programs, and is always in English."""

    @wraps(command)
    def spoken(*args: Any, language: str | None = None, **options: Any) -> int | None:
        languages.insist(languages.SYSTEM if language is None else languages.meant_by(language, "--language"))
        if options.get("json"):
            speak(ENGLISH)
        else:
            languages.take_up(settings.load()[0].language)
            for fault in languages.faults()[:1] if command.__name__ != "check" else ():
                complain(fault)
        return command(*args, **options)

    own = inspect.signature(command)
    option = inspect.Parameter("language", inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Language)
    spoken.__signature__ = own.replace(parameters=[*own.parameters.values(), option])  # type: ignore[attr-defined]
    spoken.__annotations__ = command.__annotations__ | {"language": Language}
    return spoken


def _version() -> str:
    from importlib.metadata import version  # slow to import

    return version("counterblow")


def _title() -> None:
    from game.ui.launch import title

    title()


def _commands_for(words: Sequence[str]) -> list[Callable[..., int | None]]:
    """The one that is named, as importing them all would delay it. If none is, all."""
    every = [(module, name) for module, names in COMMANDS.items() for name in names]
    named = [(module, name) for module, name in every if name.rstrip("_") in words[:1]]
    return [getattr(import_module(f"game.cli.{module}"), name) for module, name in named or every]


def app_for(words: Sequence[str]) -> App:
    app = App(
        name="counterblow",
        help="A hex skirmish game. With no command, it opens at the title screen.",
        help_format="plaintext",
        version=_version,
        default_parameter=Parameter(negative=()),
    )
    if words and words[0].startswith("--language"):  # otherwise a misspelt command would get no suggestion
        app.default(_with_language(_title))
    for place, function in enumerate(_commands_for(words)):
        app.command(_with_language(function), sort_key=place)
    return app


def expanded(words: Sequence[str]) -> list[str]:
    """With `~` and wildcards worked out, which the shells of Windows leave to the program."""
    found: list[str] = []
    for word in words:
        path = os.path.expanduser(word) if word.startswith(("~/", "~\\")) else word  # noqa: PTH111
        found += sorted(glob(path.replace("[", "[[]")) if {"*", "?"} & set(path) else ()) or [path]  # noqa: PTH207
    return found


def run(words: Sequence[str]) -> int:
    """Gives the exit status."""
    app = app_for(words)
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
