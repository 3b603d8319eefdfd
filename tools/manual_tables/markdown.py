from collections.abc import Iterable


def table(heads: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    lines = [list(heads), *map(list, rows)]
    lines.insert(1, ["---"] * len(lines[0]))
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def ticked(words: Iterable[object]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def span(least: object, most: object) -> str:
    return f"{least:,} to {most:,}".replace("-", "−")
