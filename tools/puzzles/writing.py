"""A find as the file that a person would have written."""

from pathlib import Path

from msgspec import structs
from weighing import OWNERS, Find, depth

from game.content.model import POOLS, SIDES, numbered
from game.content.puzzles import Posting


def text_of(find: Find, grade: int) -> str:
    puzzle, called = find.puzzle, {each.called.lower(): each.called for _, each in find.puzzle.roster()}

    def listed(words: object) -> str:
        return "[" + ", ".join(f'"{each}"' for each in words) + "]"

    def row(posting: Posting) -> str:
        keys = [
            f'warrior = "{posting.warrior.id}"',
            *[f'name = "{posting.name}"'] * bool(posting.name),
            f'at = "{posting.at.upper()}"',
        ]
        keys += [f"{pool} = {points}" for pool in POOLS if (points := getattr(posting, pool)) is not None]
        keys += [f"actions = {posting.actions}"] * (posting.actions != 3)
        keys += [f"conditions = {listed(posting.conditions)}"] * bool(posting.conditions)
        keys += [f'goes_for = "{called[posting.goes_for]}"'] if posting.goes_for else []
        return f"    {{ {', '.join(keys)} }},"

    lines = [f'name = "{puzzle.name}"', f"grade = {grade}", f"teaches = {listed(sorted(find.teaches))}"]
    lines += [f'hint = "{puzzle.hint}"'] * bool(puzzle.hint)
    lines += [
        f"{key} = {listed(called[name] for name in names)}"
        for key in ("turns", "fell", "save")
        if (names := getattr(puzzle, key))
    ]
    lines += [f"bars = {listed(puzzle.bars)}"] * bool(puzzle.bars) + [f'climate = "{puzzle.climate}"'] * (
        puzzle.climate != "green"
    )
    lines += [
        "",
        *(f'{key} = """\n{drawing}\n"""' for key in ("map", "heights") if (drawing := getattr(puzzle, key))),
        "",
    ]
    for side in SIDES:
        lines += [f"{side} = [", *map(row, getattr(puzzle, side)), "]"]
    return "\n".join([*lines, ""])


def titled(find: Find, taken: set[str]) -> Find:
    """A new one is named after whose signature it teaches, until someone thinks of better."""
    if find.puzzle.id:
        return find
    stem = "_".join(sorted(find.teaches)[:2])
    taken.add(key := next(each for each in numbered(stem, f"{stem}_") if each not in taken))
    name = f"The {OWNERS[min(find.teaches)].name.lower()}"
    return find._replace(puzzle=structs.replace(find.puzzle, id=key, name=name))


def write(finds: list[Find], folder: Path) -> None:
    """In place of all that the folder held, graded by thirds."""
    folder.mkdir(parents=True, exist_ok=True)
    stale = list(folder.glob("*.toml"))
    taken = {each.stem for each in stale}
    for place, find in enumerate(sorted(finds, key=depth)):
        find = titled(find, taken)
        path = folder / f"{find.puzzle.id}.toml"
        path.write_text(text_of(find, 1 + 3 * place // len(finds)), encoding="utf-8")
        stale = [each for each in stale if each != path]
    for path in stale:
        path.unlink()
