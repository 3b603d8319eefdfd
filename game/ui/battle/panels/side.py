"""What is said of whatever is pointed at: on a card in the corner, or in the side panel while that is open."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.battle.actions import MOVE
from game.battle.events import Rolled
from game.content.model import OTHER
from game.hexes.grid import Hex
from game.language import _, translated
from game.narration.actions import action_term
from game.narration.words import Term
from game.ui.battle import glimpses
from game.ui.battle.aiming import Aim
from game.ui.battle.bodies import bodies
from game.ui.battle.conditions import conditions
from game.ui.battle.foresight import Foresight
from game.ui.battle.panels import survey
from game.ui.battle.panels.footers import footers_of
from game.ui.battle.panels.forecast import ForecastCard
from game.ui.battle.plans import Plan
from game.ui.battle.slots import has_choices
from game.ui.kit import theme
from game.ui.kit.layout import take_top
from game.ui.kit.page import Page

LOG_HEIGHT, SHORT_LOG = 196, 114
#: Few forecasts are taller.
TALL_CARD = 380
#: The room that a figure and its gauges take about its hex, at scale 1.
_FIGURE = Rect(-40, -90, 80, 142)

Draw = Callable[[Page, Rect], None]


def _places(corner: Rect, field: Rect, height: int) -> list[Rect]:
    home = corner.move_to(height=height, bottom=corner.bottom)
    return [home, home.move_to(top=field.top), home.move_to(bottomleft=field.bottomleft)]


class SidePanel:
    def __init__(self, page: Page, aim: Aim, plan: Plan | None, log: Draw) -> None:
        self.page, self.aim, self.plan, self.log = page, aim, plan, log
        self.flow, self.battle = aim.flow, aim.battle
        #: In pixels, once a forecast that has buttons has been drawn.
        self.forecast_place: Rect | None = None

    def panel(self, rect: Rect, foreseen: Foresight | None) -> None:
        """All there is to say, with the log in what is left."""
        page, rect = self.page, rect.copy()
        self._note(rect)
        if foreseen:
            whole = self._forecast(foreseen).whole
            height = page.measure(whole, rect.width)
            self._fitted(take_top(rect, min(height, rect.height), 12), theme.PARCHMENT, whole, height)
        else:
            page.box(top := take_top(rect, rect.height - LOG_HEIGHT - 12, 12), theme.PANEL)
            self._survey(page, top.inflate(-40, -32), whole=True)
        if rect.height >= SHORT_LOG:
            self.log(page, rect)

    def card(self, corner: Rect, field: Rect, foreseen: Foresight | None) -> None:
        """It grows upwards from the `corner`, and moves within the `field` only to uncover those whom it is about."""
        page, flow, draw = self.page, self.flow, self._padded
        if foreseen:
            card = self._forecast(foreseen)
            draw = card.brief if flow.planner or flow.pad or flow.awaits("grade") else card.glance
        elif not self._has_news():
            log = flow.conductor.log
            if self.flow.director.has_ended:
                return
            if log.last_roll() is None and not (flow.has_been_played and log.last_deed()):
                self._opening(corner)
            else:
                self.log(page, corner)
            return
        needed = page.measure(draw, corner.width)
        height = max(corner.height, min(needed, corner.bottom - field.top))
        usual = _places(corner, field, min(TALL_CARD, corner.bottom - field.top))
        places = _places(corner, field, height)
        # The corner that suits the whole board comes first, so that it stays put from one target to the next.
        figures = bodies(flow.stage) if foreseen and flow.planner else []
        crowds = [len(page.rect(each).collidelistall(figures)) for each in usual]
        fitting = [index for index, each in enumerate(places) if not index or field.contains(each)]
        place = places[
            min(fitting, key=lambda index: (self._hidden_by(places[index], foreseen), crowds[index]))
        ]
        if not place.colliderect(corner):
            self.log(page, corner)
        self._note(place)
        self._fitted(place, theme.PARCHMENT if foreseen else theme.PANEL, draw, needed)

    def pointed_warrior(self, place: Rect) -> None:
        """While the answers have the corner. It hangs down from the top of the `place`."""
        if self.aim.warrior is not None:
            needed = self.page.measure(self._padded, place.width)
            place = place.move_to(height=needed)
            if self._hidden_by(place, None)[0]:
                place.left = self.page.area.right - place.right
            self._fitted(place, theme.PANEL, self._padded, needed)

    def _note(self, place: Rect) -> None:
        if self.plan and self.plan.foreseen:
            self.forecast_place = self.page.rect(place)

    def _opening(self, corner: Rect) -> None:
        draw = partial(survey.opening, to_win=self.flow.to_win(), advice=self._first_advice())
        height = max(corner.height, self.page.measure(draw, corner.width - 40) + 26)
        self.page.box(place := corner.move_to(height=height, bottom=corner.bottom), theme.PANEL)
        draw(self.page, place.inflate(-40, -26))

    def _hidden_by(self, place: Rect, foreseen: Foresight | None) -> tuple[bool, int]:
        """Whether it hides what is pointed at, and how many of the warriors concerned."""
        stage, actor, cursor = self.flow.stage, self.battle.actor, self.aim.cursor
        over_board = self.page.rect(place).clip(stage.view.viewport)
        figure = Rect([value * stage.view.scale for value in _FIGURE])
        concerned = {
            *(foreseen.column(None).headline.subjects if foreseen else ()),
            actor.number if actor else None,
        }

        def hides(spot: Hex) -> bool:
            return over_board.colliderect(figure.move(stage.view.spot(spot)))

        hidden = sum(hides(piece.hex) for who, piece in stage.pieces.items() if who in concerned)
        return cursor is not None and hides(cursor), hidden

    def _fitted(self, rect: Rect, style: theme.Style, draw: Draw, needed: int) -> None:
        """Shrunk, if there is more to say than room to say it."""
        page = self.page
        page.box(rect, style)
        if needed > rect.height:
            page = page.shrunk(rect, int(20 * rect.height / needed) / 20)
            rect = page.area
        draw(page, rect.copy())

    def _forecast(self, foreseen: Foresight) -> ForecastCard:
        flow, aim, plan, tray = self.flow, self.aim, self.plan, self.flow.director.tray
        footers = footers_of(aim, flow.planner, plan) if flow.planner and plan and plan.offer else []
        choose = partial(setattr, aim, "answer")
        card = ForecastCard(self.battle, foreseen, aim.answer, choose, flow.stage.pieces, footers)
        if tray and tray.settled and isinstance(tray.event, Rolled):
            check = tray.event.check
            if (check.actor, check.ability or check.action) == (card.prospect.actor, card.prospect.action):
                card.rolled = tray.event.throw.result, flow.director.halved
        return card

    def _has_news(self) -> bool:
        """Bare ground that is out of reach is not worth a card."""
        aim, plan, planner = self.aim, self.plan, self.flow.planner
        if self.flow.director.busy:
            return False
        # The keys' cursor starts on the actor, whose own card has all but what its conditions mean.
        at_rest = planner and aim.warrior == planner.actor.number and not (planner.chosen or aim.shows_threat)
        if planner and at_rest and aim.app.input.by_keys:
            return bool(conditions(self.battle, planner.actor)) and not self.flow.missed()
        # A Move has its label, and leaves the corner to what has just happened.
        eventful = plan and plan.commands and (plan.on_the_way or plan.danger)
        if aim.shows_threat or aim.warrior is not None or (planner and planner.chosen):
            return True
        notable = eventful or (aim.cursor is not None and survey.is_notable(self.battle, aim.cursor))
        # The pointer is always on some hex, which must not cost the player the news.
        return bool(notable) and (aim.pinned or not (planner and self.flow.missed()))

    def _padded(self, page: Page, room: Rect) -> None:
        inner = room.inflate(-40, 0)
        take_top(inner, 14)
        self._survey(page, inner, whole=False)
        take_top(room, inner.y - room.y, 4)

    def _survey(self, page: Page, room: Rect, whole: bool) -> None:
        flow, battle, plan, spot = self.flow, self.battle, self.plan, self.aim.cursor
        who = None if flow.director.busy else self.aim.warrior
        if plan and plan.refusal and flow.planner and flow.planner.chosen:
            name = action_term(plan.action, battle.world.book).name
            survey.refusal(page, room, _("{action}: {why}").format(action=name, why=plan.refusal))
        elif plan and plan.refusal and plan.action is not MOVE:
            survey.refusal(page, room, plan.refusal)
        elif plan and plan.action is MOVE and plan.commands and (whole or plan.on_the_way or plan.danger):
            survey.way(page, room, plan)
        elif not whole and who is None and (advice := self._aiming()):
            survey.section(page, room, advice)
        if spot is not None and (whole or survey.is_notable(battle, spot)):
            survey.ground(page, room, battle, spot)
        if self.aim.shows_threat and battle.pending and battle.pending.side:
            survey.threat(page, room, battle, OTHER[battle.pending.side], spot)
        if who is not None:
            tell = survey.warrior if whole else survey.warrior_in_short
            tell(page, room, battle, battle.fighters[who], flow.stage.pieces[who])
        elif whole:
            sections = [self._aiming() or self._warriors_hint(), self._controls()]
            survey.briefing(page, room, battle, flow.to_win(), [each for each in sections if each])

    def _aiming(self) -> Term | None:
        if not ((planner := self.flow.planner) and (chosen := planner.chosen)):
            return None
        term = action_term(chosen, self.battle.world.book)
        template = _("{action}: pick a target") if chosen.aims_at == "warrior" else _("{action}: pick a hex")
        if has_choices(chosen) and not planner.shows_spells:  # the bar has its line
            how = self.page.keys.say(
                _("Point at one to see what would come of it."),
                _("Tap one to see what would come of it."),
                _("Move the cursor to one to see what would come of it."),
            )
            return Term(template.format(action=term.name), how)
        level = planner.level_of(planner.ability) if planner.ability else 0
        return Term(
            template.format(action=term.name), glimpses.line_of(self.battle, planner.actor, chosen, level)
        )

    def _warriors_hint(self) -> Term | None:
        if not self.flow.planner:
            return None
        warrior = self.flow.planner.actor.sheet.warrior
        return Term(
            warrior.shown_name,
            translated(warrior.hint)
            or translated(warrior.text)
            or self.page.keys.say(
                _("Right-click a warrior to read its sheet."),
                _("Hold a warrior to read its sheet."),
                _("{key} opens the sheet of the warrior under the cursor.").format(
                    key=self.page.keys.name("sheet")
                ),
                _("Pick a warrior in the turn order to read its sheet."),
            ),
        )

    def _first_advice(self) -> Term | None:
        """The controls, until a person has used them."""
        return self._warriors_hint() if self.flow.has_been_played else self._controls()

    def _controls(self) -> Term | None:
        if not self.flow.planner:
            return None
        text = self.page.keys.say(
            _(
                "Click a hex to go there: the white outline is one Move. "
                "Point at a foe for the odds, and click it twice to attack."
            ),
            _(
                "Tap a hex or a foe to see what would happen, and again to do it. Hold anything to read about it."
            ),
            _(
                "The arrows move the cursor, {next} picks a foe, and {confirm} acts. {panels} moves to the buttons."
            ),
            _(
                "The pad moves the cursor, {next} picks a foe, and {confirm} acts. {panels} moves to the buttons."
            ),
        )
        text = text.format(**{each: self.page.keys.prompt(each) for each in ("next", "confirm", "panels")})
        return Term(_("Controls"), text)
