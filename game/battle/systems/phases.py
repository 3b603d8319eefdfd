"""A system is an esper processor that runs in one phase. `rounds.py` registers them, and calls the phases."""

from abc import abstractmethod
from typing import Literal

import esper

from game.battle.world import World

#: A round ends in two. The checks that `wear` calls for are rolled before the `reckoning`.
Phase = Literal["turn_start", "wear", "reckoning"]


class System(esper.Processor):
    phase: Phase

    def process(self, world: World, phase: Phase) -> None:
        if phase == self.phase:
            self.run(world)

    @abstractmethod
    def run(self, world: World) -> None: ...
