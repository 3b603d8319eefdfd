"""What every editor and list does with files, and says about it."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.authoring import sharing
from game.content.model import ContentError, Item
from game.language import _, shortened
from game.saves.disk import SaveError
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.files import tell_written

MOST_TOLD = 900  # characters of a message that a question has room for


@contextmanager
def on_disk(app: App, failure: str) -> Iterator[None]:
    """Afterwards the library is read afresh. What went wrong is told under the title `failure`."""
    try:
        yield
    except (ContentError, SaveError) as error:
        app.open(Question(app, failure, shortened(str(error), MOST_TOLD)))
    finally:
        app.reloader.read_again()
        app.reloader.reprice()


def export(app: App, item: Item) -> None:
    with on_disk(app, _("Not exported")):
        path = sharing.export(item)
        text = _(
            "Everything that {name} needs is in this one file. Dropping it on the game’s window imports it."
        ).format(name=item.shown_name)
        tell_written(app, _("Exported"), f"{text}\n\n{path}", path, to_read=False)
