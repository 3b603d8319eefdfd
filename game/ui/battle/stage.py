"""The pieces of a battle, and the passing effects around them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from msgspec import structs
from pygame import Rect, Vector2

from game.art import svg
from game.art.emblems import condition_icon
from game.art.sprite import Placed, Sprite
from game.battle.battle import Battle
from game.battle.events import Acted, Event, GroundChanged, Happened, Ruled, Triggered
from game.battle.extras import Announcements
from game.battle.fighter import Fighter
from game.content.model import OTHER, POOLS
from game.content.warriors import Tradition
from game.hexes.board import Tile
from game.hexes.grid import Hex, hexes_in
from game.ui.battle.captions import Captions
from game.ui.battle.conditions import is_spent, states_shown
from game.ui.board.pieces import Piece
from game.ui.board.view import BoardView
from game.ui.kit import pace
from game.ui.kit.symbols import symbol

#: The pictures of an effect, and their pixels, when it is so far through: from 0 to 1.
Painter = Callable[[float], Iterable[tuple[Sprite, Vector2]]]


@dataclass
class Flourish:
    paint: Painter
    seconds: float
    #: Whether words keep clear of it.
    headline: bool
    age: float = 0
    shown: list[Placed] = field(default_factory=list)
    is_behind: bool = False

    def pictures(self) -> list[Placed]:
        """For a large picture that is new, it stays as it was for one frame."""
        can_wait, self.is_behind = pace.is_running() and not self.is_behind, True
        with svg.unhurried(can_wait):
            self.shown = [sprite.at(spot) for sprite, spot in self.paint(self.age / self.seconds)]
            self.is_behind = False
        return self.shown


def piece_of(fighter: Fighter, facing: int) -> Piece:
    sheet, states = fighter.sheet, states_shown(fighter)
    conditions = tuple(each for each, _ in fighter.loadout.conditions if not is_spent(fighter, each))
    pools = {name: fighter.pool(name) for name in POOLS if name == "health" or sheet.has_pools}
    badges = [symbol(state, sheet.rules) for state in states]
    if fighter.status.able:  # a row of them under a body would run into the next hex
        badges += map(condition_icon, conditions)
    badges += ["oppose"] * bool(fighter.status.able and (fighter.guard.against or fighter.guard.against_all))
    return Piece(
        sheet.warrior.look,
        fighter.side,
        fighter.position.hex,
        facing,
        {name: (pool.points, pool.maximum) for name, pool in pools.items() if pool.maximum},
        tuple(dict.fromkeys(badges)),
        down=not fighter.status.able,
        phantom=fighter.identity.form == "phantom",
        conditions=conditions,
        emblems={name: symbol(name, sheet.rules) for name in pools},
    )


def laid_in(battle: Battle) -> dict[Hex, Tile]:
    return {spot: overlay.tile for overlay in battle.world.ground.overlays for spot in overlay.hexes}


class Stage:
    def __init__(self, battle: Battle, events: Callable[[], Iterable[Event]]) -> None:
        """`events` gives all that has happened so far."""
        self._battle, self._events = battle, events
        self._beneath = battle.world.ground.beneath(battle.world.drawn)
        self.view = BoardView(self._beneath, least=0.8, most=1.65, named=True, patient=True)
        self.pieces: dict[int, Piece] = {}
        #: The terrain that effects have laid.
        self.laid: dict[Hex, Tile] = {}
        #: What of that stands as a conjured thing, with the Tradition that raised it. The rest is painted in.
        self.walls: dict[Hex, Tradition | None] = {}
        #: By warrior, the hexes where what it has announced will land.
        self.announced: dict[int, list[tuple[Hex, ...]]] = {}
        #: The scenario's events that are over, and the round in which others were last announced.
        self.happened: tuple[int, ...] = ()
        self.foretold = 0
        #: While something is acted out: whose turn it is, and who is in the exchange.
        self.acting: int | None = None
        self.lit: set[int] = set()
        #: The camera keeps its scale until this round is over.
        self.steady_until = -1
        self.flourishes: list[Flourish] = []
        self.captions = Captions(self.view)
        self.set(battle)

    def set(self, battle: Battle) -> None:
        """Puts everything where the battle has it."""
        world = battle.world
        self._beneath = world.ground.beneath(world.drawn)
        self.lay(laid_in(battle))
        self.happened, self.foretold = world.happened, world.round
        self.announced = {
            fighter.number: [each.hexes for each in announced.waiting]
            for fighter, announced in world.having(Announcements)
        }
        self.acting, self.lit = battle.actor.number if battle.actor else None, set()
        leaders = battle.world.goals.quarry.values()
        before, self.pieces = self.pieces, {}
        for fighter in battle.fighters:
            if fighter.status.present:
                old = before.get(fighter.number)
                piece = self.pieces[fighter.number] = piece_of(fighter, old.facing if old else 0)
                piece.badges += ("leader",) * (fighter.number in leaders)
                if not old or (fighter.status.able and fighter is not battle.actor):
                    foes = hexes_in(battle.world.standing[OTHER[fighter.side]])
                    self.face(
                        piece,
                        min(foes, key=lambda spot: battle.board.distance(piece.hex, spot), default=piece.hex),
                    )

    def lay(self, laid: dict[Hex, Tile]) -> None:
        if laid != self.laid:
            solid = [spot for spot, tile in laid.items() if not (tile.cost or tile.deep)]
            conjurers = self._conjurers() if solid else {}
            self.walls = {spot: conjurers.get(spot) for spot in solid}
        self.laid, beneath = laid, self._beneath
        painted = {
            spot: structs.replace(laid[spot], level=beneath.tiles[spot].level)
            for spot in laid.keys() - set(self.walls)
        }
        board = beneath.with_tiles(painted) if painted else beneath
        if board.tiles != self.view.board.tiles:
            self.view.show(board)

    def _conjurers(self) -> dict[Hex, Tradition | None]:
        """The ground does not know who laid it, but the events do."""
        found: dict[Hex, Tradition | None] = {}
        school, fighters = None, self._battle.fighters
        for event in self._events():
            match event:
                case Acted(who) | Triggered(who) if who < len(fighters):
                    school = fighters[who].sheet.warrior.tradition
                case Happened() | Ruled():
                    school = None
                case GroundChanged(hexes):
                    found |= dict.fromkeys(hexes, school)
        return found

    @property
    def is_captioned(self) -> bool:
        """Whether words are rising from the one whose turn it is, or from beside it."""
        return self.acting in self.pieces and self.captions.any_near(self.tracking(self.acting)())

    def light(self, who: int, spots: Iterable[Hex]) -> None:
        """That warrior stands out with whoever else is on those hexes, if anyone is."""
        spots = set(spots)
        others = {number for number, piece in self.pieces.items() if piece.hex in spots} - {who}
        self.lit = {who, *others} if others else set()

    def face(self, piece: Piece, spot: Hex) -> None:
        piece.facing = self.facing(piece.hex, spot) or piece.facing or 1

    def facing(self, start: Hex, spot: Hex) -> int:
        across = self.view.board.points[spot][0] - self.view.board.points[start][0]
        return (across > 0) - (across < 0)

    def above(self, spot: Hex, height: float) -> Vector2:
        return Vector2(self.view.spot(spot)) - (0, height * self.view.scale)

    def tracking(self, who: int) -> Callable[[], Vector2]:
        """The pixel that it stands on, wherever it goes; and if it leaves the board, where it was."""
        last = self.pieces[who]
        return lambda: self.view.to_window(self.view.under(self.pieces.get(who, last)))

    def show(self, paint: Painter, seconds: float, headline: bool) -> None:
        if headline:  # there is room for one
            self.flourishes = [each for each in self.flourishes if not each.headline]
        self.flourishes.append(Flourish(paint, seconds, headline))

    def age(self, seconds: float) -> bool:
        for flourish in self.flourishes:
            flourish.age += seconds
        self.flourishes = [flourish for flourish in self.flourishes if flourish.age < flourish.seconds]
        return self.captions.age(seconds) or bool(self.flourishes)

    def flourish_pictures(self, headlines: Iterable[Rect] = ()) -> list[Placed]:
        """With the captions, which keep clear of `headlines`."""
        pictures, barred = [], list(headlines)
        for flourish in self.flourishes:
            own = flourish.pictures()
            barred += [Rect(at, image.size) for image, at in own if flourish.headline]
            pictures += own
        return pictures + self.captions.pictures(barred)
