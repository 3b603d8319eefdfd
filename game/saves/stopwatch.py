"""How long people take over a battle. It is not saved with the battle: only a playtest keeps it."""

import secrets
from dataclasses import dataclass, field


@dataclass
class Stopwatch:
    #: Seconds that the battle has been on the screen, and that the decision in hand has waited.
    elapsed: float = 0
    waited: float = 0
    #: By entry of the history, the seconds that a person took. None where the computer or the game decided.
    decisions: dict[int, float | None] = field(default_factory=dict)
    #: Tells this playing from any other, so that one which is ended twice is kept once.
    token: str = field(default_factory=lambda: secrets.token_hex(6))

    def decided(self, entry: int, by_a_person: bool) -> None:
        self.decisions[entry], self.waited = self.waited if by_a_person else None, 0
