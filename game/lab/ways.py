"""A way of playing: some scenarios, each under its rules, with dials turned and content adjusted."""

from collections.abc import Iterable, Mapping

from msgspec import structs

from game.authoring.house_rules import differences
from game.content.adjustments import adjusted, names_content
from game.content.dials import spelled
from game.content.library import Library
from game.content.model import ContentError
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.content.stats import called, present
from game.frozen import Frozen
from game.language import _, listed, ngettext

#: More scenarios than this are counted in a title, and not named.
MOST_NAMED = 3


class Fixture(Frozen):
    scenario: Scenario
    rules: Rules
    #: Where each is read again when content is adjusted, if not by its id.
    scenario_file: str = ""
    rules_file: str = ""

    def as_filed(self, library: Library) -> tuple[Scenario, Rules]:
        scenario = library.find(Scenario, self.scenario_file or self.scenario.id)
        if scenario.rules and scenario.rules.id == self.rules.id and not self.rules_file:
            return scenario, scenario.rules
        return scenario, library.find(Rules, self.rules_file or self.rules.id)

    def moved(self, old: Library, new: Library, source: str) -> "Fixture":
        """With what differs between the two libraries. Dials that were turned stay so."""
        (_scenario, was), (scenario, now) = self.as_filed(old), self.as_filed(new)
        changed = {key: value for key, value in structs.asdict(now).items() if value != getattr(was, key)}
        try:
            return structs.replace(self, scenario=scenario, rules=structs.replace(self.rules, **changed))
        except ValueError as mistake:
            raise ContentError(source, self.rules.at_fault(mistake)) from None


class Way(Frozen):
    fixtures: tuple[Fixture, ...]
    #: The keys of content that are set otherwise than in the files, with their values as typed.
    adjustments: tuple[tuple[str, str], ...] = ()
    #: What some keys are called in labels, for those who never typed them.
    names: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, scenario: Scenario, rules: Rules) -> "Way":
        return cls((Fixture(scenario, rules),))

    @property
    def place(self) -> str:
        """Its scenarios, for a title."""
        names = [each.scenario.shown_name for each in self.fixtures]
        if len(names) > MOST_NAMED:
            return ngettext("{n} scenario", "{n} scenarios", len(names)).format(n=len(names))
        return listed(names) if names[1:] else names[0]

    @property
    def rules_name(self) -> str:
        names = list(dict.fromkeys(each.rules.shown_name for each in self.fixtures))
        return listed(names) if names[1:] else names[0]

    def label(self, but: Iterable[str] = ()) -> str:
        """Its rules by name, with all that has been set since they were read."""
        keys = dict.fromkeys(dial for each in self.fixtures for dial in turned_dials(each.rules))
        shown = [key for key in (*keys, *dict(self.adjustments)) if key not in but]
        return with_settings(self.rules_name, self.settings(shown))

    def settings(self, keys: Iterable[str]) -> str:
        names = dict(self.names)
        return ", ".join(
            f"{names[key]} = {self._called(key)}" if key in names else f"{key}={self.value(key)}"
            for key in keys
        )

    def name_of(self, key: str) -> str:
        return dict(self.names).get(key, key)

    def naming(self, names: Mapping[str, str]) -> "Way":
        return structs.replace(self, names=(*self.names, *names.items()))

    def value(self, key: str) -> str:
        """As it is typed. Rulesets that differ in a dial each have their say."""
        if not names_content(key):
            return "/".join(dict.fromkeys(spelled(getattr(each.rules, key)) for each in self.fixtures))
        adjustments = dict(self.adjustments)
        return adjustments[key] if key in adjustments else present(key, adjusted(adjustments, ""))

    def keys_unlike(self, other: "Way") -> list[str]:
        """The dials and the content in which it differs."""
        pairs = zip(self.fixtures, other.fixtures, strict=True)
        dials = dict.fromkeys(dial for own, its in pairs for dial in differences(own.rules, its.rules))
        own, its = dict(self.adjustments), dict(other.adjustments)
        return [*dials, *(key for key in own | its if own.get(key) != its.get(key))]

    def turned(self, changes: Mapping[str, object], source: str) -> "Way":
        """With those dials and keys of content set. `source` is what asked for that, for messages."""
        content = {key: spelled(value).strip() for key, value in changes.items() if names_content(key)}
        dials = {key: value for key, value in changes.items() if key not in content}
        way = self._adjusted(dict(self.adjustments) | content, source)
        return way._with_dials([dials] * len(self.fixtures), source)

    def undoing(self, key: str, before: "Way", source: str) -> "Way":
        """With that one key as it was."""
        if not names_content(key):
            return self._with_dials([{key: getattr(each.rules, key)} for each in before.fixtures], source)
        others = {name: value for name, value in self.adjustments if name != key}
        was = {name: value for name, value in before.adjustments if name == key}
        return self._adjusted(others | was, source)

    def _called(self, key: str) -> str:
        return called(key, self.value(key), Library()) if names_content(key) else self.value(key)

    def _with_dials(self, dials: Iterable[Mapping[str, object]], source: str) -> "Way":
        library = Library()
        fixtures = (
            structs.replace(each, rules=library.turned(each.rules, its, source))
            for each, its in zip(self.fixtures, dials, strict=True)
        )
        return structs.replace(self, fixtures=tuple(fixtures))

    def _adjusted(self, adjustments: dict[str, str], source: str) -> "Way":
        if adjustments == dict(self.adjustments):
            return self
        old, new = adjusted(dict(self.adjustments), source), adjusted(adjustments, source)
        return Way(
            tuple(each.moved(old, new, source) for each in self.fixtures),
            tuple(adjustments.items()),
            self.names,
        )


def turned_dials(rules: Rules) -> list[str]:
    """Those that have been turned since it was read."""
    try:
        filed = Library().get(Rules, rules.id)
    except ContentError:  # it came from a file outside the library
        return []
    return list(differences(rules, filed)) if filed.name == rules.name else []


def describe(rules: Rules, adjustments: Iterable[tuple[str, str]] = ()) -> str:
    """Its name, with any dials that have been turned since it was read, and those adjustments."""
    dials = ((dial, spelled(getattr(rules, dial))) for dial in turned_dials(rules))
    return with_settings(
        rules.shown_name, ", ".join(f"{key}={value}" for key, value in (*dials, *adjustments))
    )


def with_settings(name: str, settings: str) -> str:
    return _("{rules} ({settings})").format(rules=name, settings=settings) if settings else name
