"""The foot of a label on the board: what the plan walks into, and what to press next. Apart from it, what the foes do after."""

from pygame import Rect

from game.art.palette import CREAM, GOLD
from game.battle.actions import MOVE
from game.battle.battle import Battle
from game.language import N_, _, listed
from game.narration.words import pool_name
from game.ui.battle.aiming import Aim
from game.ui.battle.hazards import Hazard
from game.ui.battle.perils import Danger, Perils
from game.ui.battle.planner import Planner
from game.ui.battle.plans import Plan
from game.ui.battle.slots import is_verb
from game.ui.kit import theme
from game.ui.kit.layout import take_bottom, take_left, take_top
from game.ui.kit.page import CENTRE, Page

ROW, PROMPT, TYPE, MARGIN, WIDEST = 26, 32, 20, 5, 470
#: Between a label and the plate beneath it, which has what the foes will do afterwards.
GAP = 6
_LATER = theme.flat(theme.NIGHT, 8)
_DIRE = theme.Style("#3a1420", theme.NIGHT, theme.BAD, 2, 8)
QUIET = "#463b58"
#: With keys, after a tap, after one click, and before any.
_TO_MOVE = (
    N_("Press {key} to Move"),
    N_("Tap again to Move"),
    N_("Click again to Move"),
    N_("Click twice to Move"),
)
_TO_DO = (
    N_("Press {key} to {action}"),
    N_("Tap again to {action}"),
    N_("Click again to {action}"),
    N_("Click twice to {action}"),
)
_TO_MOVE_AND = (
    N_("Press {key} to Move, then {action}"),
    N_("Tap again to Move, then {action}"),
    N_("Click again to Move, then {action}"),
    N_("Click twice to Move, then {action}"),
)
_TO_USE = (
    N_("Press {key} to use {action}"),
    N_("Tap again to use {action}"),
    N_("Click again to use {action}"),
    N_("Click twice to use {action}"),
)

_MOVES_FOR: dict[object, str] = {
    "too_far": N_("Too far: first a Move to {hex}"),
    "no_sight": N_("Out of sight: first a Move to {hex}"),
    "cliff": N_("A cliff is in the way: first a Move to {hex}"),
}


class Postscript:
    def __init__(self, page: Page, aim: Aim, planner: Planner, perils: Perils) -> None:
        self.page, plan = page.in_usual_type(), aim.plan
        #: Whether the next press is the one that counts.
        self.urgent = aim.pinned or aim.app.input.by_keys or not (plan and plan.commands and plan.is_weighty)
        legend = page.keys.say(
            _("Click a white ring to choose another hex"),
            _("Tap a white ring to choose another hex"),
            _("{key} chooses another ring").format(key=page.keys.name("approach")),
            _("The Hex button chooses another ring"),
        )
        self.legend = legend if plan and aim.rings(plan) else ""
        if plan and plan.commands:
            self.hazards, self.prompt = _hazards(planner, plan), _to_confirm(page, aim, planner, plan)
        else:
            spent = [Hazard("end_turn", words) for words in aim.flow.missing_actions(planner.actor)]
            self.hazards = [*planner.overhead, *spent]
            self.prompt = "" if planner.actor.actions.left else _("No actions left: choose below")
        way = plan.way.path if plan and plan.commands else ()
        if perils.ready and (way or aim.shows_threat):
            end = (*way, *plan.thrown)[-1] if plan and way else planner.actor.position.hex
            self.hazards += _next_turn(planner.battle, perils.danger(end), planner.battle.board.name(end))
        if plan and plan.held_up:
            self.hazards.insert(0, Hazard("engaged", _("Beside a foe, each Move is only one hex")))
        self.later = [each for each in self.hazards if each.later]
        self.hazards = [each for each in self.hazards if not each.later]

    def under(self, size: tuple[int, int]) -> tuple[int, int]:
        """The size of a label with this added."""
        page, told = self.page, [*self.hazards, *self.later]
        if not (told or self.prompt):
            return size
        widths = [min(WIDEST, ROW + page.width_of(each.words, TYPE, "bold")) for each in told]
        widths += [page.width_of(self.prompt, TYPE, "black"), page.width_of(self.legend, TYPE)]
        width = max(size[0], round(max(widths)) + 28)
        rows = self._height(self.hazards, width) + ROW * bool(self.legend) + PROMPT * bool(self.prompt)
        own = max(MARGIN, size[1]) + rows + MARGIN if rows else size[1]
        return width, own + (GAP + 2 * MARGIN + self._height(self.later, width)) * bool(self.later)

    def draw_later(self, whole: Rect) -> None:
        """Cuts it from the foot of the `whole`, and leaves the label."""
        if self.later:
            plate = take_bottom(whole, 2 * MARGIN + self._height(self.later, whole.width), GAP)
            self.page.box(plate, _DIRE if any(each.ink == theme.BAD for each in self.later) else _LATER)
            room = plate.inflate(-2 * MARGIN, -2 * MARGIN)
            for each in self.later:
                self._tell(take_top(room, self._height([each], whole.width)), each)

    def draw(self, label: Rect) -> None:
        page, room = self.page, label.inflate(-2 * MARGIN, -2 * MARGIN)
        if self.legend:
            page.text(self.legend, take_bottom(room, ROW).center, TYPE, CREAM, "sans", CENTRE, room.width - 8)
        if self.prompt:
            paper, ink = (GOLD, theme.NIGHT) if self.urgent else (QUIET, CREAM)
            page.box(row := take_bottom(room, PROMPT - 2, 2), theme.flat(paper, 5))
            page.text(self.prompt, row.center, TYPE, ink, "black", CENTRE, row.width - 8)
        for each in reversed(self.hazards):
            # The label may be in a side's colour.
            page.box(row := take_bottom(room, self._height([each], label.width)), theme.flat(theme.NIGHT, 4))
            self._tell(row, each)

    def _height(self, hazards: list[Hazard], width: int) -> int:
        room = width - 2 * MARGIN - 8 - ROW
        return sum(max(ROW, self.page.height_of(each.words, room, TYPE, "bold")) for each in hazards)

    def _tell(self, row: Rect, hazard: Hazard) -> None:
        row = row.inflate(-8, 0)
        self.page.icon(hazard.icon, (take_left(row, ROW - 4, 4).centerx, row.y + ROW // 2), ROW - 4)
        if row.height > ROW:
            self.page.paragraph(hazard.words, row, TYPE, hazard.ink, "bold")
        else:
            self.page.text(hazard.words, row.midleft, TYPE, hazard.ink, "bold", most=row.width)


def preamble(battle: Battle, plan: Plan) -> str:
    """That an action comes with a Move, and why, unless the player chose to have one."""
    if not plan.way.stops:
        return ""
    words = _(_MOVES_FOR[plan.moves_for]) if plan.moves_for in _MOVES_FOR else _("First a Move to {hex}")
    return words.format(hex=battle.board.name(plan.way.stops[-1]))


def _hazards(planner: Planner, plan: Plan) -> list[Hazard]:
    names = listed(planner.battle.name(who) for who in plan.watchers)
    words = _("Reaction from {who}: {what}") if plan.risk else _("Draws a reaction from {who}")
    reaction = Hazard("watch", words.format(who=names, what=plan.risk))
    ending = Hazard("end_turn", planner.forgone(plan.price) or _("Ends the turn") * plan.ends_turn)
    return [reaction] * bool(plan.danger) + list(plan.hazards) + [ending] * bool(ending.words)


def _next_turn(battle: Battle, danger: Danger, place: str) -> list[Hazard]:
    if not (attackers := danger.attackers):
        return []
    if not round(danger.points):
        words = _("Foes in reach threaten little {pool}")
    elif len(attackers) == 1:
        words = _("On hex {hex}, {who} would on average take {n} of your {left} {pool}")
    else:
        words = _("{count} foes can reach {hex}; the strongest alone averages {n} of your {left} {pool}")
    who, pool = battle.name(attackers[0]), pool_name(danger.pool, battle.rules)
    loss = min(max(1, round(danger.worst)), danger.left)
    # Foes seldom all go for one warrior, so their sum is never more than a caution.
    ink = theme.BAD if danger.worst >= danger.left else GOLD if danger.share >= 1 / 2 else CREAM
    return [
        Hazard(
            "threat",
            words.format(n=loss, count=len(attackers), left=danger.left, who=who, pool=pool, hex=place),
            ink,
            later=True,
        )
    ]


def _to_confirm(page: Page, aim: Aim, planner: Planner, plan: Plan) -> str:
    """Keys have no first press, so theirs is said at once."""
    by_keys, by_touch = aim.app.input.by_keys, aim.app.input.by_touch
    untargeted = aim.cursor is None and not by_keys  # its button is under the hand
    if by_touch and not (aim.pinned or untargeted):
        return ""
    if not plan.foreseen and plan.action is not MOVE:
        return ""
    if not (plan.is_weighty or by_keys or by_touch):
        return _("Click to Move")
    verb = is_verb(planner.slot_of(plan.action)) and not untargeted
    ways = _TO_MOVE if not plan.foreseen else _TO_MOVE_AND if plan.way.stops else _TO_DO if verb else _TO_USE
    words = _(ways[0 if by_keys else 1 if by_touch else 2 if aim.pinned or untargeted else 3])
    name = plan.foreseen.prospect.term.name if plan.foreseen else ""
    return words.format(key=page.keys.prompt("confirm"), action=name)
