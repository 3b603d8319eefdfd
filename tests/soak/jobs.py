"""What the game is doing when `kills` kills it. Each job has its `work`, and says what is `found` in the folder."""

import hashlib
import io
import zipfile
from contextlib import redirect_stdout, suppress
from functools import partial
from itertools import count
from unittest.mock import patch

import msgspec
from msgspec import structs

from game.authoring import arrivals, drafts, imports
from game.battle.commands import Yield
from game.battle.record import Record
from game.battle.setup import Setup
from game.cli import main
from game.content.campaigns import DEFAULT_CAMPAIGN, Campaign
from game.content.library import FOLDERS, Library, home, standard_library
from game.content.scenarios import Scenario
from game.content.warriors import Warband
from game.expedition import battles, saving
from game.expedition.generator.making import generate
from game.expedition.journey import Barred, set_out
from game.records import honours, past_battles
from game.saves import autosave, files, playtest, seating, settings, stand
from game.saves.match import HUMAN, Match
from game.ui.battle.scene import BattleScene
from game.ui.editors.safeguard import Safeguard
from game.ui.expedition.camp import Camp
from game.ui.screens.starting import battle_of
from tests import home_made, own_game
from tests.battle.mixtures import any_command
from tests.soak import journeys, visits
from tests.soak.battles import change_places
from tests.ui.monkey import fiddle
from tests.ui.stand.visitors import open_stand


def digest(value):
    return hashlib.sha256(msgspec.json.encode(value, order="sorted")).hexdigest()[:16]


def _commands(match, *more):
    return [*(each.command for each in match.record.history[1:]), *more]


def _setup(scenario, seed):
    library = standard_library()
    return Setup(found := library.get(Scenario, scenario), library.rules_for(found), seed)


def _next(battle, chance, yielding):
    """The foes give up now and then, so that battles end."""
    gives_up = battle.pending.kind == "turn" and chance.random() < yielding
    return Yield("amber") if gives_up else any_command(battle)


class Seated:
    """A battle at a table whose people come and go. It is left, and taken up with Continue, now and then."""

    steps = 60

    def found(self):
        path = next((each for each in autosave.paths() if each.exists()), None)
        return {"battle": path and self._of(files.read(path))}

    def _of(self, match, *more):
        return match.record.battle.setup.seed, _commands(match, *more), match.seats, match.people

    def work(self, window, chance, tell):
        while True:
            if autosave.summary():
                window.click("Continue")
            else:
                match = Match(
                    Record.begin(_setup("ford", chance.randrange(999))), {"blue": HUMAN, "amber": HUMAN}
                )
                seating.share_out(match, 5)
                tell.may(battle=self._of(match))
                window.app.open(battle_of(window.app, match))
            conductor = (scene := window.scene).conductor
            while (match := conductor.match).record.battle.pending and chance.random() > 0.1:
                if chance.random() < 0.2:
                    change_places(match, chance)
                    tell.may(battle=self._of(match))
                    conductor.reseated()
                else:
                    tell.may(battle=self._of(match, command := _next(conductor.battle, chance, 0.01)))
                    conductor.play(command)
                tell.has(battle=self._of(match))
            scene.close()


class Travelling:
    """An expedition, between its battles and in them."""

    steps = 40

    def __init__(self):
        library = standard_library()
        self._story = generate(library, library.get(Campaign, DEFAULT_CAMPAIGN), 17)

    def found(self):
        journey = saving.load()
        in_battle = journey and journey.stage == "battle"
        return {"journey": (journey, _commands(saving.match_of(journey)) if in_battle else [])}

    def work(self, window, chance, tell):
        app, library = window.app, standard_library()
        while True:
            if not (journey := saving.load()) or journey.ending:
                band, terms = library.get(Warband, "iron_company"), self._story.difficulties[0]
                journey = set_out(self._story, band, library.rules(), terms, chance.randrange(999))
                tell.may(journey=(journey, []))
                saving.begin(journey)
            app.open(camp := Camp(app, journey))
            if journey.stage == "battle":
                self._fight(window, camp, chance, tell)
            while camp.journey.stage != "battle" and not camp.journey.ending:
                with suppress(Barred):
                    after = chance.choice(journeys.ORDERS[camp.journey.stage](camp.journey, chance))()
                    tell.may(journey=(after, []))
                    camp.advance(after)
                    tell.has(journey=(after, []))
            app.close(camp)

    def _fight(self, window, camp, chance, tell):
        """It may be left halfway."""
        journey = camp.journey
        if (match := saving.match_of(journey)).record.battle.pending:
            camp.take_up()
            match = (scene := window.scene).conductor.match
            while match.record.battle.pending:
                if chance.random() < 0.15:
                    return
                tell.may(
                    journey=(
                        journey,
                        _commands(match, command := _next(scene.conductor.battle, chance, 0.08)),
                    )
                )
                scene.conductor.play(command)
                tell.has(journey=(journey, _commands(match)))
            scene.close()
        tell.may(journey=(after := battles.conclude(journey, match.record.battle, match.record.events()), []))
        camp.take_up()
        tell.has(journey=(after, []))


class Editing:
    """Random input in an editor. What was unsaved at the last kill is carried on with."""

    steps = 12

    def __init__(self, way):
        self._way = visits.WAYS[way]

    def _of(self, items):
        return sorted(digest(structs.replace(each, id="")) for each in items)

    def found(self):
        library, waiting = Library(), drafts.waiting()
        assert not [fault for kind in FOLDERS if library.own_ids(kind) for fault in library.left_out(kind)]
        assert all(each.draft for each in waiting)
        return {"drafts": self._of(each.draft.item for each in waiting)}

    def work(self, window, chance, tell):
        app, keep = window.app, Safeguard.keep
        others = [each.draft.item for each in drafts.waiting()]

        def unsaved(but=None):
            editors = [each for each in app.scenes if getattr(each, "_safeguard", but) is not but]
            return [*others, *(draft.item for each in editors if (draft := each._unsaved_work()))]

        def announce(safeguard, draft):
            tell.may(drafts=self._of([*unsaved(safeguard), *([draft.item] if draft else [])]))
            keep(safeguard, draft)

        Safeguard.keep = announce
        if others:
            newest = others.pop(0)
            window.scene.offer_drafts()
            window.press("return")
            assert self._of(unsaved()) == self._of([*others, newest])
        while True:
            if not any(hasattr(each, "_safeguard") for each in app.scenes):
                if app.scenes[1:]:
                    app.close(app.scenes[1])
                self._way(window, chance)
            before = unsaved()
            fiddle(window, chance, visits.SPARED)
            if (now := unsaved()) != before:
                tell.has(drafts=self._of(now))


class Playtesting:
    """Visitors fight at the stand, and say how it was."""

    steps = 40

    def found(self):
        kept = map(playtest.read_battle, playtest.battles_in(playtest.folder()))
        return {"battles": sorted(digest((_commands(each.match), each.observed.rating)) for each in kept)}

    def work(self, window, chance, tell):
        window.app.change_settings(playtest=True, speed="instant")
        opened, earlier = open_stand(window, lesson=None, scenarios=("sparring",)), self.found()["battles"]

        def with_it(commands, rating=None):
            return sorted([*earlier, digest((commands, rating))])

        while True:
            window.press("a")
            window.click("Two players")
            window.click("Sparring")
            window.scene.flow.skip()
            conductor = (scene := window.scene).conductor
            while conductor.battle.pending:
                command = (
                    _next(conductor.battle, chance, 0.1)
                    if conductor.record.history[1:]
                    else next(iter(conductor.battle.legal()))
                )
                tell.may(battles=with_it(_commands(conductor.match, command)))
                conductor.play(command)
                tell.has(battles=with_it(_commands(conductor.match)))
            scene.flow.reseated()
            while window.scene is scene:
                window.frame(seconds=1)
            window.frame(seconds=1)
            tell.may(battles=(rated := with_it(_commands(conductor.match), 4)))
            window.press("4")
            tell.has(battles=(earlier := rated))
            opened.reset()
            window.frame(seconds=1)


class Recording:
    """Victories go into the record with their medals, between changes to the settings and to the stand's plan."""

    steps = 12

    def found(self):
        (won, fault), (chosen, unread), past = honours.load(), settings.load(), past_battles.listing()
        assert not fault and not unread and all(files.read(each.save.path) for each in past)
        return {"medals": sorted(won.beaten), "battles": len(past), "settings": chosen, "plan": stand.load()}

    def work(self, window, chance, tell):
        app, names = window.app, standard_library().ids(Scenario)
        for number in count():
            now, scenario, level = self.found(), chance.choice(names), chance.choice(["recruit", "veteran"])
            match = Match(
                Record.begin(_setup(scenario, chance.randrange(10**6))), {"blue": HUMAN, "amber": level}
            )
            app.open(scene := BattleScene(app, match, None))
            after = {
                "medals": sorted({*now["medals"], (scenario, level)}),
                "battles": min(now["battles"] + 1, past_battles.MOST_KEPT),
                "settings": structs.replace(app.settings, music_volume=chance.random()),
                "plan": stand.Plan(title=f"Day {number}"),
            }
            tell.may(**after)
            tell.may(battles=now["battles"] + 1)  # until the oldest is deleted
            scene.conductor.play(Yield("amber"))
            app.change_settings(music_volume=after["settings"].music_volume)
            stand.store(after["plan"])
            tell.has(**after)
            scene.close()


class Importing:
    """A pack that replaces some of the user's files is taken in and undone, by turns."""

    steps = 3

    def __init__(self):
        gear = "[trident]\ndamage = 2\n[cudgel]\ndamage = 3"
        own_game.furnish(home(), {"gear/mine.toml": gear, "warriors/gladiator.toml": 'weapon = "cudgel"'})
        self._without = self._files()
        with zipfile.ZipFile(home() / ".pack.zip", "w") as archive:
            for name, content in (home_made.FILES | {"pictures/net.png": own_game.png()}).items():
                archive.writestr(name, content)
        record = arrivals.examine(home() / ".pack.zip").take("theirs")
        self._with = self._files()
        imports.undo(record)

    def _files(self):
        paths = (path for name in (*FOLDERS.values(), "pictures") for path in (home() / name).glob("[!.]*"))
        return {path.relative_to(home()).as_posix(): path.read_bytes() for path in paths}, len(
            imports.imports()
        )

    def found(self):
        with (
            redirect_stdout(io.StringIO()),
            patch("sys.argv", ["counterblow", "--version"]),
            suppress(SystemExit),
        ):
            main()
        return {"files": self._files()}

    def work(self, window, chance, tell):
        while True:
            taken = imports.imports()
            tell.may(files=(after := self._without if taken else self._with))
            if taken:
                imports.undo(taken[0])
            else:
                arrivals.examine(home() / ".pack.zip").take("theirs")
            tell.has(files=after)


EDITORS = [*(way for way in visits.WAYS if way.endswith(" editor")), "House rules"]
JOBS = {
    "seats": Seated,
    "expedition": Travelling,
    **{way.split()[0].lower(): partial(Editing, way) for way in EDITORS},
    "playtest": Playtesting,
    "records": Recording,
    "import": Importing,
}
