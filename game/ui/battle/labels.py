"""Labels that hang by a hex, and markers for those out of view, wherever they cover no face, gauge or panel."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, product

from pygame import Rect, Vector2

from game.art import markings
from game.art.palette import BRASS, CREAM, GOLD
from game.art.portraits import portrait
from game.art.sprite import Placed
from game.battle.actions import MOVE
from game.battle.battle import Battle
from game.battle.commands import Answer
from game.battle.fighter import Fighter
from game.hexes.grid import Hex
from game.language import _, ngettext
from game.narration.headlines import headline
from game.ui.battle.aiming import Aim
from game.ui.battle.bodies import BODY, body
from game.ui.battle.flow import Flow
from game.ui.battle.panels.postscript import Postscript, preamble
from game.ui.battle.panels.tag import Tag
from game.ui.battle.perils import Perils, Shot, Vantage
from game.ui.battle.plans import Plan
from game.ui.battle.stage import Stage
from game.ui.board import elbow_room
from game.ui.board.pieces import Piece
from game.ui.kit import theme
from game.ui.kit.layout import take_left, take_top
from game.ui.kit.page import Page
from game.ui.kit.symbols import icon_of

#: Degrees clockwise from straight up, the best first; and how many steps out a label may go, and their length.
BEARINGS = (0, 45, -45, 90, -90, 135, -135, 180)
STEPS, STEP = 12, 22
ROW, LONGEST_NAME, MARKER, MOST_MARKERS = 26, 280, 62, 8
MARKER_FACE = 17
_TRIES = sorted(product(range(STEPS), BEARINGS), key=lambda each: each[0] + 2.5 * bool(each[1] % 180))
_SLIDES = sorted(
    product(range(-6, 7), repeat=2), key=lambda by: (bool(by[0] and by[1]), abs(by[0]) + abs(by[1]))
)
_PLATE = theme.Style("#2b2336", theme.NIGHT, BRASS, 2, 8)


class Labels:
    def __init__(self, flow: Flow, aim: Aim) -> None:
        self._flow, self._aim = flow, aim
        #: In pixels: where the label is, if there is one; and by hex, the markers.
        self.places: list[Rect] = []
        self.markers: dict[Hex, Rect] = {}
        self._drawn_for: object = None
        self._marker_pictures: list[Placed] = []
        #: Of the label alone.
        self.pictures: list[Placed] = []

    def draw(self, page: Page, panels: Page, perils: Perils, notice: Rect | None) -> None:
        """They are placed again only when the panels have been built again, or the camera or a gauge has moved."""
        view = self._flow.stage.view
        moving = view.gliding or self._aim.hand.drags
        shot = panels, view.layout, view.origin, view.stretch, view.crowd, moving, notice
        if shot != self._drawn_for:
            edges, label = page.blank(), page.blank()
            solid = [*panels.solid, notice] if notice else panels.solid
            self.markers = _absent(edges, self._flow.stage, solid) if self._flow.planner else {}
            self._place(label, solid, perils, moving)
            self._drawn_for, self._marker_pictures, self.pictures = shot, edges.pictures, label.pictures
        page.pictures += self._marker_pictures + self.pictures

    def _place(self, page: Page, panels: list[Rect], perils: Perils, moving: bool) -> None:
        stage, battle, planner, plan = self._flow.stage, self._flow.battle, self._flow.planner, self._aim.plan
        if moving or not planner:  # a label would hop from one side of its hex to another
            self.places = []
            return
        panels = [*panels, *self.markers.values()]
        foot = Postscript(page, self._aim, planner, perils)
        if plan and plan.foreseen:
            self.places = _odds(page, stage, plan, self._aim.answer, battle, foot, panels)
        elif plan and plan.action is MOVE and plan.way.path and perils.ready:
            self.places = _way(page, stage, battle, perils.at(plan.way), plan, foot, panels)
        else:
            self.places = _actor(page, stage, planner.actor, battle.name(planner.actor.number), foot, panels)


def _odds(
    page: Page,
    stage: Stage,
    plan: Plan,
    answer: Answer | None,
    battle: Battle,
    foot: Postscript,
    panels: list[Rect],
) -> list[Rect]:
    """By the target, and clear of where anyone would end up. `panels` are in pixels, and so is what it gives."""
    assert plan.foreseen
    column = plan.foreseen.column(answer)
    area, announced = plan.foreseen.prospect.area, bool(plan.foreseen.prospect.landing)
    whom = "" if area or column.target is None else battle.name(column.target)
    tag = Tag(page, plan.foreseen.for_actor(answer), battle.rules, announced, whom)
    if not ((tag.lines and (area or column.target is not None)) or foot.hazards or foot.prompt):
        return []
    ends = [*plan.way.path[-1:], *(each.end for each in plan.foreseen.ghosts(answer))]
    who = plan.foreseen.prospect.actor if column.target is None else column.target
    spot = area[len(area) // 2] if area and column.target is None else stage.pieces[who].hex
    (width, height), lead = foot.under(tag.size), preamble(battle, plan)
    if lead:
        width, height = max(width, round(foot.page.width_of(lead, 20, "black")) + 20), height + ROW + 2
    whole = _hung(page, stage, spot, (width, height), panels, ends, plan.way.path)
    foot.draw_later(rect := whole.copy())
    if lead:
        page.box(row := take_top(rect, ROW + 2), theme.flat(CREAM, 6))
        foot.page.text(lead, (row.x + 10, row.centery), 20, theme.NIGHT, "black")
    tag.draw(page, rect)
    foot.draw(rect)
    return [page.rect(whole)]


def _way(
    page: Page,
    stage: Stage,
    battle: Battle,
    vantage: Vantage,
    plan: Plan,
    foot: Postscript,
    panels: list[Rect],
) -> list[Rect]:
    """By the end of a Move: the hex's name, the actions that it takes, and whom one could attack from there."""
    page, price, path = page.in_usual_type(), plan.price, plan.way.path
    name = ngettext("{hex}: {n} action", "{hex}: {n} actions", price)
    name = name.format(hex=stage.view.board.name(vantage.hex), n=price)
    lines = [_shot(battle, each) for each in vantage.shots]
    if count := len(vantage.targets) - len(vantage.shots):
        words = ngettext("{n} more foe in reach", "{n} more foes in reach", count)
        lines.append(("more", words.format(n=count), GOLD))
    heading = page.width_of(name, 22, "black") + 8 + 20 * price
    width = max([heading, *(ROW + page.width_of(words, 19, "bold") for _icon, words, _colour in lines)])
    size = foot.under((round(width) + 20, ROW * (1 + len(lines)) + 8))
    whole = _hung(page, stage, vantage.hex, size, panels, way=path)
    foot.draw_later(rect := whole.copy())
    page.box(rect, _PLATE)
    foot.draw(rect)
    room = rect.inflate(-20, -8)
    row = take_top(room, ROW)
    used = page.text(name, row.midleft, 22, CREAM, "black")
    page.diamonds((row.x + used + 8 + 10 * price, row.centery), price, radius=8)
    for icon, words, colour in lines:
        row = take_top(room, ROW)
        page.icon(icon, take_left(row, ROW - 4, 4).center, ROW - 4)
        page.text(words, row.midleft, 19, colour, "bold")
    return [page.rect(whole)]


def _shot(battle: Battle, shot: Shot) -> tuple[str, str, str]:
    """An icon, words and their colour. The figures are those that its forecast would open with."""
    assert battle.actor
    (action, target), book = (shot.act.action, shot.act.target), battle.world.book
    told = headline(battle, shot.upshot, battle.actor.number, target, is_act=True)
    odds = ", ".join(f"{each.value} {each.caption}" for each in told.figures)
    words = _("Then {action} at {who}: {odds}") if odds else _("Then {action} at {who}")
    name = book.actions[action].shown_name
    return icon_of(action, book), words.format(action=name, who=battle.name(target), odds=odds), GOLD


def _actor(
    page: Page, stage: Stage, fighter: Fighter, name: str, foot: Postscript, panels: list[Rect]
) -> list[Rect]:
    """Whose turn it is, in its side's colour, while there is nothing else to say."""
    page, style, left = page.in_usual_type(), theme.liveried(fighter.side), fighter.actions.left
    words = min(LONGEST_NAME, round(page.width_of(name, 26, "black")))
    own = words + 28 + 19 * left, 38
    whole = _hung(page, stage, fighter.position.hex, foot.under(own), panels)
    foot.draw_later(rect := whole.copy())
    if not (foot.hazards or foot.prompt):
        across = stage.view.spot(fighter.position.hex)[0] / page.scale
        rect = rect.move_to(size=own, centerx=across).clamp(rect)
    page.box(rect, style._replace(edge="#ffffff", edge_width=3))
    foot.draw(rect)
    page.text(name, (rect.x + 12, rect.y + 19), 26, style.ink, "black", most=words + 1)
    page.diamonds((rect.x + 20 + words + 9.5 * left, rect.y + 19), left, radius=8)
    return [page.rect(whole)]


def muster_markers(page: Page, pieces: Iterable[Piece]) -> None:
    """With a battle's first frame. A camera that moves can leave several out of view at once."""
    for piece in pieces:
        portrait(piece.look, piece.side, page.px(MARKER_FACE), 1)


def _absent(page: Page, stage: Stage, panels: list[Rect]) -> dict[Hex, Rect]:
    """A portrait at the edge for each of the nearest who are out of view. Gives their pixels, by hex."""
    view, places = stage.view, dict[Hex, Rect]()
    middle, field = Vector2(view.viewport.center), _field(page, stage)
    spots = [(each, view.spot(each.hex)) for each in stage.pieces.values()]
    away = [(each, Vector2(at)) for each, at in spots if not (each.down or field.collidepoint(at))]
    barred = [*panels, *_crowd(stage), *map(body(stage).move, (at for _piece, at in spots))]
    for piece, spot in sorted(away, key=lambda each: middle.distance_to(each[1]))[:MOST_MARKERS]:
        home = Rect((0, 0), Vector2(page.px(MARKER))).move_to(center=spot).clamp(field)
        tried = (home.move(x * home.width / 2, y * home.width / 2) for x, y in _SLIDES)
        place = places[piece.hex] = elbow_room.clearest(
            chain([home], filter(field.contains, tried)), [*barred, *places.values()]
        )
        heading = 15 * round((spot - place.center).as_polar()[1] / 15)
        page.pictures.append(markings.bearing(heading, page.scale).at(place.center))
        page.portrait(
            piece.look, piece.side, (place.centerx / page.scale, place.centery / page.scale), MARKER_FACE
        )
    return places


def _field(page: Page, stage: Stage) -> Rect:
    """The viewport runs on a little way under the panels."""
    return stage.view.viewport.inflate(-page.px(24), -page.px(64))


def _crowd(stage: Stage) -> list[Rect]:
    stretch, origin = stage.view.stretch.elementwise(), stage.view.origin
    return [each.move_to(center=stretch * Vector2(each.center) + origin) for each in stage.view.crowd]


def _hung(
    page: Page,
    stage: Stage,
    spot: Hex,
    size: tuple[int, int],
    panels: list[Rect],
    ghosts: Sequence[Hex] = (),
    way: Sequence[Hex] = (),
) -> Rect:
    """Gives its place, in points, and draws a thread to it from the hex."""
    spots = spot, *ghosts, *(piece.hex for piece in stage.pieces.values())
    own, *others = map(body(stage).move, map(stage.view.spot, spots))
    crowd, field = _crowd(stage), _field(page, stage)
    places = (each.clamp(field) for each in _around(own, page.rect(Rect((0, 0), size)).inflate(6, 6)))
    arrow = (Rect(0, 0, own.width, own.width // 3).move_to(center=stage.view.spot(each)) for each in way)
    place = elbow_room.clearest(places, [own, *crowd, *others, *arrow, *panels])
    start, bead = Vector2(own.center), markings.bead(page.scale)
    end = Vector2(Rect(own.center, (0, 0)).clamp(place).topleft)
    for along in range(0, int(start.distance_to(end)), page.px(9)):
        image, at = bead.at(end.move_towards(start, along))
        if Rect(at, image.size).collidelist([own.inflate(-own.width / 3, -own.height / 5), *crowd]) < 0:
            page.pictures.append((image, at))
    return Rect((0, 0), size).move_to(center=Vector2(place.center) / page.scale)


def _around(figure: Rect, label: Rect) -> Iterator[Rect]:
    """From touching it to well clear of a crowd."""
    touching = Vector2(figure.size) / 2 + Vector2(label.size) / 2 + (2, 2)
    for step, bearing in _TRIES:
        x, y = round(Vector2(0, -1).rotate(bearing))
        out = Vector2(0, -step * STEP * figure.width / BODY.width).rotate(bearing)
        yield label.move_to(center=figure.center + Vector2(x * touching.x, y * touching.y) + out)
