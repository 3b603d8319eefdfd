"""What is marked on the board: objectives, what is announced or watched, reach, threat, and the plan in hand."""

from itertools import pairwise

from game.art import conjured, markings
from game.art.palette import CREAM, GOLD
from game.battle.actions import MOVE
from game.battle.battle import Battle
from game.battle.commands import Answer
from game.battle.fighter import Fighter
from game.battle.systems.objectives import holders
from game.battle.threat import aura_of, watched_by
from game.battle.world import World
from game.content.model import SIDES, Side
from game.hexes.grid import Hex, Mask, hexes_in, mask_of
from game.narration.words import signed
from game.ui.battle.aiming import Aim
from game.ui.battle.flow import Flow
from game.ui.battle.foresight import Foresight, Ghost
from game.ui.battle.hazards import spared
from game.ui.battle.instincts import can_help
from game.ui.battle.perils import Perils, Vantage
from game.ui.battle.planner import Planner
from game.ui.battle.plans import Plan
from game.ui.battle.stage import Stage
from game.ui.board.portents import mark_events
from game.ui.board.tableau import mark_objectives, mark_odd_ground, outline
from game.ui.board.view import Marks
from game.ui.kit import lettering, theme

TARGET = "#ff3b2e"
MAGIC = "#c9b8ff"
#: Unlike the sides' own colours, which the ground that they hold has.
LOOMING: dict[Side, str] = {"blue": "#c9a8ff", "amber": "#ff4d5e"}
#: From this chance of falling, a warrior has a skull over it.
LIKELY = 0.5
#: From each share of the worst threat on show, or of the warrior's Health if that is more: a wash, and its numbers' size.
THREATS = {0.8: ("#a30d18", 0.6, 30), 0.55: (TARGET, 0.4, 25), 0.3: ("#ff9d3c", 0.28, 21), 0: (CREAM, 0, 19)}
LEAST_TYPE = 12  # in pixels


def marks_of(flow: Flow, aim: Aim, plan: Plan | None, foreseen: Foresight | None, perils: Perils) -> Marks:
    overlay, pending, actor = _Overlay(flow.stage, flow.battle), flow.battle.pending, flow.battle.actor
    overlay.marks.helpable = {each.number for each in flow.battle.fighters if can_help(actor, each)}
    overlay.watched(flow.planner, plan, aim.rings(plan) if plan else [], aim.warrior)
    if aim.shows_threat and pending and pending.side and flow.conductor.is_human(pending):
        overlay.threat(perils, aim.cursor, flow.planner)
    if flow.planner and aim.considered:
        overlay.reach(flow.planner.freeing[aim.considered])
    elif flow.planner:
        overlay.options(flow.planner)
    if flow.director.busy:
        overlay.performance()
        return overlay.marks
    if actor and actor.number in flow.stage.pieces:
        overlay.actor(actor.number)
    if (who := aim.warrior) is not None:
        overlay.aura(flow.battle.fighters[who])
    if flow.planner and plan:
        overlay.plan(flow.planner, plan, aim.rings(plan))
        if plan.action is MOVE and plan.way.path and perils.ready:
            overlay.vantage(perils.at(plan.way))
    if foreseen:
        overlay.foresight(foreseen, aim.answer)
    if aim.sought is not None and aim.sought in flow.stage.pieces:
        overlay.sought(aim.sought)
    # While the keys are on the answers, their cursor would seem to mark whom the blow is for.
    if aim.cursor is not None and not (aim.app.input.by_keys and flow.awaits("answer")):
        overlay.ring(aim.cursor, "cursor")
    return overlay.marks


class _Overlay:
    def __init__(self, stage: Stage, battle: Battle) -> None:
        self.stage, self.view, self.battle = stage, stage.view, battle
        self.marks = Marks()
        for spot, school in stage.walls.items():
            look = (school.motif, school.colour) if school else ()
            self.marks.props.append((spot, conjured.wall(self.view.scale, *look)))
        ahead = [_ahead_on(battle.world, ground) for ground, _ in battle.world.goals.grounds]
        mark_objectives(self.view, self.marks, battle.setup.scenario, ahead)
        # A flag leads the eye to the ground. Once warriors are on it, it would only stand among them.
        for ground, _ in battle.world.goals.grounds:
            if ground & battle.world.occupied:
                self.marks.banners = [each for each in self.marks.banners if not ground >> each[0] & 1]
        mark_odd_ground(self.view, self.marks, battle.world.book.ground)
        world = battle.world
        cues = [cue for cue in world.script if cue.number not in stage.happened]
        mark_events(self.view, self.marks, battle.setup.scenario, cues, stage.foretold, world.occupied)
        for who, announced in stage.announced.items():
            owner = battle.fighters[who]
            safe = spared(world, owner)
            self._announced([spot for hexes in announced for spot in hexes if spot not in safe], owner.side)

    def ring(self, spot: Hex, kind: markings.Ring) -> None:
        """Round any danger that is marked there, and not over it."""
        self.marks.flat[spot].append(markings.ring(self.view.shape, kind, spot in self.marks.dangers))

    def actor(self, who: int) -> None:
        self.ring(self.stage.pieces[who].hex, "actor")
        self._point_out(who)

    def sought(self, who: int) -> None:
        """An outline also brings a body to the top of its heap."""
        self.ring(self.stage.pieces[who].hex, "cursor")
        self.marks.outlines[who], self.marks.lit = theme.FOCUS, {who}

    def performance(self) -> None:
        """While something is acted out. A ring would be left behind by one who walks."""
        self.marks.lit = self.stage.lit
        if (who := self.stage.acting) is not None:
            self._point_out(who)

    def _point_out(self, who: int) -> None:
        """A flag on its hex would fly just where the arrow hangs, and rising words pass there."""
        self.marks.outlines[who] = theme.FOCUS
        if not self.stage.is_captioned:
            self.marks.signs[who] = "actor"
        here = self.stage.pieces[who].hex if who in self.stage.pieces else None
        self.marks.banners = [each for each in self.marks.banners if each[0] != here]

    def aura(self, giver: Fighter) -> None:
        if covered := aura_of(self.battle.world, giver):
            self._region(covered, GOLD)

    def threat(self, perils: Perils, pointed: Hex | None, planner: Planner | None) -> None:
        """All that the foe pointed at threatens; or else what they all do, of the hexes that the actor can get to."""
        foe, board = perils.foe_on(pointed), self.battle.board
        shown = planner.approaches.reach.area if planner and foe is None else board.passable
        tolls = {spot: round(toll) for spot, toll in perils.tolls(foe).items() if shown >> spot & 1}
        # Against Health alone, every hex would be alike to the nearly fallen.
        worst = max([1, perils.victim.health.points, *tolls.values()])
        for spot, toll in (each for each in tolls.items() if each[1]):
            colour, opacity, size = next(look for share, look in THREATS.items() if toll >= share * worst)
            if opacity:
                self.marks.warn([spot], markings.wash(self.view.shape, colour, opacity))
            if not self.battle.world.occupied >> spot & 1:
                pixels = max(LEAST_TYPE, round(size * self.view.scale))
                self.marks.raised.append((spot, lettering.edged(signed(-toll), "black", pixels, CREAM)))

    def vantage(self, vantage: Vantage) -> None:
        self.marks.arcs += [(vantage.hex, self.stage.pieces[who].hex) for who in vantage.targets]
        self.marks.signs |= dict.fromkeys(vantage.danger.attackers, "threat")

    def reach(self, area: Mask) -> None:
        self._region(area, "#ffffff")

    def options(self, planner: Planner) -> None:
        action, world = planner.ability, self.battle.world
        if not action:
            self.reach(planner.one_move & ~planner.tended)
            for spot in hexes_in(planner.tended):
                self.ring(spot, "friend")
            return
        if action.aims_at == "hex":
            self._region(action.reach(world, planner.actor.position.hex), MAGIC)
        if action.aims_at == "warrior":
            for who in planner.candidates(action):
                target = self.battle.fighters[who]
                if planner.can_reach(action, who) and not planner.is_buried(target):
                    self.ring(
                        target.position.hex, "friend" if target.side == planner.actor.side else "candidate"
                    )

    def plan(self, planner: Planner, plan: Plan, rings: list[Hex]) -> None:
        start, piece = planner.actor.position.hex, self.stage.pieces[planner.actor.number]
        for spot in rings:
            self.ring(spot, "stop")
        if plan.way.path:
            end = plan.way.path[-1]
            self.marks.arrows.append(((start, *plan.way.path), GOLD))
            aimed = plan.foreseen.prospect.target if plan.foreseen else None
            came_from = (start, *plan.way.path)[-2]
            facing = (
                self.stage.facing(came_from, end)
                if aimed is None
                else self.stage.facing(end, self.stage.pieces[aimed].hex)
            )
            if plan.thrown:
                self._shift(Ghost(planner.actor.number, ((end, *plan.thrown),), likely=True), own=False)
            else:
                self.marks.standing.append((end, self.view.ghost(piece, facing or piece.facing)))
            self.marks.outlines |= dict.fromkeys(plan.watchers, TARGET)

    def foresight(self, foreseen: Foresight, answer: Answer | None) -> None:
        prospect = foreseen.given(answer)
        if prospect.target is not None and prospect.target != prospect.actor:
            hostile = self.battle.fighters[prospect.target].side != self.battle.fighters[prospect.actor].side
            self.ring(self.stage.pieces[prospect.target].hex, "target" if hostile else "friend")
            self.marks.outlines[prospect.target] = TARGET if hostile else theme.GOOD
        for spot in prospect.area:
            self.ring(spot, "friend" if foreseen.helps else "candidate")
        pieces, upshot = self.stage.pieces, foreseen.column(answer).upshot
        ghosts = [each for each in foreseen.ghosts(answer) if each.who in pieces]
        for ghost in ghosts:
            self._shift(ghost, own=ghost.who == prospect.actor)
        if thrust := foreseen.stopped_push(answer):
            self.marks.arrows.append((thrust, theme.BAD))
        caught = {who for who, piece in pieces.items() if piece.hex in prospect.area}
        concerned = {*(each.who for each in ghosts), *caught, *self.marks.outlines, prospect.target}
        for who in pieces:
            if who in upshot.fates and upshot.fates[who].falls >= LIKELY:
                self.marks.signs[who] = "falls"
                concerned.add(who)
            if losses := upshot.losses(who, acts=who == prospect.actor):
                self.marks.stakes[who] = losses
                concerned.add(who)
        if others := pieces.keys() & concerned - {prospect.actor}:
            self.marks.lit = {prospect.actor, *others}

    def _shift(self, ghost: Ghost, own: bool) -> None:
        """The figure where it ends up. If that is likely, an arrow where it goes along the ground."""
        piece, board = self.stage.pieces[ghost.who], self.battle.board
        taken = self.battle.world.occupied >> ghost.end & 1
        for leg in ghost.legs if ghost.likely else ():
            if all(board.distance(*pair) == 1 for pair in pairwise(leg)):
                self.marks.arrows.append((leg, GOLD if own else theme.BAD))
        if not taken:
            sprite = self.view.ghost(piece, piece.facing, "rest" if own else "reel", faint=not ghost.likely)
            self.marks.standing.append((ghost.end, sprite))

    def watched(
        self, planner: Planner | None, plan: Plan | None, rings: list[Hex], pointed: int | None
    ) -> None:
        """An eye on each watched hex that is one Move away, or the `pointed` foe's; for an action, only where it may stop."""
        world, eyed = self.battle.world, 0
        if planner:
            near = 0 if plan and plan.foreseen else planner.one_move
            stops = mask_of([*rings, *(plan.way.stops if plan else ())])
            for hexes in planner.watched.values():
                eyed |= hexes & (near | stops)
        if pointed is not None and world.book.has_watchers and not (plan and plan.foreseen):
            watcher = world.fighters[pointed]
            if not planner or watcher.side != planner.actor.side:  # an eye is a warning
                eyed |= watched_by(world, watcher)
        eye = markings.token(self.view.shape, "watch", 26, (0, 24))
        self.marks.raised += [(spot, eye) for spot in hexes_in(eyed & ~world.occupied)]

    def _announced(self, spots: list[Hex], side: Side) -> None:
        self.marks.warn(spots, markings.wash(self.view.shape, markings.DOOM, 0.5))
        self._border(mask_of(spots), LOOMING[side])

    def _border(self, area: Mask, colour: str) -> None:
        for spot, way in outline(self.battle.board, area):
            self.marks.flat[spot].append(markings.zone_edge(self.view.shape, colour, way))

    def _region(self, area: Mask, colour: str) -> None:
        """The wash tells its inside from its outside, but must not pale a danger. There the edge is bold instead."""
        self.marks.lay({*hexes_in(area)} - self.marks.dangers, markings.wash(self.view.shape, colour, 0.16))
        for spot, way in outline(self.battle.board, area):
            bold = not self.marks.dangers.isdisjoint((spot, self.battle.board.neighbour(spot, way)))
            edge = markings.bold_edge if bold else markings.reach_edge
            self.marks.flat[spot].append(edge(self.view.shape, colour, way))


def _ahead_on(world: World, ground: Mask) -> Side | None:
    blue, amber = (holders(world, side, ground) for side in SIDES)
    return None if blue == amber else "blue" if blue > amber else "amber"
