"""The small moving picture of an action or a condition, in whatever room the preview has left."""

from functools import lru_cache

from pygame import Rect

from game.battle.actions import abilities
from game.battle.battle import Battle
from game.caches import holds_pictures
from game.content.abilities import Ability, Condition
from game.lab.trying import BESTOW, OWNER, Trial, setup_of
from game.ui.battle import glimpses
from game.ui.kit.controls import Glimpse
from game.ui.kit.layout import centred
from game.ui.kit.page import Page

#: It plays for so many seconds after a change. Then it rests, so as not to draw the eye from the form.
PLAYS = 7
#: Of its full size. There are few, as its figures are painted anew for each.
SHARES = (1, 0.75, 0.55)


class Film:
    def __init__(self) -> None:
        self._trial: Trial | None = None
        self._seconds, self.is_moving = 0.0, False

    def update(self, seconds: float) -> bool:
        self._seconds += seconds
        return self.is_moving

    def draw(self, page: Page, room: Rect, trial: Trial, is_still: bool) -> None:
        if trial != self._trial:
            self._trial, self._seconds = trial, 0
        is_still, self.is_moving = is_still or self._seconds > PLAYS, False
        if not (shown := _glimpse(trial, is_still)) or not shown.play:
            return
        if share := next((each for each in SHARES if each * (shown.size[1] + 10) <= room.height), None):
            small = page.shrunk(room, share)
            shown.play(
                small, centred(small.area, *shown.size).move_to(bottom=small.area.bottom), self._seconds
            )
            self.is_moving = not is_still


@holds_pictures
@lru_cache(4)
def _glimpse(trial: Trial, is_still: bool) -> Glimpse | None:
    if not isinstance(trial.subject, Ability | Condition):
        return None
    key = BESTOW if isinstance(trial.subject, Condition) else trial.subject.id
    battle = Battle(setup_of(trial, 0))
    owner = battle.fighters[OWNER]
    action = next((each for each in abilities(owner.loadout) if each.id == key), None)
    return glimpses.of_action(battle, owner, action, action.levels[0], is_still)() if action else None
