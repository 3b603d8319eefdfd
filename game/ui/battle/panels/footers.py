"""The controls under the forecast of a plan: where from, what to spend, and doing it."""

from functools import partial

from pygame import Rect

from game.art.palette import CREAM, GOLD
from game.battle.actions.ability import AbilityAction
from game.language import _, ngettext
from game.narration.words import pool_name
from game.ui.battle.aiming import Aim
from game.ui.battle.panels.forecast import Footer
from game.ui.battle.planner import Planner
from game.ui.battle.plans import Plan
from game.ui.battle.slots import is_verb
from game.ui.kit import theme, widgets
from game.ui.kit.layout import take_left, take_right
from game.ui.kit.page import CENTRE, Page
from game.ui.kit.symbols import icon_of


def footers_of(aim: Aim, planner: Planner, plan: Plan) -> list[Footer]:
    assert plan.offer
    # The mouse has no use for another hex until it has pinned the plan.
    may_shift = len(plan.approaches) > 1 and (aim.pinned or aim.app.input.by_keys)
    strips = (
        (76, _danger, plan.danger),
        (36, _stronger, not aim.flow.conductor.fixed_dice and planner.stronger(plan)),
        (38, _approach, plan.way.stops or may_shift),
        (44, _spend, len(plan.offer.spends) > 1),
        (48, _confirm, True),
    )
    return [(height, partial(draw, aim, planner, plan)) for height, draw, wanted in strips if wanted]


def _danger(aim: Aim, planner: Planner, plan: Plan, page: Page, row: Rect) -> None:
    page.box(row, theme.DANGER)
    row = row.inflate(-16, -4)
    page.icon("watch", take_left(row, 34, 8).center, 34)
    row.y += max(0, (row.height - page.height_of(plan.danger, row.width, 18, "bold")) // 2)
    page.paragraph(plan.danger, row, 18, theme.DANGER.ink, "bold")


def _stronger(aim: Aim, planner: Planner, plan: Plan, page: Page, row: Rect) -> None:
    other = planner.stronger(plan)
    assert other and other.foreseen
    loss = other.foreseen.column(None).headline.loss
    assert loss
    label = _("Weak to {action}: {loss} {pool}").format(
        action=other.foreseen.prospect.term.name, loss=loss.value, pool=loss.caption
    )
    press, icon = partial(aim.take_up, other.action), icon_of(other.action.id, planner.battle.world.book)
    widgets.button(page, row, label, press, icon=icon, key=planner.slot_of(other.action).intent, size=19)


def _approach(aim: Aim, planner: Planner, plan: Plan, page: Page, row: Rect) -> None:
    if len(plan.approaches) > 1:
        tip = (
            _("Another hex"),
            page.keys.say(
                _("Try it from the next hex that will do. With the attack picked, you can also click one."),
                _("Try it from the next hex that will do. You can also tap one."),
                _("Try it from the next hex that will do."),
            ),
        )
        place, press = take_right(row, 132, 6), partial(aim.intend, "approach")
        widgets.button(page, place, _("Hex"), press, key="approach", tip=tip, size=19, icon="move")
    stops = plan.way.stops
    start = planner.battle.board.name(stops[-1] if stops else planner.actor.position.hex)
    moves = (
        ngettext("{n} Move to {hex}", "{n} Moves to {hex}", len(stops)).format(n=len(stops), hex=start)
        if stops
        else _("From {hex}").format(hex=start)
    )
    text = ((moves, None), (f": {plan.on_the_way}" * bool(plan.on_the_way), theme.BAD_INK))
    row.y += max(0, (row.height - page.height_of(text, row.width, 18, "bold")) // 2)
    page.paragraph(text, row.inflate(0, 8), 18, theme.SEPIA, "bold")


def _spend(aim: Aim, planner: Planner, plan: Plan, page: Page, row: Rect) -> None:
    assert plan.offer and isinstance(plan.action, AbilityAction)
    rules, most = planner.battle.rules, plan.offer.spends[-1]
    spent = min(planner.spend, most)
    page.box(row, theme.flat("#2c3a2a", 8))
    row = row.inflate(-8, -6)
    label = str(spent) if rules.spending == "advantages" else _("{n} of {most}").format(n=spent, most=most)
    place, can = take_right(row, 168, 6), (spent > 0, spent < most)
    widgets.stepper(page, place, label, aim.adjust_spend, can=can, keys=("less", "more"))
    for key in ("more", "less"):
        widgets.key_cap(page, key, take_right(row, 28).center)
    pool, x, width = plan.action.spends_from, row.x + 8, row.width - 12
    heading = _("Spend {pool}").format(pool=pool_name(pool, rules))
    if not (plan.foreseen and pool in rules.felling):
        page.text(heading, (x, row.centery), 21, CREAM, "bold", most=width)
        return
    left = planner.actor.pool(pool).points - plan.foreseen.column(None).upshot.paid.get(pool, 0)
    page = page.in_usual_type()
    page.text(heading, (x, row.centery - 10), 19, CREAM, "bold", most=width)
    page.text(_("{n} left; falls at 0").format(n=left), (x, row.centery + 10), 18, GOLD, most=width)


def _confirm(aim: Aim, planner: Planner, plan: Plan, page: Page, row: Rect) -> None:
    name = plan.foreseen.prospect.term.name if plan.foreseen else ""
    verb = is_verb(planner.slot_of(plan.action))
    moving = _("Move and {action}") if verb else _("Move, then {action}")
    label = moving.format(action=name) if plan.way.stops else name
    style = theme.liveried(planner.actor.side)
    page.box(row, style)
    page.control(row, aim.commit, key="confirm")
    room = row.inflate(-20, 0)
    page.diamonds(take_left(room, 20 * plan.price, 6).center, plan.price, radius=8)
    take_right(room, widgets.key_cap(page, "confirm", room.midright, align=1), 6)
    page.text(label, room.center, 25, style.ink, "black", CENTRE, room.width)
