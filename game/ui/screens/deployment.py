"""Placing one's warriors before a battle."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Rect

from game.art import markings
from game.art.palette import GOLD, LIVERY
from game.art.sprite import Placed
from game.battle.setup import names_of
from game.content.model import Side
from game.content.scenarios import Scenario
from game.hexes.grid import Hex, mask_of
from game.language import _, in_a_sentence, translated
from game.narration.goals import objectives, to_win
from game.narration.words import prose, side_name
from game.skirmish.deploying import deployed
from game.ui.app import App
from game.ui.board.mirror import Mirror
from game.ui.board.tableau import Pools, Tableau, border
from game.ui.board.view import Marks
from game.ui.kit import theme, widgets
from game.ui.kit.layout import take_bottom, take_left, take_right, take_top
from game.ui.kit.page import Page
from game.ui.scene import Scene


class Deployment(Scene):
    """Each hex of the zone is a control, so the mouse and the keys work here as in any menu."""

    def __init__(
        self,
        app: App,
        scenario: Scenario,
        sides: list[Side],
        zone_of: Callable[[Scenario, Side], list[Hex]],
        battle: Callable[[Scenario], Scene],
        pools: Sequence[Pools] = (),
    ) -> None:
        """The people of each of `sides` deploy all of it, with any allies that the computer plays."""
        super().__init__(app)
        self.tableau, self.battle = Tableau(scenario, pools), battle
        self.sides = list(sides)
        self.zones = {side: zone_of(scenario, side) for side in self.sides}
        #: Which of the band is in hand.
        self.held: int | None = None
        self._board: list[Placed] = []
        self._mirror = Mirror()

    def build(self, page: Page) -> None:
        side, scenario, view = self.sides[0], self.tableau.scenario, self.tableau.view
        room = page.area.inflate(-28, -26)
        bar = take_bottom(room, 96, 0)
        zone = self.zones[side]
        self._aims(page, take_top(room, 56, 4))
        first = len(page.pictures)
        self.tableau.draw(page, room, partial(self._mark, zone))
        self._board = page.pictures[first:]
        placements = zip(names_of(scenario), scenario.blue + scenario.amber, strict=False)
        tips = {
            view.board.named(each.at): (
                name,
                prose(translated(each.warrior.text), translated(each.warrior.hint)),
            )
            for name, each in placements
        }
        # Figures come last and from back to front, as each stands up over the hex behind it.
        for spot in [*(each for each in zone if each not in tips), *sorted(tips)]:
            place = page.in_points(self._room_of(spot, with_figure=spot in tips and self.held is None))
            if spot in zone:
                page.control(
                    place, partial(self._press, spot), tip=tips.get(spot) if self.held is None else None
                ).grabs = True
            else:
                page.control(place, tip=tips[spot])
        page.box(bar, theme.PANEL)
        bar.inflate_ip(-44, -36)
        widgets.button(page, take_left(bar, 150, 20), _("Back"), self.close, key="back")
        label = _("To battle") if len(self.sides) == 1 else _("Amber deploys")
        widgets.button(
            page,
            take_right(bar, 330, 20),
            label,
            self._next,
            style=theme.liveried(side),
            key="end_turn",
            size=28,
            face="serif",
        )
        held = None if self.held is None else scenario.band(side)[self.held].warrior.shown_name
        words = (
            _("{side}: put the {warrior} on any marked hex.").format(
                side=side_name(side), warrior=in_a_sentence(held)
            )
            if held
            else _("{side}: pick a warrior up, and put it down in the marked zone.").format(
                side=side_name(side)
            )
        )
        page.text(words, bar.midleft, 27, theme.SIDE_LIGHT[side], "serif", most=bar.width)

    def _room_of(self, spot: Hex, with_figure: bool) -> Rect:
        """In pixels."""
        view = self.tableau.view
        size = 78 * view.scale
        ground = Rect(0, 0, size, size * 0.9).move_to(center=view.spot(spot))
        return ground.union(ground.inflate(-size * 0.3, 0).move(0, -size * 0.6)) if with_figure else ground

    def for_players(self, page: Page) -> bool:
        room = page.area.inflate(-28, -26)
        bar = take_top(room, 56, 4)
        if self._board:
            self._mirror.aim(self.tableau.view, page.rect(room), Rect((0, 0), page.pixels))
            page.pictures += self._mirror.pictures(self._board)
            page.keep(self.kept, "for the players", lambda page: self._aims(page, bar))
        return bool(self._board)

    def _aims(self, page: Page, bar: Rect) -> None:
        scenario = self.tableau.scenario
        page.box(bar, theme.PANEL)
        page.control(bar.copy(), tip=(scenario.shown_name, to_win(scenario)))
        bar.inflate_ip(-44, 0)
        take_left(bar, round(page.text(scenario.shown_name, bar.midleft, 28, GOLD, "serif", most=420)), 28)
        page.icon("objective", take_left(bar, 28, 10).center, 28)
        page.text(
            " · ".join(aim.name for aim in objectives(scenario)), bar.midleft, 22, face="bold", most=bar.width
        )

    def pointer(self, event: pygame.Event, over_panel: bool) -> None:
        """Dragging works as well as two clicks."""
        if event.type == pygame.MOUSEBUTTONUP and self.held is not None:
            side, scenario, view = self.sides[0], self.tableau.scenario, self.tableau.view
            spot, own = view.hex_at(event.pos), view.board.named(scenario.band(side)[self.held].at)
            has_left = spot != own and not self._room_of(own, with_figure=True).collidepoint(event.pos)
            if spot is not None and spot in self.zones[side] and has_left:
                self._press(spot)
                self.refresh()

    def _mark(self, zone: list[Hex], marks: Marks) -> None:
        side, view = self.sides[0], self.tableau.view
        border(view, marks, mask_of(zone), LIVERY[side].light, 0.25)
        if self.held is not None:
            scenario = self.tableau.scenario
            marks.flat[view.board.named(scenario.band(side)[self.held].at)].append(
                markings.ring(view.shape, "actor")
            )
            marks.outlines[self.held + len(scenario.blue) * (side == "amber")] = theme.FOCUS

    def _press(self, spot: Hex) -> None:
        side, scenario = self.sides[0], self.tableau.scenario
        if self.held is None:
            places = [self.tableau.view.board.named(each.at) for each in scenario.band(side)]
            self.held = places.index(spot) if spot in places else None
        else:
            self.tableau.scenario, self.held = (
                deployed(scenario, side, self.zones[side], self.held, spot),
                None,
            )
            self.app.sound.play("step")

    def _next(self) -> None:
        self.held = None
        if len(self.sides) > 1:
            self.sides.pop(0)
        else:
            self.app.replace(self, self.battle(self.tableau.scenario))
