"""The title screen. Other screens are imported when they are chosen, so that this one comes up at once."""

from collections.abc import Callable
from functools import partial
from importlib import import_module

from pygame import Rect

from game.art.palette import CREAM, GOLD
from game.saves import autosave
from game.saves.files import SaveError
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.kit import lettering, theme, widgets
from game.ui.kit.layout import centred, columns, take_left, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.scene import Scene
from game.ui.screens.vignette import vignette

#: Each screen's module under `game.ui`, its class, its icon, and a line about it.
PLAY = {
    "Scenarios": (
        "screens.setting_up",
        "SettingUp",
        "clash",
        "A set battle, against the computer or a friend.",
    ),
    "Quick skirmish": (
        "skirmish.muster",
        "Muster",
        "dice",
        "Pick or buy two warbands, and fight on a new board.",
    ),
    "Expedition": (
        "expedition.start",
        "Start",
        "objective",
        "One warband, a long road, and wounds that last.",
    ),
    "Learn to play": (
        "lessons.school",
        "School",
        "book",
        "The ten-minute demo, and short lessons on each idea.",
    ),
}
TOOLS = {
    "House rules": (
        "workshop.house_rules",
        "HouseRules",
        "rally",
        "Turn any dial, and save the result as a ruleset.",
    ),
    "Odds": ("workshop.odds", "Odds", "dice", "The same check under every ruleset, side by side."),
    "Lab": ("workshop.lab", "Lab", "mana", "Thousands of battles, to see what a change of rules does."),
    "Handouts": (
        "screens.handouts",
        "Handouts",
        "log",
        "Pages to print, to play the same battle at a table.",
    ),
    "Warbands": ("editors.warbands", "Warbands", "sheet", "Make warriors and warbands of your own."),
    "Boards": ("editors.scenarios", "Scenarios", "high_ground", "Paint a board, and make a scenario on it."),
    "Load": ("screens.loading", "Loading", "save", "Open a battle that you saved."),
    "Settings": ("screens.settings", "SettingsScene", "computer", "Picture, sound and keys."),
}


class Title(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.resumed()

    def resumed(self) -> None:
        self.saved = autosave.summary()

    def build(self, page: Page) -> None:
        room = centred(page.area, 1500, 860)
        menu = take_left(room, 480, 20)
        page.sprite(lettering.edged("Counterblow", "title", page.px(132), GOLD), (room.centerx, room.y + 92))
        page.text(
            "Every attack is an exchange, and the attacker can lose it.",
            (room.centerx, room.y + 184),
            28,
            CREAM,
            "serif",
            CENTRE,
        )
        vignette(page, Rect(room.x, room.y + 200, room.width, room.height - 200))

        rows = -(-(len(TOOLS) + 2) // 2)
        menu = centred(menu, menu.width, 56 + 74 * (len(PLAY) + bool(self.saved)) + 60 * rows + 6)
        page.box(menu, theme.PANEL)
        menu.inflate_ip(-56, -56)
        if saved := self.saved:
            about = (
                saved.fault
                or saved.note
                or f"{saved.scenario}, round {saved.round}, under {saved.rules} rules."
            )
            widgets.button(
                page,
                take_top(menu, 64, 10),
                "Continue",
                self._continue,
                style=theme.PRIMARY,
                icon="skip",
                size=30,
                face="serif",
                tip=("Continue", about),
            )
        for index, (label, (*where, icon, text)) in enumerate(PLAY.items()):
            style = theme.BUTTON if saved or index else theme.PRIMARY
            widgets.button(
                page,
                take_top(menu, 64, 10),
                label,
                partial(self._open, *where),
                style=style,
                icon=icon,
                size=30,
                face="serif",
                tip=(label, text),
            )
        take_top(menu, 14)
        tools: list[tuple[str, Callable[[], object], str, str]] = [
            (label, partial(self._open, *where), icon, text) for label, (*where, icon, text) in TOOLS.items()
        ]
        tools += [
            ("Rules", self.app.open_reference, "book", "The rules, in short."),
            ("Quit", self.app.ask_to_quit, "exit", ""),
        ]
        cells = [cell for _ in range(rows) for cell in columns(take_top(menu, 52, 8), 2)]
        for (label, press, icon, text), cell in zip(tools, cells, strict=False):
            widgets.button(page, cell, label, press, icon=icon, tip=(label, text) if text else None)

    def offer_demo(self) -> None:
        """On the first launch."""

        def start() -> None:
            import_module("game.ui.lessons.school").start_demo(self.app)

        self.app.change_settings(demo_offered=True)
        text = (
            "A guided battle teaches the whole game in ten minutes. It is always there, under Learn to play."
        )
        self.app.open(Question(self.app, "New here?", text, {"Show me": start, "Not now": None}, first=0))

    def intend(self, intent: str) -> None:
        """Esc does not end the game."""

    def _open(self, module: str, scene: str) -> None:
        self.app.open(getattr(import_module(f"game.ui.{module}"), scene)(self.app))

    def _continue(self) -> None:
        from game.ui.screens.starting import battle_of

        try:
            match = autosave.resume(self.app.refuse)
        except SaveError as error:
            self.app.open(Question(self.app, "That battle will not open", str(error)))
            return
        if match:
            self.app.open(battle_of(self.app, match))
