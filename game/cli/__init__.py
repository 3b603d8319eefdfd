"""The `counterblow` command. What is slow to import is imported only by the command that needs it."""

import errno
import gc
import os
import sys

from game.cli.statuses import INTERRUPTED
from game.content.model import ContentError
from game.packaged import is_packaged


def main() -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # pygame would greet us on standard output
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start threads that nothing here uses
    gc.set_threshold(150_000)  # starting up makes many objects, and next to no garbage
    unheard = sys.stderr is None or (is_packaged() and not sys.argv[1:])  # it was double-clicked
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # as under pythonw
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
    if is_packaged():  # a worker is this same program started again
        from multiprocessing import freeze_support

        freeze_support()
    try:
        _after_a_kill()
        if sys.argv[1:]:
            from game.cli.app import expanded, run

            status = run(expanded(sys.argv[1:]) if sys.platform == "win32" else sys.argv[1:])
            sys.stdout.flush()
            sys.exit(status)
        from game.ui.launch import title

        title()
    except ContentError as mistake:
        _fail(mistake, unheard)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OSError as error:
        # Python flushes again as it leaves, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if _is_closed_pipe(error):
            sys.exit(1)
        _fail(error, unheard)


def _after_a_kill() -> None:
    """Before anything reads the user's folder."""
    from game.content.library import home
    from game.saves.disk import SaveError

    if any(home().glob("imports/*/unfinished.json")):
        from game.authoring.imports import take_back_unfinished

        try:
            take_back_unfinished()
        except SaveError as error:  # the next start tries again
            print(f"counterblow: {error}", file=sys.stderr)


def _is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _fail(error: Exception, unheard: bool) -> None:
    if unheard:
        from game.ui.launch import alert

        alert(str(error))
    sys.exit(f"counterblow: {error}")
