"""The CPU time of saving and loading."""

from statistics import median
from time import thread_time

from game.ai.players import LEVELS, commands
from game.battle.record import Record
from game.battle.setup import Setup
from game.content.model import SIDES
from game.content.scenarios import Scenario
from game.saves import autosave, files
from game.saves.match import Match
from tests.benchmarks.common import say


def milliseconds(call):
    began = thread_time()
    call()
    return 1000 * (thread_time() - began)


def syncs(setup, history_times):
    """Each sync of a battle whose history starts so many entries long."""
    match = Match(Record.begin(setup), dict.fromkeys(SIDES, "veteran"))
    match.record.history *= history_times
    journal, times = autosave.Autosave(match), []
    for command in commands(match.record.battle, dict.fromkeys(SIDES, LEVELS["veteran"].decide)):
        match.record.apply(command)
        times.append(milliseconds(journal.sync))
    journal.close()
    return match, times


def saves(library):
    setup = Setup(library.get(Scenario, "ford"), library.rules(), 1)
    for entries in (10_000, 1):
        match, times = syncs(setup, entries)
        say(
            f"autosaving after {entries:,} entries: median; worst",
            f"{median(times):.2f}; {max(times):.2f} ms",
        )
    path = files.save_named("0", match)
    say(f"a save of {match.record.battle.decisions} decisions", f"{path.stat().st_size:,} bytes")
    for number in range(1, 500):
        files.save_named(str(number), match)
    calls = {
        "write": lambda: files.write(path, match),
        "read": lambda: files.read(path),
        "summary": autosave.summary,
        "resume": autosave.resume,
        "listing of 500": files.listing,
    }
    for name, call in calls.items():
        say(f"  {name}", f"{median(milliseconds(call) for _ in range(5)):.1f} ms")
