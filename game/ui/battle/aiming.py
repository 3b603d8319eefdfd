"""What the player is pointing at, and with which action: by mouse, by keys or by a hint."""

from math import dist

import pygame

from game.battle.actions import END_TURN, MOVE
from game.battle.actions.ability import AbilityAction
from game.battle.actions.base import Action
from game.battle.battle import Battle
from game.battle.commands import Act, Answer, Command, Use
from game.content.model import OTHER
from game.hexes.grid import Hex
from game.language import _
from game.ui.battle.flow import Flow
from game.ui.battle.instincts import can_help
from game.ui.battle.planner import Planner
from game.ui.battle.plans import Plan
from game.ui.battle.sheet import WarriorSheet
from game.ui.battle.slots import SPELLS, Slot, has_choices, is_plain
from game.ui.board.hand import Hand, stepped
from game.ui.kit.controls import HEADINGS, Point, Scroll
from game.ui.scene import Scene

#: A pointer that is on its way to the forecast has rested after this many seconds. A longer step, in points, is a jump.
REST, STRIDE = 0.25, 120
#: A hand that rests, or that clicks, moves the mouse by up to this many points.
TREMOR = 16


def aim_of(battle: Battle, command: Command | None) -> Hex | None:
    """Where an act of the warrior whose turn it is points."""
    if not isinstance(command, Act) or command.target < 0 or not battle.actor:
        return None
    on_hex = battle.action(battle.actor, command.action).aims_at == "hex"
    return command.target if on_hex else battle.fighters[command.target].position.hex


def _next_spell(planner: Planner) -> AbilityAction | None:
    """To begin with, the ready spell that is chosen, or else the Tradition's favourite."""
    spells = [spell for spell in planner.spells if not planner.barred(spell)]
    if planner.ability and planner.ability in spells:
        return spells[(spells.index(planner.ability) + planner.shows_spells) % len(spells)]
    school = planner.actor.sheet.warrior.tradition
    favoured = (spell for spell in spells if school and spell.ability.mode == school.favoured)
    return next(favoured, spells[0] if spells else None)


class Aim:
    def __init__(self, scene: Scene, flow: Flow) -> None:
        self.scene, self.flow = scene, flow
        self.app, self.battle, self.view = scene.app, flow.battle, flow.stage.view
        self.hand = Hand(self.view)
        #: A pinned one stays where it is while the mouse goes to the forecast.
        self.cursor: Hex | None = None
        self.pinned = False
        #: Whether the arrows move among the buttons, and not over the board.
        self.in_panels = False
        self.shows_threat = False
        #: Whether the side panel is wanted, in this battle. None is until the player has said.
        self.wants_table: bool | None = None
        #: While the drawer of further actions is open, how far it is scrolled.
        self.drawer: Scroll | None = None
        #: The defender's answer that the forecast is to go into.
        self.answer: Answer | None = None
        #: The action whose button is pointed at, if it would free the warrior to Move.
        self.considered: Action | None = None
        #: The warrior whose portrait is pointed at.
        self.sought: int | None = None
        #: In pixels, where the forecast is that has buttons. It stays while the mouse goes there.
        self.card: pygame.Rect | None = None
        self._last_pointed: Point = (-1, -1)
        self._rests_at: float | None = None
        #: Where the player last put the mouse, and the hex that was on show there then.
        self._put: tuple[Point, Hex | None] | None = None
        #: Whether the camera has since brought another hex there, which the player has not pointed at.
        self._adrift = False
        self._warned: Planner | None = None
        self._hinted: tuple[Planner, Act] | None = None

    @property
    def hinted(self) -> Act | None:
        """A hint that has no target. It stands until something else is pointed at or chosen."""
        planner, act = self._hinted or (None, None)
        stands = planner and planner is self.flow.planner and not planner.chosen and self.cursor is None
        return act if stands else None

    @property
    def shows_table(self) -> bool:
        """A referee has it unasked."""
        usual = self.app.settings.whole_table or self.flow.conductor.by_hand
        return usual if self.wants_table is None else self.wants_table

    @property
    def plan(self) -> Plan | None:
        return self.flow.planner.plan(self.cursor) if self.flow.planner else None

    @property
    def warrior(self) -> int | None:
        """The one under the cursor; of two, the one standing, or else the body that is on top."""
        pieces, actor, fighters = self.flow.stage.pieces, self.battle.actor, self.battle.fighters
        here = [number for number, piece in pieces.items() if piece.hex == self.cursor]
        if len(here) > 1:
            plan = self.plan if all(pieces[who].down for who in here) else None
            meant = plan.foreseen.prospect.target if plan and plan.foreseen else None
            here.sort(
                key=lambda who: (pieces[who].down, who != meant, not can_help(actor, fighters[who]), who)
            )
        return here[0] if here else None

    @property
    def subject(self) -> int:
        """Whom a sheet or a ruling is most likely wanted for."""
        if (who := self.warrior) is not None:
            return who
        return self.battle.actor.number if self.battle.actor else 0

    def rings(self, plan: Plan) -> list[Hex]:
        """The other hexes that a pinned plan could be carried out from."""
        assert self.battle.actor
        taken = self.battle.actor.position.hex, *plan.way.stops[-1:]
        return [spot for spot in plan.approaches if spot not in taken] if self.pinned else []

    def renew(self, new_turn: bool) -> None:
        """For the next decision."""
        self.pinned, actor = False, self.battle.actor
        self.answer = self.considered = self.sought = self.drawer = self.card = self._rests_at = None
        self.look_again()
        if self.app.input.by_keys and self.flow.planner and actor and (new_turn or self.cursor is None):
            self.cursor = actor.position.hex

    def look_again(self) -> None:
        """At what is under the mouse, as the board may have moved."""
        if self.app.input.by_touch:  # a finger is on nothing, until it taps
            self.go_to(self.cursor if self.pinned else None)
        elif not self.app.input.by_keys:
            pointer, page = self.app.input.pointer, self.scene.stand_in
            self._adrift |= bool(self._put and self.view.hex_at(self._put[0]) != self._put[1])
            over_panel = not page or any(rect.collidepoint(pointer) for rect in page.solid)
            self._point(pointer, over_panel or self._adrift)

    def wait_for_rest(self) -> bool:
        """Every frame. Gives whether the mouse may still be on its way to the forecast."""
        if self._rests_at is not None and self.app.clock >= self._rests_at:
            self._rests_at = None
            self.look_again()
        return self._rests_at is not None

    def choose(self, slot: Slot) -> None:
        """By its key or its button. Again, it goes to the next spell, or confirms what has no target."""
        if not (planner := self.flow.planner):
            return
        action = slot.actions[0]
        if slot.intent == SPELLS and (spell := _next_spell(planner)):
            planner.browsing = True
            self.take_up(spell)
        elif barred := planner.barred(action):
            self.app.refuse(barred)
        elif action is END_TURN and self._is_untouched(planner):
            self._warned = planner  # the last turn may have ended by itself, a moment before this press
            warning = _("{who} has not acted yet. Press again to end the turn.")
            self.app.notify(warning.format(who=self.battle.name(planner.actor.number)))
        elif action == planner.chosen and planner.untargeted:
            self.commit()
        elif is_plain(action) and not self.battle.why_not(action):
            self.flow.command(action.command())
        else:
            if action in planner.spells:  # it is ready, so all that is left is to aim it
                planner.level, planner.browsing, self.in_panels = None, False, False
            self.take_up(None if action == planner.chosen else action)

    def _is_untouched(self, planner: Planner) -> bool:
        actions = planner.actor.actions
        return actions.left > 0 and not actions.done and self._warned is not planner

    def take_up(self, action: Action | None) -> None:
        """Makes it the action that pointing means. A target that suits it is kept, or with keys found."""
        if not (planner := self.flow.planner):
            return
        planner.chosen, planner.spend, planner.approach, self.drawer = action, 0, None, None
        self.in_panels &= has_choices(action)
        if planner.untargeted:
            self.pinned = False
            self.go_to(None)
        elif not (self.plan and self.plan.foreseen):
            self.pinned = False
            if action and self.app.input.by_keys:
                self._next_target(planner, 1)

    def adopt(self, command: Command) -> None:
        """Lays a command out on the board, where one press will give it."""
        planner = self.flow.planner
        if not (planner and isinstance(command, Act)):  # an answer
            buttons = self.app.page_of(self.scene).controls
            self.scene.focus = next((each.rect.center for each in buttons if each.option == command), None)
            self.answer = command if isinstance(command, Answer) else None
            return
        action = self.battle.action(planner.actor, command.action)
        if is_plain(action):
            self.take_up(None)
            self.go_to(None)
            self._hinted = planner, command
        else:
            spot = aim_of(self.battle, command)
            self.go_to(planner.actor.position.hex if spot is None else spot)
            planner.adopt(command)
            self.pinned = True

    def adjust_spend(self, by: int) -> None:
        if (planner := self.flow.planner) and self.plan and self.plan.offer:
            most = self.plan.offer.spends[-1]
            planner.spend = max(0, min(most, min(most, planner.spend) + by))

    def intend(self, intent: str) -> None:
        planner, plan = self.flow.planner, self.plan
        if intent in HEADINGS:
            start = self.battle.fighters[self.subject].position.hex if self.cursor is None else self.cursor
            self.go_to(stepped(self.battle.board, start, intent), follow=True)
        elif not planner:
            return
        elif slot := next((slot for slot in planner.slots if slot.intent == intent), None):
            self.choose(slot)
        elif intent in ("next", "previous"):
            self._next_target(planner, 1 if intent == "next" else -1)
        elif intent in ("lower", "higher"):
            meant = planner.chosen or (plan and plan.action)
            if action := meant if isinstance(meant, AbilityAction) else next(iter(planner.spells), None):
                planner.level = max(1, planner.level_of(action) + (1 if intent == "higher" else -1))
        elif intent == "turn":
            act = plan.commands[-1] if plan and plan.commands else None
            planner.direction = ((act.direction if isinstance(act, Use) else planner.direction or 0) + 1) % 6
        elif intent == "approach" and plan and plan.approaches:
            now = plan.way.stops[-1] if plan.way.stops else planner.actor.position.hex
            following = plan.approaches.index(now) + 1 if now in plan.approaches else 0
            planner.approach = plan.approaches[following % len(plan.approaches)]

    def pointer(self, event: pygame.Event, over_panel: bool) -> None:
        held, gesture = self.view.held, self.hand.read(event, over_panel, self.app.input.pointer)
        if self.view.held != held:  # it has a button then
            self.scene.touch_up()
        if gesture and gesture != "moved":
            self.scene.refresh()
        if event.type == pygame.MOUSEMOTION or gesture in ("click", "right_click"):
            self._note_mouse(event.pos, over_panel, deliberate=bool(gesture))
        if gesture == "click" and not self.flow.director.busy:
            self.click(self._under(event.pos))
        elif gesture == "right_click":
            self.pinned, self._last_pointed = False, event.pos
            self._point(event.pos, over_panel)
            if (who := self.warrior) is not None:
                self.inspect(who)
            else:
                self.take_up(None)
        elif event.type == pygame.MOUSEMOTION and not gesture:
            self._point(event.pos, over_panel or self._adrift)

    def _note_mouse(self, pixel: Point, over_panel: bool, deliberate: bool) -> None:
        trembles = self._put and dist(pixel, self._put[0]) <= TREMOR * self.view.page_scale
        if deliberate or not (self._adrift and trembles):
            self._put, self._adrift = (pixel, None if over_panel else self.view.hex_at(pixel)), False

    def click(self, spot: Hex | None) -> None:
        """A harmless Move is made at once. Anything else is pinned first, and then confirmed,
        on its target or on the hex that it is done from.

        A click on a hex that was not on show only pins it, and so does every tap of a finger.
        """
        if self.drawer:
            self.drawer = None
            return
        leaves_pin = self.pinned and spot != self.cursor
        if leaves_pin and self.flow.planner and self.plan and spot in self.plan.approaches:
            if spot in self.plan.way.stops[-1:]:
                self.commit()
            else:
                self.flow.planner.approach = spot
            return
        tapped = self.app.input.by_touch
        unseen = spot is not None and (not self.flow.hex_request if tapped else spot != self.cursor)
        unseen &= tapped or not leaves_pin
        self.go_to(spot)
        if (unseen or (self.plan and self.plan.is_weighty)) and not self.pinned:
            self.pinned = True
            self.app.sound.play("click")
        elif not leaves_pin:
            self.commit()

    def commit(self) -> None:
        plan = self.plan
        if self.flow.hex_request and self.cursor is not None:
            self.flow.give_hex(self.cursor)
        elif plan and plan.commands:
            self.flow.gesture(plan.commands)
        elif plan:
            self.app.refuse(plan.refusal)
        elif (who := self.warrior) is not None:
            self.inspect(who)

    def inspect(self, who: int) -> None:
        self.flow.skip()
        self.app.open(WarriorSheet(self.app, self.flow.conductor, who, self.flow.order))

    def press_portrait(self, who: int) -> None:
        """With an action chosen, it picks the target. Otherwise it opens the sheet."""
        if (planner := self.flow.planner) and planner.ability and who in planner.candidates(planner.ability):
            self.pick(who)
            self.pinned = True
        else:
            self.inspect(who)

    def go_to(self, spot: Hex | None, follow: bool = False) -> None:
        if spot != self.cursor:
            self.cursor, self.pinned, self.answer = spot, False, None
            if planner := self.flow.planner:
                planner.spend, planner.approach, planner.meant = 0, None, None
            if not self.flow.director.busy:
                self.scene.touch_up()
        if follow and spot is not None:
            self.view.follow(spot)

    def _next_target(self, planner: Planner, step: int) -> None:
        """Among those that the chosen action can reach, or else among the foes."""
        chosen = planner.ability if planner.ability and planner.ability.aims_at == "warrior" else None
        others = self.battle.world.present[OTHER[planner.actor.side]]
        foes = planner.nearest_first([each for each in others if not planner.is_buried(each)])
        everyone = planner.candidates(chosen) if chosen else foes
        near = [who for who in everyone if chosen and planner.can_reach(chosen, who)]
        if (targets := near or everyone) and planner.chosen is not MOVE:
            now = planner.meant if planner.meant is not None else self.warrior
            self.pick(targets[(targets.index(now) + step if now in targets else 0) % len(targets)])

    def pick(self, who: int) -> None:
        """That warrior, even one who lies under another."""
        self.go_to(self.battle.fighters[who].position.hex, follow=True)
        if self.flow.planner:
            self.flow.planner.meant = who

    def _point(self, pixel: Point, over_panel: bool) -> None:
        last, self._last_pointed, self._rests_at = self._last_pointed, pixel, None
        if self.pinned or (self.card and self.card.collidepoint(pixel)):
            return
        if self._heads_for_card(last, pixel):
            self._rests_at = self.app.clock + REST
        else:
            self.go_to(None if over_panel else self._under(pixel))

    def _heads_for_card(self, last: Point, pixel: Point) -> bool:
        step, scale = pygame.Vector2(pixel) - last, self.view.page_scale
        if not (self.card and 0 < step.length() <= STRIDE * scale):
            return False
        # No hand moves straight, and a short step can point only a few ways.
        roughly = self.card.inflate(2 * STRIDE * scale, 2 * STRIDE * scale)
        return bool(roughly.clipline(pixel, pixel + step.normalize() * self.app.size[0])) and (
            step.dot(pygame.Vector2(self.card.center) - last) > 0
        )

    def _under(self, pixel: Point) -> Hex | None:
        """A figure stands for its hex, except near the middle of a hex that it overlaps."""
        view, pieces = self.view, self.flow.stage.pieces
        spot, who = view.hex_at(pixel), view.piece_at(pixel, pieces)
        if who is None or (
            spot is not None and pygame.Vector2(view.spot(spot)).distance_to(pixel) < 26 * view.scale
        ):
            return spot
        return pieces[who].hex
