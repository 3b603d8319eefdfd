"""The CPU time of saving and loading: `python -m tests.benchmarks.saves`."""

import os
from statistics import median
from tempfile import TemporaryDirectory
from time import thread_time

from game.ai.players import LEVELS, commands
from game.battle.record import Record
from game.battle.setup import Setup
from game.content.library import Library
from game.content.model import SIDES
from game.content.scenarios import Scenario
from game.saves import autosave, files
from game.saves.match import Match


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


def main():
    setup = Setup(Library().get(Scenario, "ford"), Library().rules(), 1)
    for entries in (10_000, 1):
        match, times = syncs(setup, entries)
        print(f"sync after {entries:,} entries: median {median(times):.2f} ms, worst {max(times):.2f} ms")
    path = files.save_named("0", match)
    print(f"{match.record.battle.decisions} decisions, {path.stat().st_size:,} bytes")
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
        print(f"{name}: {median(milliseconds(call) for _ in range(5)):.1f} ms")


if __name__ == "__main__":
    with TemporaryDirectory() as os.environ["COUNTERBLOW_HOME"]:
        main()
