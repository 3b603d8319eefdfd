"""What is known of a place on the map, written on parchment."""

from collections.abc import Iterator

from pygame import Rect

from game.battle.sheet import sheet_of
from game.content.expeditions import Character, Place
from game.content.rules import Rules
from game.expedition import battles, camp
from game.expedition.journey import Journey
from game.language import _, listed, ngettext
from game.narration.belongings import special_terms
from game.narration.goals import objectives
from game.ui.board.tableau import Tableau
from game.ui.expedition.fireside import fireside
from game.ui.kit import theme
from game.ui.kit.layout import take_bottom, take_left, take_top
from game.ui.kit.page import Page

LEAST_PICTURE = 100  # points high
MOST_AIMS = 3


def describe(page: Page, room: Rect, journey: Journey, place: Place) -> None:
    won = place.id in journey.trail
    page.text(place.name, take_top(room, 40, 4).midleft, 32, theme.SEPIA, "serif", most=room.width)
    for icon, fact in reversed(list(_facts(journey, place))):
        row = take_bottom(room, page.height_of(fact, room.width - 34, 19, "bold"), 5)
        page.icon(icon, (take_left(row, 26, 8).centerx, row.y + 12), 24)
        page.paragraph(fact, row, 19, theme.SEPIA, "bold")
    if not won and (foes := battles.foes_at(journey, place)):
        _foes(page, take_bottom(room, 62, 4), foes, journey.rules)
    story = place.won if won and place.won else place.text
    if page.height_of(story, room.width, 21) > room.height:
        page.control(room.copy(), tip=(place.name, story))
    take_top(room, page.paragraph(story, room, 21, theme.SEPIA), 4)
    if room.height < LEAST_PICTURE:
        return
    if place.scenario and journey.fit and not won:
        Tableau(battles.scenario_at(journey, place)).draw(page, room)
    else:
        here = place.id == journey.at
        fireside(
            page,
            room,
            journey.company if here else (),
            journey.rules,
            here,
            journey.expedition.leg_from(place).climate,
        )


def _foes(page: Page, row: Rect, foes: list[Character], rules: Rules) -> None:
    step = min(62, (row.width - 56) // max(1, len(foes) - 1))
    for index, foe in enumerate(foes):
        x, warrior = row.x + 28 + index * step, foe.warrior
        page.portrait(warrior.look, "amber", (x, row.centery), 21, -1)
        own = (
            f"{term.name}: {term.text}" for term in special_terms(sheet_of(warrior, rules, rules.complexity))
        )
        tip = foe.called, "\n".join([f"{warrior.name}. {warrior.text}", *own])
        page.control(Rect(x - step // 2, row.y, step, row.height), tip=tip)


def _facts(journey: Journey, place: Place) -> Iterator[tuple[str, str]]:
    """Each after its icon."""
    here, ahead = place.id == journey.at, place.id not in journey.trail
    if place.scenario and ahead:
        if journey.fit:
            for aim in objectives(battles.scenario_at(journey, place))[:MOST_AIMS]:
                yield "objective", aim.name
        if place.talents and place.roads:
            yield (
                "rank",
                ngettext("Victory earns {n} rank", "Victory earns {n} ranks", place.talents).format(
                    n=place.talents
                ),
            )
    if place.event and not place.scenario and place.id not in journey.met:
        yield "happening", _("Something is waiting on the road")
    if place.recruits and (ahead or (here and camp.recruits(journey))):
        willing = listed([each.warrior.name.lower() for each in place.recruits], "or")
        swap = ", in someone’s place" * (len(journey.company) >= journey.strength)
        yield "human", f"One will join{swap}: {willing}"
    if journey.expedition.scout and place.roads:
        if danger := journey.danger_at(place):
            yield "threat", f"Foes find an unwatched camp: {danger}% a day"
        else:
            yield "guard", "A safe place to rest"
    if here and journey.faces_battle and journey.stage == "camp" and camp.winded(journey):
        yield "stamina", "An hour’s rest would restore Stamina"
