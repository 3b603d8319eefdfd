"""Says what is wrong with a catalogue. `po.py` cannot, as it runs while words are being looked up."""

from pathlib import Path

from game.language import _, po
from game.language.causes import system_cause


def in_words(flaw: po.Flaw) -> str:
    return _(flaw.template).format_map(flaw.holes)


def why_unread(source: object, error: po.CatalogueError | OSError) -> str:
    if isinstance(error, OSError):
        return _("{path} cannot be read: {cause}.").format(
            path=source, cause=system_cause(error, reading=True)
        )
    return f"{_place(source, error.line)}: {in_words(error.flaw)}."


def faults_in(path: Path) -> list[str]:
    try:
        catalogue = po.read(path)
    except (po.CatalogueError, OSError) as error:
        return [why_unread(path, error)]
    flaws = ((each, po.flaw_in(each, catalogue.plural_forms)) for each in catalogue.entries.values())
    unused = _("the translation of “{english}” is not used: {cause}.")
    return [
        f"{_place(path, each.line)}: {unused.format(english=each.english[:60], cause=in_words(flaw))}"
        for each, flaw in flaws
        if flaw
    ]


def _place(source: object, line: int) -> str:
    return _("{path}, line {line}").format(path=source, line=line) if line else str(source)
