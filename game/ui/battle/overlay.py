"""What is marked on the board: objectives, reach, threat, and the plan in hand."""

from game.art import markings
from game.art.palette import GOLD
from game.battle.actions.base import CheckedAction
from game.battle.battle import Battle
from game.battle.systems.objectives import holders
from game.battle.threat import threat_of
from game.battle.world import World
from game.content.model import OTHER, SIDES, Side
from game.hexes.grid import Hex, Mask, hexes_in, mask_of
from game.narration.prospects import Prospect
from game.ui.battle.aiming import Aim
from game.ui.battle.flow import Flow
from game.ui.battle.planner import MOVE, Plan, Planner
from game.ui.battle.stage import Stage
from game.ui.board.tableau import mark_objectives, outline
from game.ui.board.view import Marks
from game.ui.kit import theme

TARGET = "#ff3b2e"
MAGIC = "#c9b8ff"


def marks_of(flow: Flow, aim: Aim, plan: Plan | None, foreseen: Prospect | None) -> Marks:
    overlay, pending, actor = _Overlay(flow.stage, flow.battle), flow.battle.pending, flow.battle.actor
    if aim.shows_threat and pending and pending.side and flow.conductor.is_human(pending):
        overlay.threat(OTHER[pending.side], aim.cursor)
    if flow.planner:
        overlay.options(flow.planner, plan)
    if not flow.director.busy:
        if actor:
            overlay.actor(actor.number)
        if flow.planner and plan:
            overlay.plan(flow.planner, plan, aim.pinned)
        if foreseen:
            overlay.prospect(foreseen)
        if aim.cursor is not None:
            overlay.ring(aim.cursor, "cursor")
    return overlay.marks


class _Overlay:
    def __init__(self, stage: Stage, battle: Battle) -> None:
        self.stage, self.view, self.battle = stage, stage.view, battle
        self.marks = Marks()
        self.marks.standing += [(spot, markings.conjured_wall(self.view.scale)) for spot in stage.walls]
        ahead = [_ahead_on(battle.world, ground) for ground, _ in battle.world.goals.grounds]
        mark_objectives(self.view, self.marks, battle.setup.scenario, ahead)

    def ring(self, spot: Hex, kind: markings.Ring) -> None:
        self.marks.flat[spot].append(markings.ring(self.view.shape, kind))

    def actor(self, who: int) -> None:
        self.ring(self.stage.pieces[who].hex, "actor")
        self.marks.outlines[who] = theme.FOCUS

    def threat(self, of: Side, pointed: Hex | None) -> None:
        """Of the one pointed at, or else of the whole side."""
        foes = [each for each in self.battle.world.present[of] if each.status.able]
        close = far = 0
        for foe in [each for each in foes if each.position.hex == pointed] or foes:
            blade, missile = threat_of(self.battle.world, foe)
            close, far = close | blade, far | missile
        for reach, by_blade in ((close, True), (far & ~close, False)):
            spots = hexes_in(reach & self.battle.board.passable)
            self.marks.lay(spots, markings.threat(self.view.shape, by_blade))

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
            self.marks.standing.append((end, self.view.ghost(piece, facing or piece.facing)))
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
        self.marks.lay(hexes_in(reach), markings.wash(self.view.shape, MAGIC, 0.2))
        self._edge(reach, 1)

    def _reach(self, planner: Planner, path: tuple[Hex, ...]) -> None:
        """Lines and pips, with almost no wash, so that heights stay readable under it."""
        shape, within = self.view.shape, 0
        unmarked = self.battle.world.occupied | mask_of(path)
        for moves, band in planner.bands.items():
            within |= band
            if moves == 1:
                self.marks.lay(hexes_in(band), markings.wash(shape, "#fffbe0", 0.13))
            self._edge(within, moves, drawn=within & ~band)
            pips = markings.pips(shape, moves)
            self.marks.raised += [(spot, pips) for spot in hexes_in(band & ~unmarked)]

    def _edge(self, area: Mask, moves: int, drawn: Mask = 0) -> None:
        lines = [markings.band_edge(self.view.shape, moves, way) for way in range(6)]
        for spot, way in outline(self.battle.board, area):
            if not drawn >> spot & 1:
                self.marks.flat[spot].append(lines[way])


def _ahead_on(world: World, ground: Mask) -> Side | None:
    blue, amber = (holders(world, side, ground) for side in SIDES)
    return None if blue == amber else "blue" if blue > amber else "amber"
