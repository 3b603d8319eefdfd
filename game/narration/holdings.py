"""What a pack holds, in words."""

from collections.abc import Iterable
from typing import Protocol

from game.language import N_, _
from game.narration.words import Term

#: By folder, in the order that they are told.
HEADINGS = {
    "rulesets": N_("Rulesets"),
    "scenarios": N_("Scenarios"),
    "lessons": N_("Lessons"),
    "puzzles": N_("Puzzles"),
    "warbands": N_("Warbands"),
    "warriors": N_("Warriors"),
    "traditions": N_("Traditions"),
    "abilities": N_("Abilities"),
    "conditions": N_("Conditions"),
    "gear": N_("Gear"),
    "traits": N_("Traits"),
    "terrain": N_("Terrain"),
    "expeditions": N_("Expeditions"),
    "campaigns": N_("Campaigns"),
    "regions": N_("Regions"),
    "events": N_("Road events"),
    "equipment": N_("Equipment"),
    "talents": N_("Talents"),
    "scars": N_("Scars"),
    "pictures": N_("Pictures"),
    "locales": N_("Translations"),
}


class Holding(Protocol):
    @property
    def folder(self) -> str: ...

    @property
    def name(self) -> str: ...


def by_kind(things: Iterable[Holding]) -> list[Term]:
    """Each kind's heading, with the names of those of that kind."""
    names: dict[str, list[str]] = {folder: [] for folder in HEADINGS}
    for each in things:
        names.setdefault(each.folder, []).append(each.name)
    return [
        Term(_(HEADINGS.get(folder, folder)), ", ".join(found)) for folder, found in names.items() if found
    ]
