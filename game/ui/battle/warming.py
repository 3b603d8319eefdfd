"""What a battle will soon want, made a little each frame while nothing else is going on.

Each thing is kept by whatever makes it, so nothing is done with it here.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, product

from game.art import dice
from game.art.figures import Pose
from game.art.icons import icon
from game.art.portraits import portrait
from game.battle.actions import abilities
from game.battle.actions.movement import gait
from game.battle.battle import Battle
from game.battle.fighter import Fighter
from game.content.looks import Look
from game.content.model import SIDES, Side
from game.ui.battle.conductor import Conductor
from game.ui.battle.manners import manner_of
from game.ui.battle.panels import rolls, standing
from game.ui.board.pieces import Size
from game.ui.kit.symbols import icon_of

#: Each item is a frame's work, done.
Steps = Iterator[object]

TURNS_AHEAD = 12
ROUTES_A_FRAME = 16
_ICONS = ("move", "oppose", "take_hit", "health", "stamina")
_ANYONES: tuple[Pose, ...] = ("guard", "reel", "spent", "fallen")


class Warming:
    def __init__(self, conductor: Conductor, page_scale: float, size: Size) -> None:
        self._conductor, self._size = conductor, size
        self._page_scale = page_scale
        self._seen: set[tuple[Look, Side]] = set()
        self._routes: Steps = iter(())
        everyone = dict.fromkeys((each.sheet.warrior.look, each.side) for each in conductor.battle.fighters)
        # The camera may come upon anyone.
        self._pictures = [self._poses(everyone, ["rest"]), self._dice_and_icons(conductor.battle)]
        self.look_ahead()

    def look_ahead(self) -> None:
        """After each command, while it is still being acted out."""
        battle = self._conductor.battle
        pending, actor = battle.pending, battle.actor
        to_plan = pending and pending.kind == "turn" and self._conductor.is_human(pending)
        self._routes = _routes(battle, actor) if actor and to_plan else iter(())
        coming = {(each.sheet.warrior.look, each.side): each for _, each in battle.order()[:TURNS_AHEAD]}
        if new := [warrior for warrior in coming if warrior not in self._seen]:
            self._seen.update(new)
            self._pictures += [
                self._portraits(new),
                *(self._poses([each], _poses_of(battle, coming[each])) for each in new),
            ]

    def step(self) -> bool:
        """Gives whether there was anything to do."""
        return next(chain(self._routes, *self._pictures), None) is not None

    def _px(self, points: int) -> int:
        return round(points * self._page_scale)

    def _dice_and_icons(self, battle: Battle) -> Steps:
        for name in dict.fromkeys(
            [*_ICONS, *(icon_of(each, battle.world.book) for each in battle.world.book.actions)]
        ):
            yield icon(name, self._px(22))
        sides = 20 if "d20" in battle.rules.dice else 10
        if battle.rules.roll:
            sides = battle.rules.reading.pools[0].kind.sides
        for side, turn in product(SIDES, range(dice.TURNS)):
            yield dice.die(sides, "1", self._px(rolls.DIE), turn, side)

    def _portraits(self, warriors: list[tuple[Look, Side]]) -> Steps:
        for (look, side), facing in product(warriors, (1, -1)):
            yield portrait(look, side, self._px(standing.CARD_RADIUS), facing)

    def _poses(self, warriors: Iterable[tuple[Look, Side]], poses: Iterable[Pose]) -> Steps:
        for pose, (look, side), facing in product(poses, warriors, (1, -1)):
            steps = self._size.painting(look, side, facing, pose)
            if pose == "rest":  # the first pose has to paint its parts as well as turn them
                yield from steps
            else:
                yield list(steps)


def _poses_of(battle: Battle, fighter: Fighter) -> Iterator[Pose]:
    """Those that it is likely to take. Any other is painted as it is wanted."""
    manners = (manner_of(action, battle.world.book) for action in abilities(fighter.loadout))
    yield from dict.fromkeys([*_ANYONES, *(pose for each in manners for pose in (each.ready, each.pose))])


def _routes(battle: Battle, mover: Fighter) -> Steps:
    """On a large board, finding a warrior's whole reach at once takes longer than a frame."""
    for moves in range(1, mover.actions.left):
        starts = [spot for spot, way in battle.reach(mover, moves).items() if len(way.stops) == moves]
        for first in range(0, len(starts), ROUTES_A_FRAME):
            yield [
                battle.world.board.routes(spot, *gait(battle.world, mover))
                for spot in starts[first : first + ROUTES_A_FRAME]
            ]
