"""The `counterblow` command. What is slow to import is imported only by the command that needs it."""

import os
import sys

from game.cli.statuses import INTERRUPTED
from game.content.model import ContentError


def main() -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # pygame would greet us on standard output
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start threads that nothing here uses
    if getattr(sys, "frozen", False):  # in a packaged game, a worker is this same program started again
        from multiprocessing import freeze_support

        freeze_support()
    try:
        if sys.argv[1:]:
            from game.cli.app import run

            status = run(sys.argv[1:])
            sys.stdout.flush()
            sys.exit(status)
        from game.ui.launch import title

        title()
    except ContentError as mistake:
        sys.exit(f"counterblow: {mistake}")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OSError as error:
        # Python flushes again as it leaves, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1 if isinstance(error, BrokenPipeError) else f"counterblow: {error}")
