"""Acts out events on the stage. A script is a generator that yields once a frame."""

from collections.abc import Callable, Iterator, Sequence
from math import inf, pi, sin

from game.art.figures import Pose
from game.art.palette import CREAM, GOLD, POOL
from game.battle import events as happened
from game.battle.actions import action_of
from game.battle.commands import AnyDeed, Cast
from game.battle.events import PAID, DiceRolled, Event, PoolChanged, Rolled
from game.hexes.grid import Hex
from game.narration import glossary
from game.narration.words import pool_name, result_name, signed
from game.saves.match import HUMAN
from game.ui.app import App
from game.ui.battle import flourishes
from game.ui.battle.conductor import Conductor
from game.ui.battle.stage import Painter, Stage, piece_of
from game.ui.battle.tray import Tray
from game.ui.board.pieces import Piece
from game.ui.kit import theme

Script = Iterator[None]

SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.2, "instant": inf}
_NOISES = {"slam": "slam", "fall": "slam", "water": "splash", "fire": "burn"}


def next_speed(speed: str) -> str:
    speeds = list(SPEEDS)
    return speeds[(speeds.index(speed) + 1) % len(speeds)]


class Director:
    def __init__(self, app: App, conductor: Conductor, stage: Stage, changed: Callable[[], object]) -> None:
        """`changed` is called when the panels have something new to show."""
        self.app, self.conductor, self.stage, self.changed = app, conductor, stage, changed
        self.rules = conductor.battle.rules
        #: The dice that are on show.
        self.tray: Tray | None = None
        #: Words across the middle of the screen, and their colour.
        self.proclamation: tuple[str, str] | None = None
        #: Whether the last Parry check halved the attack that follows it.
        self.halved = False
        #: A round that has begun in the events being acted out.
        self.round = 0
        self._script: Script | None = None
        self._step = 0.0
        self._deed: AnyDeed | None = None
        self._tiers: dict[int, int] = {}

    @property
    def busy(self) -> bool:
        return self._script is not None

    def perform(self, events: Sequence[Event], deed: AnyDeed | None) -> None:
        """`deed` is one that was declared earlier, and is still to be rolled."""
        self._deed, self._script = deed, self._whole(events)

    def advance(self, seconds: float) -> None:
        self._step = seconds * SPEEDS[self.app.settings.speed] if seconds else 0
        if self._script and next(self._script, True):
            self._script = None

    def skip(self) -> None:
        self._step = inf
        for _ in self._script or ():
            pass
        self._script = None

    def _whole(self, events: Sequence[Event]) -> Script:
        for event in events:
            yield from self._act(event)
            self.conductor.log.tell(event)
            self.changed()
        for piece in self.stage.pieces.values():
            self._recover(piece)
        if self.tray:
            yield from self._wait(0.5)
        self.tray, self.proclamation, self.round = None, None, 0

    def _span(self, seconds: float) -> Iterator[float]:
        """How far through the time it is, each frame. Nothing, when skipping."""
        elapsed = 0.0
        while (elapsed := elapsed + self._step) < seconds:
            yield elapsed / seconds

    def _wait(self, seconds: float) -> Script:
        for _ in self._span(seconds):
            yield

    def _sound(self, name: str) -> None:
        if self._step < inf:
            self.app.sound.play(name)

    def _show(self, paint: Painter, seconds: float) -> None:
        if self._step < inf:
            self.stage.show(paint, seconds)

    def _say(self, who: int, text: str, colour: str = CREAM, size: int = 26) -> None:
        if piece := self.stage.pieces.get(who):
            tier = self._tiers[who] = (self._tiers.get(who, -1) + 1) % 4
            self._show(flourishes.words(self.stage, piece.hex, text, colour, size, tier), 1.3)

    def _act(self, event: Event) -> Script:
        pieces = self.stage.pieces
        match event:
            case happened.RoundBegan(number):
                self.tray, self.round = None, number
                yield from self._proclaim(f"Round {number}", GOLD, "round", 0.7)
            case happened.TurnBegan(who, actions):
                self._tiers.clear()
                self.stage.view.follow(pieces[who].hex)
                if not actions:
                    self._say(who, "No actions left", theme.DIM)
                    yield from self._wait(0.5)
            case DiceRolled(who, "parry"):
                yield from self._roll(event, who)
            case happened.Ruled():
                self._deed = None
            case happened.Acted(who, deed):
                yield from self._declare(who, deed)
            case happened.Answered(who, opposed):
                self._say(
                    who, "Opposes" if opposed else "Takes the hit", theme.SIDE_LIGHT[pieces[who].side], 22
                )
                pieces[who].pose = "guard" if opposed else "rest"
                yield from self._wait(0.3)
            case Rolled(check, throw):
                self.halved |= check.action == "parry" and throw.result.grade == "partial"
                yield from self._roll(event, check.actor)
                yield from self._deliver(event)
            case happened.Moved(who, path, gait):
                yield from self._travel(pieces[who], path, gait == "push")
            case PoolChanged():
                yield from self._change(event)
            case happened.Absorbed(who, amount):
                self._sound("shield")
                self._say(who, f"Ward absorbs {amount}", theme.FOCUS, 22)
            case happened.Became(who, "dead" | "mad" | "escaped" | "vanished" | "removed" as fate):
                self._sound("death" if fate in ("dead", "mad") else "fizzle")
                self._say(
                    who, glossary.states(self.rules)[fate].name, CREAM if fate == "escaped" else theme.BAD
                )
                yield from self._fade(pieces[who], appearing=False)
                del pieces[who]
            case happened.Became(who, state):
                self._say(
                    who,
                    glossary.states(self.rules)[state].name,
                    theme.GOOD if "stable" in state else theme.BAD,
                    24,
                )
            case happened.Fell(who):
                yield from self._fall(pieces[who])
            case happened.Rose(who):
                self._sound("rise")
                pieces[who].down = False
                yield from self._strike_pose(pieces[who], "cheer", 0.45)
            case happened.Affected(who, name, amount):
                self._say(who, glossary.effect(name, amount, self.rules).name, theme.FOCUS, 22)
                if name == "parry":
                    self._sound("shield")
                    yield from self._strike_pose(pieces[who], "guard", 0.35)
            case happened.Appeared(identity, spot):
                piece = pieces[identity.number] = piece_of(
                    self.conductor.battle.fighters[identity.number], 1 if identity.side == "blue" else -1
                )
                piece.hex, piece.down, piece.badges = spot, False, ()
                yield from self._fade(piece, appearing=True)
            case happened.WallRaised(hexes):
                self.stage.walls |= set(hexes)
            case happened.WallFell(hexes):
                self.stage.walls -= set(hexes)
            case happened.Scored(side):
                self.tray = None
                yield from self._proclaim(f"{side.title()} scores", theme.SIDE_LIGHT[side], "score", 0.9)
            case happened.Ended(winner):
                self._deed = self.tray = None
                lost = winner and not self.conductor.hot_seat and self.conductor.match.seats[winner] != HUMAN
                words, colour = (
                    (f"{winner.title()} wins", theme.SIDE_LIGHT[winner]) if winner else ("A draw", CREAM)
                )
                yield from self._proclaim(words, colour, "defeat" if lost else "victory", 1.8)

    def _proclaim(self, text: str, colour: str, sound: str, seconds: float) -> Script:
        self._sound(sound)
        self.proclamation = text, colour
        self.changed()
        yield from self._wait(seconds)
        self.proclamation = None

    def _aim(self) -> Hex | None:
        """The hex that the deed in hand is aimed at."""
        if not self._deed or self._deed.target < 0:
            return None
        return (
            self._deed.target
            if action_of(self._deed).aims_at == "hex"
            else self.stage.pieces[self._deed.target].hex
        )

    def _declare(self, who: int, deed: AnyDeed) -> Script:
        self._deed, self.halved, piece = deed, False, self.stage.pieces[who]
        self._tiers.clear()
        if deed.action == "hero_point":
            self._sound("hero")
            self._say(who, "Hero Point!", GOLD)
            yield from self._strike_pose(piece, "cheer", 0.5)
        elif deed.action != "move" and (aim := self._aim()) is not None:
            self.stage.face(piece, aim)
            self.stage.view.follow(aim)
            target = self.stage.pieces.get(deed.target) if action_of(deed).aims_at == "warrior" else None
            if target and not target.down:
                self.stage.face(target, piece.hex)
            poses: dict[str, Pose] = {"strike": "wind_up", "shoot": "aim", "shove": "guard", "cast": "cheer"}
            piece.pose = poses.get(deed.action, "rest")
            yield from self._wait(0.22)

    def _roll(self, event: Rolled | DiceRolled, who: int) -> Script:
        self.stage.view.follow(self.stage.pieces[who].hex)
        tray = self.tray = Tray(event, self.stage.pieces[who].side)
        self.changed()
        for throw in range(tray.throws):
            self._sound("doubles" if throw else "dice")
            for tray.tumbled in (throw + done for done in self._span(0.42)):
                yield
            tray.tumbled = throw + 1
            yield from self._wait(0.3 * (throw + 1 < tray.throws))
        tray.settled = True
        self.changed()
        yield from self._wait(0.25)

    def _deliver(self, rolled: Rolled) -> Script:
        check, result, deed, aim = rolled.check, rolled.throw.result, self._deed, None
        actor = self.stage.pieces[check.actor]
        if deed and deed.action == check.action:
            aim = self._aim()
        if deed and aim is not None and aim != actor.hex and check.action in ("strike", "shove"):
            self._sound("swing" if check.action == "strike" else "shove")
            yield from self._lunge(actor, aim, "impact" if check.action == "strike" else "shove")
        elif aim is not None and aim != actor.hex and check.action == "shoot":
            missile = self.conductor.battle.fighters[check.actor].sheet.warrior.missile
            assert missile
            self._sound("bow")
            actor.pose, seconds = "loose", 0.16 + 0.04 * self.stage.view.board.distance(actor.hex, aim)
            yield from self._flourish(
                flourishes.flight(self.stage, actor.hex, aim, missile.shot, not result.power), seconds
            )
        elif aim is not None and check.action in ("taunt", "rally"):
            self._sound(check.action)
            actor.pose = "taunt" if check.action == "taunt" else "cheer"
            yield from self._flourish(flourishes.voice(self.stage, actor.hex, aim, POOL["resolve"]), 0.45)
        elif aim is not None and isinstance(deed, Cast):
            school = self.conductor.battle.fighters[check.actor].sheet.warrior.tradition
            assert school
            self._sound(f"spell_{deed.spell.replace('burst', 'attack')}" if result.power else "fizzle")
            if result.power:
                actor.pose = "taunt"
                yield from self._flourish(flourishes.spell(self.stage, school, deed, actor.hex, aim), 0.95)
        elif check.action in ("aid", "parry") and result.power:
            self._sound("aid" if check.action == "aid" else "shield")
        self._say(check.actor, result_name(result), theme.GRADE_LIGHT[result.grade], 24)
        if not result.power and check.action in ("strike", "shove", "shoot"):
            self._sound("miss")
        yield from self._wait(0 if result.power else 0.25)

    def _flourish(self, paint: Painter, seconds: float) -> Script:
        self._show(paint, seconds / SPEEDS[self.app.settings.speed])
        yield from self._wait(seconds)

    def _lunge(self, piece: Piece, aim: Hex, pose: Pose) -> Script:
        self.stage.face(piece, aim)
        piece.pose, piece.toward = pose, aim
        for done in self._span(0.09):
            piece.share = 0.28 * done
            yield
        piece.share = 0.28

    def _recover(self, piece: Piece) -> None:
        if piece.toward is not None:
            piece.pose = "follow_through" if piece.pose == "impact" else "rest"
        piece.toward, piece.share = None, 0

    def _change(self, event: PoolChanged) -> Script:
        piece, hurt = self.stage.pieces[event.who], event.change < 0 and event.cause not in PAID
        rolled = self.tray.event if self.tray and isinstance(self.tray.event, Rolled) else None
        if event.cause == "backfire" and rolled and rolled.check.target is not None:
            yield from self._backfire(piece, self.stage.pieces[rolled.check.target], event.pool == "resolve")
        great = bool(
            rolled
            and event.cause == "hit"
            and (rolled.throw.result.grade == "critical" or rolled.throw.result.raises)
        )
        text = signed(event.change) + (
            "" if event.pool == "health" else f" {pool_name(event.pool, self.rules)}"
        )
        self._say(
            event.who,
            text,
            theme.GOOD if event.change > 0 else POOL[event.pool],
            44 if great else 34 if hurt else 22,
        )
        if event.cause in _NOISES:
            self._sound(_NOISES[event.cause])
        elif event.cause == "hit" and rolled and rolled.check.action in ("strike", "shoot"):
            self._sound("critical" if great else "steel" if rolled.check.action == "strike" else "arrow")
        most = piece.pools.get(event.pool, (0, 1))[1]
        if hurt and event.cause != "shock":
            self._show(flourishes.impact(self.stage, piece.hex, POOL[event.pool], 130 if great else 84), 0.2)
            piece.pose, calm = "reel", self.app.settings.reduced_motion
            for done in self._span(0.36):
                piece.flash = 0.8 if done < 0.2 and not calm else 0
                piece.pools[event.pool] = round(event.points - event.change * (1 - done)), most
                if great and not calm:
                    self.stage.view.shake = (
                        round(5 * sin(done * 9 * pi) * (1 - done) * self.stage.view.scale),
                        0,
                    )
                yield
            piece.pose, piece.flash, self.stage.view.shake = "rest", 0, (0, 0)
        if event.pool in piece.pools:
            piece.pools[event.pool] = event.points, most
        for each in self.stage.pieces.values():
            self._recover(each)

    def _backfire(self, attacker: Piece, defender: Piece, by_words: bool) -> Script:
        """The game's name, so it gets its moment."""
        self._recover(attacker)
        self._sound("backfire")
        self.proclamation, defender.pose = ("Counterblow!", theme.BAD), "taunt" if by_words else "wind_up"
        self.changed()
        if by_words:
            yield from self._flourish(
                flourishes.voice(self.stage, defender.hex, attacker.hex, theme.BAD), 0.5
            )
        else:
            self._show(flourishes.impact(self.stage, defender.hex, CREAM, 60), 0.16)
            yield from self._wait(0.22)
            yield from self._lunge(defender, attacker.hex, "impact")
        yield from self._wait(0.1)

    def _travel(self, piece: Piece, path: tuple[Hex, ...], pushed: bool) -> Script:
        self.stage.view.follow(path[-1])
        piece.pose = "reel" if pushed else "rest"
        for piece.toward in path:
            if not pushed:
                self.stage.face(piece, piece.toward)
            for piece.share in self._span(0.1 if pushed else 0.14):
                piece.lift = 0 if pushed or self.app.settings.reduced_motion else 12 * sin(piece.share * pi)
                yield
            piece.hex, piece.share, piece.lift = piece.toward, 0, 0
            self._sound("splash" if self.stage.view.board.tiles[piece.hex].terrain == "shallows" else "step")
        piece.toward, piece.pose = None, "rest"

    def _fall(self, piece: Piece) -> Script:
        self._sound("fall")
        piece.pose = "reel"
        for done in self._span(0.22):
            piece.lift = 14 * sin(done * pi)
            yield
        piece.down, piece.lift = True, 0
        yield from self._wait(0.4)

    def _fade(self, piece: Piece, appearing: bool) -> Script:
        for done in self._span(0.4):
            piece.solidity = 2 * round(4 * (done if appearing else 1 - done))
            yield
        piece.solidity = 10

    def _strike_pose(self, piece: Piece, pose: Pose, seconds: float) -> Script:
        piece.pose = pose
        yield from self._wait(seconds)
        piece.pose = "rest"
