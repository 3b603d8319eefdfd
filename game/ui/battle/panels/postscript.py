"""The foot of a label on the board: what the plan walks into, and what to press next."""

from pygame import Rect

from game.art.palette import GOLD
from game.battle.actions import HERO_POINT
from game.language import _, listed
from game.ui.battle.aiming import Aim
from game.ui.battle.hazards import Hazard
from game.ui.battle.planner import Planner
from game.ui.battle.plans import Plan
from game.ui.battle.slots import is_verb
from game.ui.kit import theme
from game.ui.kit.layout import take_bottom, take_left
from game.ui.kit.page import CENTRE, Page

ROW, PROMPT, TYPE, MARGIN, WIDEST = 26, 32, 20, 5, 460


class Postscript:
    def __init__(self, page: Page, aim: Aim, planner: Planner) -> None:
        self.page, plan = page.in_usual_type(), aim.plan
        if plan and plan.commands:
            self.hazards, self.prompt = _hazards(planner, plan), _to_confirm(page, aim, planner, plan)
        else:
            self.hazards, self.prompt = [], _why_it_waits(planner)

    def under(self, size: tuple[int, int]) -> tuple[int, int]:
        """The size of a label with this added."""
        if not (self.hazards or self.prompt):
            return size
        widths = [ROW + self.page.width_of(each.words, TYPE, "bold") for each in self.hazards]
        width = min(WIDEST, round(max([*widths, self.page.width_of(self.prompt, TYPE, "black")])) + 28)
        return max(size[0], width), max(MARGIN, size[1]) + ROW * len(self.hazards) + PROMPT * bool(
            self.prompt
        ) + MARGIN

    def draw(self, label: Rect) -> None:
        page, room = self.page, label.inflate(-2 * MARGIN, -2 * MARGIN)
        if self.prompt:
            page.box(row := take_bottom(room, PROMPT - 2, 2), theme.flat(GOLD, 5))
            page.text(self.prompt, row.center, TYPE, theme.NIGHT, "black", CENTRE, row.width - 8)
        for icon, words in reversed(self.hazards):
            row = take_bottom(room, ROW).inflate(-8, 0)
            page.icon(icon, take_left(row, ROW - 4, 4).center, ROW - 4)
            page.text(words, row.midleft, TYPE, theme.BAD, "bold", most=row.width)


def _hazards(planner: Planner, plan: Plan) -> list[Hazard]:
    """The card has the odds of the reactions, and the label only whose they are."""
    names = listed(planner.battle.name(who) for who in plan.watchers)
    reaction = Hazard("watch", _("Draws a reaction from {who}").format(who=names))
    return [reaction] * bool(plan.danger) + list(plan.hazards)


def _to_confirm(page: Page, aim: Aim, planner: Planner, plan: Plan) -> str:
    """Keys have no first press, so theirs is said at once."""
    by_keys = aim.app.input.by_keys
    if not (plan.final and (aim.pinned or by_keys)):
        return ""
    if not plan.foreseen:
        words = _("Press {key} to Move") if by_keys else _("Click again to Move")
    elif is_verb(planner.slot_of(plan.action)):
        words = _("Press {key} to {action}") if by_keys else _("Click again to {action}")
    else:
        words = _("Press {key} to use {action}") if by_keys else _("Click again to use {action}")
    name = plan.foreseen.prospect.term.name if plan.foreseen else ""
    return words.format(key=page.keys.prompt("confirm"), action=name)


def _why_it_waits(planner: Planner) -> str:
    if planner.actor.actions.left:
        return ""
    if planner.barred(HERO_POINT):
        return _("No actions left: use a free one, or End turn")
    return _("No actions left: spend a Hero Point, or End turn")
