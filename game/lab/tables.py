"""Findings as rows of text, for the terminal and the report alike."""

from collections.abc import Mapping, Sequence

from game.lab.findings import Findings
from game.lab.measures import PEOPLES_OWN, group_name
from game.lab.uptake import Uptake, Worth
from game.language import N_, _, listed
from game.language.figures import numeral

CLEAR = "*"
ABILITIES_KEY = N_(
    "A chance is a turn in which the action could be taken, or an attack that it could answer. "
    "Only the choices of the veteran and the champion are counted."
)
_LISTS: dict[Worth, tuple[str, str]] = {
    "never": (
        N_("Never worth using, as the computer sees it: {abilities}."),
        N_("Never worth using under {way}, as the computer sees it: {abilities}."),
    ),
    "always": (
        N_("Always best, and used at nearly every chance: {abilities}."),
        N_("Always best under {way}, and used at nearly every chance: {abilities}."),
    ),
}


def table(findings: Findings, group: str, places: Sequence[int]) -> list[list[str]]:
    """The measures at those places. The first row is the headings."""
    columns, paired = findings.columns, findings.kind in ("comparison", "playtest")
    if group in PEOPLES_OWN:
        figures = (columns[-1].figures[place] for place in places)
        return [[group_name(group), columns[-1].label], *([each.label, each.text] for each in figures)]
    rows = [
        [
            group_name(group),
            *(column.label for column in columns),
            *[_("Difference") if findings.kind == "playtest" else _("Change")] * paired,
        ]
    ]
    for place in places:
        row = [columns[0].figures[place].label]
        for column in columns:
            mark = f" {CLEAR}" if column.differences and column.differences[place].clear else ""
            if paired and column.differences:
                row += [column.figures[place].text, column.differences[place].text + mark]
            else:
                row.append(column.figures[place].text + mark)
        rows.append(row)
    if findings.kind in ("matrix", "tuning"):  # a warband or a value to a row, as in the chart
        return [list(row) for row in zip(*rows, strict=True)]
    return rows


def key(findings: Findings) -> str | None:
    if findings.kind == "playtest":
        return _("{mark} marks a difference that stands out even among so many.").format(mark=CLEAR)
    compared = any(column.differences for column in findings.columns)
    words = _(
        "{mark} marks a clear difference from {baseline}. The measure that matters is tested on its own; "
        "any other must stand out even among so many."
    )
    return words.format(mark=CLEAR, baseline=findings.columns[findings.baseline].label) if compared else None


def abilities_table(findings: Findings) -> list[list[str]]:
    """How often each was used when it could be. The first row is the headings, and with none there are no rows."""
    columns = [{each.id: each for each in found} for found in findings.abilities.values()]
    names = {key: each.name for column in columns for key, each in column.items()}
    rows = [
        [name, *(uptake_text(column[key]) if key in column else "–" for column in columns)]
        for key, name in names.items()
    ]
    return [[_("Used when it could be"), *findings.abilities], *rows] if rows else []


def uptake_text(uptake: Uptake) -> str:
    return _("{share} ({used} of {chances})").format(
        share=numeral(uptake.used / uptake.chances, ".1%"),
        used=numeral(uptake.used),
        chances=numeral(uptake.chances),
    )


def about_abilities(abilities: Mapping[str, Sequence[Uptake]]) -> list[str]:
    """Those that are never worth using, and those that are always best."""
    found = []
    for way, uptakes in abilities.items():
        for worth, (alone, among_others) in _LISTS.items():
            if names := [each.name for each in uptakes if each.worth == worth]:
                words = _(among_others if len(abilities) > 1 else alone)
                found.append(words.format(way=way, abilities=listed(names)))
    return found
