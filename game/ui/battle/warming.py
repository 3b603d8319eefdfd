"""What a battle will soon want, made a little each frame while nothing else is going on.

Each thing is kept by whatever makes it, so nothing is done with it here.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, product

from game.ai.bouts import attacks
from game.art import dice
from game.art.figures import Pose
from game.art.icons import icon
from game.art.portraits import portrait
from game.battle.actions import abilities
from game.battle.actions.movement import gait
from game.battle.battle import Battle
from game.battle.fighter import Fighter
from game.battle.reach import reach_of
from game.content.looks import Look
from game.content.model import SIDES, Side
from game.content.rules import Rules
from game.hexes.grid import hexes_in
from game.narration.actions import action_term
from game.saves.match import HUMAN
from game.ui.battle import signatures
from game.ui.battle.conductor import Conductor
from game.ui.battle.manners import manner_of
from game.ui.battle.panels import rolls, standing
from game.ui.board.pieces import Size
from game.ui.kit import pace
from game.ui.kit.symbols import icon_of

#: Each item is a little work, done.
Steps = Iterator[object]

TURNS_AHEAD = 4
#: The kinds of warrior whose poses are all still kept.
REMEMBERED = 8
_ICONS = ("move", "oppose", "take_hit", "health", "stamina")
_ANYONES: tuple[Pose, ...] = ("rest", "guard", "reel", "spent", "fallen")


class Warming:
    def __init__(self, conductor: Conductor, page_scale: float, size: Size) -> None:
        self._conductor, self._size = conductor, size
        self._page_scale = page_scale
        self._seen = deque[tuple[Look, Side]](maxlen=REMEMBERED)
        self._to_plan: Steps = iter(())
        self._pictures: list[Steps] = [self._bouts(), self._dice_and_icons(conductor.battle)]
        self.look_ahead()

    def look_ahead(self) -> None:
        """After each command, while it is still being acted out."""
        battle = self._conductor.battle
        self._is_done = False
        pending, actor = battle.pending, battle.actor
        to_plan = pending and pending.kind == "turn" and self._conductor.is_human(pending)
        self._to_plan = self._for_planning(actor) if actor and to_plan else iter(())
        coming = {(each.sheet.warrior.look, each.side): each for _, each in battle.order()[:TURNS_AHEAD]}
        if new := [warrior for warrior in coming if warrior not in self._seen]:
            self._seen.extend(new)
            words = (self._words(coming[each]) for each in new if self._is_a_persons(coming[each]))
            poses = (self._poses(*each, _poses_of(battle, coming[each])) for each in new)
            self._pictures = [*words, *self._pictures, self._portraits(new), *poses]

    def work(self) -> bool:
        """Gives whether there may be more to do."""
        if not (self._is_done or pace.work(chain(self._to_plan, *self._pictures))):
            self._pictures, self._is_done = [], True
        return not self._is_done

    def _for_planning(self, actor: Fighter) -> Steps:
        yield from _routes(self._conductor.battle, actor)
        yield from self._poses(
            actor.sheet.warrior.look, actor.side, ["rest"]
        )  # its ghost may face either way

    def _is_a_persons(self, fighter: Fighter) -> bool:
        return self._conductor.match.player_of(fighter.number) == HUMAN

    def _bouts(self) -> Steps:
        """The computer would fight them all for its first decision."""
        fighters = self._conductor.battle.fighters if self._conductor.thinks_here else ()
        for attacker, target in product(dict.fromkeys(each.sheet for each in fighters), repeat=2):
            yield attacks(attacker, target)

    def _words(self, fighter: Fighter) -> Steps:
        for action in abilities(fighter.loadout):
            yield action_term(action, self._conductor.battle.world.book)

    def _px(self, points: int) -> int:
        return round(points * self._page_scale)

    def _dice_and_icons(self, battle: Battle) -> Steps:
        for name in dict.fromkeys(
            [*_ICONS, *(icon_of(each, battle.world.book) for each in battle.world.book.actions)]
        ):
            yield icon(name, self._px(22))
        yield from tumbling(battle.rules, self._px(rolls.DIE))

    def _portraits(self, warriors: list[tuple[Look, Side]]) -> Steps:
        for look, side in warriors:
            yield portrait(look, side, self._px(signatures.FACE))
            for facing in 1, -1:
                yield portrait(look, side, self._px(standing.CARD_RADIUS), facing)

    def _poses(self, look: Look, side: Side, poses: Iterable[Pose]) -> Steps:
        for pose, facing in product(poses, (1, -1)):
            yield from self._size.painting(look, side, facing, pose)


def tumbling(rules: Rules, pixels: int) -> Steps:
    """Each side's dice, at every turn."""
    sides = rules.reading.pools[0].kind.sides if rules.roll else 20 if "d20" in rules.dice else 10
    for side, turn in product(SIDES, range(dice.TURNS)):
        yield dice.die(sides, str(turn % 10), pixels, turn, side)


def _poses_of(battle: Battle, fighter: Fighter) -> Iterator[Pose]:
    """Those that it is likely to take. Any other is painted as it is wanted."""
    manners = (manner_of(action, battle.world.book) for action in abilities(fighter.loadout))
    yield from dict.fromkeys([*_ANYONES, *(pose for each in manners for pose in (each.ready, each.pose))])


def _routes(battle: Battle, mover: Fighter) -> Steps:
    """On a large board, finding a warrior's whole reach at once takes longer than a frame."""
    for moves in range(1, mover.actions.left):
        for spot in hexes_in(reach_of(battle.world, mover, moves).rings[moves]):
            yield battle.world.board.routes(spot, *gait(battle.world, mover))
