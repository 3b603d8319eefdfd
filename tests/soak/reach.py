"""What the soak has reached: counts by a heading and a thing, and what it should have reached and did not."""

import pkgutil
from importlib import import_module
from typing import get_args

import game.ui
from game.battle.commands import Command
from game.battle.events import Event
from game.battle.setup import Setup
from game.content.abilities import Ability
from game.content.library import standard_library
from game.expedition import gear
from game.language import catalogues
from game.ui.scene import Scene

LANGUAGES = catalogues.languages(None)
KINDS = {
    "own abilities": lambda match: _has_own_abilities(match.record.battle.setup),
    "own dice": lambda match: match.record.battle.rules.roll,
    "own stats": lambda match: match.record.battle.rules.stats,
    "real dice": lambda match: match.record.battle.setup.real_dice,
    "scenario events": lambda match: match.record.battle.setup.scenario.events,
    "seats": lambda match: match.people,
}
#: Each tells from a journey, before and after, whether it has just happened.
DEEDS = {
    "marched": lambda old, new: new.at != old.at,
    "rested": lambda old, new: new.minutes > old.minutes and (new.at, new.meeting) == (old.at, old.meeting),
    "chose at an event": lambda old, new: old.meeting and new.meeting and new.meeting != old.meeting,
    "bought": lambda old, new: len(new.bought) > len(old.bought),
    "sold": lambda old, new: old.stage == "camp" and len(gear.owned(new)) < len(gear.owned(old)),
    "handed gear round": lambda old, new: (
        new.baggage != old.baggage and {*gear.owned(new)} == {*gear.owned(old)}
    ),
    "took spoils": lambda old, new: old.spoils and len(gear.owned(new)) > len(gear.owned(old)),
    "learnt a talent": lambda old, new: new.stage == "victory" and new.talents < old.talents,
    "hired": lambda old, new: new.hired and not old.hired,
    "joined a battle": lambda old, new: new.stage == "battle" != old.stage,
    "ended a battle": lambda old, new: new.battles > old.battles,
}
#: More things than this under a heading are only counted.
MOST_LISTED = 12


def language_for(number):
    return LANGUAGES[number % len(LANGUAGES)]


def kinds_of(match):
    return [kind for kind, holds in KINDS.items() if holds(match)]


def deeds(old, new):
    return [] if new is old else [deed for deed, happened in DEEDS.items() if happened(old, new)]


def name_of(screen):
    return f"{screen.__module__.rpartition('.')[2]}.{screen.__name__}"


def _has_own_abilities(setup: Setup):
    warriors = (each.warrior for _side, each in setup.roster())
    ids = {each.id for holder in (setup.rules, setup.scenario, *warriors) for each in holder.abilities}
    return any(each.isidentifier() for each in ids - {*standard_library().ids(Ability)})


def _screens():
    """Those that are only the base of others are left out."""
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        import_module(module.name)
    found = [Scene]
    for screen in found:
        found += screen.__subclasses__()
    return {name_of(each) for each in found if not each.__subclasses__()}


def _expected():
    return {
        "Battles": LANGUAGES,
        "Battles with": KINDS,
        "Commands": [each.__name__ for each in get_args(Command)],
        "Events": [each.__name__ for each in get_args(Event)],
        "Orders": DEEDS,
        "Inputs": LANGUAGES,
        "Inputs in a battle": KINDS,
        "Orders by input": DEEDS,
        "Screens": _screens(),
    }


def report(reached):
    expected = _expected()
    for heading in dict.fromkeys(sorted(heading for heading, _thing in reached)):
        counts = {thing: count for (its, thing), count in reached.most_common() if its == heading}
        listed = ", ".join(f"{thing} {count:,}" for thing, count in counts.items())
        yield f"{heading}: " + (
            listed if len(counts) <= MOST_LISTED else f"{sum(counts.values()):,}, of {len(counts):,} kinds"
        )
        if missed := sorted({*expected.get(heading, ())} - counts.keys()):
            yield f"  Not reached: {', '.join(missed)}"
