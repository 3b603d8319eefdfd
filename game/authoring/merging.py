"""Putting together what an editor changed and what was changed in the file meanwhile.

It goes by the shape of the models, so a key that no editor knows is merged like any other.
"""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, TypeVar, cast

from msgspec import structs

from game.authoring.pairing import origins
from game.content.model import ContentError, Item, Model
from game.content.scenarios import Scenario, drawn
from game.content.warriors import Warrior
from game.hexes.grid import Grid
from game.language import _
from game.skirmish.points import price

T = TypeVar("T", bound=Item)

Version = Literal["editor", "file"]
#: The keys that lead to a value, with the entries of lists counted from 1.
Place = tuple[str | int, ...]
#: A mark for each column and row.
Cells = dict[tuple[int, int], str]


class Conflict(NamedTuple):
    """One thing that both changed, each in its own way. A value of None was taken out."""

    about: Literal["value", "order", "hexes", "board", "whole"]
    place: Place
    editor: Any
    file: Any
    #: The names of the hexes; or why the whole cannot be put together.
    details: tuple[str, ...] = ()


Choices = Mapping[Conflict, Version]


class Conflicts(ContentError):
    """Nothing was written. Try again with a choice for each."""

    def __init__(self, conflicts: list[Conflict]) -> None:
        super().__init__(_("The editor and the file have both changed the same thing."))
        self.conflicts = conflicts


def merged(opened: T, edited: T, filed: T, choices: Choices) -> T:
    """`edited` and `filed` both began as `opened`. Raises `Conflicts` for what `choices` does not settle."""
    merge = _Merge(choices)
    if isinstance(opened, Warrior) and all(_has_usual_cost(each) for each in (edited, filed)):
        # Nobody chose either, so nobody is asked.
        opened = structs.replace(opened, cost=cast(Warrior, filed).cost)
    try:
        result: T = merge.value((), opened, edited, filed)
    except ValueError as misfit:
        if not merge.unsettled:
            result = merge.ask(Conflict("whole", (), edited, filed, (str(misfit),)))
    if merge.unsettled:
        raise Conflicts(merge.unsettled)
    if isinstance(result, Warrior) and isinstance(edited, Warrior) and isinstance(filed, Warrior):
        # The editor worked its cost out without the file's changes.
        from_formula = result.cost == edited.cost == price(edited) != filed.cost
        return structs.replace(result, cost=price(result)) if from_formula else result
    return result


def _has_usual_cost(item: Item) -> bool:
    return isinstance(item, Warrior) and item.cost == price(item)


class _Merge:
    def __init__(self, choices: Choices) -> None:
        self.choices = choices
        self.unsettled: list[Conflict] = []

    def ask(self, conflict: Conflict) -> Any:
        return conflict.editor if self._choice(conflict) == "editor" else conflict.file

    def value(self, place: Place, old: Any, mine: Any, theirs: Any) -> Any:
        if mine in (old, theirs):
            return theirs
        if theirs == old:
            return mine
        if type(old) is type(mine) is type(theirs):
            if isinstance(old, tuple):
                return self._list(place, old, mine, theirs)
            # Half of one weapon and half of another is neither.
            if isinstance(old, Model) and not (place and isinstance(old, Item)):
                return self._model(place, old, mine, theirs)
        return self.ask(Conflict("value", place, mine, theirs))

    def _choice(self, conflict: Conflict) -> Version:
        """Until there is one, the merge goes on as if it were the editor, to find the other conflicts."""
        if conflict not in self.choices:
            self.unsettled.append(conflict)
        return self.choices.get(conflict, "editor")

    def _model(self, place: Place, *versions: Any) -> Any:
        kind = type(versions[0])
        values = self._board(*versions) if issubclass(kind, Scenario) else {}
        for key in kind.__struct_fields__:
            if key not in values:
                values[key] = self.value((*place, key), *(getattr(each, key) for each in versions))
        return kind(**values)

    def _list(self, place: Place, old: tuple[Any, ...], *changed: tuple[Any, ...]) -> tuple[Any, ...]:
        if old and isinstance(old[0], int):  # such as a pose, where each number has its place
            columns = enumerate(zip(old, *changed, strict=True), 1)
            return tuple(self.value((*place, number), *column) for number, column in columns)
        mine, theirs = (_keyed(old, each) for each in changed)
        before: dict[Any, Any] = dict(enumerate(old))
        entries = {**mine, **theirs}
        for key, entry in before.items():
            entries[key] = self.value((*place, key + 1), entry, mine.get(key), theirs.get(key))
        was, my_order, their_order = (
            tuple(before[key] for key in each if key in before and key in mine and key in theirs)
            for each in (before, mine, theirs)
        )
        if len({was, my_order, their_order}) == 3:
            follows_mine = self._choice(Conflict("order", place, my_order, their_order)) == "editor"
        else:
            follows_mine = my_order != was
        order = _interleaved(*((list(mine), list(theirs)) if follows_mine else (list(theirs), list(mine))))
        return tuple(entries[key] for key in order if entries[key] is not None)

    def _board(self, *versions: Scenario) -> dict[str, Any]:
        """The map and the heights, hex by hex."""
        old, mine, theirs = layers = [_layers(each) for each in versions]
        if mine in (old, theirs) or theirs == old:
            whole = versions[1] if theirs == old != mine else versions[2]
        elif not _line_up(old, mine, theirs):
            whole = self.ask(Conflict("board", ("map",), versions[1], versions[2]))
        else:
            return {key: self._drawing(key, versions, *(each[key] for each in layers)) for key in old}
        return {key: getattr(whole, key) for key in old}

    def _drawing(
        self, key: str, versions: tuple[Scenario, ...], old: Cells, mine: Cells, theirs: Cells
    ) -> str:
        shape = theirs if mine.keys() == old.keys() else mine
        columns, rows = (last + 1 for last in max(shape))
        my_changes, their_changes = _changes(old, mine), _changes(old, theirs)
        changes = their_changes | my_changes
        if disputed := [cell for cell, mark in their_changes.items() if changes[cell] != mark]:
            grid = Grid(columns, rows)
            names = tuple(grid.name(row * columns + column) for column, row in disputed)
            marks = (
                tuple(dict.fromkeys(_meaning(key, cells[cell], version) for cell in disputed))
                for cells, version in zip((mine, theirs), versions[1:], strict=True)
            )
            if self._choice(Conflict("hexes", (key,), next(marks), next(marks), names)) == "file":
                changes |= their_changes
        cells = {cell: changes.get(cell) or old[cell] for cell in shape}
        # The file's own spacing stays, unless the drawing changes.
        return getattr(versions[2], key) if cells == theirs else drawn(list(cells.values()), columns)


def _keyed(old: tuple[Any, ...], new: tuple[Any, ...]) -> dict[Any, Any]:
    """Each entry under its place in `old`. An added one is its own key, so that what both add is added once."""
    keyed: dict[Any, Any] = {}
    for origin, entry in zip(origins(old, new), new, strict=True):
        repeat = sum(isinstance(key, tuple) and key[0] == entry for key in keyed)
        keyed[(entry, repeat) if origin is None else origin] = entry
    return keyed


def _interleaved(first: list[Any], second: list[Any]) -> list[Any]:
    """In the order of `first`. What only `second` has follows its neighbour there, or stays at the end."""
    order = list(first)
    for index, key in enumerate(second):
        if key not in order:
            at_end = not any(later in order for later in second[index:])
            order.insert(len(order) if at_end else order.index(second[index - 1]) + 1 if index else 0, key)
    return order


def _layers(scenario: Scenario) -> dict[str, Cells]:
    board = scenario.board()
    places = list(map(board.place, board.hexes))
    return {
        "map": dict(zip(places, "".join(scenario.map.split()), strict=True)),
        "heights": {place: str(tile.level) for place, tile in zip(places, board.tiles, strict=True)},
    }


def _changes(old: Cells, new: Cells) -> Cells:
    return {cell: mark for cell, mark in new.items() if mark != old.get(cell)}


def _line_up(old: dict[str, Cells], mine: dict[str, Cells], theirs: dict[str, Cells]) -> bool:
    """Whether a hex is sure to be the same hex in all three, and none that was painted is cut off."""
    was, my_shape, their_shape = (each["map"].keys() for each in (old, mine, theirs))
    my_hexes, their_hexes = (
        {cell for key in old for cell in _changes(old[key], each[key])} for each in (mine, theirs)
    )
    if their_shape == was:
        return their_hexes <= my_shape
    # A row that is typed in anywhere but at the end shifts all those after it.
    return my_shape == was and my_hexes <= their_shape and not their_hexes & was


def _meaning(key: str, mark: str, scenario: Scenario) -> str:
    return {kind.symbol: kind.shown_name for kind in scenario.terrain}[mark] if key == "map" else mark
