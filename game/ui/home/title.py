"""The title screen. Other screens are imported when they are chosen, so that this one comes up at once."""

from functools import partial
from importlib import import_module
from typing import NamedTuple

from pygame import Rect

from game.art.palette import CREAM, GOLD
from game.authoring import drafts
from game.language import N_, _, translated
from game.saves import autosave
from game.saves.disk import SaveError
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.kit import lettering, theme, widgets
from game.ui.kit.controls import Press
from game.ui.kit.layout import centred, columns, take_left, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.scene import Scene
from game.ui.screens.vignette import vignette


class Way(NamedTuple):
    #: A module under `game.ui`, and a class in it.
    scene: str
    icon: str
    text: str


PLAY = {
    N_("Scenarios"): Way(
        "screens.setting_up.SettingUp", "clash", N_("A set battle, against the computer or a friend.")
    ),
    N_("Quick skirmish"): Way(
        "skirmish.muster.Muster", "dice", N_("Pick or buy two warbands, and fight on a new board.")
    ),
    N_("Expedition"): Way(
        "expedition.start.Start", "objective", N_("One warband, a long road, and wounds that last.")
    ),
    N_("Puzzles"): Way(
        "puzzles.shelf.PuzzleShelf", "puzzle", N_("One turn, and one best line. The dice have no say.")
    ),
    N_("Learn to play"): Way(
        "lessons.school.School", "book", N_("The ten-minute demo, and short lessons on each idea.")
    ),
}
TOOLS = {
    N_("House rules"): Way(
        "workshop.house_rules.HouseRules", "rally", N_("Turn any dial, and save the result as a ruleset.")
    ),
    N_("Odds"): Way("workshop.odds.Odds", "dice", N_("The same check under every ruleset, side by side.")),
    N_("Lab"): Way(
        "workshop.lab.Lab", "mana", N_("Thousands of battles, to see what a change of rules does.")
    ),
    N_("The stand"): Way(
        "stand.preparing.Preparing", "objective", N_("Show your game at a convention, and keep a playtest.")
    ),
    N_("Handouts"): Way(
        "workshop.handouts.Handouts", "log", N_("Pages to print, to play the same battle at a table.")
    ),
    N_("Workshop"): Way(
        "home.workshop.Workshop",
        "sheet",
        N_("Make your own warriors, boards, dice, abilities, gear and terrain."),
    ),
    N_("Packs"): Way(
        "editors.packs.Packs", "baggage", N_("Send your whole game as one file, or take one in.")
    ),
    N_("Record"): Way(
        "home.record.RecordScene", "medal_champion", N_("Your medals, and your last battles to review.")
    ),
    N_("Load"): Way("screens.loading.Loading", "save", N_("Open a battle that you saved.")),
    N_("Settings"): Way("settings.SettingsScene", "computer", N_("Picture, sound and keys.")),
}


class Choice(NamedTuple):
    label: str
    press: Press
    icon: str
    text: str = ""


class Title(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.resumed()

    def resumed(self) -> None:
        self.saved = autosave.summary()
        self.has_drafts = bool(drafts.waiting())
        self.app.reloader.read_again()

    def refocused(self) -> None:
        self.resumed()
        self.refresh()

    def build(self, page: Page) -> None:
        room = centred(page.area, 1500, 860)
        menu = take_left(room, 480, 20)
        page.sprite(lettering.edged("Counterblow", "title", page.px(132), GOLD), (room.centerx, room.y + 92))
        page.text(
            _("Every attack is an exchange, and the attacker can lose it."),
            (room.centerx, room.y + 184),
            28,
            CREAM,
            "serif",
            CENTRE,
            room.width,
        )
        vignette(page, Rect(room.x, room.y + 200, room.width, room.height - 200), on_disk=True)
        self._menu(page, menu)

    def _menu(self, page: Page, room: Rect) -> None:
        large, small = self._choices(PLAY), self._choices(TOOLS)
        if saved := self.saved:
            about = _("{scenario}, round {round}, under {rules} rules.").format(
                scenario=translated(saved.scenario), round=saved.round, rules=translated(saved.rules)
            )
            large.insert(0, Choice(_("Continue"), self._continue, "skip", saved.fault or saved.note or about))
        if self.has_drafts:
            about = _("What you were editing when the game last stopped.")
            large.insert(0, Choice(_("Unsaved work"), self.offer_drafts, "save", about))
        small.append(Choice(_("Quit"), self.app.ask_to_quit, "exit"))
        rows = -(-len(small) // 2)
        height = min(64, (room.height - 62 - 60 * rows) // len(large) - 10)
        room = centred(room, room.width, 62 + (height + 10) * len(large) + 60 * rows)
        page.box(room, theme.PANEL)
        room.inflate_ip(-56, -56)
        for index, (label, press, icon, text) in enumerate(large):
            row, style = take_top(room, height, 10), theme.BUTTON if index else theme.PRIMARY
            widgets.button(
                page, row, label, press, style=style, icon=icon, size=30, face="serif", tip=(label, text)
            )
        take_top(room, 14)
        cells = [cell for _unused in range(rows) for cell in columns(take_top(room, 52, 8), 2)]
        for (label, press, icon, text), cell in zip(small, cells, strict=False):
            widgets.button(page, cell, label, press, icon=icon, tip=(label, text) if text else None)

    def _choices(self, ways: dict[str, Way]) -> list[Choice]:
        return [
            Choice(_(label), partial(self._open, way.scene), way.icon, _(way.text))
            for label, way in ways.items()
        ]

    def offer_drafts(self) -> None:
        self._open("home.unsaved_work.UnsavedWork")

    def offer_demo(self) -> None:
        """On the first launch."""

        def start() -> None:
            from game.ui.lessons.school import start_demo

            start_demo(self.app)

        self.app.change_settings(demo_offered=True)
        text = _(
            "A guided battle teaches the whole game in ten minutes. It is always there, under Learn to play."
        )
        self.app.open(
            Question(self.app, _("New here?"), text, {_("Show me"): start, _("Not now"): None}, first=0)
        )

    def intend(self, intent: str) -> None:
        """Esc does not end the game."""

    def _open(self, scene: str) -> None:
        module, _unused, name = scene.rpartition(".")
        self.app.open(getattr(import_module(f"game.ui.{module}"), name)(self.app))

    def _continue(self) -> None:
        from game.ui.screens.starting import battle_of

        try:
            match = autosave.resume(self.app.refuse)
        except SaveError as error:
            self.app.open(Question(self.app, _("That battle will not open"), str(error)))
            return
        if match:
            self.app.open(battle_of(self.app, match))
