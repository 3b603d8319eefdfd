"""Taking up the expedition in progress, or choosing the terms of a new one."""

from contextlib import ExitStack, suppress
from functools import partial

from pygame import Rect

from game.art.palette import CREAM, GOLD
from game.content.expeditions import Expedition
from game.content.rules import Rules
from game.content.warriors import Warband
from game.dice.sources import new_seed
from game.expedition import saving, words
from game.expedition.journey import Journey, set_out, why_not_set_out
from game.expedition.room import MOST_MEMBERS
from game.saves.disk import InUse, SaveError, claim
from game.ui.app import App
from game.ui.dialogs import Picker, Question
from game.ui.expedition.camp import Camp
from game.ui.expedition.chart import Chart
from game.ui.kit import theme, widgets
from game.ui.kit.layout import columns, take_bottom, take_right, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.own_files import mistakes_button, replacements_line, warn_then
from game.ui.scene import Scene
from game.ui.screens.rulesets import RulesChoice
from game.ui.skirmish.bands import BandPicker

FIRST_BAND = "iron_company"


class Start(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.expeditions = app.library.every(Expedition)
        self.band = min(app.library.every(Warband), key=lambda band: band.id != FIRST_BAND)
        self.choice = RulesChoice(app)
        self.chart: Chart | None = None
        if self.expeditions:
            self._choose(self.expeditions[0])
        self._claim, self._in_use = ExitStack(), None
        with suppress(SaveError):  # the first save will say what is wrong with the disk
            try:
                self._claim = claim(saving.path(), "leave the expedition there first")
            except InUse as error:
                self._in_use = str(error)
        self.resumed()

    def resumed(self) -> None:
        self.saved: Journey | None = None
        self.fault = self._in_use
        try:
            self.saved = None if self._in_use else saving.load()
        except SaveError as error:
            self.fault = str(error)

    def left(self) -> None:
        self._claim.close()

    def rules_in_play(self) -> Rules:
        return self.choice.rules

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, "Expedition", self.close)
        side = take_right(room, 470, 24)
        self._in_progress(page, side)
        mistakes_button(page, room, self.app)
        if self.chart:
            story = self.chart.expedition
            replacements_line(page, room, self.app, story, self.band, self.choice.rules)
            top = take_top(room, 46, 4)
            if len(self.expeditions) > 1:
                options = {each: (each.name, each.text) for each in self.expeditions}
                picker = Picker(self.app, "Choose an expedition", options, story, self._choose)
                widgets.button(
                    page, take_right(top, 250, 12), "Another expedition…", partial(self.app.open, picker)
                )
            page.text(story.name, top.midleft, 38, GOLD, "title", most=top.width)
            take_top(
                room,
                page.paragraph(story.text, Rect(room.topleft, (room.width, 150)), 23, CREAM, "serif"),
                12,
            )
            page.box(room, theme.WELL)
            self.chart.draw(page, room.inflate(-8, -8))
            self._terms(page, side, story)

    def _in_progress(self, page: Page, room: Rect) -> None:
        if self.fault:
            question = Question(
                self.app, "The saved expedition will not open", f"{self.fault} The file has not been touched."
            )
            widgets.button(
                page,
                take_top(room, 62, 16),
                "The save will not open…",
                partial(self.app.open, question),
                style=theme.DANGER,
                first=True,
            )
        elif saved := self.saved:
            label = "How it ended" if saved.ending else "Continue"
            widgets.button(
                page,
                take_top(room, 66, 6),
                label,
                partial(self._continue, saved),
                style=theme.BUTTON if saved.ending else theme.PRIMARY,
                icon="skip",
                size=32,
                face="serif",
                first=not saved.ending,
            )
            where = "in battle at" if saved.stage == "battle" else "at"
            about = f"{saved.band}, {where} {saved.place.name}.\n{saved.expedition.name}: {words.clock(saved.minutes)}."
            page.paragraph(about, take_top(room, 52, 10), 20, theme.DIM)

    def _terms(self, page: Page, room: Rect, story: Expedition) -> None:
        going = bool(self.saved and not self.saved.ending)
        widgets.button(
            page,
            take_bottom(room, 66, 12),
            "Set out anew" if going else "Set out",
            partial(warn_then, self.app, partial(self._set_out, story), story, self.band, self.choice.rules),
            style=theme.BUTTON if going else theme.PRIMARY,
            icon="objective",
            size=32,
            face="serif",
            barred=self._in_use
            or why_not_set_out(story, self.band)
            or words.why_not_difficulty(self.difficulty),
            first=not (going or self.fault),
        )
        self._warband(page, room, story)
        widgets.heading(page, take_top(room, 30, 4), "Rules")
        self.choice.draw(page, take_top(room, 46, 8))
        self._difficulties(page, room, story)

    def _warband(self, page: Page, room: Rect, story: Expedition) -> None:
        app, band = self.app, self.band
        widgets.heading(page, take_top(room, 28, 4), "Warband")
        title = f"Choose a warband. The road is made for {story.points} points"
        picker = partial(BandPicker, app, title, "blue", band, partial(setattr, self, "band"))
        tip = (
            "Choose another warband",
            f"This one costs {band.cost} points, and the road is made for {story.points}.",
        )
        widgets.button(
            page, take_top(room, 50, 4), band.name, lambda: app.open(picker()), size=25, face="serif", tip=tip
        )
        going = band.warriors[:MOST_MEMBERS]
        for warrior, cell in zip(going, columns(take_top(room, 62), len(going), 0), strict=True):
            page.portrait(warrior.look, "blue", cell.center, 22)
            page.control(cell, tip=(warrior.name, f"{warrior.text} {warrior.hint}"))
        if not (self.saved or self.fault):
            page.paragraph(band.text, take_top(room, 80), 20, theme.DIM, align=CENTRE)

    def _difficulties(self, page: Page, room: Rect, story: Expedition) -> None:
        widgets.heading(page, take_top(room, 30, 4), "Difficulty")
        height = min(76, room.height // len(story.difficulties) - 6)
        for difficulty in story.difficulties:
            row, barred = take_top(room, height, 6), words.why_not_difficulty(difficulty)
            style = theme.BARRED if barred else theme.CHOSEN if difficulty == self.difficulty else theme.ROW
            page.box(row, style)
            page.control(row, partial(setattr, self, "difficulty", difficulty), barred=barred)
            row, about = row.inflate(-28, 0), words.difficulty_text(difficulty)
            page.text(difficulty.name, row.move(0, -12).midleft, 23, style.ink, "serif", most=row.width)
            page.text(about, row.move(0, 13).midleft, 18, style.ink, most=row.width)

    def _choose(self, expedition: Expedition) -> None:
        self.chart = Chart(expedition)
        self.difficulty = expedition.difficulties[(len(expedition.difficulties) - 1) // 2]

    def _set_out(self, story: Expedition) -> None:
        journey = set_out(story, self.band, self.choice.rules, self.difficulty, new_seed())
        self.resumed()
        if (saved := self.saved) and not saved.ending:
            text = f"{saved.band} is at {saved.place.name}. A new expedition takes its place, for good."
            answers = {"Give it up": partial(self._begin, journey), "Keep it": None}
            self.app.open(Question(self.app, "Give up the one in progress?", text, answers))
        else:
            self._begin(journey)

    def _begin(self, journey: Journey) -> None:
        try:
            saving.begin(journey)
        except SaveError as error:
            self.app.open(Question(self.app, "The expedition cannot be saved", str(error)))
        else:
            self._continue(journey)

    def _continue(self, journey: Journey) -> None:
        if reason := words.why_not_difficulty(journey.difficulty):
            self.app.refuse(reason)
        else:
            self.app.open(scene := Camp(self.app, journey))
            scene.take_up()
