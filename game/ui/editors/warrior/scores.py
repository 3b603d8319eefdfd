"""Attributes and skills."""

from functools import partial
from random import Random

from msgspec import structs
from pygame import Rect

from game.authoring.attributes import ROLLS, SPAN, SUMS, Way
from game.authoring.uses import raised_by
from game.content.sums import SKILLS
from game.language import N_, _, listed, ngettext
from game.narration.actions import action_term
from game.narration.names import SCORE_NAMES
from game.narration.words import score_name, signed
from game.ui.editors import forms
from game.ui.editors.warrior.drafting import Drafting
from game.ui.kit import theme, widgets
from game.ui.kit.layout import columns, take_top
from game.ui.kit.page import CENTRE, Page

_WAYS: dict[Way, tuple[str, str]] = {
    "free": (N_("Freely"), N_("Set each from −5 to +5. The cost follows.")),
    "chosen": (N_("Sum to 0"), N_("Choose the six, all but SPD, from −5 to +5 so that they sum to 0.")),
    "2d6": (N_("Roll 2d6"), N_("Each of the six, all but SPD, is 2d6 − 7. Press again to roll again.")),
    "d12": (
        N_("Roll d12"),
        N_("Each of the six, all but SPD, is d12 − 7, re-rolling a 1. Press again to roll again."),
    ),
}


def draw(page: Page, room: Rect, editor: Drafting) -> None:
    making = editor.making
    forms.section(page, room, _("How the attributes are made"))
    labels, tips = ({way: _(words[part]) for way, words in _WAYS.items()} for part in (0, 1))
    widgets.choices(
        page,
        take_top(room, forms.ROW, 6),
        labels,
        making.way,
        lambda way: editor.remake(making.by(way, Random())),
        tips,
    )
    for (key, names), cell in zip(SUMS.items(), columns(take_top(room, forms.ROW, 8), 2, 6), strict=True):
        text = _("Sums {names} into {score}, which stands in for each, up to ±5.").format(
            names=listed(map(score_name, names)), score=_(SCORE_NAMES[key])
        )
        press = partial(editor.remake, making.toggled(key))
        forms.switch(
            page,
            cell,
            _("Short sheet: {score}").format(score=_(SCORE_NAMES[key])),
            key in making.short,
            press,
            (_("The short sheet"), text),
        )
    line = take_top(room, 56, 4)
    if making.way == "chosen":
        spare = making.spare
        standing = (
            (
                ngettext("{n} point still to give.", "{n} points still to give.", spare)
                if spare > 0
                else ngettext("{n} point too many.", "{n} points too many.", -spare)
            ).format(n=abs(spare))
            if spare
            else _("They do.")
        )
        page.paragraph(
            ((f"{tips['chosen']} ", theme.DIM), (standing, theme.BAD if spare else theme.GOOD)), line, 19
        )
    else:
        forms.note(page, line, tips[making.way])
    left, right = columns(room, 2, 30)
    _attributes(page, left, editor)
    _skills(page, right, editor)


def _attributes(page: Page, room: Rect, editor: Drafting) -> None:
    making = editor.making
    forms.section(page, room, _("Attributes"))
    for score in making.shown():
        row = forms.labelled(page, room, _(SCORE_NAMES[score]), 150, _use(editor, score))
        if making.way in ROLLS and score != "spd":
            page.box(row, theme.WELL)
            page.control(row, barred=_("The dice gave this. Choose “Freely” to change it."))
            page.icon("dice", (row.x + 24, row.centery), 26)
            page.text(signed(making.value(score)), row.center, 22, face="bold", align=CENTRE)
        else:
            widgets.number(
                page, row, making.value(score), SPAN, partial(_set_score, editor, score), signed=True
            )


def _skills(page: Page, room: Rect, editor: Drafting) -> None:
    forms.section(page, room, _("Skills"))
    for skill in SKILLS:
        row = forms.labelled(page, room, _(SCORE_NAMES[skill]), 150, _use(editor, skill))
        widgets.number(
            page, row, getattr(editor.draft.skills, skill), range(11), partial(_set_skill, editor, skill)
        )
    row = forms.labelled(page, room, _("Hero Points"), 150, action_term("hero_point", editor.rules).text)
    widgets.number(page, row, editor.draft.hero_points, range(4), partial(editor.set, "hero_points"))


def _use(editor: Drafting, score: str) -> str:
    if found := raised_by(score, editor.draft, editor.rules):
        return _("It adds to {names}.").format(names=listed(found))
    return _("It does nothing for this warrior under the {rules} rules.").format(
        rules=editor.rules.shown_name
    )


def _set_score(editor: Drafting, score: str, value: int) -> None:
    editor.remake(editor.making.with_value(score, value))


def _set_skill(editor: Drafting, skill: str, value: int) -> None:
    editor.set("skills", structs.replace(editor.draft.skills, **{skill: value}))
