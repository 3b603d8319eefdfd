"""What the player is pointing at, and with which action: by mouse, by keys or by a hint."""

import pygame

from game.battle.actions import ACTIONS, action_of
from game.battle.actions.base import Action
from game.battle.actions.spells import Casting, tradition
from game.battle.commands import AnyDeed, Command, Deed
from game.hexes.grid import Hex
from game.ui.battle.flow import Flow
from game.ui.battle.planner import MOVE, Plan, Planner
from game.ui.battle.sheet import WarriorSheet
from game.ui.board.hand import Hand, stepped
from game.ui.kit.controls import HEADINGS, Point
from game.ui.scene import Scene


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
        self._warned: Planner | None = None
        self._hinted: tuple[Planner, AnyDeed] | None = None

    @property
    def hinted(self) -> AnyDeed | None:
        """A hint that has no target. It stands until something else is pointed at or chosen."""
        planner, deed = self._hinted or (None, None)
        stands = planner and planner is self.flow.planner and not planner.chosen and self.cursor is None
        return deed if stands else None

    @property
    def plan(self) -> Plan | None:
        return self.flow.planner.plan(self.cursor) if self.flow.planner else None

    @property
    def warrior(self) -> int | None:
        """The one under the cursor; of two, the one standing."""
        pieces = self.flow.stage.pieces
        here = [(piece.down, number) for number, piece in pieces.items() if piece.hex == self.cursor]
        return min(here)[1] if here else None

    @property
    def subject(self) -> int:
        """Whom a sheet or a ruling is most likely wanted for."""
        if (who := self.warrior) is not None:
            return who
        return self.battle.actor.number if self.battle.actor else 0

    def renew(self, new_turn: bool) -> None:
        """For the next decision."""
        self.pinned, actor, page = False, self.battle.actor, self.scene.page
        if not self.app.input.by_keys:
            pointer = self.app.input.pointer
            self._point(pointer, not page or any(rect.collidepoint(pointer) for rect in page.solid))
        elif self.flow.planner and actor and (new_turn or self.cursor is None):
            self.cursor = actor.position.hex

    def choose(self, name: str) -> None:
        """An action by its key or its button. Cast again goes to the next Mode."""
        if not (planner := self.flow.planner):
            return
        if name == "cast":
            if spells := [spell for spell in planner.spells if not planner.barred(spell)]:
                favoured = next(
                    (n for n, spell in enumerate(spells) if spell.mode == tradition(planner.actor).favoured),
                    0,
                )
                following = (
                    spells.index(planner.chosen) + 1 if isinstance(planner.chosen, Casting) else favoured
                )
                self.take_up(spells[following % len(spells)])
        elif (action := ACTIONS[name]) in self.battle.actions(planner.actor):
            if barred := planner.barred(action):
                self.app.refuse(barred)
            elif name == "end_turn" and self._is_untouched(planner):
                self._warned = planner  # the last turn may have ended by itself, a moment before this press
                self.app.notify(
                    f"{self.battle.name(planner.actor.number)} has not acted yet. Press again to end the turn."
                )
            elif action.aims_at == "nothing":
                self.flow.command(action.command())
            else:
                self.take_up(None if action is planner.chosen else action)

    def _is_untouched(self, planner: Planner) -> bool:
        actions = planner.actor.actions
        return actions.left > 0 and not actions.done and self._warned is not planner

    def take_up(self, action: Action | None) -> None:
        """Makes it the action that pointing means. A target that suits it is kept, or with keys found."""
        if not (planner := self.flow.planner):
            return
        planner.chosen, planner.spend, planner.approach = action, 0, None
        self.in_panels &= isinstance(action, Casting)
        if not (self.plan and self.plan.prospect):
            self.pinned = False
            if action and self.app.input.by_keys:
                self._next_target(planner, 1)

    def adopt(self, command: Command) -> None:
        """Lays a command out on the board, where one press will give it."""
        if not (self.flow.planner and isinstance(command, Deed)):  # an answer
            buttons = self.app.page_of(self.scene).controls
            self.scene.focus = next(
                (each.rect.center for each in buttons if each.key == command.action), None
            )
            return
        if (aims_at := action_of(command).aims_at) == "nothing":
            self.take_up(None)
            self.go_to(None)
            self._hinted = self.flow.planner, command
        else:
            self.go_to(
                command.target if aims_at == "hex" else self.battle.fighters[command.target].position.hex
            )
            self.flow.planner.adopt(command)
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
        elif intent in ACTIONS or intent == "cast":
            self.choose(intent)
        elif intent in ("next", "previous"):
            self._next_target(planner, 1 if intent == "next" else -1)
        elif intent in ("lower", "higher"):
            highest = planner.actor.sheet.warrior.skills.magic
            planner.level = max(1, min(highest, planner.level + (1 if intent == "higher" else -1)))
        elif intent == "turn":
            planner.direction = (planner.direction + 1) % 6
        elif intent == "approach" and plan and plan.approaches:
            now = plan.way.stops[-1] if plan.way.stops else planner.actor.position.hex
            planner.approach = plan.approaches[(plan.approaches.index(now) + 1) % len(plan.approaches)]

    def pointer(self, event: pygame.Event, over_panel: bool) -> None:
        gesture = self.hand.read(event, over_panel, self.app.input.pointer)
        if gesture:
            self.scene.refresh()
        if gesture == "click" and not self.flow.director.busy:
            self.click(self._under(event.pos))
        elif gesture == "right_click":
            self.pinned = False
            self._point(event.pos, over_panel)
            if (who := self.warrior) is not None:
                self.inspect(who)
            else:
                self.take_up(None)
        elif event.type == pygame.MOUSEMOTION and not gesture:
            self._point(event.pos, over_panel)

    def click(self, spot: Hex | None) -> None:
        """A Move that can be undone is made at once. Anything else is pinned first, and then confirmed."""
        leaves_pin = self.pinned and spot != self.cursor
        if leaves_pin and self.flow.planner and self.plan and spot in self.plan.approaches:
            self.flow.planner.approach = spot
            return
        self.go_to(spot)
        if self.plan and self.plan.final and not self.pinned:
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
        if (
            self.flow.planner
            and self.flow.planner.chosen
            and who in self.flow.planner.candidates(self.flow.planner.chosen)
        ):
            self.pick(who)
            self.pinned = True
        else:
            self.inspect(who)

    def go_to(self, spot: Hex | None, follow: bool = False) -> None:
        if spot != self.cursor:
            self.cursor, self.pinned = spot, False
            if planner := self.flow.planner:
                planner.spend, planner.approach, planner.meant = 0, None, None
            if not self.flow.director.busy:
                self.scene.refresh()
        if follow and spot is not None:
            self.view.follow(spot)

    def _next_target(self, planner: Planner, step: int) -> None:
        """Among those that the chosen action can reach, or else among the foes."""
        chosen = planner.chosen if planner.chosen and planner.chosen.aims_at == "warrior" else None
        everyone = planner.candidates(chosen or ACTIONS["strike"])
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
        if not self.pinned:
            self.go_to(None if over_panel else self._under(pixel))

    def _under(self, pixel: Point) -> Hex | None:
        """A figure stands for its hex, except near the middle of a hex that it overlaps."""
        view, pieces = self.view, self.flow.stage.pieces
        spot, who = view.hex_at(pixel), view.piece_at(pixel, pieces)
        if who is None or (
            spot is not None and pygame.Vector2(view.spot(spot)).distance_to(pixel) < 26 * view.scale
        ):
            return spot
        return pieces[who].hex
