"""Keeps the catalogues in `data/locales/`: `uv run python -m tools.languages --help`."""

import json
import os
import sys
from pathlib import Path
from typing import Literal

os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from cyclopts import App

from game.language.catalogues import files_in, shipped_folder
from tools.languages import files
from tools.languages.extraction import DOMAINS, messages

Domain = Literal["game", "content"]

app = App(
    name="python -m tools.languages", help="Keeps the catalogues in data/locales/.", help_format="plaintext"
)


@app.command
def update(*codes: str) -> None:
    """Bring those languages, or all, up to date with the code and the content. A new code starts a language."""
    for code in codes or files_in(shipped_folder()):
        for domain in DOMAINS:
            files.write(code, domain, files.filed(code, domain))


@app.command
def template(folder: Path, /) -> None:
    """Write game.pot and content.pot there."""
    folder.mkdir(parents=True, exist_ok=True)
    for domain in DOMAINS:
        (folder / f"{domain}.pot").write_bytes(files.text_of(None, domain, {}))


@app.command
def missing(code: str, domain: Domain | None = None, /, *, most: int = 20) -> int:
    """Count and list what is not translated, or has the wrong holes."""
    lacking = 0
    for each in [domain] if domain else DOMAINS:
        wanting, every = files.wanting(code, each), messages(each)
        for message, why in list(wanting.items())[:most]:
            print(f"{message.id} {message.file}: “{message.english[:70]}”: {why}")
        words = sum(len(message.english.split()) for message in wanting)
        print(f"{code}/{each}.po: {len(wanting):,} of {len(every):,} entries to do, of {words:,} words.")
        lacking += len(wanting)
    return int(bool(lacking))


@app.command
def dump(code: str, domain: Domain, /, *, count: int = 300, file: str = "", done: bool = False) -> None:
    """Print the next entries to translate, a JSON object to a line, each file's after its name.

    --file keeps to the files whose path has that in it. --done prints those that are translated instead.
    """
    wanting, known, last = files.wanting(code, domain), files.filed(code, domain), ""
    chosen = [each for each in messages(domain) if file in each.file and (each not in wanting) == done]
    for each in chosen[:count]:
        if last != (last := each.file):
            print(json.dumps({"file": each.file}))
        entry = {
            "id": each.id,
            "en": [each.english, each.plural] if each.plural else each.english,
            "context": each.context,
            "note": each.comment,
            "code": "" if done else each.code,
            "now": known.get(each.key),
        }
        print(json.dumps({key: value for key, value in entry.items() if value}, ensure_ascii=False))


@app.command
def merge(code: str, domain: Domain, /, *batches: Path) -> int:
    """Take in JSON files of {"id": "translation"}, with a list of forms for a plural. What is wrong is left out."""
    by_id, known, taken, refused = (
        {each.id: each for each in messages(domain)},
        files.filed(code, domain),
        0,
        0,
    )
    for batch in batches:
        try:
            answers = json.loads(batch.read_text(encoding="utf-8-sig"))
        except (OSError, ValueError) as error:
            sys.exit(f"{batch}: {error}")
        for key, answer in answers.items():
            forms = tuple(map(str, answer if isinstance(answer, list) else [answer]))
            if fault := files.fault_in(by_id[key], forms, code) if key in by_id else "no entry has this id":
                print(f"{batch}: {key}: {fault}")
                refused += 1
            else:
                known[by_id[key].key] = forms
                taken += 1
    files.write(code, domain, known)
    print(f"{taken:,} taken, {refused:,} refused, and {len(files.wanting(code, domain)):,} still to do.")
    return int(bool(refused))


@app.command
def pictures(code: str, folder: Path, /, *, only: str = "", deep: bool = False) -> int:
    """Save a picture of every screen at 1280x720 and of the handouts, and list words that are cut or overlap.

    --only keeps to the ways in whose names have that in them, or to "handouts". --deep also presses each control.
    The code qps is the pseudo-language.
    """
    from tests.soak.tours import photograph

    faults = photograph(code, folder, only, deep)
    print(*faults, f"{len(faults)} faults. The pictures are in {folder}.", sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    app()
