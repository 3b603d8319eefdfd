"""A scenario's objectives, in the battle's own terms: masks of hexes, and warriors' numbers."""

from functools import lru_cache

from game.content.model import SIDES, Side
from game.content.scenarios import Exit, Hold, Leader, Scenario, Survive
from game.hexes.grid import Mask, mask_of


class Goals:
    def __init__(self, scenario: Scenario) -> None:
        board = scenario.board()
        self.rounds = scenario.rounds
        #: Each piece of ground scores by itself, from its own round.
        self.grounds: list[tuple[Mask, int]] = []
        self.points_to_win: int | None = None
        #: Whom each side wins by downing.
        self.quarry: dict[Side, int] = {}
        self.exits: dict[Side, Mask] = dict.fromkeys(SIDES, 0)
        self.escapes_to_win: dict[Side, int] = {}
        self.survivor: Side | None = None
        for objective in scenario.objectives:
            match objective:
                case Hold(hexes, points, from_round):
                    self.grounds.append((mask_of(map(board.named, hexes)), from_round))
                    self.points_to_win = max(points, self.points_to_win or 0)
                case Leader(side):
                    self.quarry[side] = len(scenario.blue) if side == "blue" else 0
                case Exit(side, hexes, count):
                    self.exits[side] |= mask_of(map(board.named, hexes))
                    self.escapes_to_win[side] = max(count, self.escapes_to_win.get(side, 0))
                case Survive(side):
                    self.survivor = side
        #: Whether anything but a rout can end the battle in the middle of a round.
        self.are_sudden = bool(self.quarry or self.escapes_to_win)


goals_of = lru_cache(32)(Goals)
