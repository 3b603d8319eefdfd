"""Options that several commands share."""

import secrets
from dataclasses import dataclass, field
from typing import Annotated

from cyclopts import Parameter, validators

from game.content.adjustments import adjusted, names_content
from game.content.library import DEFAULT_RULES, Library
from game.content.reading import changes_in
from game.content.rules import Rules
from game.content.scenarios import Scenario

Json = Annotated[bool, Parameter(help="Print one JSON object, and nothing else.", show_default=False)]
ScenarioName = Annotated[str, Parameter(help="A scenario's id or file.")]
Seed = Annotated[
    int | None,
    Parameter(
        help="The same seed gives the same result. Without it, one is picked and reported.",
        validator=validators.Number(gt=-(2**63), lt=2**63),
    ),
]
Settings = Annotated[
    list[str],
    Parameter(
        name="--set",
        help="A dial or a stat, as KEY=VALUE: gear.sword.damage=7. It repeats.",
        show_default=False,
    ),
]


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class RulesOptions:
    rules: Annotated[
        str | None,
        Parameter(
            help=f"A ruleset's id or file. The default is the scenario's own, or else {DEFAULT_RULES}."
        ),
    ] = None
    settings: Settings = field(default_factory=list)

    @property
    def adjustments(self) -> dict[str, str]:
        return {key: value for key, value in changes_in(self.settings, "--set").items() if names_content(key)}

    @property
    def dials(self) -> list[str]:
        return [each for each in self.settings if not names_content(each.partition("=")[0])]

    def library(self) -> Library:
        """With the content as `--set` has it."""
        return adjusted(self.adjustments, "--set")

    def load(self, library: Library, scenario: Scenario | None = None) -> Rules:
        asked = library.rules_for(scenario) if self.rules is None else library.rules(self.rules)
        return library.with_settings(asked, self.dials)


STANDARD_RULES = RulesOptions()


def seed_or_any(seed: int | None) -> int:
    return secrets.randbelow(1_000_000) if seed is None else seed
