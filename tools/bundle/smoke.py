"""Unpacks the download and uses it as someone with no Python would: uv run python -m tools.bundle.smoke"""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from importlib.metadata import requires
from pathlib import Path
from tempfile import TemporaryDirectory

from game.packaged import TRAVELLING
from tools.bundle import CONSOLE, ROOT, SYSTEM, WINDOWED, archive, program

MOST_SECONDS = 180
#: All that it is left of the environment, besides a path with nothing on it.
KEPT = ("SYSTEMROOT", "WINDIR", "TEMP", "TMP", "TMPDIR", "HOME", "USERPROFILE")
DUEL = """
name = "Smoke"
rounds = 6
map = "...\\n..."
blue = [{ warrior = "soldier", at = "A1" }]
amber = [{ warrior = "soldier", at = "B1" }]
"""


class Download:
    """Unpacked as on a memory stick, with its user's folder beside it."""

    def __init__(self, place: Path) -> None:
        if SYSTEM == "macos":
            subprocess.run(["ditto", "-x", "-k", archive(), place], check=True)
        else:
            shutil.unpack_archive(archive(), place)
        self.place, self.folder = place, place / "Counterblow"
        self.home = self.folder / TRAVELLING
        (self.home / "scenarios").mkdir(parents=True)
        (self.home / "scenarios" / "smoke.toml").write_text(DUEL, encoding="utf-8")
        self._environment = {name: os.environ[name] for name in KEPT if name in os.environ} | {
            "PATH": str(place / "nothing"),
            "LANGUAGE": "en",
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
        }

    def command(self, line: str) -> str:
        words = [program(self.folder, CONSOLE), *line.split()]
        ended = subprocess.run(
            words, cwd=self.place, env=self._environment, capture_output=True, timeout=MOST_SECONDS
        )
        told = ended.stderr.decode(errors="replace")
        expect(not ended.returncode and "Traceback" not in told, f"`{line}` failed:\n{told}")
        return ended.stdout.decode(errors="replace")

    def window(self, line: str, until: Callable[[], object]) -> None:
        words, give_up = [program(self.folder, WINDOWED), *line.split()], time.monotonic() + MOST_SECONDS
        with (log := self.place / "window.log").open("wb") as errors:
            game = subprocess.Popen(words, cwd=self.place, env=self._environment, stderr=errors)
            while not (done := until()) and game.poll() is None and time.monotonic() < give_up:
                time.sleep(0.2)
            game.kill()
            game.wait()
        told = "".join(each.read_text("utf-8", "replace") for each in (log, *self.home.glob("reports/*")))
        expect(done and "Traceback" not in told, f"The window of `{line}` failed:\n{told}")

    def file(self, name: str) -> bytes:
        return (self.place / name).read_bytes()


def expect(truth: object, otherwise: str) -> None:
    if not truth:
        sys.exit(otherwise)


def has_its_files(game: Download) -> None:
    inside = next(game.folder.rglob("game/data/rulesets")).parents[1]
    for folder in ("assets", "data"):
        names = (
            each.relative_to(ROOT)
            for each in (ROOT / folder).rglob("[!.]*.*")
            if each.suffix not in (".py", ".pyc")
        )
        lacking = [str(name) for name in names if not (inside / name).exists()]
        expect(not lacking, f"It lacks {', '.join(lacking)}.")
    licensed = {
        each.name.rpartition("-")[0].replace("_", "-") for each in (game.folder / "licences").iterdir()
    }
    needed = {"counterblow", "python", *(re.split(r"[^\w-]", each)[0] for each in requires("counterblow"))}
    expect(needed <= licensed, f"It lacks the licences of {', '.join(sorted(needed - licensed))}.")


def opens_its_title(game: Download) -> None:
    game.window("", until=lambda: any(game.home.glob("cache/title*")))


def plays_the_champion(game: Download) -> None:
    journal = game.home / "autosave.jsonl"
    game.window(
        "play smoke --blue champion --amber champion --seed 1",
        until=lambda: journal.exists() and journal.read_bytes().count(b"\n") > 4,
    )


def runs_the_lab_in_two_processes(game: Download) -> None:
    line = "compare smoke --against actions=2 --blue champion --battles 4 --seed 1 --json"
    found = json.loads(game.command(f"{line} --jobs 2 --report lab.html --report lab.png"))
    expect(found["battles"] == 4, "The lab did not play its battles.")
    expect(found == json.loads(game.command(f"{line} --jobs 1")), "Two processes and one disagree.")
    expect(
        b"<svg" in game.file("lab.html") and game.file("lab.png").startswith(b"\x89PNG"), "It drew no charts."
    )


def prints_handouts(game: Download) -> None:
    game.command("handouts smoke --out smoke.pdf")
    expect(game.file("smoke.pdf").startswith(b"%PDF"), "The handouts are no PDF.")


def makes_and_takes_in_a_pack(game: Download) -> None:
    game.command("pack --out smoke.zip")
    shutil.rmtree(game.home / "scenarios")
    expect('"smoke"' not in game.command("list --json"), "The scenario was not only in the user's folder.")
    game.command("import smoke.zip")
    expect('"smoke"' in game.command("list --json"), "The pack did not bring its scenario.")


def main() -> None:
    expect(archive().exists(), f"There is no {archive()}. Make it with: uv run python -m tools.bundle")
    # On Windows the workers of a window that was killed may hold their files for a moment more.
    with TemporaryDirectory(suffix=" Ærø Жук", ignore_cleanup_errors=True) as place:
        game = Download(Path(place))
        for check in (
            has_its_files,
            opens_its_title,
            plays_the_champion,
            runs_the_lab_in_two_processes,
            prints_handouts,
            makes_and_takes_in_a_pack,
        ):
            check(game)
            print(f"It {check.__name__.replace('_', ' ')}.", flush=True)


if __name__ == "__main__":
    main()
