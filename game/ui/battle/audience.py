"""A battle on the players' screen: the board, the turn order, whose decision it is, and the dice."""

from collections.abc import Hashable

from pygame import Rect

from game.art.palette import CREAM
from game.art.sprite import Placed
from game.narration.rolls import arithmetic
from game.narration.words import result_name
from game.ui.battle.aiming import Aim
from game.ui.battle.flow import Flow
from game.ui.battle.panels import roll_call, rolls, standing
from game.ui.battle.tray import Tray
from game.ui.battle.warming import Steps, tumbling
from game.ui.board.mirror import Mirror
from game.ui.kit import pace, theme
from game.ui.kit.layout import centred, take_bottom, take_left, take_right, take_top
from game.ui.kit.page import Page
from game.ui.stretched import Stretched

#: The panels are this much larger than a page's, and the dice that are being rolled larger again.
PANELS, DICE = 1.15, 1.25
TOP, FOOT, LAST_ROLL, TRAY = 96, 76, 560, (900, 150)


class Audience:
    def __init__(self, flow: Flow, aim: Aim) -> None:
        self._flow, self._aim, self._mirror = flow, aim, Mirror()
        #: The main window's last pictures of the board, of the label by a hex, and of what passes over them.
        self.board: list[Placed] = []
        self.label: list[Placed] = []
        self.passing: list[Placed] = []
        #: Where the cursor was put by a hint that the players must not see, and the board as it was before.
        self._secret: tuple[object, object] | None = None
        self._before_hint: tuple[list[Placed], list[Placed]] = [], []
        #: They may be a few frames behind, as the main window's may.
        self._panel_pictures: list[Placed] = []
        self._building = pace.Attempts(0, 5 * pace.MOST_PUT_OFF)
        #: For them, once the window has been drawn.
        self._blank: Page | None = None
        self._dice: Steps = iter(())

    def catch_up(self, kept: dict[Hashable, Page], can_wait: bool = True) -> bool:
        """Builds the panels, in the time that drawing has left. Gives whether the next frame has more to show."""
        if not (self._blank and self._flow.app.players_screen.screen):
            return False
        flow, shown, page = self._flow, self._panel_pictures, self._blank.blank()
        told = "for the players", flow.progress, flow.conductor.log.last_roll(), bool(flow.director.tray)

        def build() -> None:
            page.keep(kept, told, self._panels)
            self._panel_pictures = page.pictures

        self._building.make(build, can_wait=can_wait and not page.has_kept(kept, told))
        return self._building.is_behind or shown != self._panel_pictures or pace.work(self._dice)

    def show(self, board: list[Placed], label: list[Placed]) -> None:
        """As the main window has just drawn them."""
        self.board, self.label = board, label
        if self._secret and self._secret != self._moment():
            self._secret, self._before_hint = None, ([], [])

    def look_away(self) -> None:
        """A hint has been laid out on the board. The players' stays as it was, until something else is pointed at."""
        if not self._secret:
            self._before_hint = _lasting(self.board), self.label
        self._secret = self._moment()

    def hold_board(self) -> None:
        """Before the view lets go of its pictures. Under a dialog, the main window gives no new ones."""
        self.board = _lasting(self.board)

    def draw(self, page: Page, kept: dict[Hashable, Page], is_covered: bool) -> None:
        """A battle that `is_covered` by another scene does no chores, so its panels cannot be left to those."""
        large, window = page.shrunk(page.area, PANELS), Rect((0, 0), page.pixels)
        # A board's picture has empty room at its top and foot, which can lie under the panels.
        self._mirror.aim(self._flow.stage.view, large.rect(_rows(large)[1].inflate(20, 32)), window)
        board, label = self._before_hint if self._secret else (self.board, self.label)
        page.pictures += self._mirror.pictures(board) + _within(window, self._mirror.pictures(label))
        if is_new := not self._blank or self._blank.pixels != page.pixels:
            self._dice = tumbling(self._flow.battle.rules, page.shrunk(page.area, DICE).px(rolls.DIE))
        self._blank = large.blank()
        if is_new or is_covered or not pace.is_running():
            self.catch_up(kept, can_wait=False)
        page.pictures += self._panel_pictures
        page.pictures += self._mirror.pictures(self.passing)
        if tray := self._flow.director.tray:
            self._tray(page.shrunk(page.area, DICE), tray)

    def _moment(self) -> tuple[object, object]:
        return self._flow.conductor.record.history[-1], self._aim.cursor

    def _panels(self, page: Page) -> None:
        top, _room, foot = _rows(page)
        flow, battle = self._flow, self._flow.battle
        standing.objective(page, take_left(top, 390, 22), battle, max(1, battle.round, flow.director.round))
        standing.order(page, top, battle, flow.stage.pieces, "", None, flow.conductor.match)
        if not flow.director.tray:
            self._last_roll(page, take_right(foot, LAST_ROLL, 12))
            roll_call.draw(page, centred(foot, foot.width, roll_call.HEIGHT + 8), flow.conductor)

    def _last_roll(self, page: Page, rect: Rect) -> None:
        log = self._flow.conductor.log
        if (line := log.last_roll()) is None or not (rolled := log.lines[line].rolled):
            return
        page.box(rect, theme.PANEL)
        room, result = rect.inflate(-32, -14), rolled.throw.result
        tray = Tray(rolled, log.identities[rolled.check.actor].side, settled=True)
        take_left(room, tray.draw(page, room.move_to(width=200)), 12)
        page.label(rolls.roll_title(rolled, log), take_top(room, 26), 20, theme.LABEL, "bold")
        take_left(
            room,
            round(page.label(result_name(result), room, 27, theme.GRADE_LIGHT[result.grade], "serif")),
            14,
        )
        page.label(arithmetic(rolled), room, 24, CREAM, "black")

    def _tray(self, page: Page, tray: Tray) -> None:
        """At the foot; or over the turn order, if it would hide the fight there."""
        stage, conductor, area = self._flow.stage, self._flow.conductor, page.area.inflate(-20, -16)
        rect = centred(area, *TRAY).move_to(bottom=area.bottom)
        fighting = (stage.pieces[who].hex for who in (stage.acting, *stage.lit) if who in stage.pieces)
        hidden = page.rect(rect.inflate(0, 40))
        if any(hidden.collidepoint(self._mirror.point(stage.view.spot(each))) for each in fighting):
            rect.top = area.top
        rolls.tray(page, rect, tray, conductor.log, conductor.fixed_dice)
        tray.draw(page, rolls.dice_room(rect, tray))


def _lasting(pictures: list[Placed]) -> list[Placed]:
    return [(it.as_it_is_now() if isinstance(it, Stretched) else it, at) for it, at in pictures]


def _within(window: Rect, pictures: list[Placed]) -> list[Placed]:
    """Moved together. The main window may have had more room beside the board."""
    if not (places := [Rect(at, image.size) for image, at in pictures]):
        return pictures
    whole = places[0].unionall(places)
    left, top = whole.clamp(window).topleft
    return [(image, (x + left - whole.x, y + top - whole.y)) for image, (x, y) in pictures]


def _rows(page: Page) -> tuple[Rect, Rect, Rect]:
    room = page.area.inflate(-20, -16)
    top, foot = take_top(room, TOP), take_bottom(room, FOOT)
    return top, room, foot
