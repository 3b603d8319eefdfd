"""A talent, a scar or a piece of equipment, as the expedition's screens show one."""

from collections.abc import Sequence

from pygame import Rect

from game.art.keepsakes import picture
from game.art.palette import CREAM, GOLD, INK
from game.content.acquisitions import Acquisition, Equipment, Scar, Slot
from game.content.rules import Rules
from game.expedition import gear
from game.expedition.company import Member
from game.expedition.journey import Journey
from game.language import N_, _, translated
from game.narration.acquisitions import acquisition_text
from game.narration.words import plain, prose
from game.ui.kit import theme
from game.ui.kit.controls import Press, Tip
from game.ui.kit.layout import centred, take_bottom, take_left, take_top
from game.ui.kit.page import CENTRE, At, Page

ROW = 84
SLOT_NAMES: dict[Slot, str] = {
    "main": N_("Main hand"),
    "off": N_("Off hand"),
    "cloak": N_("Cloak"),
    "charm": N_("Charm"),
}
CARD = theme.Style("#f5ebd0", "#e4d1a6", theme.NIGHT, 2.5, 10, sheen=0.5, ink=theme.SEPIA)
_OF_EQUIPMENT = theme.Style("#c9b68e", "#8f7853", INK, 2, 10, sheen=0.3)
_OF_TALENT = theme.Style("#7f9fd6", "#3f5a96", INK, 2, 10, sheen=0.3)
_OF_SCAR = theme.Style("#b8706a", "#6e2a2c", INK, 2, 10, sheen=0.3)


def emblem(page: Page, thing: Acquisition, room: Rect) -> None:
    """A square in the middle of `room`, whose colour tells the three kinds apart."""
    side = min(room.size)
    style = (
        _OF_EQUIPMENT if isinstance(thing, Equipment) else _OF_SCAR if isinstance(thing, Scar) else _OF_TALENT
    )
    page.box(centred(room, side, side), style)
    page.image(picture(thing, page.px(side * 0.82)), room.center)


def gist(thing: Acquisition, rules: Rules) -> str:
    return translated(thing.hint) or acquisition_text(thing, rules)


def exactly(thing: Acquisition, rules: Rules, member: Member | None = None) -> str:
    """With the numbers of a member who has it."""
    return acquisition_text(thing, rules, member.sheet(rules) if member else None)


def tip(thing: Acquisition, rules: Rules, member: Member | None = None) -> Tip:
    return thing.shown_name, "\n".join(filter(None, (exactly(thing, rules, member), translated(thing.text))))


def changes_text(changes: Sequence[tuple[str, int, int]]) -> str:
    """No line breaks inside a change."""
    told = (
        _("{figure} {old} → {new}").format(figure=name, old=plain(old), new=plain(new))
        for name, old, new in changes
    )
    return ", ".join(each.replace(" ", "\N{NO-BREAK SPACE}") for each in told)


def row(
    page: Page,
    rect: Rect,
    thing: Acquisition,
    rules: Rules,
    member: Member | None = None,
    press: Press | None = None,
    barred: str | None = None,
) -> None:
    """Its picture, its name and its line. The rest is in its tip."""
    page.box(rect, theme.BUTTON if press and not barred else theme.ROW)
    page.control(rect, press, tip=tip(thing, rules, member), barred=barred)
    room = rect.inflate(-14, -12)
    emblem(page, thing, take_left(room, room.height, 12))
    colour = theme.BAD if isinstance(thing, Scar) else CREAM
    page.text(thing.shown_name, take_top(room, 26).midleft, 22, colour, "serif", most=room.width)
    page.paragraph(gist(thing, rules), room, 18, theme.DIM)


def card(
    page: Page, rect: Rect, thing: Acquisition, rules: Rules, member: Member | None = None, more: str = ""
) -> None:
    """All that there is to know of it, on parchment. `more` follows its exact words."""
    page.box(rect, CARD)
    room = rect.inflate(-36, -36)
    emblem(page, thing, take_top(room, 124, 10))
    page.text(thing.shown_name, take_top(room, 40, 2).center, 30, theme.SEPIA, "serif", CENTRE, room.width)
    if isinstance(thing, Equipment):
        slot = _(SLOT_NAMES[thing.slot])
        page.text(slot, take_top(room, 20, 8).center, 18, theme.FADED, "bold", CENTRE, room.width)
    words = prose(exactly(thing, rules, member), more)
    line, rest = (translated(thing.hint), words) if thing.hint else (words, "")
    take_top(room, page.paragraph(line, room, 22, theme.GOOD_INK, "bold", CENTRE), 12)
    flavour = page.height_of(translated(thing.text), room.width, 19, "serif")
    if thing.text and flavour + page.height_of(rest, room.width, 19) + 24 <= room.height:
        page.paragraph(
            translated(thing.text), take_bottom(room, flavour, 12), 19, theme.FADED, "serif", CENTRE
        )
    if rest and room.height > 40:
        page.fill(take_top(room, 1, 10).inflate(-80, 0), theme.RULED)
        page.paragraph(rest, room, 19, theme.SEPIA)


def takers(page: Page, strip: Rect, journey: Journey, item: Equipment) -> None:
    """The faces of those who could use it."""
    users = [each for each in journey.company if gear.can_use(journey, each, item)]
    step = min(46, strip.width // max(1, len(users)))
    for place, member in enumerate(users):
        x = strip.centerx + (place - (len(users) - 1) / 2) * step
        page.portrait(member.warrior.look, "blue", (x, strip.centery), 17)
    if not users:
        page.text(_("No use to anyone here"), strip.center, 19, theme.FAINT, "bold", CENTRE, strip.width)


def purse(page: Page, at: At, coins: int, colour: str = GOLD, size: int = 28) -> float:
    """From `at` rightwards. Gives its width."""
    page.icon("coins", (at[0] + size / 2 + 2, at[1]), size + 4)
    return size + 12 + page.text(str(coins), (at[0] + size + 12, at[1]), size, colour, "black")
