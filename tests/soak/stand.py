"""A weekend at the stand, under a home-made pack, with a playtest: `python -m tests.soak.stand`.

Visitors give random input, and play battles as a careless recruit would; between them the stand plays its own.
"""

import argparse
import gc
import logging
import os
import random
import sys
import time
import traceback
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

import tests.conftest  # noqa: F401 - no window is seen, and no sound heard
from game.ai.players import LEVELS
from game.authoring import arrivals, sharing
from game.content.library import home, shipped
from game.saves import playtest
from game.ui.playtest import HowWasIt
from game.ui.stand.attract import POSTER_SECONDS, Attract
from tests.home_made import furnish
from tests.soak.visits import BACKS_OUT, SIZE, in_one_process
from tests.ui.lessons.pupil import files_in
from tests.ui.monkey import fiddle
from tests.ui.stand.visitors import chord, fight_on
from tests.ui.window import Window

TITLE = "Blood and Sand"
MORE_FILES = {
    "rulesets/brisk.toml": 'base = "scrap"\nactions = 2\n[roll]\ndice = { d = "3d6" }\nfull = "sum(d) + edge >= 11"',
    "scenarios/sands.toml": '''
name = "On the Sands"
text = "Two gladiators, and whatever the keepers have let out."
rules = "brisk"
rounds = 6
map = """
. . : . . .
 . . . . t .
. t . . . .
"""
blue = [{ warrior = "gladiator", at = "A1" }, { warrior = "archer", at = "A3" }]
amber = [{ warrior = "gladiator", at = "F1" }, { warrior = "wolf", at = "F3" }]
''',
    "lessons/first_blood.toml": """
name = "First blood"
text = "One blow, and then the crowd wants more."
base = "demo"
rules = "scrap"

[[steps]]
title = "The sand"
say = "This is Maud, and that is Grub."
places = [{ who = "Maud", at = "B2" }, { who = "Grub", at = "C2" }]

[[steps]]
title = "A blow"
say = "He is within reach."
script = [{ do = "strike", at = "Grub", task = "Strike him." }, { do = "oppose" }]
dice = [8, 5]

[[steps]]
title = "Your turn"
say = "Now finish it."
free = true
places = [{ who = "Maud", at = "B2" }, { who = "Grub", at = "E2" }]
""",
}
#: The last half of the run may add this share to the memory, as the caches of pictures are still filling.
LEVEL = 0.1
#: The chance that a visitor does anything that is allowed, and that the game master steps in.
CARELESS, DESK = 0.2, 0.01


class Faults(logging.Handler):
    """The stand hides a fault by starting again."""

    def emit(self, record):
        raise AssertionError(record.getMessage()) from (record.exc_info and record.exc_info[1])


def megabytes():
    """Resident, where the system says."""
    statm = Path("/proc/self/statm")
    return int(statm.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20 if statm.exists() else 0


def take_in_the_pack(patch):
    with TemporaryDirectory() as folder:
        author, pack = Path(folder, "author"), Path(folder, "pack.zip")
        furnish(author)
        for name, text in {
            **MORE_FILES,
            "puzzles/riddle.toml": (shipped() / "puzzles/feint.toml").read_text("utf-8"),
        }.items():
            (author / name).parent.mkdir(exist_ok=True)
            (author / name).write_text(text, encoding="utf-8")
        with patch.context() as writing:
            writing.setenv("COUNTERBLOW_HOME", str(author))
            pack.write_bytes(sharing.pack(TITLE, "Nets, tridents, and a crowd to please."))
        arrivals.examine(pack).take("theirs")


class Weekend:
    def __init__(self, patch, seed):
        random.seed(seed)
        take_in_the_pack(patch)
        in_one_process(patch)
        self.window, self.chance, self.seen = Window(patch, SIZE), random.Random(seed), Counter()
        patch.setattr(self.window.app.screen, "fill_display", lambda full: None)
        for label in (
            "The stand",
            "Each scenario’s own",
            f"The pack “{TITLE}”",
            "Keep a playtest",
            "Open the stand",
        ):
            self.window.click(label)
        self.stand, self._owners = self.window.app.warden, self._owners_files()

    def _owners_files(self):
        return {
            path: content
            for path, content in files_in(home()).items()
            if "playtest" not in path.relative_to(home()).parts
        }

    def _at_the_poster(self):
        self.stand.reset()
        self.window.frame()
        self.window.frame()

    def attract(self):
        self._at_the_poster()
        self.window.frame(seconds=POSTER_SECONDS)
        scene = self.window.scene
        assert isinstance(scene, Attract)
        self.window.app.change_settings(speed="instant")
        while scene is self.window.scene:
            self.window.frame(seconds=0.5)
        assert scene.battle.ending

    def _to_a_fight(self):
        self._at_the_poster()
        self.window.press("a", "escape")
        self.window.click("Leave")
        self.window.click(self.chance.choice(self.stand.programme.battles).scenario.name)
        self.window.app.change_settings(speed="instant")

    def battle(self):
        """Those with fewer actions are the better liked, so that the report has something to find."""
        chance = self.chance
        self._to_a_fight()
        liked = self.window.scene.battle.rules.actions < 3

        def decide(battle):
            return LEVELS["random" if chance.random() < CARELESS else "recruit"].decide(battle)

        fight_on(self.window, decide, lambda: chance.uniform(1, 12))
        assert isinstance(self.window.scene, HowWasIt)
        self.window.press(chance.choice(["3", "4", "5", "5"] if liked else ["2", "3", "4", "escape"]))

    def visit(self, inputs):
        window = self.window
        self.chance.choice([self._at_the_poster, self._to_a_fight])()
        for _ in range(inputs):
            self.seen[type(window.scene).__name__] += 1
            if self.chance.random() < DESK:
                chord(window, "g")
            elif window.scene.floats and self.chance.random() < BACKS_OUT:
                window.press("escape")
            else:
                fiddle(window, self.chance, spare=())
            shown = f"{window.text()} {window.app.notice}"
            assert window.app.warden and str(home()) not in shown and ".toml" not in shown, shown
        window.forget_words()
        assert self._owners_files() == self._owners


def weekend(patch, battles, inputs, seed=0, tell=print):
    """Half of the battles are visitors'. Gives the megabytes in use after each battle, and what failed."""
    log, memory, failures = logging.getLogger("game"), [], []
    run = Weekend(patch, seed)
    log.addHandler(faults := Faults())
    try:
        for number in range(1, battles + 1):
            try:
                (run.battle if number % 2 else run.attract)()
                run.visit(inputs * number // battles - run.seen.total())
            except Exception:
                failures.append(traceback.format_exc())
                tell(f"Battle {number}, or the visit after it, failed:\n{failures[-1]}")
            gc.collect()
            memory.append(megabytes())
            if number % max(1, battles // 20) == 0:
                tell(
                    f"{number:4} battles, {run.seen.total():7,} inputs: {memory[-1]:.0f} MB, {len(gc.get_objects()):,} objects"
                )
        tell(", ".join(f"{screen} {count:,}" for screen, count in run.seen.most_common()))
    finally:
        log.removeHandler(faults)
        run.window.app.quit()
    return memory, failures


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=200)
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--home", help="an empty folder in which to leave the pack and the playtest")
    asked = parser.parse_args()
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("COUNTERBLOW_HOME", asked.home or folder)
        memory, failures = weekend(
            patch, asked.battles, asked.inputs, asked.seed, lambda line: print(line, flush=True)
        )
        kept = len(playtest.battles_in(playtest.folder()))
    halfway = max(memory[: len(memory) // 2 + 1])
    print(
        f"{len(failures)} failed, and the playtest kept {kept} battles. It took {time.process_time():.0f} s of CPU time."
    )
    if grew := memory[-1] > halfway * (1 + LEVEL):
        print(f"Its memory grew from {halfway:.0f} MB to {memory[-1]:.0f} MB.")
    return bool(failures or grew)


if __name__ == "__main__":
    sys.exit(main())
