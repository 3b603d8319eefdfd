"""Visits to the window: each finds its way to some screen, and then gives random input wherever that leads."""

import errno
import io
import random
import sys
import zipfile
from collections import Counter
from concurrent.futures import Future
from functools import lru_cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
import pytest
from msgspec import structs

from game.ai.champion import Champion
from game.art.diorama import Diorama
from game.battle.commands import Yield
from game.battle.record import Record
from game.battle.setup import Setup
from game.content.abilities import Ability
from game.content.campaigns import DEFAULT_CAMPAIGN, Campaign
from game.content.library import Library, home, standard_library
from game.content.model import SIDES
from game.content.scenarios import Scenario
from game.content.warriors import Warband, Warrior
from game.expedition import battles, events, gear, saving
from game.expedition.generator.making import generate
from game.expedition.journey import set_out
from game.lab import background, exports
from game.lab.background import Status
from game.lab.experiments import Batch
from game.lab.playtest import Playtest
from game.language import _, speech
from game.saves import seating
from game.saves.disk import SaveError
from game.saves.match import HUMAN, Match
from game.ui import playtest
from game.ui.battle.scene import BattleScene
from game.ui.board import lens
from game.ui.board.scenery import Scenery
from game.ui.editors.board.ground import Resizing
from game.ui.editors.board.telling import Telling
from game.ui.editors.dropping import Arriving
from game.ui.editors.rules import menus
from game.ui.editors.rules.scene import WrittenOutEditor
from game.ui.editors.warrior.scene import WarriorEditor
from game.ui.expedition.camp import Camp
from game.ui.home.title import PLAY, TOOLS, Title
from game.ui.lessons.school import start_demo
from game.ui.screen import Screen
from game.ui.screens.starting import battle_of, review_of
from game.ui.stand.stand import Stand
from tests import home_made, own_game
from tests.expedition.trips import after_battle, journey, played
from tests.saves.matches import play
from tests.soak import paced, reach
from tests.soak.battles import setup_of
from tests.ui.monkey import fiddle
from tests.ui.stand.visitors import open_stand
from tests.ui.window import Window
from tests.ui.workshop.jobs import Job, found

SIZE = (800, 600)
#: These lead out of the visitor's own folder, or into seconds of typesetting.
SPARED = ("Up a folder", "Make the PDF")
#: Random input soon wanders off, so after this many the visitor goes back to where it began.
PATIENCE = 84
#: The chance of Esc on a screen that it has opened, as many have little else to press.
BACKS_OUT = 0.12
#: The chance that no new file can be written for a while.
FULL_DISK = 0.15
#: One visit in so many paints the ground and the window. The others paint only figures and panels.
PAINTED = 10
#: In those, what is on show is checked after so many inputs.
LOOKED_AT = 12
#: The chance that the window is resized before an input.
RESIZED = 0.02
DEVICES = {
    pygame.MOUSEBUTTONDOWN: "mouse",
    pygame.KEYDOWN: "keys",
    pygame.TEXTINPUT: "typing",
    pygame.FINGERDOWN: "touch",
    pygame.CONTROLLERBUTTONDOWN: "gamepad",
    pygame.DROPFILE: "a dropped file",
}


def _clicks(*labels):
    return lambda window, chance: [window.click(label) for label in labels]


def _battle(window, chance, decisions=60, real_dice=(), then=None):
    setup = structs.replace(setup_of(chance.randrange(10**6)), real_dice=real_dice)
    seats = {"blue": HUMAN, "amber": chance.choice([HUMAN, "random", "recruit", "veteran", "champion"])}
    window.open(battle_of(window.app, play(Match(Record.begin(setup), seats), chance.randrange(decisions))))
    if then:
        window.scene.intend(then)


def _anew(shelf, tab):
    """By the shelf's first button, as something that the visitor has saved may have that button's words for its name."""

    def way(window, chance):
        _clicks("Workshop", shelf)(window, chance)
        window.click(
            next(each.rect.center for each in window.app.page_of(window.scene).controls if each.first)
        )
        _clicks("Begin", tab)(window, chance)

    return way


def _keyboard(window, chance):
    _clicks("Workshop", "Copy")(window, chance)
    window.tap(next(each.rect.center for each in window.app.page_of(window.scene).controls if each.field))


def _result(window, chance):
    setup = setup_of(chance.randrange(10**6))
    window.open(battle_of(window.app, play(Match(Record.begin(setup), dict.fromkeys(SIDES, HUMAN)))))


def _table(window, chance, decisions, then=None):
    """Of named people, the first with the gamepad."""
    match = Match(Record.begin(setup_of(chance.randrange(10**6))), {"blue": HUMAN, "amber": "recruit"})
    seating.share_out(match, chance.randint(1, 8))
    seating.give_gamepad(match, match.people[0].mark, 0)
    window.open(battle_of(window.app, play(match, decisions)))
    if then and match.record.battle.pending:
        window.scene.intend("menu")
        window.click(then)


def _two_screens(window, chance):
    window.app.change_settings(players_screen=True)
    _table(window, chance, chance.randrange(200))


def _review(window, chance):
    """Of a battle's start, as every decision is weighed."""
    match = Match(Record.begin(setup_of(chance.randrange(10**6))), dict.fromkeys(SIDES, HUMAN))
    window.open(review_of(window.app, play(match, chance.randrange(16))))


def _camp(window, chance):
    trip = after_battle(journey(seed=chance.randrange(10**6)))
    saving.store(chance.choice([trip, battles.go_on(trip), after_battle(battles.go_on(trip))]))
    window.click("Expedition")
    window.click("Continue" if _("Continue") in window.text() else "How it ended")


@lru_cache(1)
def _generated():
    library = standard_library()
    return generate(library, library.get(Campaign, DEFAULT_CAMPAIGN), 17)


@lru_cache(1)
def _fought(trip):
    return battles.conclude(trip := battles.join(trip), *played(trip))


def _road(window, chance, to=None, fought=False, ended=False, then=()):
    """On a generated expedition, at the first place that has that key."""
    library = window.app.library
    story = _generated()
    trip = set_out(story, library.get(Warband, "iron_company"), library.rules(), story.difficulties[0], 1)
    if to:
        place = next(each for each in story.places if getattr(each, to) and (fought or not each.scenario))
        before = next(each for each in story.places if place.id in [road.to for road in each.roads])
        trip = events.met(
            structs.replace(trip, at=place.id, trail=(before.id if fought else place.id,), coins=99)
        )
    if fought:
        trip = _fought(trip)
    window.open(
        Camp(window.app, structs.replace(battles.go_on(trip), minutes=10**6) if ended else trip)
    ).take_up()
    window.frame()
    _clicks(*then)(window, chance)


def _sending_home(window, chance):
    _road(window, chance, to="recruits", then=["Recruit…"])
    window.click(next(each.rect.center for each in window.app.page_of(window.scene).controls if each.first))


def _lesson(window, chance):
    start_demo(window.app)
    window.frame()


class _CandidStand(Stand):
    def reset(self):
        if fault := sys.exception():  # which a stand would hide by starting again
            raise fault
        super().reset()


def _stand(window, chance):
    """At its attract battle, asking whether anyone is there, or in the demo's free fight."""
    window.app.change_settings(playtest=True)
    open_stand(
        window, _CandidStand, idle_seconds=10, rules=chance.choice([None, None, "table"]), puzzles=("feint",)
    )
    window.frame(seconds=6)
    for key in chance.choice([(), ("a",), ("a", *["page down"] * 12, "return")]):
        window.press(key)
        window.frame(seconds=1)
    window.frame(seconds=chance.choice((0, 11)))
    window.frame()


def _lobby(window, chance):
    """Of a stand whose rules the demo does not fit."""
    open_stand(window, _CandidStand, rules="table", scenarios=("sparring", "holmgang"), puzzles=("feint",))
    window.press("a")


def _playtest(window, chance):
    """At its question, or at its report."""
    window.app.change_settings(playtest=True)
    setup = setup_of(chance.randrange(10**6))
    playtest.ask(window.app, play(Match(Record.begin(setup), dict.fromkeys(SIDES, HUMAN)), 6))
    if chance.random() < 0.7:
        window.scene.close()
        _clicks("Lab", "The playtest", "Read them")(window, chance)


#: Every way in from the title, and some to screens that random input would seldom find.
WAYS = {
    "title": _clicks(),
    **{label: _clicks(label) for label in (*PLAY, *TOOLS)},
    "findings": _clicks("Lab", "Find out"),
    "shop": _clicks("Quick skirmish", "Buy…"),
    "deployment": _clicks("Quick skirmish", "Deploy first…"),
    "warrior editor": _clicks("Workshop", "Copy"),
    "warband editor": _clicks("Workshop", "Warbands", "Copy"),
    "board editor": _clicks("Workshop", "Boards", "Copy"),
    "ability editor": _anew("Abilities", "Effects"),
    "condition editor": _clicks("Workshop", "Conditions", "Copy", "Begin"),
    "weapon editor": _clicks("Workshop", "Gear", "Copy", "Begin"),
    "terrain editor": _anew("Terrain", "Look"),
    "battle": _battle,
    "late in a battle": partial(_battle, decisions=400),
    "real dice": partial(_battle, real_dice=SIDES),
    "referee": partial(_battle, then="referee"),
    "seats": _clicks("Scenarios", "Seats…"),
    "a table": partial(_table, decisions=10),
    "changing seats": partial(_table, decisions=20, then="Who plays…"),
    "best moments": partial(_table, decisions=100_000),
    "keyboard": _keyboard,
    "two screens": _two_screens,
    "result": _result,
    "review": _review,
    "camp": _camp,
    "road": _road,
    "resting": partial(_road, then=["Rest…"]),
    "a warrior's sheet": partial(_road, then=["Kit…", "Full sheet"]),
    "sending home": _sending_home,
    "event": partial(_road, to="event"),
    "market": partial(_road, to="wares"),
    "after a victory": partial(_road, to="scenario", fought=True),
    "epilogue": partial(_road, to="scenario", fought=True, ended=True),
    "lesson": _lesson,
    "sheet": partial(_battle, then="sheet"),
    "whole table": partial(_battle, then="table"),
    "stand": _stand,
    "lobby": _lobby,
    "playtest": _playtest,
}


def _dropping(window, chance):
    with zipfile.ZipFile(pack := io.BytesIO(), "w") as archive:
        for name, content in (own_game.FILES | home_made.FILES).items():
            archive.writestr(name, content)
    (path := home() / "grit.zip").write_bytes(pack.getvalue())
    window.frame(pygame.Event(pygame.DROPFILE, file=str(path)))


def _imported(window, chance, then):
    _dropping(window, chance)
    if isinstance(window.scene, Arriving):  # or an earlier part of the visit has taken it in
        window.click("Replace mine" if window.scene.arrival.clashes else "Import it")
    window.click("OK")
    window.app.reloader.look()
    then(window, chance)


def _packs_battle(window, chance):
    scenario = window.app.library.get(Scenario, chance.choice(["glacier", "arena"]))
    setup = Setup(scenario, scenario.rules, chance.randrange(10**6), real_dice=chance.choice([(), SIDES]))
    window.open(battle_of(window.app, Match(Record.begin(setup), {"blue": HUMAN, "amber": "veteran"})))


def _laden(window, chance, then):
    """At a market, with gear in the baggage."""
    _road(window, chance, to="wares")
    camp = window.app.scenes[1]
    camp.advance(gear.given(camp.journey, *chance.sample(gear.findable(window.app.library), 6)))
    window.click(then)


def _last_blow(window, chance, then=None):
    """Of an expedition's battle that has spoils."""
    _road(window, chance)
    camp, story = window.app.scenes[1], _generated()
    place = chance.choice([each for each in story.places if each.spoils and each.scenario])
    before = next(each for each in story.places if place.id in [road.to for road in each.roads])
    trip = structs.replace(camp.journey, at=place.id, trail=(before.id,), seed=chance.randrange(10**6))
    camp.advance(battles.join(trip))
    (conductor := window.scene.conductor).play(Yield("amber"))
    if then:
        window.app.close(window.scene)
        after = battles.conclude(camp.journey, conductor.battle, conductor.record.events())
        camp.advance(structs.replace(after, talents=0, pupils=()))
        window.click(then)
    else:
        window.scene.flow.reseated()


def _in_conflict(window, chance):
    """A warrior is saved whose file has been changed by hand meanwhile."""
    path = own_game.furnish(home(), {"warriors/nan.toml": "weapon = { damage = 2 }"}) / "warriors/nan.toml"
    window.app.reloader.look()
    editor = window.open(WarriorEditor(window.app, Library().get(Warrior, "nan"), False, lambda _saved: None))
    editor.set("armour", 1)
    path.write_text("weapon = { damage = 3 }\narmour = 2")
    window.click("Save")


def _over(way, screen):
    """A dialog that lies several presses deep in an editor."""

    def opened(window, chance):
        WAYS[way](window, chance)
        window.open(screen(window.scene))

    return opened


def _written_out(editor):
    strike = editor.app.library.get(Ability, "strike")
    return WrittenOutEditor(editor.app, strike, lambda ability: editor.set("abilities", (ability,)))


def _ticking(window, chance):
    WAYS["ability editor"](window, chance)
    menus.tick(window.scene, chance.choice(["applies_to", "bars", "ignores"]))
    window.frame()


#: The tours do not take these, as most leave files in the one folder that the tours share.
FURTHER = {
    "selling": partial(_laden, then="Market…"),
    "handing gear round": partial(_laden, then="Kit…"),
    "an expedition's last blow": _last_blow,
    "spoils": partial(_last_blow, then="To the spoils"),
    "a conflict": _in_conflict,
    "resizing": _over("board editor", Resizing),
    "a story": _over("board editor", lambda editor: Telling(editor.app, "", "", partial(editor.set, "text"))),
    "written out": _over("warrior editor", _written_out),
    "ticking": _ticking,
    "a pack arriving": _dropping,
    "a pack's battle": partial(_imported, then=_packs_battle),
    "a pack taken in": partial(_imported, then=_clicks("Packs")),
    "a pack's content": partial(_imported, then=_clicks("Workshop")),
    "a pack's rules": partial(_imported, then=_clicks("House rules")),
}
EVERY_WAY = WAYS | FURTHER


class _WorksAtOnce:
    def submit(self, task):
        future = Future()
        future.set_result(task())
        return future

    def close(self):
        pass


def _small_run(experiment):
    return Job(experiment, found(structs.replace(experiment, batch=Batch(2, 0, "random", "random"))))


def _read_at_once(folder):
    reading = Playtest(folder, 1)
    list(reading.battles())
    return Job(None, Status(reading.done, reading.total, 0, reading.findings(), finished=True))


def _exported(findings, path):
    try:
        exports.write(findings, path.with_suffix(".csv"))  # as charts are slow
    except SaveError as error:
        return Job(None, Status(finished=True, fault=str(error)))
    return Job(None, Status(finished=True))


def in_one_process(patch):
    """Other processes take seconds, and would make a seed give another visit each time."""
    think = Champion.__call__
    patch.setattr(Champion, "__call__", lambda _self, battle: think(Champion(work=5), battle))
    patch.setattr("game.ai.review.LINES", 1)
    patch.setattr("game.ai.lookahead.HORIZON", 0)
    patch.setattr("game.ai.thinker.Workers", _WorksAtOnce)
    patch.setattr("game.ui.workshop.results.Workers", _WorksAtOnce)
    patch.setattr(background, "start", _small_run)
    patch.setattr(background, "read_playtest", _read_at_once)
    patch.setattr(background, "export", _exported)


def _no_room(*_args, **_options):
    """Whatever writes a file makes its folder first."""
    raise OSError(errno.ENOSPC, "")


def _unpainted(scenery, diorama, block):
    scenery._tiles |= dict.fromkeys(scenery._corners(block), pygame.Surface((1, 1)))
    yield


def without_pixels(patch):
    patch.setattr(Screen, "show", lambda *_: None)
    patch.setattr(Diorama, "props_on", lambda *_: ())
    patch.setattr(Scenery, "_paint_block", _unpainted)
    patch.setattr(lens, "_overview", lru_cache(8)(lens._overview.__wrapped__))  # no other test gets these


def is_stuck(window):
    """Whether a battle waits for a person, with nothing to press on its bar."""
    scene = window.scene
    if not (isinstance(scene, BattleScene) and scene.battle.pending):
        return False
    page = window.app.page_of(scene)
    bar = page.rect(scene._built_tray[1])
    offers = any(each.press and each.rect.colliderect(bar) for each in page.controls)
    return scene.flow.awaits(scene.battle.pending.kind) and not offers


class _Watched(Window):
    """Counts what is reached."""

    def __init__(self, patch):
        self.reached, self._journeys = Counter(), {}
        super().__init__(patch, SIZE)

    def frame(self, *events, **timing):
        self.reached.update(("Presses", DEVICES[each.type]) for each in events if each.type in DEVICES)
        return super().frame(*events, **timing)

    def before_an_input(self):
        scenes = self.app.scenes
        self.reached.update([("Screens", reach.name_of(type(self.scene))), ("Inputs", speech().code)])
        assert not is_stuck(self), "the battle waits for a person, and offers nothing to do"
        for scene in scenes:
            if isinstance(scene, BattleScene):
                self.reached.update(
                    ("Inputs in a battle", each) for each in reach.kinds_of(scene.conductor.match)
                )
            elif isinstance(scene, Camp):
                before, self._journeys = self._journeys.get(scene, scene.journey), {scene: scene.journey}
                self.reached.update(("Orders by input", each) for each in reach.deeds(before, scene.journey))


def visit(seed, inputs):
    """Gives what it reached. As the seeds go on, each way in gets each language."""
    lap, place = divmod(seed, len(EVERY_WAY))
    way, chance = [*EVERY_WAY.values()][place], random.Random(seed)
    random.seed(seed)  # for the seeds that the game itself picks
    with TemporaryDirectory(suffix=" Ærø Жук") as folder, pytest.MonkeyPatch.context() as patch:
        for variable in ("COUNTERBLOW_HOME", "HOME", "USERPROFILE"):
            patch.setenv(variable, folder)
        in_one_process(patch)
        if not (painted := (lap + place) % PAINTED == 0):
            without_pixels(patch)
        window, make_folder = _Watched(patch), Path.mkdir
        window.app.change_settings(language=reach.language_for(lap + place))
        paced.run_paced(window, patch, chance.choice(paced.TICKS))
        try:
            for count in range(inputs):
                if count % PATIENCE == 0 or not window.app.scenes:
                    window.app.quit()
                    patch.setattr(Path, "mkdir", make_folder)
                    window.open(Title(window.app))
                    way(window, chance)
                    if chance.random() < FULL_DISK:
                        patch.setattr(Path, "mkdir", _no_room)
                    depth = len(window.app.scenes)
                if chance.random() < RESIZED:
                    paced.resize(window, chance.choice(paced.SIZES))
                window.before_an_input()
                if len(window.app.scenes) > depth and chance.random() < BACKS_OUT:
                    window.press("escape")
                else:
                    fiddle(window, chance, tuple(map(_, SPARED)))
                if painted and window.app.scenes and count % LOOKED_AT == LOOKED_AT - 1:
                    assert paced.has_caught_up(window) is not False, "the window shows what is out of date"
        finally:
            window.app.quit()
            window.app.screen.close()
    return window.reached
