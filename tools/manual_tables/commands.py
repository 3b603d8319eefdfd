"""The commands and their options, in the words of `--help`."""

from cyclopts import App, Argument, validators

from game.cli.app import app_for
from tools.manual_tables.markdown import span, table, ticked


def _arguments(command: App) -> list[Argument]:
    return [each for each in command.assemble_argument_collection() if each.show]


def _usage(name: str, command: App) -> str:
    words = [name]
    for each in _arguments(command):
        if not each.name.startswith("--"):
            word = each.name + "…" * each.token_count()[1]
            words.append(word if each.required else f"[{word}]")
        elif each.required:
            words.append(f"{each.name} {each.name[2:].upper()}")
    return f"`{' '.join(words)}`"


def _meaning(argument: Argument) -> str:
    sentences = [argument.parameter.help or ""]
    if choices := argument.get_choices():
        sentences.append(f"One of {ticked(choices)}.")
    for limit in argument.parameter.validator:  # type: ignore[union-attr]
        if isinstance(limit, validators.Number) and limit.gte is not None:
            sentences.append(
                f"At least {limit.gte}." if limit.lte is None else f"{span(limit.gte, limit.lte)}."
            )
    default = argument.field_info.default
    if default and isinstance(default, str | int | float):
        sentences.append(f"Default `{default}`.")
    return " ".join(sentences)


def tables() -> dict[str, str]:
    app = app_for([])
    commands = {name: app[name] for name in app if not name.startswith("-")}
    takers: dict[tuple[str, str], list[str]] = {}
    for name, command in commands.items():
        for each in _arguments(command):
            takers.setdefault((each.name, _meaning(each)), []).append(name)
    options = (
        (f"`{option}`", "all" if names == list(commands) else ticked(names), meaning)
        for (option, meaning), names in sorted(takers.items())
    )
    return {
        "commands": table(("Command", "Does"), ((_usage(*pair), pair[1].help) for pair in commands.items())),
        "options": table(("Option", "On", "Meaning"), options),
    }
