"""Taking up the expedition in progress, or choosing the terms of a new one."""

from contextlib import ExitStack, suppress
from datetime import date, datetime
from functools import partial
from typing import NamedTuple

from msgspec import structs
from pygame import Rect

from game.art.palette import CREAM, GOLD
from game.content.campaigns import DEFAULT_CAMPAIGN, Campaign
from game.content.expeditions import MOST_SEED, Difficulty, Expedition
from game.content.model import ContentError
from game.content.rules import Rules
from game.content.warriors import Warband
from game.dice.sources import new_seed
from game.expedition import runs, saving, words
from game.expedition.generator.making import generate, of_the_day, seed_of
from game.expedition.journey import Journey, set_out, why_not_set_out
from game.expedition.room import MOST_MEMBERS
from game.expedition.runs import Run
from game.language import _, translated
from game.saves.disk import InUse, SaveError, claim
from game.ui.app import App
from game.ui.dialogs import Picker, Question, ask_for_seed
from game.ui.expedition.camp import Camp
from game.ui.expedition.chart import Chart, leg_tabs
from game.ui.expedition.past_runs import PastRuns
from game.ui.kit import theme, widgets
from game.ui.kit.layout import columns, take_bottom, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.layer import Renewal
from game.ui.own_files import mistakes_button, replacements_line, warn_then
from game.ui.scene import Scene
from game.ui.screens.rulesets import RulesChoice
from game.ui.skirmish.bands import BandPicker

FIRST_BAND = "iron_company"
#: With more roads than this to choose from, they are listed apart.
MOST_TABS = 4


class Today(NamedTuple):
    """The road of the day. It is made from the game's own files alone, so that it is the same for everyone."""

    day: date


Source = Campaign | Today | Expedition


class Start(Scene):
    def __init__(self, app: App, campaign: Campaign | None = None, seed: int | None = None) -> None:
        super().__init__(app)
        self.sources = self._listed(campaign)
        self.band = min(app.library.every(Warband), key=lambda band: band.id != FIRST_BAND)
        self.choice = RulesChoice(app)
        self.seed = new_seed() if seed is None else seed
        self._claim, self._in_use = ExitStack(), None
        with suppress(SaveError):  # the first save will say what is wrong with the disk
            try:
                self._claim = claim(
                    saving.path(),
                    _("Another copy of Counterblow is using {path}, so leave the expedition there first."),
                )
            except InUse as error:
                self._in_use = str(error)
        self.difficulty: Difficulty
        self._read_files()
        self._choose(self.sources[0])

    def _listed(self, first: Source | None) -> list[Source]:
        library = self.app.library
        campaigns = sorted(library.every(Campaign), key=lambda each: each.id != DEFAULT_CAMPAIGN)
        every: list[Source] = [*campaigns, Today(date.today()), *library.every(Expedition)]
        return list(dict.fromkeys([first, *every] if first else every))

    def files_changed(self, renewed: Renewal) -> None:
        self.band, self.choice.ruleset = renewed(self.band), renewed(self.choice.ruleset)
        first, source = (
            each if isinstance(each, Today) else renewed(each) for each in (self.sources[0], self.source)
        )
        self.sources = self._listed(first)
        difficulty = self.difficulty
        self._choose(source if source in self.sources else self.sources[0])
        if difficulty in self.chart.expedition.difficulties:
            self.difficulty = difficulty

    def resumed(self) -> None:
        """A run that has ended meanwhile may have opened a difficulty, and its road is done with."""
        before = len(self.runs)
        self._read_files()
        if len(self.runs) > before:
            self._reseed(new_seed())

    def _read_files(self) -> None:
        self.saved: Journey | None = None
        self.fault = self._in_use
        try:
            self.saved = None if self._in_use else saving.load()
        except SaveError as error:
            self.fault = str(error)
        self.runs: tuple[Run, ...] = ()
        self.record_fault = None
        try:
            self.runs = runs.load()
            if self.saved and self.saved.ending:  # the game may have stopped before it was noted
                runs.note(self.saved)
                self.runs = runs.load()
        except SaveError as error:
            self.record_fault = str(error)

    def left(self) -> None:
        self._claim.close()

    def rules_in_play(self) -> Rules:
        return self.choice.rules

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, _("Expedition"), self.close)
        side = take_right(room, 470, 24)
        self._in_progress(page, side)
        mistakes_button(page, room, self.app)
        story = self.chart.expedition
        replacements_line(page, room, self.app, story, self.band, self.choice.rules)
        self._sources(page, take_top(room, 48, 12))
        top = take_top(room, 46, 4)
        if isinstance(self.source, Campaign):
            another, tip = _("Another road"), (_("Another road"), _("From a new seed."))
            widgets.button(
                page, take_right(top, 210, 8), another, lambda: self._reseed(new_seed()), icon="dice", tip=tip
            )
            ask = partial(
                ask_for_seed,
                self.app,
                _("Type a seed"),
                self.seed,
                MOST_SEED,
                self._reseed,
                _("Make the road"),
            )
            label = _("Seed {seed}…").format(seed=self.seed)
            widgets.button(page, take_right(top, 200, 12), label, ask)
        page.text(story.shown_name, top.midleft, 38, GOLD, "title", most=top.width)
        take_top(
            room,
            page.paragraph(translated(story.text), Rect(room.topleft, (room.width, 150)), 22, CREAM, "serif"),
            12,
        )
        page.box(room, theme.WELL)
        room.inflate_ip(-8, -8)
        leg_tabs(page, room, self.chart, lambda leg: setattr(self, "chart", Chart(story, leg)))
        self.chart.draw(page, room)
        self._terms(page, side, story)

    def _sources(self, page: Page, row: Rect) -> None:
        widgets.button(page, take_right(row, 200, 24), _("Past runs"), self._past_runs, icon="log")
        options = {each: self._about(each) for each in self.sources}
        if len(options) <= MOST_TABS:
            names, tips = ({each: about[part] for each, about in options.items()} for part in (0, 1))
            widgets.choices(page, row, names, self.source, self._choose, tips, 22)
        else:
            picker = Picker(self.app, _("Choose an expedition"), options, self.source, self._choose)
            widgets.button(
                page, take_left(row, 320), _("Another expedition…"), partial(self.app.open, picker)
            )

    def _about(self, source: Source) -> tuple[str, str]:
        if isinstance(source, Today):
            return _("Today’s road"), _("Everyone who sets out today has the same road, and the same dice.")
        return source.shown_name, translated(source.text)

    def _in_progress(self, page: Page, room: Rect) -> None:
        if self.fault:
            question = Question(
                self.app,
                _("The saved expedition will not open"),
                _("{fault} The file has not been touched.").format(fault=self.fault),
            )
            widgets.button(
                page,
                take_top(room, 62, 16),
                _("The save will not open…"),
                partial(self.app.open, question),
                style=theme.DANGER,
                first=True,
            )
        elif saved := self.saved:
            label = _("How it ended") if saved.ending else _("Continue")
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
            where = (
                _("{band}, in battle at {place}.") if saved.stage == "battle" else _("{band}, at {place}.")
            )
            about = "\n".join(
                [
                    where.format(band=translated(saved.band), place=translated(saved.place.name)),
                    _("{expedition}: {clock}.").format(
                        expedition=saved.expedition.shown_name, clock=words.clock(saved.minutes)
                    ),
                ]
            )
            page.paragraph(about, take_top(room, 52, 10), 20, theme.DIM)

    def _terms(self, page: Page, room: Rect, story: Expedition) -> None:
        going = bool(self.saved and not self.saved.ending)
        widgets.button(
            page,
            take_bottom(room, 66, 12),
            _("Set out anew") if going else _("Set out"),
            partial(warn_then, self.app, partial(self._set_out, story), story, self.band, self.choice.rules),
            style=theme.BUTTON if going else theme.PRIMARY,
            icon="objective",
            size=32,
            face="serif",
            barred=self._in_use or why_not_set_out(story, self.band) or self._why_not(self.difficulty),
            first=not (going or self.fault),
        )
        self._warband(page, room, story)
        widgets.heading(page, take_top(room, 30, 4), _("Rules"))
        self.choice.draw(page, take_top(room, 46, 8))
        self._difficulties(page, room, story)

    def _warband(self, page: Page, room: Rect, story: Expedition) -> None:
        app, band = self.app, self.band
        widgets.heading(page, take_top(room, 28, 4), _("Warband"))
        title = _("Choose a warband. The road is made for {points} points").format(points=story.points)
        picker = partial(BandPicker, app, title, "blue", band, partial(setattr, self, "band"))
        tip = (
            _("Choose another warband"),
            _("This one costs {cost} points, and the road is made for {points}.").format(
                cost=band.cost, points=story.points
            ),
        )
        widgets.button(
            page,
            take_top(room, 50, 4),
            band.shown_name,
            lambda: app.open(picker()),
            size=25,
            face="serif",
            tip=tip,
        )
        going = band.warriors[:MOST_MEMBERS]
        for warrior, cell in zip(going, columns(take_top(room, 62), len(going), 0), strict=True):
            page.portrait(warrior.look, "blue", cell.center, 22)
            page.control(
                cell, tip=(warrior.shown_name, f"{translated(warrior.text)} {translated(warrior.hint)}")
            )
        if allowance := words.allowance_text(story.allowance(band)):
            page.paragraph(allowance, take_top(room, 28), 20, theme.LABEL, align=CENTRE)
        if not (self.saved or self.fault):
            page.paragraph(translated(band.text), take_top(room, 80), 20, theme.DIM, align=CENTRE)

    def _difficulties(self, page: Page, room: Rect, story: Expedition) -> None:
        """On a ladder it says what is new, and its tip has all the rules."""
        widgets.heading(page, take_top(room, 30, 4), _("Difficulty"))
        every, rules = story.difficulties, self.choice.rules
        number = every.index(self.difficulty)
        label = (
            f"{number + 1}. {translated(self.difficulty.name)}"
            if story.ladder
            else translated(self.difficulty.name)
        )
        can = number > 0, number < len(every) - 1
        widgets.stepper(
            page,
            take_top(room, 48, 8),
            label,
            lambda by: setattr(self, "difficulty", every[number + by]),
            can=can,
            signs="‹›",
        )
        more_days = story.allowance(self.band).days
        own = words.difficulty_rules(self.difficulty, rules, more_days)
        before = (
            words.difficulty_rules(every[number - 1], rules, more_days) if number and story.ladder else own
        )
        page.control(room.copy(), tip=(translated(self.difficulty.name), "\n".join(own)))
        if reason := self._why_not(self.difficulty):
            take_top(room, page.paragraph(reason, room, 20, theme.BAD, "bold"), 4)
        if new := [each for each in own if each not in before]:
            take_top(room, page.paragraph(" ".join(new), room, 21, GOLD), 4)
            own = [
                *(each for each in own[:2] if each not in new),
                _("The rules of those before it still hold."),
            ]
        page.paragraph(" ".join(own), room, 20, theme.DIM)

    def _why_not(self, difficulty: Difficulty) -> str | None:
        every = self.chart.expedition.difficulties
        if (number := every.index(difficulty)) >= runs.open_rungs(self.chart.expedition, self.runs):
            return _("A win at “{name}” opens this one.").format(name=translated(every[number - 1].name))
        return words.why_not_difficulty(difficulty)

    def _choose(self, source: Source) -> None:
        try:
            story = self._made(source)
        except ContentError as error:  # the day's road needs none of the user's files
            self.app.refuse(str(error))
            story = self._made(source := Today(date.today()))
        self.source, self.chart, every = source, Chart(story, story.all_legs()[0]), story.difficulties
        self.difficulty = every[
            runs.open_rungs(story, self.runs) - 1 if story.ladder else (len(every) - 1) // 2
        ]

    def _made(self, source: Source) -> Expedition:
        match source:
            case Campaign():
                return generate(self.app.library, source, self.seed)
            case Today(day):
                return of_the_day(day)
            case Expedition():
                return source

    def _reseed(self, seed: int) -> None:
        self.seed = seed
        self._choose(self.source)

    def _past_runs(self) -> None:
        if self.record_fault:
            self.app.open(Question(self.app, _("The record will not open"), self.record_fault))
        else:
            self.app.open(PastRuns(self.app, self.runs, self._again))

    def _again(self, run: Run) -> None:
        campaigns = (
            each for each in self.sources if isinstance(each, Campaign) and each.id[:60] == run.ladder
        )
        if (campaign := next(campaigns, None)) and run.seed is not None:
            self.source = campaign
            self._reseed(run.seed)
        else:
            self.app.refuse(_("The campaign that it was made from is no longer here."))

    def _set_out(self, story: Expedition) -> None:
        dice = seed_of(self.source.day) if isinstance(self.source, Today) else new_seed()
        journey = set_out(story, self.band, self.choice.rules, self.difficulty, dice)
        journey = structs.replace(journey, begun=datetime.now().isoformat())
        self._read_files()
        if (saved := self.saved) and not saved.ending:
            text = _("{band} is at {place}. A new expedition takes its place, for good.").format(
                band=translated(saved.band), place=translated(saved.place.name)
            )
            answers = {_("Give it up"): partial(self._begin, journey), _("Keep it"): None}
            self.app.open(Question(self.app, _("Give up the one in progress?"), text, answers))
        else:
            self._begin(journey)

    def _begin(self, journey: Journey) -> None:
        try:
            saving.begin(journey)
        except SaveError as error:
            self.app.open(Question(self.app, _("The expedition cannot be saved"), str(error)))
        else:
            self._continue(journey)

    def _continue(self, journey: Journey) -> None:
        if reason := words.why_not_difficulty(journey.difficulty):
            self.app.refuse(reason)
        else:
            self.app.open(scene := Camp(self.app, journey))
            scene.take_up()
