"""Works out the one thing to press next on the way to a command, and points at it."""

from typing import NamedTuple

from pygame import Rect, Vector2

from game.art import svg
from game.art.palette import GOLD, INK
from game.battle.commands import Act, Answer, Command, Use
from game.hexes.grid import Hex
from game.language import N_, _
from game.ui.battle.aiming import aim_of
from game.ui.battle.panels.action_bar import MORE
from game.ui.battle.scene import BattleScene
from game.ui.battle.slots import answer_intents, has_choices, is_plain
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.page import CENTRE, Page

TAG_HEIGHT, ARROW = 46, 20
#: From the middle of a hex to below the bars of whoever stands on it.
UNDER_GAUGE = 42
#: In place of a key: no one press comes to a hex, as Tab picks only warriors.
STEER = "steer"
#: Said of keys that may need several presses. Alone over a row of levels, S would also read as 5.
_PURPOSES = {
    "more": N_("Press {key} for more"),
    "less": N_("Press {key} for less"),
    "higher": N_("Press {key} to raise it"),
    "lower": N_("Press {key} to lower it"),
}


class Pointer(NamedTuple):
    #: What the mouse clicks.
    at: Control | Hex
    #: The intent of the key that does as well, or `STEER`.
    key: str


def next_press(scene: BattleScene, page: Page, wanted: Command) -> Pointer | None:
    """`page` is the scene's, as it was built."""

    def button(key: str | None, *options: object) -> Pointer | None:
        """By its key, or else by an option that it stands for. The builder hides the actions, until Back."""
        fitting = (each for each in page.controls if key and each.key == key)
        standing = (each for option in options for each in page.controls if each.option == option)
        if control := next(fitting, None) or next(standing, None):
            return Pointer(control, key or "panels")
        return None if key == "back" else button("back")

    planner, spot = scene.flow.planner, aim_of(scene.battle, wanted)
    if not (planner and isinstance(wanted, Act)):
        intents = {answer: key for answer, key in answer_intents(scene.battle).items() if answer == wanted}
        return next((button(key, answer) for answer, key in intents.items()), None)
    action, plan = scene.battle.action(planner.actor, wanted.action), planner.plan(spot)
    unbuilt = has_choices(action) and not planner.chosen
    if is_plain(action) or not plan or plan.action != action or unbuilt:
        slot = planner.slot_of(action)
        return button(slot.intent, action, slot, MORE)
    planned = plan.commands[-1] if plan.commands else wanted
    if isinstance(wanted, Use) and isinstance(planned, Use):
        if planned.level != wanted.level:
            return button("higher" if planned.level < wanted.level else "lower", wanted.level)
        if planned.direction != wanted.direction:
            return button("turn")
    if spot is not None and scene.aim.cursor != spot:
        return Pointer(spot, STEER if action.aims_at == "hex" else "next")
    if spot is not None and not (plan.foreseen and (scene.aim.pinned or scene.app.input.by_keys)):
        return Pointer(spot, "confirm")
    if planner.spend != wanted.spend:
        return button("more" if planner.spend < wanted.spend else "less")
    return button("confirm")


def point(scene: BattleScene, page: Page, pointer: Pointer) -> Rect:
    """A gold tag with an arrow, which nods at the thing. Gives its pixels."""
    by_keys, purpose = scene.app.input.by_keys, _PURPOSES.get(pointer.key, N_("Press {key}"))
    words = _(purpose).format(key=page.keys.prompt(pointer.key)) if by_keys else _("Click here")
    if scene.app.input.by_touch:
        words = _("Tap again") if isinstance(pointer.at, int) and pointer.key == "confirm" else _("Tap here")
    if by_keys and pointer.key == STEER:
        words = _("Here, with the pad") if page.keys.device == "gamepad" else _("Here, with the arrows")
    elif by_keys and not page.keys.prompt(pointer.key):
        words = _("Pick this") if scene.steers_focus else _("Press {button}, and pick this")
        words = words.format(button=page.keys.prompt("panels"))
    if isinstance(pointer.at, Control):
        rect = page.in_points(pointer.at.rect).inflate(10, 10)
        page.box(rect, theme.RING._replace(edge=GOLD, edge_width=5))
        # Over the button that confirms, it would hide the odds.
        tip, heading = (rect.midleft, (1, 0)) if pointer.key == "confirm" else (rect.midtop, (0, 1))
        if isinstance(pointer.at.option, Answer):  # and just over an answer, the question
            bar = pointer.at.rect.unionall(
                pointer.at.rect.collideobjectsall(scene.app.page_on_show(scene).solid)
            )
            tip = rect.centerx, page.in_points(bar).top
    else:
        under = scene.stage.above(pointer.at, -UNDER_GAUGE) / page.scale
        tip, heading = (round(under.x), round(under.y)), (0, -1)
    nod = 0 if scene.app.settings.reduced_motion else 3 * abs(int(scene.app.clock * 8) % 6 - 3)
    ahead = Vector2(heading)
    foot = tip - ahead * (ARROW + nod)
    tag = Rect(0, 0, round(page.width_of(words, 27, "black")) + 32, TAG_HEIGHT)
    tag = tag.move_to(center=foot - ahead.elementwise() * Vector2(tag.size) / 2 + ahead * 3).clamp(
        page.area.inflate(-12, 0)
    )
    page.box(tag, theme.BADGE._replace(radius=10, edge_width=3))
    corners = [
        (x, y) for x, y in (foot + ahead.rotate(90) * 15, foot + ahead * ARROW, foot + ahead.rotate(-90) * 15)
    ]
    arrow = svg.polygon(corners, GOLD) + svg.line(svg.through(corners), INK, 3)
    page.drawing(arrow, Rect(0, 0, 3 * ARROW, 3 * ARROW).move_to(center=foot))
    page.text(words, tag.center, 27, INK, "black", CENTRE)
    return page.rect(tag)
