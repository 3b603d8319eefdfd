"""An event on the road: its story, its choices with their odds, and what came of one."""

from functools import partial

from msgspec import structs
from pygame import Rect

from game.art.palette import CREAM, GOLD, POOL
from game.battle.events import Rolled
from game.content.road_events import Choice, Outcome
from game.expedition import event_words, events
from game.expedition.company import Member
from game.expedition.event_words import Remark
from game.expedition.journey import Journey, Meeting
from game.expedition.recovery import HOUR
from game.language import _, ngettext, translated
from game.narration.rolls import arithmetic, dice_note
from game.narration.words import grade_name, percent, plain, pool_name
from game.ui.app import App
from game.ui.battle.tray import Tray
from game.ui.expedition import cards
from game.ui.expedition.fireside import roadside
from game.ui.expedition.orders import Advance, in_time, spare_text, way_on
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import centred, columns, take_bottom, take_left, take_right, take_top
from game.ui.kit.lettering import Span
from game.ui.kit.page import RIGHT, Page
from game.ui.kit.symbols import symbol
from game.ui.scene import Scene

_INKS = {True: theme.GOOD, False: theme.BAD, None: theme.LABEL}
#: The width of the column that has a chance in it.
ODDS = 120
TUMBLE = 0.7  # seconds


class Encounter(Scene):
    floats = True

    def __init__(self, app: App, journey: Journey, keep: Advance, advance: Advance) -> None:
        """`keep` saves a choice at once, and `advance` takes the journey on from here."""
        super().__init__(app)
        self.journey, self.keep, self.advance, self.scroll = journey, keep, advance, Scroll()
        #: The choice that is waiting for someone to be picked.
        self.picked: Choice | None = None
        #: How much of the dice's roll is still to be seen, from 1 to 0, and the journey to show meanwhile.
        self._tumbling, self._before = 0.0, journey

    def update(self, seconds: float) -> bool:
        if self._tumbling:
            self._tumbling = max(0, self._tumbling - seconds / TUMBLE)
            self.refresh()
        return bool(self._tumbling)

    @property
    def _shown(self) -> Journey:
        return self._before if self._tumbling else self.journey

    def build(self, page: Page) -> None:
        journey, meeting = self.journey, self.journey.meeting
        assert meeting
        panel = centred(page.area.inflate(-32, -28), 1480, 700)
        page.box(panel, theme.PANEL)
        room = panel.inflate(-48, -44)
        self._story(page, take_left(room, 560, 24), meeting)
        self._means(page, take_top(room, 46, 12), meeting.choice is None)
        if meeting.choice is not None or events.is_stuck(journey):
            self._outcome(page, room, meeting)
        elif self.picked:
            self._candidates(page, room, self.picked)
        else:
            height = partial(self._height, page, room.width - widgets.SCROLLBAR - 8)
            for number, (choice, row) in enumerate(
                widgets.rows(page, room, self.scroll, meeting.event.choices, height, 10)
            ):
                barred = events.why_not(journey, choice)
                self._choice(page, row, choice, theme.BARRED if barred else theme.BUTTON)
                page.control(row, partial(self._pick, choice), barred=barred, first=not number)

    def _story(self, page: Page, panel: Rect, meeting: Meeting) -> None:
        journey, event = self._shown, meeting.event
        page.box(panel, theme.PARCHMENT)
        room = panel.inflate(-48, -36)
        page.text(event.shown_name, take_top(room, 48, 6).midleft, 38, theme.SEPIA, "title", most=room.width)
        take_top(room, page.paragraph(translated(event.text), room, 24, theme.SEPIA, "serif"), 4)
        for member, cell in zip(
            journey.company, columns(take_bottom(room, 84, 4), len(journey.company), 4), strict=True
        ):
            pools, bars = cards.pools(member, journey.rules), cell.move(0, 58)
            page.portrait(member.warrior.look, "blue", (cell.centerx, cell.y + 26), 22)
            for pool, (now, most) in pools.items():
                bar = centred(take_top(bars, 9, 2), min(76, cell.width - 6), 9)
                page.bar(bar, POOL[pool], max(0, now) / most)
            told = (
                f"{pool_name(pool, journey.rules)} {plain(now)}/{most}" for pool, (now, most) in pools.items()
            )
            page.control(cell, tip=(member.shown_name, "\n".join(told)))
        if room.height > 120:
            looks = [member.warrior.look for member in journey.fit]
            roadside(page, room, looks, [each.look for each in event.figures], journey.leg.climate)

    def _means(self, page: Page, row: Rect, undecided: bool) -> None:
        """What the company has to pay with."""
        if undecided:
            label, press = (
                (_("Back"), partial(self._ask, None)) if self.picked else (_("The map"), self.close)
            )
            widgets.button(page, take_right(row, 190, 12), label, press, key="back")
        coins, (spare, colour) = self._shown.coins, spare_text(self._shown)
        for icon, words, ink in (
            ("coins", ngettext("{n} coin", "{n} coins", coins).format(n=coins), GOLD),
            ("hourglass", spare, colour),
        ):
            page.icon(icon, take_left(row, 32, 8).center, 32)
            take_left(row, round(page.text(words, row.midleft, 23, ink, "bold", most=row.width)), 28)

    # Choosing

    def _lines(self, choice: Choice) -> list[tuple[Span, ...]]:
        def spans(outcome: Outcome) -> tuple[Span, ...]:
            effects = event_words.foreseen(self.journey, outcome)
            return tuple((f"{each.text} ", _INKS[each.good]) for each in effects) or (
                (_("Nothing comes of it."), theme.DIM),
            )

        if not (choice.success and choice.failure):
            return [spans(choice)]
        return [
            *[spans(choice)] * bool(event_words.foreseen(self.journey, choice)),
            ((_("Success:") + " ", CREAM), *spans(choice.success)),
            ((_("Failure:") + " ", CREAM), *spans(choice.failure)),
        ]

    def _height(self, page: Page, width: int, choice: Choice) -> int:
        width -= 40 + ODDS * bool(choice.check)
        return 66 + sum(page.height_of(line, width, 21) for line in self._lines(choice))

    def _choice(self, page: Page, row: Rect, choice: Choice, style: theme.Style) -> None:
        page.box(row, style)
        room, able = row.inflate(-40, -22), events.candidates(self.journey, choice)
        odds = take_right(room, ODDS * bool(choice.check))
        if choice.check and able and not self.picked:
            best = max(events.chance(self.journey, choice, member) for member in able)
            page.text(percent(best, 0), (odds.right, odds.centery - 12), 38, GOLD, "black", RIGHT)
            page.text(_("at best"), (odds.right, odds.centery + 22), 19, theme.DIM, align=RIGHT)
        title = take_top(room, 38, 2)
        take_left(
            title,
            round(
                page.text(translated(choice.label), title.midleft, 26, style.ink, "serif", most=title.width)
            ),
            16,
        )
        if choice.check and title.width > 60:
            page.text(
                event_words.check_text(self.journey, choice),
                title.move(0, 2).midleft,
                19,
                theme.DIM,
                most=title.width,
            )
        for line in self._lines(choice):
            take_top(room, page.paragraph(line, room, 21))

    def _candidates(self, page: Page, room: Rect, choice: Choice) -> None:
        journey = self.journey
        self._choice(page, take_top(room, self._height(page, room.width, choice), 10), choice, theme.WELL)
        widgets.heading(
            page,
            take_top(room, 30, 6),
            _("Who tries? It takes a Full or better") if choice.check else _("Who is it to be?"),
        )
        able = events.candidates(journey, choice)
        chances = {each.name: events.chance(journey, choice, each) if choice.check else 0 for each in able}
        able.sort(key=lambda each: -chances[each.name])
        for member, row in widgets.rows(page, room, self.scroll, able, 74):
            page.box(row, theme.BUTTON)
            page.control(row, partial(self._choose, choice, member.name), first=member is able[0])
            self._candidate(page, row.inflate(-28, 0), choice, member, chances[member.name])

    def _candidate(self, page: Page, row: Rect, choice: Choice, member: Member, chance: float) -> None:
        journey = self.journey
        cards.heading(page, take_left(row, 250, 10), member, journey.rules)
        if choice.check:
            page.text(percent(chance), take_right(row, ODDS, 10).midright, 32, GOLD, "black", RIGHT)
            note = event_words.modifiers_text(journey, choice, events.check_for(journey, choice, member))
        else:
            note = member.scars[0].shown_name if choice.heals_scar else ""
        if note:
            page.text(note, take_bottom(row, 36).move(0, -3).midleft, 19, theme.DIM, most=row.width)
        pools = cards.pools(member, journey.rules)
        for (pool, (now, most)), cell in zip(
            pools.items(), columns(row.move(0, 5 * bool(note)), 3), strict=False
        ):
            page.icon(symbol(pool, journey.rules), take_left(cell, 24, 6).center, 24)
            page.text(f"{plain(now)}/{most}", cell.midleft, 21, CREAM, "bold")

    def _ask(self, choice: Choice | None) -> None:
        self.picked, self.scroll, self.focus = choice, Scroll(), None

    def _pick(self, choice: Choice) -> None:
        if choice.needs_someone:
            self._ask(choice)
        else:
            self._choose(choice, "")

    def _choose(self, choice: Choice, who: str) -> None:
        """Only the hours that are certain are asked about, or the question would give the roll away."""
        later = structs.replace(self.journey, minutes=max(0, self.journey.minutes + choice.hours * HOUR))
        in_time(self.app, self.journey, later, partial(self._settle, choice, who))

    def _settle(self, choice: Choice, who: str) -> None:
        self.journey = events.choose(self.journey, choice, who)
        self._tumbling = float(bool(choice.check) and not self.app.settings.reduced_motion)
        self._ask(None)
        self.refresh()
        self.keep(self.journey)
        self.app.sound.play("dice" if choice.check else "step")

    # What came of it

    def _outcome(self, page: Page, room: Rect, meeting: Meeting) -> None:
        way_on(page, room, _("Go on"), self._go_on)
        if meeting.choice is None:
            page.paragraph(_("Nobody is in a state to do anything about it."), room, 26, CREAM, "serif")
            return
        choice = meeting.event.choices[meeting.choice]
        widgets.heading(page, take_top(room, 34, 10), translated(choice.label))
        if meeting.rolled:
            self._roll(page, take_top(room, 96, 16), meeting.rolled)
        if self._tumbling:
            return
        take_top(room, page.paragraph(event_words.story(self.journey, meeting), room, 27, CREAM, "serif"), 20)
        for effect in event_words.befallen(self.journey, meeting):
            self._effect(page, room, effect)

    def _roll(self, page: Page, row: Rect, rolled: Rolled) -> None:
        page.box(row, theme.WELL)
        row.inflate_ip(-32, -20)
        tray = Tray(rolled, "blue", settled=not self._tumbling)
        tray.tumbled = tray.throws * (1 - self._tumbling)
        take_left(row, tray.draw(page, row.move_to(width=row.width // 3)), 16)
        if not self._tumbling:
            won = events.succeeds(rolled.throw.result)
            verdict = _("Success") if won else _("Failure")
            take_right(row, round(page.text(verdict, row.midright, 44, _INKS[won], "title", RIGHT)), 16)
            told = " · ".join(
                filter(
                    None, (arithmetic(rolled), dice_note(rolled.throw), grade_name(rolled.throw.result.grade))
                )
            )
            page.text(told, row.midleft, 24, CREAM, "bold", most=row.width)

    def _effect(self, page: Page, room: Rect, effect: Remark) -> None:
        if room.height > 24:
            spans = ((f"{effect.text} ", _INKS[effect.good]), (effect.more, theme.DIM))
            take_top(room, page.paragraph(spans, room, 23), 8)

    def _go_on(self) -> None:
        self.close()
        self.advance(events.go_on(self.journey))
