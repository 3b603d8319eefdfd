"""Which kind of content a file holds, when no folder says so."""

from pathlib import Path

from msgspec import structs

from game.content.library import FOLDERS, SEVERAL_TO_A_FILE, Library, noun
from game.content.model import Item
from game.content.reading import Table, fold
from game.content.rules import Rules


def kind_of(path: Path, table: Table) -> type[Item]:
    """In the game's own folders, as the folder says. Elsewhere, the kind that its keys fit best."""
    folder = path.resolve().parent
    is_filed = folder.parent in (root.resolve() for root in Library().roots)
    only_tables = all(isinstance(each, dict) for each in table.values())
    inner = {fold(key) for each in table.values() for key in each} if only_tables else set(table)

    def fit(kind: type[Item]) -> tuple[int, ...]:
        several, named = kind in SEVERAL_TO_A_FILE, fold(folder.name) == FOLDERS[kind]
        keys, fields = inner if several else set(table), structs.fields(kind)
        known = keys & {*(each.encode_name for each in fields), *(["base"] if kind is Rules else [])}
        hinted = named or noun(kind)[:-1] in fold(path.stem)
        complete = all(each.encode_name in keys for each in fields if each.required)
        score = len(known) - len(keys - known)
        return named and is_filed, only_tables or not several, score, hinted, several == only_tables, complete

    return max(FOLDERS, key=fit)


def has_keys_of(kind: type[Item], table: Table) -> bool:
    """Whether it has any that is that kind's own. Any TOML file may have a name."""
    tables = (
        [each for each in table.values() if isinstance(each, dict)] if kind in SEVERAL_TO_A_FILE else [table]
    )
    own = {*kind.__struct_encode_fields__, "base"} - set(Item.__struct_fields__)
    return any(fold(key) in own for each in tables for key in each)
