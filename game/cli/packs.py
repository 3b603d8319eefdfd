"""The commands that make a pack, import one, and undo that."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from game.cli.output import complain, say
from game.content.library import Library
from game.content.model import ContentError
from game.language import N_, _
from game.narration.holdings import by_kind
from game.narration.words import Term
from game.saves.outputs import Kind, output, prepare


def _flag(meaning: str) -> Parameter:
    return Parameter(help=meaning, show_default=False)


def pack(
    *,
    out: Annotated[Path, Parameter(help="The .zip file to write.")],
    title: Annotated[str | None, Parameter(help="What it is called. By default, the file's name.")] = None,
    text: Annotated[str, Parameter(help="A few sentences about it.", show_default=False)] = "",
) -> None:
    """Write all of your own rules, content, lessons and pictures as one file."""
    from game.authoring import parcels, sharing

    file = output(out, [Kind(N_("a pack"), ".zip", parcels.MARK + rb"\Z")])
    title = out.stem[:60] if title is None else title
    content = sharing.pack(title, text)
    prepare([file])
    file.write([content])
    _show(
        _("Wrote “{title}” as {path}. It holds:").format(title=title, path=out),
        by_kind(sharing.own_things(Library())),
    )


def import_(
    file: Annotated[
        str | None,
        Parameter(help="A pack, its folder, or a single file. With --undo, an import's title or id."),
    ] = None,
    /,
    *,
    replace: Annotated[
        bool, _flag("Where it clashes with yours, it takes their place until it is undone.")
    ] = False,
    keep: Annotated[bool, _flag("Where it clashes with yours, yours stay.")] = False,
    dry_run: Annotated[bool, _flag("Only show what would happen.")] = False,
    undo: Annotated[bool, _flag("Undo an import: the latest, unless one is named.")] = False,
) -> None:
    """Take in a pack or a single file, or undo that. With no FILE, list what has been imported."""
    if replace + keep + undo > 1:
        raise ContentError(_("Give only one of --replace, --keep and --undo."))
    if undo or file is None:
        from game.authoring.imports import unread

        for fault in unread():
            complain(fault)
    if undo:
        _undo(file, dry_run)
    elif file is None:
        _list()
    else:
        _take(Path(file), replace, keep, dry_run)


def _take(path: Path, replace: bool, keep: bool, dry_run: bool) -> None:
    from game.authoring.arrival_words import sections
    from game.authoring.arrivals import examine

    arrival = examine(path)
    say(arrival.parcel.title, style="bold")
    if arrival.parcel.text:
        say(arrival.parcel.text)
    for heading, terms in sections(arrival).items():
        _show(heading, terms)
    if arrival.is_known:
        say(_("There is nothing new in it."))
    elif dry_run:
        say(_("Nothing was imported."))
    elif any(each.rivals for each in arrival.clashes) and not (replace or keep):
        advice = _(
            "{path} clashes with what you have, so nothing was imported. Add --keep for yours, or --replace for its."
        )
        raise ContentError(advice.format(path=path))
    else:
        record = arrival.take("theirs" if replace else "mine")
        if arrival.is_one_item:
            say(
                _("“{name}” is now yours. In files and on the command line it is called {id}.").format(
                    name=record.held[0].name, id=record.held[0].id
                )
            )
        say(_("Imported. To undo it: counterblow import --undo {id}").format(id=record.id))


def _undo(name: str | None, dry_run: bool) -> None:
    from game.authoring import imports
    from game.authoring.arrival_words import consequences

    if not (every := imports.imports()):
        raise ContentError(_("Nothing has been imported."))
    record = every[0] if name is None else imports.import_called(name)
    outcome = imports.undoing(record) if dry_run else imports.undo(record)
    done = (
        _("This would undo the import of “{title}”.") if dry_run else _("The import of “{title}” is undone.")
    )
    say(done.format(title=record.title), *consequences(outcome))


def _list() -> None:
    from game.authoring.imports import imports

    for record in (every := imports()):
        _show(f"{record.title} [{record.id}]", by_kind(record.held))
    if not every:
        say(_("Nothing has been imported."))


def _show(heading: str, terms: list[Term]) -> None:
    say(heading, *(f"  {name}: {text}" for name, text in terms))
