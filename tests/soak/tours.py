"""Takes each of the soak's ways in, in some language at 1280x720, and proofreads what it finds there."""

import random
import re
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
import pytest

from game import language
from game.battle.setup import Setup
from game.content.library import home, standard_library, tabletop_rulesets
from game.content.scenarios import Scenario
from game.handouts import printing
from game.saves import languages
from game.ui.battle.scene import BattleScene
from game.ui.counterblow import Counterblow
from game.ui.home.title import Title
from tests.soak import pseudo, visits
from tests.soak.nooks import MISTYPED, NOOKS
from tests.soak.proofreading import Proofreader, bare_english, english_phrases
from tests.ui.monkey import fiddle
from tests.ui.window import Window

WAYS = visits.WAYS | NOOKS | MISTYPED
SIZE = (1280, 720)
#: These ways in show the tests' own content, or the names that formulas and files use. Those stay as they are written.
HOME_MADE = ("camp", "a formula", "conflicts", *MISTYPED)
#: Between them these have every kind of table that the handouts print.
HANDOUTS = {"ford": "exchange", "barrow": "ratio", "crows": "advantage", "sparring": "raises"}
#: A way in that offers more is a list, whose rows are alike.
MOST_PRESSED = 60


class Tour:
    def __init__(self, patch, code, folder=None):
        """With a `folder`, it saves a picture of each screen there."""
        self.code, self.folder, self._seen = code, folder, set()
        self.reader = Proofreader(patch)
        self.window = Window(patch, SIZE)
        if not folder:  # then only the pages matter, and not their pixels
            visits.without_pixels(patch)

    def faults(self, way, deep=False):
        """If `deep`, also of whatever one press on each of its controls leads to."""
        self._enter(way)
        yield from self._read(way)
        kind, count = type(self.window.scene), len(self._controls())
        for number in range(min(count, MOST_PRESSED) if deep else 0):
            scene, controls = self.window.scene, self._controls()
            if type(scene) is not kind:
                self._enter(way)
                scene, controls = self.window.scene, self._controls()
            if number < len(controls):
                controls[number].press()
                scene.refresh()
                if self.window.app.scenes:
                    yield from self._read(way)
                while scene in self.window.app.scenes[:-1]:
                    self.window.app.close(self.window.scene)
                if not self.window.app.scenes:
                    self._enter(way)

    def wandering(self, way, chance, inputs):
        """Random input finds what only pointing and playing show."""
        self._enter(way, chance.random())
        spared = tuple(map(language._, visits.SPARED))
        for _input in range(inputs):
            if not self.window.app.scenes:
                self._enter(way, chance.random())
            fiddle(self.window, chance, spared)
            # Elsewhere it soon meets a message about a fault, which quotes a file's keys.
            in_battle = self.window.app.scenes and isinstance(self.window.scene, BattleScene)
            yield from self._read(way, bare_english if in_battle else english_phrases)

    def _enter(self, way, seed=1):
        window = self.window
        random.seed(0)
        window.app.quit()
        window.app.screen.close()
        (home() / "settings.json").unlink(missing_ok=True)
        languages.insist(self.code)
        window.app = Counterblow(SIZE)
        window.open(Title(window.app))
        WAYS[way](window, random.Random(seed))

    def _controls(self):
        spared = [ink for words, ink in self.window.words() if words in map(language._, visits.SPARED)]
        controls = self.window.app.page_of(self.window.scene).controls
        return [
            each for each in controls if each.press and not each.barred and each.rect.collidelist(spared) < 0
        ]

    def _read(self, way, untranslated=bare_english):
        self.window.frame()
        app = self.window.app
        if not app.scenes or (language.speech().code, app.size, app.settings.text_size) != (
            self.code,
            SIZE,
            "normal",
        ):
            app.quit()  # it was a setting, and the tour starts again without it
            return
        scene = self.window.scene
        page = self.window.app.page_of(scene)
        words = {*self.reader.words(page), app.notice} - {"", *(each.name for each in home().iterdir())}
        fresh = {each for each in words if re.sub(r"\d", "", each) not in self._seen}
        self._seen |= {re.sub(r"\d", "", each) for each in words}
        if self.folder and len(fresh) > 3:
            self._save(f"{way} {type(scene).__name__}")
        english = untranslated(sorted(fresh)) if self.code == pseudo.PSEUDO and way not in HOME_MADE else ()
        yield from (f"{type(scene).__name__}: {fault}" for fault in (*self.reader.misfits(page), *english))

    def _save(self, name):
        stem = re.sub(r"\W+", "_", name).lower()
        number = len(list(self.folder.glob(f"{stem}_*.png"))) + 1
        pygame.image.save(self.window.surface, self.folder / f"{stem}_{number}.png")


def _shipped_setup(seed):
    """The soak's own are often of invented content, which no catalogue has."""
    library, chance = standard_library(), random.Random(seed)
    return Setup(
        chance.choice(library.every(Scenario)), library.rules(chance.choice(tabletop_rulesets())), seed
    )


@contextmanager
def speaking(code):
    """In an empty user folder. Gives the patches' keeper."""
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        for variable in ("COUNTERBLOW_HOME", "HOME"):
            patch.setenv(variable, folder)
        visits.in_one_process(patch)
        patch.setattr(visits, "SIZE", SIZE)
        patch.setattr(visits, "setup_of", _shipped_setup)
        pseudo.install(patch)
        languages.insist(languages.meant_by(code, "the language"))
        languages.take_up(code)
        try:
            yield patch
        finally:
            languages.insist(languages.SYSTEM)
            language.speak("en")


def faults_of(code, ways, deep=False, folder=None):
    with speaking(code) as patch:
        tour = Tour(patch, code, folder)
        try:
            return list(dict.fromkeys(fault for way in ways for fault in tour.faults(way, deep)))
        finally:
            tour.window.app.quit()


def faults_wandering(seed, inputs):
    """In the pseudo-language: one press deep, and then at random. It types nothing."""
    way = [*visits.WAYS][seed % len(visits.WAYS)]
    with speaking(pseudo.PSEUDO) as patch:
        tour = Tour(patch, pseudo.PSEUDO)
        patch.setattr(Window, "type", lambda *_: None)
        try:
            return list(
                dict.fromkeys(
                    [*tour.faults(way, deep=True), *tour.wandering(way, random.Random(seed), inputs)]
                )
            )
        finally:
            tour.window.app.quit()


def photograph(code, folder: Path, only="", deep=False):
    folder.mkdir(parents=True, exist_ok=True)
    ways = [way for way in WAYS if only.lower() in way.lower()]
    faults = faults_of(code, ways, deep, folder)
    if only.lower() in "handouts":
        with speaking(code):
            _print_handouts(folder)
    return faults


def _print_handouts(folder):
    library = standard_library()
    for scenario, rules in HANDOUTS.items():
        setup = Setup(library.get(Scenario, scenario), library.rules(rules))
        for number, page in enumerate(printing.typeset(setup, "a4", format="png", ppi=80)[:8], 1):
            (folder / f"handout_{scenario}_{rules}_{number}.png").write_bytes(page)
