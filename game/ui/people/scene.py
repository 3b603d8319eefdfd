"""Who plays: people join, are named, pick their warriors, hand over and leave."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.content.model import SIDES, Side
from game.language import _
from game.saves import seating
from game.saves.match import Match
from game.saves.people import LONGEST_NAME, MARKS, Mark, Person
from game.ui import keys
from game.ui.app import App
from game.ui.input import PRESSES
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Field, Press, Scroll
from game.ui.kit.layout import columns, take_bottom, take_left, take_right, take_top
from game.ui.kit.page import Page
from game.ui.people import cards
from game.ui.people.marks import mark_icon, name_plate
from game.ui.scene import Scene
from game.ui.seats import seat_row

ACROSS, GAP = 5, 8


class Seats(Scene):
    floats = True

    def __init__(
        self, app: App, match: Match, changed: Press | None = None, begin: Press | None = None
    ) -> None:
        """It changes `match` as it goes. With `begin`, the battle is still to be started."""
        super().__init__(app)
        self.match, self.changed, self.begin = match, changed, begin
        self.scrolls = {side: Scroll() for side in SIDES}
        #: The person who is being named, and for whom a card is picked.
        self.chosen: Mark | None = None
        self.name = Field()
        #: The gamepad that made the last press, if one did.
        self._gamepad: int | None = None
        #: Whether the focus goes to the name, and not to a free card.
        self._naming = False
        self._choose_first()

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, _("Who plays"), self.close)
        left = take_left(room, 380, 24)
        widgets.button(
            page,
            take_bottom(left, 60, 10),
            _("To battle"),
            self._done,
            style=theme.PRIMARY,
            icon="clash",
            size=28,
            face="serif",
        )
        page.label(_("On a gamepad, X takes a seat."), take_bottom(left, 24, 8), 19, theme.DIM)
        if self.chosen:
            self._particulars(page, take_bottom(left, 238, 8), seating.seated(self.match, self.chosen))
        self._people(page, left)
        height = (room.height - 14) // 2
        for side in SIDES:
            self._band(page, take_top(room, height, 14), side)

    def _people(self, page: Page, room: Rect) -> None:
        for person in self.match.present:
            row, style = take_top(room, 46, 5), theme.CHOSEN if person.mark == self.chosen else theme.ROW
            page.box(row, style)
            page.control(row, partial(self._choose, person.mark))
            row.inflate_ip(-16, 0)
            for who in reversed(person.warriors[:3]):
                look = self.match.record.battle.fighters[who].sheet.warrior.look
                page.portrait(look, person.side, take_right(row, 36).center, 14)
            if person.gamepad is not None:
                page.icon("gamepad", take_right(row, 36, 4).center, 30)
            name_plate(page, row, person, 24, style.ink)
        if seating.free_marks(self.match):
            tip = _("Join"), _("Up to eight people can each have warriors of their own.")
            widgets.button(page, take_top(room, 46), _("Join"), self._join, icon="human", tip=tip)

    def _particulars(self, page: Page, room: Rect, person: Person) -> None:
        words = _("{name}’s seat") if person.warriors else _("{name}, pick a card")
        page.label(words.format(name=person.name), take_top(room, 30, 4), 22, theme.LABEL, "bold")
        widgets.text_field(page, take_top(room, 48, 6), self.name, _("A name"), self._named, self._naming)
        free = seating.free_marks(self.match)
        for mark, cell in zip(MARKS, columns(take_top(room, 44, 6), len(MARKS), 4), strict=True):
            is_own = mark == person.mark
            widgets.button(
                page,
                cell,
                "",
                partial(self._change_mark, person, mark),
                style=theme.CHOSEN if is_own else theme.BUTTON,
                icon=mark_icon(mark),
                barred=None if is_own or mark in free else _("Someone else has that mark."),
            )
        widgets.switch(
            page,
            take_top(room, 44, 6),
            _("Own gamepad"),
            person.gamepad is not None,
            partial(self._switch_gamepad, person),
            tip=(
                _("Own gamepad"),
                _("It then acts for this person alone. The mouse and keys act for anyone."),
            ),
        )
        over, away = columns(take_top(room, 46), 2, 6)
        tip = _("Hand over"), _("A newcomer takes this seat, with its warriors.")
        widgets.button(page, over, _("Hand over"), partial(self._hand_over, person), tip=tip)
        tip = _("Leave"), _("This seat’s warriors go to whoever plays the rest of their side.")
        widgets.button(page, away, _("Leave"), partial(self._leave, person), tip=tip)

    def _band(self, page: Page, room: Rect, side: Side) -> None:
        match, band = self.match, seating.warriors(self.match.record, side)
        seat_row(
            page,
            take_top(room, 46, GAP),
            side,
            match.seats[side],
            partial(self._do, seating.seat, side),
            _("The rest are played by:") if any(map(match.person_of, band)) else "",
        )
        height = room.height if len(band) <= ACROSS else (room.height - GAP) // 2
        for who, cell in widgets.grid(page, room, self.scrolls[side], band, ACROSS, height, GAP):
            self._card(page, cell, who)

    def _card(self, page: Page, rect: Rect, who: int) -> None:
        fighter, holder = self.match.record.battle.fighters[who], self.match.person_of(who)
        cards.draw(page, rect, self.match, fighter, bool(holder and holder.mark == self.chosen))
        is_lost = cards.is_out(fighter) and not holder
        page.control(
            rect,
            partial(self._pick, who),
            tip=cards.tip(self.match, fighter),
            barred=_("That warrior will not fight again.") if is_lost else None,
            first=not (self._naming or holder or is_lost),
        )

    def intercept(self, event: pygame.Event) -> bool:
        """A gamepad that is a seat speaks for its person, from its first press."""
        if event.type not in PRESSES:
            return False
        before = self._gamepad
        self._gamepad = event.instance_id if event.type == pygame.CONTROLLERBUTTONDOWN else None
        if self._gamepad is None:
            return False
        owner = next((each for each in self.match.present if each.gamepad == self._gamepad), None)
        sits = keys.GAMEPAD.get(event.button) == "end_turn"
        if owner and (sits or self._gamepad != before):
            self._choose(owner.mark)
        elif sits and seating.free_marks(self.match):
            self._join()
            self._do(seating.give_gamepad, self.chosen, self._gamepad)
        elif sits:
            self.app.refuse(_("Every seat is taken. Choose yours, and switch on Own gamepad."))
        return False

    def _do(self, change: Callable[..., object], *details: object) -> None:
        change(self.match, *details)
        self._tell()

    def _tell(self) -> None:
        if self.changed:
            self.changed()
        self.refresh()

    def _choose(self, mark: Mark) -> None:
        self.chosen, name = mark, seating.seated(self.match, mark).name
        self.name = Field(name, LONGEST_NAME, changed=self._rename, suggested=True)
        self.refresh()

    def _choose_first(self) -> None:
        self.chosen = None
        if people := self.match.present:
            self._choose(people[0].mark)

    def _welcome(self, mark: Mark) -> None:
        """Typing is slow on a gamepad, so that goes straight to the cards."""
        self._choose(mark)
        self.focus, self._naming = None, self._gamepad is None
        self._tell()

    def _join(self) -> None:
        self._welcome(seating.join(self.match))

    def _hand_over(self, person: Person) -> None:
        self._welcome(seating.hand_over(self.match, person.mark))

    def _leave(self, person: Person) -> None:
        self._do(seating.leave, person.mark)
        self._choose_first()
        self.focus, self._naming = None, False  # or a second Enter would send the next person away

    def _rename(self) -> None:
        self._do(seating.rename, self.chosen, self.name.text)

    def _named(self) -> None:
        self.focus, self._naming = None, False

    def _change_mark(self, person: Person, mark: Mark) -> None:
        self.chosen = mark
        self._do(seating.change_mark, person.mark, mark)

    def _switch_gamepad(self, person: Person, on: bool) -> None:
        if on and self._gamepad is None:
            self.app.refuse(_("Press this with the gamepad that {name} will use.").format(name=person.name))
        else:
            self._do(seating.give_gamepad, person.mark, self._gamepad if on else None)

    def _pick(self, who: int) -> None:
        """A second press gives it back."""
        if not self.chosen:
            self._join()
        if (holder := self.match.person_of(who)) and holder.mark == self.chosen:
            self._do(seating.give_up, who)
        else:
            self._do(seating.take, self.chosen, who)

    def _done(self) -> None:
        if waiting := next((each for each in self.match.present if not each.warriors), None):
            self._choose(waiting.mark)
            self.app.refuse(_("{name} has no warrior yet: pick a card, or leave.").format(name=waiting.name))
            return
        self.close()
        if self.begin:
            self.begin()
