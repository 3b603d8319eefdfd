"""What is known of a place on the map, written on parchment."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.content.expeditions import Character, Place
from game.expedition import battles, camp, event_words
from game.expedition.journey import Journey
from game.language import _, in_a_sentence, listed, ngettext, translated
from game.narration.goals import tasks
from game.narration.words import prose
from game.ui.board.tableau import Tableau
from game.ui.expedition import things
from game.ui.expedition.fireside import fireside, roadside
from game.ui.expedition.offers import as_it_will_be, reachable
from game.ui.kit import theme
from game.ui.kit.layout import columns, take_bottom, take_left, take_top
from game.ui.kit.page import Page

LEAST_PICTURE = 100  # points high
MOST_AIMS = 3

#: Opens a foe's sheet.
Inspect = Callable[[Character], object]


def opens_a_leg(journey: Journey) -> bool:
    """Whether the company has won the place where one region ends and the next begins."""
    story = journey.expedition
    return bool(journey.roads) and sum(story.shows(leg, journey.place) for leg in story.all_legs()) > 1


def describe(page: Page, room: Rect, journey: Journey, place: Place, inspect: Inspect) -> None:
    journey = as_it_will_be(journey, place)
    won, here = place.id in journey.trail, place.id == journey.at
    name, story = translated(place.name), translated(place.won if won and place.won else place.text)
    if here and opens_a_leg(journey):
        name, story = translated(journey.leg.name), translated(journey.leg.text) or story
    page.text(name, take_top(room, 40, 4).midleft, 32, theme.SEPIA, "serif", most=room.width)
    for icon, fact in reversed(list(_facts(journey, place))):
        row = take_bottom(room, page.height_of(fact, room.width - 34, 19, "bold"), 5)
        page.icon(icon, (take_left(row, 26, 8).centerx, row.y + 12), 24)
        page.paragraph(fact, row, 19, theme.SEPIA, "bold")
    if not won and (foes := battles.foes_at(journey, place) + battles.latecomers(place)):
        _foes(page, take_bottom(room, 62, 4), foes, inspect)
    if place.wares and not won:
        _wares(page, take_bottom(room, 52, 6), journey, place)
    if page.height_of(story, room.width, 21) > room.height:
        page.control(room.copy(), tip=(name, story))
    take_top(room, page.paragraph(story, room, 21, theme.SEPIA), 4)
    if room.height < LEAST_PICTURE:
        return
    climate = journey.expedition.leg_from(place).climate
    if place.scenario and journey.fit and not won:
        Tableau(battles.scenario_at(journey, place)).draw(page, room)
    elif here or won:
        fireside(page, room, journey.company if here else (), journey.rules, here, climate)
    else:
        company, waiting = ([each.warrior.look for each in band] for band in (journey.fit, place.recruits))
        roadside(page, room, company, waiting, climate, "blue")


def _wares(page: Page, row: Rect, journey: Journey, place: Place) -> None:
    for item, cell in zip(place.wares, columns(row, max(6, len(place.wares)), 6), strict=False):
        things.emblem(page, item, cell)
        price = ngettext("It costs {n} coin.", "It costs {n} coins.", item.price).format(n=item.price)
        page.control(cell, tip=(item.shown_name, prose(things.gist(item, journey.rules), price)))


def _foes(page: Page, row: Rect, foes: list[Character], inspect: Inspect) -> None:
    step = min(62, (row.width - 56) // max(1, len(foes) - 1))
    for index, foe in enumerate(foes):
        x, warrior = row.x + 28 + index * step, foe.warrior
        page.portrait(warrior.look, "amber", (x, row.centery), 21, -1)
        tip = foe.shown_name, f"{warrior.shown_name}. {translated(warrior.text)}"
        page.control(Rect(x - step // 2, row.y, step, row.height), partial(inspect, foe), tip=tip)


def _facts(journey: Journey, place: Place) -> Iterator[tuple[str, str]]:
    """Each after its icon."""
    here, ahead = place.id == journey.at, place.id not in journey.trail
    if ahead and place.id not in reachable(journey.expedition, journey.at):
        yield "move", _("No road leads there from here")
        return
    if place.scenario and ahead:
        if journey.fit:
            for task in tasks(battles.scenario_at(journey, place), "blue")[:MOST_AIMS]:
                yield "objective", task
        if winnings := _winnings(journey, place):
            yield (
                "rank" if place.talents else "coins",
                _("Victory earns {things}").format(things=listed(winnings)),
            )
        for effect in (each for change in journey.ahead for each in event_words.next_battle(journey, change)):
            yield "happening", effect.text
    if place.wares:
        yield "market", _("A market: prices from {n} coins").format(n=min(each.price for each in place.wares))
    if place.event and not place.scenario and place.id not in journey.met:
        yield "happening", _("Something is waiting on the road")
    if place.recruits and (camp.recruits(journey) if here else ahead):
        willing = listed([in_a_sentence(each.warrior.shown_name) for each in place.recruits], "or")
        is_full = len(journey.company) >= journey.strength
        words = (
            _("One will join, in someone’s place: {warriors}") if is_full else _("One will join: {warriors}")
        )
        yield "human", words.format(warriors=willing)
    if journey.expedition.scout and place.roads:
        if danger := journey.danger_at(place):
            yield "threat", _("With no watch, {n}% a day to be found").format(n=danger)
        else:
            yield "guard", _("A safe place to rest")
    if here and journey.faces_battle and journey.stage == "camp":
        if down := [each.shown_name for each in journey.company if each not in journey.fit]:
            words = ngettext(
                "{names} is down, and will not fight", "{names} are down, and will not fight", len(down)
            )
            yield "dying", words.format(names=listed(down))
        if camp.winded(journey):
            yield "stamina", _("An hour’s rest would restore Stamina")


def _winnings(journey: Journey, place: Place) -> list[str]:
    ranks, coins = place.talents, journey.coins_at(place)
    found = (
        ranks and ngettext("{n} rank", "{n} ranks", ranks).format(n=ranks),
        coins and ngettext("{n} coin", "{n} coins", coins).format(n=coins),
        place.spoils and _("a piece of gear"),
    )
    return [each for each in found if each and place.roads]
