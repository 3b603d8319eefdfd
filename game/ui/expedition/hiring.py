"""Taking on one of a place's recruits."""

from functools import partial

from game.expedition import camp
from game.expedition.company import enlisted
from game.expedition.journey import Journey
from game.language import _, listed, translated
from game.narration.words import pool_name
from game.ui.app import App
from game.ui.dialogs import Picker, Question
from game.ui.expedition import cards
from game.ui.expedition.orders import Advance
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_bottom, take_left
from game.ui.kit.page import Page
from game.ui.scene import Scene


class Hiring(Scene):
    floats = True

    def __init__(self, app: App, journey: Journey, advance: Advance) -> None:
        super().__init__(app)
        self.journey, self.advance, self.scroll = journey, advance, Scroll()
        self.recruits = {
            each: enlisted(each.warrior, each.called, (), journey.rules) for each in camp.recruits(journey)
        }
        self.chosen = next(iter(self.recruits))

    def build(self, page: Page) -> None:
        journey, member = self.journey, self.recruits[self.chosen]
        room = widgets.sheet(page, _("One of these will come with you"), self.close, 1320, 740)
        column = take_left(room, 300, 24)
        full = len(journey.company) >= journey.strength
        label = (_("Take {name} in someone’s place…") if full else _("Take {name}")).format(
            name=member.shown_name
        )
        press = self._ask if full else self._hire
        widgets.button(
            page,
            take_bottom(room, 62, 12),
            label,
            press,
            style=theme.PRIMARY,
            size=26,
            face="serif",
            first=True,
        )
        for recruit, row in widgets.rows(page, column, self.scroll, list(self.recruits), 76):
            chosen = recruit == self.chosen
            page.box(row, theme.CHOSEN if chosen else theme.ROW)
            page.control(row, partial(setattr, self, "chosen", recruit))
            cards.heading(
                page,
                row.inflate(-16, 0),
                self.recruits[recruit],
                journey.rules,
                theme.CHOSEN.ink if chosen else None,
            )
        cards.profile(page, room, member, journey.rules)

    def _ask(self) -> None:
        rules, options = self.journey.rules, {}
        for member in self.journey.company:
            pools = [
                f"{pool_name(pool, rules)} {now}/{most}"
                for pool, (now, most) in cards.pools(member, rules).items()
            ]
            learnt = f" {_('Has learnt {talents}.')}".format(
                talents=listed(map(translated, member.learnt))
            ) * bool(member.learnt)
            options[member.name] = (
                member.shown_name,
                f"{member.warrior.shown_name}. {', '.join(pools)}.{learnt}",
            )
        self.app.open(Picker(self.app, _("Who goes home?"), options, None, self._confirm))

    def _confirm(self, name: str) -> None:
        shown = self.journey.shown_name(name)
        answers = {_("Send home"): partial(self._hire, name), _("Keep"): None}
        text = _("{name} leaves the expedition for good, and {recruit} joins it.").format(
            name=shown, recruit=self.chosen.shown_name
        )
        self.app.open(Question(self.app, _("Send {name} home?").format(name=shown), text, answers))

    def _hire(self, in_place_of: str | None = None) -> None:
        self.close()
        self.advance(camp.hire(self.journey, self.chosen, in_place_of))
