"""Between battles: the map, the company, and the days that are left. Every order is saved as it is given."""

from functools import partial

from pygame import Rect

from game.art.palette import GOLD
from game.content.expeditions import Leg, Place, Road
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.expedition import battles, camp, gear, saving, words
from game.expedition.journey import Journey
from game.expedition.recovery import DAY, HOUR
from game.language import _, ngettext
from game.narration.words import percent
from game.saves.disk import SaveError
from game.saves.match import Match
from game.ui.app import App
from game.ui.battle.scene import BattleScene
from game.ui.dialogs import Question
from game.ui.expedition import cards, things
from game.ui.expedition.chart import FACING_OFF, Chart, Way, leg_tabs
from game.ui.expedition.encounter import Encounter
from game.ui.expedition.hiring import Hiring
from game.ui.expedition.kit import Kit
from game.ui.expedition.market import Market
from game.ui.expedition.news import Epilogue, News
from game.ui.expedition.orders import in_time, spare_text
from game.ui.expedition.place import describe, opens_a_leg
from game.ui.expedition.profiles import FoeSheet
from game.ui.expedition.resting import Resting
from game.ui.expedition.summary import Summary
from game.ui.kit import sheets, theme, widgets
from game.ui.kit.controls import Press
from game.ui.kit.layout import centred, columns, take_bottom, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, RIGHT, Page
from game.ui.scene import Scene
from game.ui.screens.deployment import Deployment

WALK = 1.2  # seconds from one place to the next


class Camp(Scene):
    def __init__(self, app: App, journey: Journey) -> None:
        super().__init__(app)
        self.journey, self.chart = journey, Chart(journey.expedition, journey.leg)
        #: The place that is being read about.
        self.chosen = self._first_read()
        #: The road that the company's figure is on, and how far along it.
        self._way: Way = ("", journey.at)
        self._walked = 1.0
        #: Whether the company has walked into a market, and has yet to be shown it.
        self._new_to_market = False
        self._unsaved = False

    def rules_in_play(self) -> Rules:
        return self.journey.rules

    def take_up(self) -> None:
        """Opens whatever the journey is waiting at."""
        if self.journey.stage == "battle" and not self.journey.ending:
            self.app.open(self._battle())
        elif self.journey.meeting:
            self.app.open(Encounter(self.app, self.journey, self._keep, self.advance))
        elif scene := self._tidings():
            self.app.open(scene)
        elif self._new_to_market:
            self._new_to_market = False
            self._open_market()

    def advance(self, journey: Journey) -> None:
        before = self.journey
        self._keep(journey)
        if journey.at != before.at:
            self._way, self._walked = (before.at, journey.at), float(self.app.settings.reduced_motion)
            self._new_to_market = before.stage == "camp" and gear.has_market(journey)
            self.app.sound.play("step")
        if journey.found and not before.found and (scout := journey.expedition.scout) and not journey.ending:
            self.app.open(
                Question(
                    self.app,
                    _("You have been found"),
                    _(
                        "There are tracks all round the camp. {scout} will be with the foes in the next battle."
                    ).format(scout=scout.shown_name),
                )
            )
        if self._walked == 1 or not self._awaited:
            self.take_up()

    @property
    def _awaited(self) -> bool:
        return bool(self.journey.meeting or self._new_to_market)

    def update(self, seconds: float) -> bool:
        """What is met on a road waits for the figure to walk it."""
        walking, self._walked = self._walked < 1, min(1, self._walked + seconds / WALK)
        if walking and self._walked == 1:
            self._turn_to(self.journey.leg)
            if self._awaited and self.app.scenes[-1] is self:
                self.take_up()
        return self._walked < 1

    def holds_open(self) -> bool:
        return self._asks_about_saving(self.app.quit)

    def intend(self, intent: str) -> None:
        if intent == "back" and not self._asks_about_saving(self.close):
            self.close()

    # Drawing

    def build(self, page: Page) -> None:
        room, journey = centred(page.area.inflate(-28, -24), 1900, 1100), self.journey
        strip = take_bottom(room, cards.CARD_HEIGHT, 12)
        self._orders(page, take_right(strip, 400, 14))
        cells = columns(strip, max(4, journey.strength), 12)
        for place, (member, cell) in enumerate(zip(journey.company, cells, strict=False)):
            cards.card(page, cell, member, journey.rules, partial(self._open_kit, place))
        for cell in cells[len(journey.company) : journey.strength]:
            self._empty_place(page, cell)
        self._place(page, take_right(room, 400, 14), journey.expedition.place(self.chosen))
        self._calendar(page, take_top(room, 74))
        leg_tabs(page, room, self.chart, self._turn_to)
        self.chart.draw(page, room, journey, self.chosen, partial(setattr, self, "chosen"))

    def in_front(self, page: Page) -> None:
        company = self.journey.fit or self.journey.company
        if company and self.journey.at in self.chart.places:
            x, y = self.chart.point(page, self._way, self._walked)
            aside = FACING_OFF * self._walked * self.journey.faces_battle
            hop = 6 * abs(self._walked * 12 % 2 - 1) * (self._walked < 1)
            sheets.miniature(page, company[0].warrior.look, "blue", (x - aside, y - hop), 0.66)

    def _empty_place(self, page: Page, cell: Rect) -> None:
        page.box(cell, theme.flat(theme.NIGHT, 10, opacity=0.55))
        if self._can_fill_a_place:
            page.icon("human", (cell.centerx, cell.y + 52), 48)
            room = Rect(cell.x + 10, cell.centery, cell.width - 20, cell.height // 2)
            page.paragraph(_("Somebody here will join."), room, 22, GOLD, "serif", CENTRE)
            page.control(cell, self._open_hiring)
        else:
            page.text(_("An empty place"), cell.center, 22, theme.DIM, "serif", CENTRE, cell.width - 16)

    @property
    def _can_fill_a_place(self) -> bool:
        journey = self.journey
        return (
            journey.stage == "camp"
            and len(journey.company) < journey.strength
            and bool(camp.recruits(journey))
        )

    def _calendar(self, page: Page, bar: Rect) -> None:
        journey = self.journey
        page.box(bar, theme.PANEL)
        room = bar.inflate(-32, -20)
        widgets.button(
            page,
            take_left(room, 140, 18).inflate(0, -6),
            _("Leave"),
            partial(self.intend, "back"),
            key="back",
            tip=(_("Leave"), _("The expedition is saved, and will wait for you.")),
        )
        page.text(
            journey.expedition.shown_name, take_left(room, 250, 16).midleft, 32, GOLD, "serif", most=250
        )
        things.purse(page, take_right(room, 110, 24).midleft, journey.coins)
        spare, colour = spare_text(journey)
        about = _(
            "What is left after marching the shortest way to the end. Rests, longer roads and defeats come out of it. "
            "The hatched days are needed for the road."
        )
        page.control(room.copy(), tip=(_("Time to spare"), about))
        line, whole = take_top(room, 30, 4), journey.days * DAY
        line.width -= (
            round(page.text(spare, line.midright, 22, colour, "black", RIGHT, line.width * 0.45)) + 16
        )
        page.text(
            ngettext("{time} · {n} day in all", "{time} · {n} days in all", journey.days).format(
                n=journey.days, time=words.clock(journey.minutes)
            ),
            line.midleft,
            22,
            face="bold",
            most=line.width,
        )
        page.bar(
            room,
            GOLD,
            journey.minutes_left / whole,
            (journey.minutes_left - camp.minutes_to_spare(journey)) / whole,
        )

    def _place(self, page: Page, panel: Rect, place: Place) -> None:
        page.box(panel, theme.PARCHMENT)
        room, journey = panel.inflate(-40, -32), self.journey
        foot = take_bottom(room, 62, 10)
        if (
            place.id == journey.at
            and journey.faces_battle
            and journey.stage == "camp"
            and camp.winded(journey)
        ):
            risk = percent(camp.risk(journey, HOUR, None))
            tip = (
                _("An hour’s rest"),
                _("It restores Stamina. The chance that the camp is found is {risk}.").format(risk=risk),
            )
            widgets.button(
                page, take_left(foot, 130, 8), words.duration(HOUR), self._breathe, icon="breathe", tip=tip
            )
        onward = partial(
            widgets.button,
            page,
            foot,
            style=theme.PRIMARY,
            size=26,
            face="serif",
            first=True,
        )
        if journey.meeting:
            onward(journey.meeting.event.shown_name, self.take_up, icon="happening")
        elif not journey.fit:
            onward(_("Everyone must rest…"), self._open_resting, icon="breathe")
        elif place.id == journey.at and journey.faces_battle:
            label = _("Back to the battle") if journey.stage == "battle" else _("To battle")
            onward(label, self._fight, icon="clash", barred=battles.why_not_fight(journey))
        elif road := next((road for road in journey.roads if road.to == place.id), None):
            label = _("March: {duration}").format(duration=words.duration(camp.march_minutes(journey, road)))
            tip = _("The road"), words.march_rules(journey)
            barred = camp.why_not_march(journey, road)
            onward(label, partial(self._march, road), icon="move", barred=barred, tip=tip)
        else:
            onward(_("Show the way on"), self._show_the_way, icon="skip")
        describe(
            page, room, journey, place, lambda foe: self.app.open(FoeSheet(self.app, foe, journey.rules))
        )

    def _orders(self, page: Page, panel: Rect) -> None:
        journey, app = self.journey, self.app
        page.box(panel, theme.PANEL)
        room = panel.inflate(-36, -32)
        rest, kit = columns(take_top(room, 84, 10), 2)
        busy = {
            "battle": _("The battle has begun, and must be fought to its end."),
            "event": _("There is something on the road to settle first."),
        }.get(journey.stage)
        widgets.button(
            page,
            rest,
            _("Rest…"),
            self._open_resting,
            icon="breathe",
            barred=busy,
            size=30,
            face="serif",
            tip=(_("Rest"), _("See what a rest would give back, and set the watch.")),
        )
        tip = _("The company"), _("Hand gear round, and see what each warrior has become.")
        idle = any(
            not (item.weapon or member.in_slot(item.slot)) and gear.can_use(journey, member, item)
            for item in journey.baggage
            for member in journey.company
        )
        if idle:
            tip = tip[0], _("There is gear in the baggage that somebody could carry.")
        style = theme.CHOSEN if idle else theme.BUTTON
        widgets.button(
            page, kit, _("Kit…"), self._open_kit, style=style, icon="baggage", size=30, face="serif", tip=tip
        )
        widgets.button(
            page, take_right(room, 60, 8), "", app.open_reference, icon="book", tip=(_("Rules"), "")
        )
        market, hire = columns(room, 2)
        widgets.button(
            page,
            market,
            _("Market…"),
            self._open_market,
            style=theme.CHOSEN,
            icon="coins",
            barred=busy or (None if gear.has_market(journey) else _("Nobody here has anything to sell.")),
        )
        nobody = None if camp.recruits(journey) else _("Nobody here will join.")
        widgets.button(
            page,
            hire,
            _("Recruit…"),
            self._open_hiring,
            style=theme.CHOSEN,
            icon="human",
            barred=busy or nobody,
        )

    # Orders

    def _open_kit(self, place: int = 0) -> None:
        self.app.open(Kit(self.app, self.journey, self._keep, place))

    def _open_resting(self) -> None:
        self.app.open(Resting(self.app, self.journey, self.advance))

    def _open_market(self) -> None:
        self.app.open(Market(self.app, self.journey, self._keep))

    def _open_hiring(self) -> None:
        self.app.open(Hiring(self.app, self.journey, self.advance))

    def _first_read(self) -> str:
        """The road and each of its regions are introduced where they begin."""
        journey = self.journey
        return journey.at if not journey.minutes or opens_a_leg(journey) else self._next_place()

    def _next_place(self) -> str:
        journey = self.journey
        return journey.way_on()[0].to if journey.roads and not journey.meeting else journey.at

    def _show_the_way(self) -> None:
        self.chosen = self._next_place()
        self._turn_to(self.journey.leg)

    def _turn_to(self, leg: Leg) -> None:
        if leg != self.chart.leg:
            self.chart = Chart(self.journey.expedition, leg)
            self.refresh()

    def _march(self, road: Road) -> None:
        after = camp.march(self.journey, road)
        go = partial(in_time, self.app, self.journey, after, partial(self.advance, after))
        if self._can_fill_a_place:
            text = _("The company has an empty place, and somebody here would fill it for nothing.")
            answers: dict[str, Press | None] = {
                _("Recruit…"): self._open_hiring,
                _("March on"): go,
                _("Stay"): None,
            }
            self.app.open(Question(self.app, _("Leave short-handed?"), text, answers))
        else:
            go()

    def _breathe(self) -> None:
        after = camp.rest(self.journey, HOUR)
        in_time(self.app, self.journey, after, partial(self.advance, after))

    def _fight(self) -> None:
        if self.journey.stage == "battle":
            self.take_up()
        else:
            scenario = battles.drawn_up(self.journey)
            pools = [cards.pools(member, self.journey.rules) for member in self.journey.fit]
            self.app.open(
                Deployment(self.app, scenario, ["blue"], battles.deployment_zone, self._joined, pools)
            )

    def _joined(self, deployed: Scenario) -> Scene:
        self._keep(battles.join(self.journey, deployed))
        return self._battle()

    def _battle(self) -> Scene:
        try:
            match = saving.match_of(self.journey)
        except SaveError as error:
            text = _(
                "{error} The expedition is unharmed. The battle can start again, with the same dice."
            ).format(error=error)
            answers = {_("Start it again"): self._restart, _("Not now"): None}
            return Question(self.app, _("The battle will not open"), text, answers)
        if match.record.battle.pending:
            return BattleScene(self.app, match, self._after, kept_at=saving.battle_path())
        return self._after(match)

    def _restart(self) -> None:
        try:
            saving.give_up_battle_file()
        except SaveError as error:
            self.app.refuse(str(error))
        else:
            self.take_up()

    def _after(self, match: Match) -> Scene:
        self._keep(battles.conclude(self.journey, match.record.battle, match.record.events()))
        return Summary(self.app, match, self.take_up)

    def _tidings(self) -> Scene | None:
        if self.journey.ending:
            return Epilogue(self.app, self.journey, partial(self.intend, "back"))
        return (
            News(self.app, self.journey, self._keep, self.advance)
            if self.journey.stage in ("victory", "defeat")
            else None
        )

    def _keep(self, journey: Journey) -> None:
        before, self.journey = self.journey, journey
        if (journey.at, journey.trail, journey.stage) != (before.at, before.trail, before.stage):
            self.chosen = self._first_read()
            self._turn_to(
                before.leg
                if journey.at != before.at and not self.app.settings.reduced_motion
                else journey.leg
            )
        self.refresh()
        try:
            saving.store(journey)
            self._unsaved = False
        except SaveError as error:
            self._unsaved = True
            self.app.refuse(str(error))

    def _asks_about_saving(self, leave: Press) -> bool:
        if self._unsaved:
            self._keep(self.journey)
        if self._unsaved:
            text = _("The expedition could not be saved. All since the last save will be lost.")
            self.app.open(
                Question(self.app, _("Leave without saving?"), text, {_("Leave"): leave, _("Stay"): None})
            )
        return self._unsaved
