"""The parts of the paper doll."""

from functools import partial
from random import Random

from msgspec import structs
from pygame import Rect

from game.art.doll.rigs import rig_named
from game.art.figures import parts
from game.authoring.looks import dressed, shuffled
from game.content.looks import Look
from game.content.warriors import Warrior
from game.language import N_, _, worded
from game.ui.editors import forms
from game.ui.editors.labels import SLOT_NAMES
from game.ui.editors.pictures import Gallery
from game.ui.editors.roster import Roster
from game.ui.editors.warrior.drafting import Drafting
from game.ui.kit import theme, widgets
from game.ui.kit.layout import columns, take_top
from game.ui.kit.page import Page

_OPTIONAL = ("off", "cloak")
_JOINTS = (N_("Main arm"), N_("What it holds"), N_("Off arm"))
_TURN = 10  # degrees a step


def draw(page: Page, room: Rect, editor: Drafting) -> None:
    app, look = editor.app, editor.draft.look
    models = [each.look for each in editor.models]
    wear = partial(editor.set, "look")
    borrow, shuffle = columns(take_top(room, forms.ROW, 14), 2, 6)
    title = _("Start from whose figure?")
    widgets.button(
        page,
        borrow,
        _("Look like…"),
        lambda: app.open(Roster(app, title, editor.side, None, lambda model: wear(model.look))),
    )
    widgets.button(page, shuffle, _("Surprise me"), lambda: wear(shuffled(models, Random())), icon="dice")
    _picture(page, forms.labelled(page, room, _("Picture")), editor)
    if look.picture:
        _slot(page, forms.labelled(page, room, _(SLOT_NAMES["rig"])), editor, "rig", models)
        forms.note(page, room, _("Draw it facing right, on a clear ground. The build gives its size."))
        return
    for slot, label in SLOT_NAMES.items():
        row = forms.labelled(page, room, _(label))
        if slot == "rig" or slot in rig_named(look.rig).slots:
            _slot(page, row, editor, slot, models)
        else:
            page.text(_("This build has none."), row.midleft, 20, theme.DIM)
    forms.note(page, room, _("Press a part’s name to see all of its kind."))
    if "arm" in rig_named(look.rig).slots:
        for joint, cell in enumerate(columns(take_top(room, 80), len(_JOINTS), 12)):
            forms.section(page, cell, _(_JOINTS[joint]))
            turn = partial(_turn, editor, look, joint)
            widgets.stepper(page, take_top(cell, forms.ROW), f"{look.pose[joint]}°".replace("-", "−"), turn)


def _picture(page: Page, row: Rect, editor: Drafting) -> None:
    app, worn = editor.app, editor.draft.look.picture

    def wear(name: str) -> None:
        editor.set("look", structs.replace(editor.draft.look, picture=name))

    tip = _("Picture"), _("A PNG or SVG of your own can take the place of the figure.")
    gallery = partial(Gallery, app, _("Choose a picture"), _("No picture"), worn, wear)
    widgets.button(page, row, worn or _("No picture"), lambda: app.open(gallery()), tip=tip)


def _slot(page: Page, row: Rect, editor: Drafting, slot: str, models: list[Look]) -> None:
    """Its parts one at a time between arrows, or all at once by a press between them."""
    app, draft, worn = editor.app, editor.draft, getattr(editor.draft.look, slot)
    names: dict[str | None, str] = {None: _("Nothing")} if slot in _OPTIONAL else {}
    names |= {part: worded(part, "part") for part in parts()[slot]}
    with_part = partial(dressed, draft.look, slot, models=models)
    wear = partial(editor.set, "look")

    def show_all() -> None:
        dolls = {
            part: Warrior(name=name, weapon=draft.weapon, look=with_part(part))
            for part, name in names.items()
        }
        app.open(
            Roster(
                app,
                _(SLOT_NAMES[slot]),
                editor.side,
                dolls[worn],
                lambda doll: wear(doll.look),
                [*dolls.values()],
            )
        )

    widgets.carousel(page, row, names, worn, lambda part: wear(with_part(part)))
    page.control(row.inflate(-2 * row.height, 0), show_all)


def _turn(editor: Drafting, look: Look, joint: int, by: int) -> None:
    pose = list(look.pose)
    pose[joint] = (pose[joint] + by * _TURN + 180) % 360 - 180
    editor.set("look", structs.replace(look, pose=tuple(pose)))
