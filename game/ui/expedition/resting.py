"""A rest, with what it will give each warrior shown before it is ordered."""

from functools import lru_cache, partial

from pygame import Rect

from game.art.palette import CREAM
from game.expedition import camp, words
from game.expedition.company import Member
from game.expedition.journey import Journey
from game.language import _, translated
from game.narration.words import percent
from game.ui.app import App
from game.ui.expedition import cards
from game.ui.expedition.orders import Advance, in_time, spare_text
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_bottom, take_left, take_right, take_top
from game.ui.kit.page import Page
from game.ui.scene import Scene

ROW = 76
#: Places in the list of lengths.
AN_HOUR, A_DAY = 1, 3


@lru_cache(16)
def _free_watch(journey: Journey, minutes: int) -> str | None:
    if not camp.risk(journey, minutes, None):
        return None
    unwatched = camp.foresee_rest(journey, minutes)
    able = (each.name for each in journey.company if not camp.why_not_watch(journey, each))
    return next((name for name in able if camp.foresee_rest(journey, minutes, name) == unwatched), None)


class Resting(Scene):
    floats = True

    def __init__(self, app: App, journey: Journey, advance: Advance) -> None:
        super().__init__(app)
        self.journey, self.advance, self.scroll = journey, advance, Scroll()
        self.lengths = camp.rest_lengths(journey)
        self.length = AN_HOUR if journey.faces_battle else A_DAY
        #: Whether the player has set the watch, and to whom. Until then it is left to one who would lose nothing by it.
        self._watch_is_set = False
        self._posted: str | None = None

    @property
    def minutes(self) -> int:
        return self.lengths[self.length]

    @property
    def watch(self) -> str | None:
        return self._posted if self._watch_is_set else _free_watch(self.journey, self.minutes)

    def _post(self, name: str | None) -> None:
        self._watch_is_set, self._posted = True, name

    def build(self, page: Page) -> None:
        journey = self.journey
        height = 336 + (ROW + 6) * len(journey.company)
        room = widgets.sheet(
            page, _("Rest at {place}").format(place=translated(journey.place.name)), self.close, 1520, height
        )
        self._lengths(page, take_top(room, 54, 10))
        page.paragraph(
            f"{words.rest_rules(journey)} {words.watch_rules(journey)}", take_top(room, 80, 6), 20, theme.DIM
        )
        worst, best = camp.foresee_rest(journey, self.minutes, self.watch)
        self._foot(page, take_bottom(room, 68, 12), worst)
        fates = list(zip(journey.company, worst.company, best.company, strict=True))
        for (now, *after), row in widgets.rows(page, room, self.scroll, fates, ROW):
            page.box(row, theme.ROW)
            row.inflate_ip(-20, 0)
            cards.heading(page, take_left(row, 270, 10), now, journey.rules)
            if camp.risk(journey, self.minutes, None):
                self._duty(page, take_left(row, 140, 20).inflate(0, -28), now)
            cards.outlook(page, row, journey.rules, now, *after, left=camp.rest_to_mend(worst, after[0]))

    def _lengths(self, page: Page, row: Rect) -> None:
        choose = partial(setattr, self, "length")
        names = [*map(words.duration, self.lengths[: AN_HOUR + 1]), _("Until dawn")]
        options = {**dict(enumerate(names)), max(A_DAY, self.length): _("Whole days")}
        widgets.choices(page, take_left(row, row.width // 2, 16), options, self.length, choose, size=22)
        mended = self._until_mended()
        tip = (
            _("Until mended"),
            _("The shortest rest that leaves everyone whole, but for whoever keeps watch."),
        )
        barred = _("Nobody needs to rest.") if mended is None else None
        widgets.button(
            page, take_right(row, 210, 16), _("Until mended"), partial(choose, mended), tip=tip, barred=barred
        )
        can = self.length > 0, self.length < len(self.lengths) - 1
        widgets.stepper(page, row, words.duration(self.minutes), lambda by: choose(self.length + by), can=can)

    def _until_mended(self) -> int | None:
        """Its place in the list of lengths; the last, if even that would not do."""
        resters = (each for each in self.journey.company if each.name != self._posted)
        needs = (camp.rest_to_mend(self.journey, each) for each in resters)
        longest = max((self.lengths[-1] if each is None else each for each in needs), default=0)
        return self.lengths.index(longest) if longest else None

    def _duty(self, page: Page, rect: Rect, member: Member) -> None:
        keeps = member.name == self.watch
        widgets.button(
            page,
            rect,
            _("On watch") if keeps else _("Keep watch"),
            partial(self._post, None if keeps else member.name),
            style=theme.CHOSEN if keeps else theme.BUTTON,
            barred=camp.why_not_watch(self.journey, member),
            size=20,
        )

    def _foot(self, page: Page, foot: Rect, after: Journey) -> None:
        # At the left, so that a double click on the camp's button does not give the order.
        press, label = (
            partial(in_time, self.app, self.journey, after, self._rest),
            _("Rest {duration}").format(duration=words.duration(self.minutes)),
        )
        widgets.button(
            page,
            take_left(foot, 400, 24),
            label,
            press,
            style=theme.PRIMARY,
            size=28,
            face="serif",
            first=True,
        )
        when = (_("{clock} by then:").format(clock=words.clock(after.minutes)) + " ", None)
        page.paragraph((when, spare_text(after)), take_top(foot, 34), 23, CREAM, "bold")
        risk = camp.risk(self.journey, self.minutes, self.watch)
        page.text(self._safety(risk), foot.midleft, 21, theme.BAD if risk else theme.DIM, most=foot.width)

    def _safety(self, risk: float) -> str:
        scout = self.journey.expedition.scout
        if scout and risk:
            return _(
                "No watch: {percent} chance that {scout} finds the camp, and joins the next battle."
            ).format(percent=percent(risk, 0), scout=scout.shown_name)
        if scout and self.journey.found:
            return _("{scout} has your trail already, so a watch would do no good.").format(
                scout=scout.shown_name
            )
        if self.watch:
            return _("{name} keeps watch, and the camp will not be found.").format(
                name=self.journey.shown_name(self.watch)
            )
        return _("It is safe here, and needs no watch.")

    def _rest(self) -> None:
        self.close()
        self.advance(camp.rest(self.journey, self.minutes, self.watch))
