"""The keys that are typed. What is sound goes into the draft at once, and a mistake waits in its place."""

from functools import partial
from typing import Any

from game.authoring import bundles
from game.authoring.keys import key_of, typed_value
from game.authoring.shaping import Spot
from game.content.model import ContentError
from game.saves.disk import MOST_LETTERS
from game.ui.editors.rules.host import Host
from game.ui.kit.controls import Field


class TypingIn:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.fields: dict[str, Field] = {}
        self.mistakes: dict[str, str] = {}

    def field(self, key: str) -> Field:
        if key not in self.fields:
            spot = self.host.spot
            value, most = getattr(spot.part, key), key_of(spot.part, key).most
            text = "" if value is None or (key, value) == ("name", spot.item.name) else str(value)
            self.fields[key] = Field(text, most or MOST_LETTERS, changed=partial(self._take, key))
        return self.fields[key]

    def forget(self, key: str) -> None:
        self.fields.pop(key, None)
        self.mistakes.pop(key, None)

    def catch_up(self) -> None:
        """After some other change, which may have been all that a waiting text needed."""
        self.fields = {key: field for key, field in self.fields.items() if key in self.mistakes}
        for key in list(self.mistakes):
            self._take(key)

    def _take(self, key: str) -> None:
        spot = self.host.spot
        try:
            changed = with_text(spot, key, self.fields[key].text)
        except ContentError as mistake:
            self.mistakes[key] = str(mistake)
        else:
            self.mistakes.pop(key, None)
            self.host.go(changed, typing=f"{spot.path} {key}")


def with_text(spot: Spot[Any], key: str, text: str) -> Spot[Any]:
    if key == "name":
        return bundles.named(spot, text.strip())
    return spot.changed(**{key: typed_value(type(spot.part), key, text)})
