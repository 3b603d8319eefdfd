"""What is marked on the board: objectives, reach, threat, and the plan in hand."""

from game.art import markings
from game.art.palette import GOLD
from game.battle.actions.base import CheckedAction
from game.battle.battle import Battle
from game.battle.systems.objectives import holders
from game.battle.threat import threat_of
from game.content.model import OTHER, SIDES, Side
from game.hexes.grid import Hex, Mask, hexes_in
from game.narration.prospects import Prospect
from game.ui.battle.planner import MOVE, Plan, Planner
from game.ui.battle.stage import Stage
from game.ui.board.tableau import mark_objectives
from game.ui.board.view import Marks
from game.ui.kit import theme

TARGET = "#ff3b2e"
MAGIC = "#c9b8ff"


class Overlay:
    def __init__(self, stage: Stage, battle: Battle) -> None:
        self.stage, self.view, self.battle = stage, stage.view, battle
        self.marks = Marks()
        self.marks.standing += [(spot, markings.conjured_wall(self.view.scale)) for spot in stage.walls]
        world = battle.world
        ahead = [
            next(
                (
                    side
                    for side in SIDES
                    if holders(world, side, ground) > holders(world, OTHER[side], ground)
                ),
                None,
            )
            for ground, _ in world.goals.grounds
        ]
        mark_objectives(self.view, self.marks, battle.setup.scenario, ahead)

    def ring(self, spot: Hex, kind: markings.Ring) -> None:
        self.marks.flat[spot].append(markings.ring(self.view.shape, kind))

    def actor(self, who: int) -> None:
        self.ring(self.stage.pieces[who].hex, "actor")
        self.marks.outlines[who] = theme.FOCUS

    def threat(self, of: Side, pointed: Hex | None) -> None:
        """Of the one pointed at, or else of the whole side."""
        foes = [each for each in self.battle.world.present[of] if each.condition.able]
        close = far = 0
        for foe in [each for each in foes if each.position.hex == pointed] or foes:
            blade, missile = threat_of(self.battle.world, foe)
            close, far = close | blade, far | missile
        for spot in hexes_in((close | far) & self.battle.board.passable):
            self.marks.flat[spot].append(markings.threat(self.view.shape, bool(close >> spot & 1)))

    def options(self, planner: Planner, plan: Plan | None) -> None:
        action, world = planner.chosen, self.battle.world
        if not isinstance(action, CheckedAction):
            self._reach(planner, plan.way.path if plan else ())
            return
        if action.radius(world, planner.actor) > 1:
            self._range(action.reach(world, planner.actor))
        if action.aims_at == "warrior":
            for who in planner.candidates(action):
                if planner.can_reach(action, who):
                    target = self.battle.fighters[who]
                    self.ring(
                        target.position.hex, "friend" if target.side == planner.actor.side else "candidate"
                    )

    def plan(self, planner: Planner, plan: Plan, pinned: bool) -> None:
        start, piece = planner.actor.position.hex, self.stage.pieces[planner.actor.number]
        for spot in plan.approaches if pinned else ():
            if spot != start:
                self.ring(spot, "stop")
        if plan.way.path:
            end = plan.way.path[-1]
            self.marks.arrows.append(((start, *plan.way.path), GOLD))
            aimed = plan.prospect.target if plan.prospect else None
            came_from = (start, *plan.way.path)[-2]
            facing = (
                self.stage.facing(came_from, end)
                if aimed is None
                else self.stage.facing(end, self.stage.pieces[aimed].hex)
            )
            self.marks.standing.append((end, piece.ghost(self.view.scale, facing or piece.facing)))
            for spot in plan.way.stops[:-1] if plan.action is MOVE or not pinned else ():
                self.ring(spot, "stop")

    def prospect(self, prospect: Prospect) -> None:
        if prospect.target is not None and prospect.target != prospect.actor:
            hostile = self.battle.fighters[prospect.target].side != self.battle.fighters[prospect.actor].side
            self.ring(self.stage.pieces[prospect.target].hex, "target" if hostile else "friend")
            self.marks.outlines[prospect.target] = TARGET if hostile else theme.GOOD
        for (who, pool), amount in prospect.stakes.items():
            self.marks.stakes.setdefault(who, {})[pool] = amount
        self.marks.arrows += [(path, theme.BAD) for path in prospect.pushes]
        for spot in prospect.area:
            self.ring(spot, "candidate")

    def _range(self, reach: Mask) -> None:
        shape, board = self.view.shape, self.battle.board
        for spot in hexes_in(reach):
            self.marks.flat[spot].append(markings.wash(shape, MAGIC, 0.2))
            for direction in range(6):
                near = board.neighbour(spot, direction)
                if near is None or not reach >> near & 1:
                    self.marks.flat[spot].append(markings.band_edge(shape, 1, direction))

    def _reach(self, planner: Planner, path: tuple[Hex, ...]) -> None:
        """Lines and pips, with almost no wash, so that heights stay readable under it."""
        shape, board = self.view.shape, self.battle.board
        moves = {spot: max(1, len(way.stops)) for spot, way in planner.reach.items()}
        if len(moves) == 1:
            return
        for spot in hexes_in(
            self.battle.world.standing[planner.actor.side]
        ):  # an ally makes no hole in a band
            if bands := [moves[each] for each in board.neighbours(spot) if each in planner.reach]:
                moves.setdefault(spot, min(bands))
        for spot, count in moves.items():
            sprites = self.marks.flat[spot]
            if count == 1:
                sprites.append(markings.wash(shape, "#fffbe0", 0.13))
            for direction in range(6):
                near = board.neighbour(spot, direction)
                if near is None or moves.get(near, 99) > count:
                    sprites.append(markings.band_edge(shape, count, direction))
            if spot not in path and not self.battle.world.occupied >> spot & 1:
                self.marks.raised.append((spot, markings.pips(shape, count)))
