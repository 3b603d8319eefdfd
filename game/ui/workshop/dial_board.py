"""Every dial of a ruleset, with what has been turned and what that does to the odds."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.art.palette import CREAM, GOLD
from game.authoring.house_rules import differences, with_dial
from game.content.dials import Dial, dials
from game.content.model import ContentError
from game.content.rules import Rules
from game.language import N_, _, listed, translated
from game.narration.words import prose
from game.ui.app import App
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_bottom, take_left, take_right, take_top
from game.ui.kit.page import Page
from game.ui.scene import Scene
from game.ui.workshop.chances import odds_at_a_glance
from game.ui.workshop.knobs import is_wide, knob, shown, titled
from game.ui.workshop.tabs import tab

MAIN = "main"
#: Those that a game master is likeliest to want. Each is in its own group too.
MAIN_DIALS = (
    "dice", "roll", "actions", "repeat_penalty", "effort_share", "max_advantages", "backfire", "oppose_cost", "guard",
    "unopposed", "outnumbered", "parry_opposed", "raise_effect", "ranged_base", "curve_scale", "initiative",
    "unopposed_difficulty", "double_zero", "skew", "save_bonus", "catch_breath", "signatures", "complexity",
)  # fmt: skip
TURNED_ROW = theme.ROW._replace(top="#4a3d45", bottom="#3a303b", edge=GOLD, edge_width=1.5)
#: The names of the things on it that differ from the base, and what draws it.
OwnPage = tuple[list[str], Callable[[Page, Rect], None]]


def dial_groups(rules: Rules) -> dict[str, list[Dial]]:
    """The dials that matter under those rules."""
    groups = {MAIN: [dials()[name] for name in MAIN_DIALS]}
    for dial in dials().values():
        groups.setdefault(dial.group, []).append(dial)
    return {name: [dial for dial in group if dial.matters(rules)] for name, group in groups.items()}


def group_name(group: str) -> str:
    return _("Main dials") if group == MAIN else translated(group, "dials")


class DialBoard(Scene):
    title: str

    def __init__(self, app: App, base: Rules, rules: Rules) -> None:
        super().__init__(app)
        self.base, self.rules = base, rules
        self.group = MAIN
        self.scroll, self.changes_scroll = Scroll(), Scroll()

    @abstractmethod
    def foot(self, page: Page, room: Rect) -> None:
        """What can be done with the result."""

    def own_pages(self) -> dict[str, OwnPage]:
        """By title: tabs that are not of dials."""
        return {}

    def change(self, rules: Rules) -> None:
        self.rules = rules

    def rules_in_play(self) -> Rules:
        return self.rules

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, _(self.title), partial(self.intend, "back"), height=page.area.height - 36)
        foot, side = take_bottom(room, 56, 14), take_right(room, 420, 20)
        changes, groups = differences(self.rules, self.base), dial_groups(self.rules)
        tabs = take_left(room, 200, 20)
        for name, group in groups.items():
            count = sum(dial.name in changes for dial in group)
            label = group_name(name)
            tab(page, take_top(tabs, 48, 6), label, name == self.group, partial(self._show, name), count)
        own = self.own_pages()
        for name, (unlike, _draw) in own.items():
            tab(
                page,
                take_top(tabs, 48, 6),
                _(name),
                name == self.group,
                partial(self._show, name),
                len(unlike),
            )
        page.paragraph(
            _("Dials that do nothing under these rules are left out."), take_bottom(tabs, 72), 18, theme.DIM
        )
        if self.group in own:
            own[self.group][1](page, room)
        else:
            for dial, row in widgets.rows(page, room, self.scroll, groups[self.group], _row_height):
                self._dial(page, row, dial, dial.name in changes)
        odds_at_a_glance(page, take_bottom(side, 384, 14), self.base, self.rules)
        self._changes(page, side, list(changes))
        self.foot(page, foot)

    def _dial(self, page: Page, row: Rect, dial: Dial, changed: bool) -> None:
        page.box(row, TURNED_ROW if changed else theme.ROW)
        row = row.inflate(-24, -12)
        place = take_bottom(row, 42, 2) if is_wide(dial) else take_right(row, 210, 10).inflate(0, -16)
        x, y = take_top(row, 30).midleft
        x += round(page.text(titled(dial.name), (x, y), 23, GOLD if changed else CREAM, "serif"))
        if changed:
            was = _("was {value}").format(value=shown(dial, getattr(self.base, dial.name)))
            page.text(was, (x + 14, y + 1), 19, theme.LABEL, "bold", most=row.right - x - 14)
        page.text(translated(dial.text), row.midleft, 19, theme.DIM, most=row.width)
        knob(
            page,
            place,
            self.app,
            dial,
            getattr(self.rules, dial.name),
            partial(self._turn, dial.name),
            self.rules.stats,
        )

    def _changes(self, page: Page, room: Rect, names: list[str]) -> None:
        pages = {title: unlike for title, (unlike, _draw) in self.own_pages().items() if unlike}
        count = len(names) + sum(map(len, pages.values()))
        heading = _("Changes from {rules}: {n}") if count else _("Changes from {rules}: none")
        widgets.heading(page, take_top(room, 24, 8), heading.format(rules=self.base.shown_name, n=count))
        if not count:
            page.box(room, theme.WELL)
            hint = _("Turn a dial, and it is listed here, where it can be put back.")
            page.paragraph(hint, room.inflate(-32, -28), 20, theme.DIM)
        for name, row in widgets.rows(page, room, self.changes_scroll, [*names, *pages], 58):
            page.box(row, theme.ROW)
            if name in pages:
                self._changed_page(page, row, name, pages[name])
                continue
            dial, was = dials()[name], getattr(self.base, name)
            row.inflate_ip(-20, -8)
            change = f"{shown(dial, was)} → {shown(dial, getattr(self.rules, name))}"
            idle = not dial.matters(self.rules)
            widgets.button(
                page,
                take_right(row, 104, 8).inflate(0, -8),
                _("Put back"),
                partial(self._put_back, name),
                tip=(
                    titled(name),
                    prose(
                        f"{change}.", translated(dial.text), idle and _("It does nothing under these rules.")
                    ),
                ),
                size=19,
            )
            page.text(
                _("{dial} (idle)").format(dial=titled(name)) if idle else titled(name),
                take_top(row, 26).midleft,
                20,
                GOLD,
                "bold",
                most=row.width,
            )
            page.text(change, row.midleft, 19, most=row.width)

    def _changed_page(self, page: Page, row: Rect, title: str, unlike: list[str]) -> None:
        page.control(row, partial(self._show, title), tip=(_(title), listed(unlike)))
        row = row.inflate(-20, -8)
        page.text(_(title), take_top(row, 26).midleft, 20, GOLD, "bold", most=row.width)
        page.text(listed(unlike), row.midleft, 19, most=row.width)

    def _show(self, group: str) -> None:
        self.group, self.scroll = group, Scroll()

    def _put_back(self, name: str) -> None:
        if name in ("dice", "roll"):  # they go together, and whichever the base goes by sets the other
            name = "roll" if self.base.roll else "dice"
        self._turn(name, getattr(self.base, name))

    def _turn(self, name: str, value: object) -> None:
        try:
            rules = with_dial(self.app.library, self.rules, name, value)
        except ContentError as error:
            self.app.refuse(f"{error}.")
            return
        followed = [
            _("{dial} is now {value}").format(dial=titled(other), value=shown(dials()[other], now))
            for other, now in differences(rules, self.rules).items()
            if other != name and {other, name} != {"dice", "roll"}
        ]
        if followed:
            self.app.notify(_("To work with that, {changes}.").format(changes=listed(followed)))
        self.change(rules)


class Turning(DialBoard):
    """For another screen, which gets the dials as they stand however this one is left."""

    title = N_("Turn the dials")

    def __init__(self, app: App, rules: Rules, accept: Callable[[Rules], object]) -> None:
        filed = (each for each in app.library.every(Rules) if each.id == rules.id)
        super().__init__(app, next(filed, rules), rules)
        self.accept = accept

    def foot(self, page: Page, room: Rect) -> None:
        widgets.button(page, take_right(room, 420), _("Use these rules"), self.close, style=theme.PRIMARY)

    def left(self) -> None:
        self.accept(self.rules)


def _row_height(dial: Dial) -> int:
    return 116 if is_wide(dial) else 70
