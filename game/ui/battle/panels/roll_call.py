"""At a table of named people: who must decide, and who is next."""

from pygame import Rect

from game.art.palette import CREAM
from game.battle.decisions import Decision
from game.language import N_, _
from game.saves.people import Person
from game.ui.battle.conductor import Conductor
from game.ui.kit import theme
from game.ui.kit.layout import centred, take_left
from game.ui.kit.page import Page
from game.ui.people.marks import mark_icon

HEIGHT, CALL, NEXT = 50, 30, 23
#: For a person, and for a warrior that no person has.
_CALLS = {
    "turn": (N_("{name}, your turn with {who}"), N_("{who}’s turn")),
    "answer": (N_("{name}, answer for {who}"), N_("{who} answers")),
    "dice": (N_("{name}, roll for {who}"), N_("Real dice")),
    "grade": (N_("Referee"), N_("Referee")),
}


def draw(page: Page, rect: Rect, conductor: Conductor) -> None:
    if not (pending := conductor.shown.pending):
        return
    person, following = conductor.person(pending), next_person(conductor)
    side = pending.side or (person.side if person else None)
    loud = theme.liveried(side) if side else theme.BADGE
    quiet = theme.TIP._replace(ink=theme.SIDE_LIGHT[side] if side else CREAM)
    plates = [
        (_call(conductor, pending, person), person, CALL, loud if conductor.is_human(pending) else quiet)
    ]
    if following:
        plates.append((_("Next: {name}").format(name=following.name), following, NEXT, theme.TIP))
    widths = [
        round(page.width_of(words, size, "serif")) + 40 + (size + 16) * bool(named)
        for words, named, size, _style in plates
    ]
    widths[0] = min(widths[0], rect.width - sum(widths[1:]) - 10)
    row = centred(rect, sum(widths) + 10, rect.height)
    for (words, named, size, style), width in zip(plates, widths, strict=True):
        plate = take_left(row, width, 10).inflate(0, 2 * (size - CALL) // 3 * 2)
        page.box(plate, style)
        page.solid.append(page.rect(plate))
        room = plate.inflate(-36, 0)
        if named:
            page.icon(mark_icon(named.mark), take_left(room, size + 8, 8).center, size + 8)
        page.text(words, room.midleft, size, style.ink, "serif", most=room.width)


def next_person(conductor: Conductor) -> Person | None:
    """The first to have a turn after this one, whatever the computer plays between."""
    battle = conductor.shown
    coming = (each for _round, each in battle.order() if each is not battle.actor and each.status.able)
    return next(filter(None, (conductor.match.person_of(each.number) for each in coming)), None)


def _call(conductor: Conductor, pending: Decision, person: Person | None) -> str:
    named, nameless = _CALLS[pending.kind]
    who = "" if pending.who is None else conductor.shown.name(pending.who)
    return _(named).format(name=person.name, who=who) if person else _(nameless).format(who=who)
