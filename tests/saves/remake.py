"""Writes the stored file of each format again: `python -m tests.saves.remake`.

After a release, keep the old files beside the new ones: they stand for what players have on disk.
"""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import structs

from game.authoring import keeping, sharing
from game.content.library import Library
from game.content.scenarios import Scenario
from game.content.warriors import Warband, Warrior
from game.saves import autosave, files, house_rules, settings
from tests.saves.matches import begin, play, play_until

STORED = Path(__file__).parent / "stored"

if __name__ == "__main__":
    with TemporaryDirectory() as os.environ["COUNTERBLOW_HOME"]:
        match = begin()
        journal = autosave.Autosave(match)
        play_until(play(match, 8, journal.sync), "answer")
        journal.sync()
        journal.close()
        shutil.copy(autosave.paths()[0], STORED / "autosave.jsonl")
        files.write(STORED / "save.json", match, "Stored")
        settings.store(settings.Settings(speed="fast", keys={"undo": "backspace"}))
        shutil.copy(Path(os.environ["COUNTERBLOW_HOME"], "settings.json"), STORED)
        rules = Library().rules("table", ["actions=2"])
        shutil.copy(house_rules.save_house_rules("Brisk", rules, rules), STORED)
        nan = keeping.store(structs.replace(Library().get(Warrior, "wizard"), name="Nan"))
        folk = keeping.store(Warband(name="Folk", warriors=(nan, Library().get(Warrior, "archer"))))
        yard = keeping.store(structs.replace(Library().get(Scenario, "sparring"), name="Yard"))
        for path in map(Library().file, (nan, folk, yard)):
            shutil.copytree(path.parent, STORED / path.parent.name, dirs_exist_ok=True)
        shutil.copy(sharing.export(folk), STORED / "exported.toml")
