"""The lab without its other processes, which take seconds to start."""

from functools import cache

from game.lab.background import Status
from game.lab.running import Run


@cache
def found(experiment):
    run = Run(experiment, 1)
    for _ in run.battles():
        pass
    return Status(run.done, run.total, 0, run.ledger.findings(), finished=True)


class Job:
    def __init__(self, experiment, status):
        self.experiment, self.status = experiment, status

    def poll(self):
        return self.status

    def stop(self):
        pass
