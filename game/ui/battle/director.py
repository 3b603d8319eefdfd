"""Acts out events on the stage. A script is a generator that yields once a frame."""

from collections.abc import Callable, Iterator, Sequence
from math import inf, pi, sin

from msgspec import structs

from game.art.emblems import ability_icon, braces, condition_icon
from game.art.figures import Pose
from game.art.palette import CREAM, GOLD, POOL
from game.battle import areas
from game.battle import events as happened
from game.battle.actions.ability import AbilityAction
from game.battle.commands import Act, SpendHeroPoint, Use
from game.battle.events import PAID, DiceRolled, Event, Free, Gait, PoolChanged, Rolled
from game.battle.forecasts import Forecast
from game.battle.moment import Moment
from game.battle.script import Cue
from game.content.abilities import Ability, Condition
from game.hexes.grid import Hex, hexes_in
from game.language import _, ngettext
from game.narration import glossary
from game.narration.abilities import condition_name
from game.narration.scenario_events import outcome
from game.narration.words import Term, pool_name, result_name, side_name, signed
from game.saves.match import HUMAN
from game.ui.app import App
from game.ui.battle import flourishes, named_flourishes
from game.ui.battle.conductor import Conductor
from game.ui.battle.manners import Manner, manner_of
from game.ui.battle.stage import Painter, Stage, laid_in, piece_of
from game.ui.battle.tray import Tray
from game.ui.board.pieces import Piece
from game.ui.kit import theme

Script = Iterator[None]

SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.2, "instant": inf}
_NOISES = {"slam": "slam", "fall": "slam", "water": "splash"}
WARNING = "#ffb066"


def next_speed(speed: str) -> str:
    speeds = list(SPEEDS)
    return speeds[(speeds.index(speed) + 1) % len(speeds)]


def _is_parry(rolled: Rolled) -> bool:
    """The defender's own check, which is no action's."""
    return not rolled.check.ability and rolled.check.target is not None


class Director:
    def __init__(self, app: App, conductor: Conductor, stage: Stage, changed: Callable[[], object]) -> None:
        """`changed` is called when the panels have something new to show."""
        self.app, self.conductor, self.stage, self.changed = app, conductor, stage, changed
        self.rules = conductor.battle.rules
        #: The dice that are on show.
        self.tray: Tray | None = None
        #: Words across the middle of the screen, and their colour.
        self.proclamation: tuple[str, str] | None = None
        #: Of one of the scenario's events, while it is on show.
        self.news: Term | None = None
        #: Whether the last Parry check halved the attack that follows it.
        self.halved = False
        #: A round that has begun in the events being acted out.
        self.round = 0
        self._script: Script | None = None
        self._step = 0.0
        #: By warrior, what it last declared: a reaction can come between that and its roll.
        self._acts: dict[int, Use] = {}
        #: Of the action that was last delivered.
        self._manner: Manner | None = None
        self._tiers: dict[int, int] = {}

    @property
    def busy(self) -> bool:
        return self._script is not None

    def perform(self, events: Sequence[Event], waiting: Forecast | None) -> None:
        """`waiting` is of a check that was declared earlier, and is still to be rolled."""
        if waiting and isinstance(waiting.act, Use):
            self._acts[waiting.who] = waiting.act
        self._script = self._whole(events)

    def advance(self, seconds: float) -> None:
        self._step = seconds * SPEEDS[self.app.settings.speed] if seconds else 0
        if self._script and next(self._script, True):
            self._script = None

    def skip(self) -> None:
        self._step = inf
        for _frame in self._script or ():
            pass
        self._script = None

    def _whole(self, events: Sequence[Event]) -> Script:
        for event in events:
            who = event.check.actor if isinstance(event, Rolled) else getattr(event, "who", None)
            if (
                who is None or who in self.stage.pieces
            ):  # one who has left the board may still have costs to pay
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
        for _done in self._span(seconds):
            yield

    def _sound(self, name: str) -> None:
        if name and self._step < inf:
            self.app.sound.play(name)

    def _show(self, paint: Painter, seconds: float) -> None:
        if self._step < inf:
            self.stage.show(paint, seconds)

    def _say(self, who: int, text: str, colour: str = CREAM, size: int = 26, icon: str = "") -> None:
        if piece := self.stage.pieces.get(who):
            tier = self._tiers[who] = (self._tiers.get(who, -1) + 1) % 4
            self._show(flourishes.words(self.stage, piece.hex, text, colour, size, tier, icon), 1.3)

    def _name(self, who: int, ability: Ability, colour: str = GOLD, words: str = "{action}") -> None:
        icon = ability_icon(ability, self.conductor.battle.world.book.conditions)
        self._say(who, words.format(action=ability.name), colour, 24, icon)

    def _adorn(self, shown: Ability | Condition, spots: Sequence[Hex], plain_sound: str = "") -> None:
        """Starts the flourish and the sound that it names. Play goes on meanwhile."""
        if shown.flourish:
            plain_sound = named_flourishes.RECIPES[shown.flourish].sound
            paint = named_flourishes.painter(self.stage, shown.flourish, spots)
            self._show(paint, 0.7 / SPEEDS[self.app.settings.speed])
        self._sound(shown.sound or plain_sound)

    def _act(self, event: Event) -> Script:
        pieces, book = self.stage.pieces, self.conductor.battle.world.book
        match event:
            case happened.RoundBegan(number):
                self.tray, self.round = None, number
                yield from self._proclaim(f"Round {number}", GOLD, "round", 0.7)
            case happened.TurnBegan(who, actions):
                self._tiers.clear()
                self._manner = None
                self.stage.view.follow(pieces[who].hex)
                if not actions:
                    self._say(who, "No actions left", theme.DIM)
                    yield from self._wait(0.5)
            case happened.Delayed(who):
                self._sound("click")
                self._say(who, _("Delays"), theme.SIDE_LIGHT[pieces[who].side], 24)
                yield from self._strike_pose(pieces[who], "guard", 0.4)
            case DiceRolled(who, "amount"):
                yield from self._roll(event, who)
            case happened.Ruled():
                self._manner = None
            case happened.Acted(who, act, free):
                yield from self._declare(who, act, free)
            case happened.Announced(who, hexes=hexes):
                self.stage.announced.setdefault(who, []).append(hexes)
                self._sound("ask")
                yield from self._flourish(flourishes.ripple(self.stage, hexes, WARNING), 0.5)
                pieces[who].pose = "rest"
            case happened.Triggered(who, ability):
                trigger = book.triggers[ability]
                self._name(who, trigger)
                self._adorn(trigger, [pieces[who].hex], "doubles")
                yield from self._strike_pose(pieces[who], trigger.pose or "rest", 0.35)
            case happened.ActionsChanged(who, change):
                self._sound("hero" if change > 0 else "fizzle")
                words = ngettext("{change} action", "{change} actions", abs(change))
                self._say(
                    who, words.format(change=signed(change)), theme.GOOD if change > 0 else theme.BAD, 24
                )
                yield from self._wait(0.35)
            case happened.Answered(who, ability=ability) if ability:
                answer = book.actions[ability]
                self._name(who, answer)
                self._adorn(answer, [pieces[who].hex], "shield")
                pieces[who].pose = answer.pose or "guard"
                yield from self._wait(0.5)
            case happened.Answered(who, opposed):
                words = _("Opposes") if opposed else _("Takes the hit")
                self._say(who, words, theme.SIDE_LIGHT[pieces[who].side], 22)
                pieces[who].pose = "guard" if opposed else "rest"
                yield from self._wait(0.3)
            case Rolled(check, throw):
                self.halved |= _is_parry(event) and throw.result.grade == "partial"
                yield from self._roll(event, check.actor)
                yield from self._conclude(event)
            case happened.Moved(who, path, gait):
                yield from self._move(pieces[who], path, gait)
            case PoolChanged():
                yield from self._change(event)
            case happened.Absorbed(who, amount):
                self._sound("shield")
                self._say(who, _("{amount} absorbed").format(amount=amount), theme.FOCUS, 22)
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
                self.stage.announced.pop(who, None)
                yield from self._fall(pieces[who])
            case happened.Rose(who):
                self._sound("rise")
                pieces[who].down = False
                yield from self._strike_pose(pieces[who], "cheer", 0.45)
            case happened.Affected(who, name, amount):
                yield from self._affect(who, book.conditions[name], amount)
            case happened.Lapsed(who, name):
                pieces[who].conditions = tuple(each for each in pieces[who].conditions if each.id != name)
            case happened.Appeared(identity, spot):
                piece = pieces[identity.number] = piece_of(
                    self.conductor.battle.fighters[identity.number], 1 if identity.side == "blue" else -1
                )
                piece.hex, piece.down, piece.badges, piece.conditions = spot, False, (), ()
                yield from self._fade(piece, appearing=True)
            case happened.GroundChanged(hexes, terrain):
                self.stage.lay(self.stage.laid | dict.fromkeys(hexes, book.terrain[terrain].tile(0)))
                yield from self._stir(hexes)
            case happened.GroundRestored(hexes):
                kept = {spot: tile for spot, tile in self.stage.laid.items() if spot not in hexes}
                under = {spot: tile for spot, tile in laid_in(self.conductor.battle).items() if spot in hexes}
                self.stage.lay(kept | under)
                yield from self._stir(hexes)
            case happened.Foretold(number):
                cue = self.conductor.battle.world.script[number]
                self.stage.foretold = cue.event.round - 1
                title = _("Next round: {name}").format(name=cue.event.name)
                what = outcome(cue, self.conductor.battle.setup.scenario, self.rules)
                yield from self._tell(cue, Term(title, what), "ask")
            case happened.Happened(number):
                cue = self.conductor.battle.world.script[number]
                yield from self._tell(cue, Term(cue.event.name, cue.event.text), "doubles")
                self.stage.happened += (number,)
            case happened.Scored(side):
                self.tray = None
                yield from self._proclaim(
                    _("{side} scores").format(side=side_name(side)), theme.SIDE_LIGHT[side], "score", 0.9
                )
            case happened.Ended(winner):
                self._manner = self.tray = None
                lost = winner and not self.conductor.hot_seat and self.conductor.match.seats[winner] != HUMAN
                words, colour = (
                    (_("{side} wins").format(side=side_name(winner)), theme.SIDE_LIGHT[winner])
                    if winner
                    else ("A draw", CREAM)
                )
                yield from self._proclaim(words, colour, "defeat" if lost else "victory", 1.8)

    def _affect(self, who: int, condition: Condition, amount: int) -> Script:
        piece, ready = self.stage.pieces[who], braces(condition.abilities)
        piece.conditions += (condition,)
        name = condition_name(condition, self.rules, amount)
        self._say(who, name, theme.FOCUS, 22, condition_icon(condition))
        self._adorn(condition, [piece.hex], "shield" if ready else "")
        if ready or condition.pose or condition.flourish:
            yield from self._strike_pose(piece, condition.pose or ("guard" if ready else piece.pose), 0.35)

    def _proclaim(self, text: str, colour: str, sound: str, seconds: float) -> Script:
        self._sound(sound)
        self.proclamation = text, colour
        self.changed()
        yield from self._wait(seconds)
        self.proclamation = None

    def _tell(self, cue: Cue, news: Term, sound: str) -> Script:
        """For long enough to be read."""
        self._sound(sound)
        self.tray, self._manner, self.news = None, None, news
        if spots := [*hexes_in(cue.hexes), *cue.arrivals.values()]:
            self.stage.view.follow(spots[len(spots) // 2])
            self._show(flourishes.ripple(self.stage, spots, WARNING), 0.8)
        self.changed()
        yield from self._wait(min(6.0, 1.2 + len(news.text) / 32))
        self.news = None

    def _action(self, who: int, name: str) -> AbilityAction:
        battle = self.conductor.battle
        action = battle.action(battle.fighters[who], name)
        assert isinstance(action, AbilityAction)
        return action

    def _aim(self, who: int, action: AbilityAction, act: Use) -> Hex:
        if action.aims_at == "hex":
            return act.target
        pieces = self.stage.pieces
        return pieces.get(act.target, pieces[who]).hex

    def _declare(self, who: int, act: Act, free: Free | None) -> Script:
        piece, battle = self.stage.pieces[who], self.conductor.battle
        self.halved = False
        self._tiers.clear()
        if isinstance(act, SpendHeroPoint):
            self._sound("hero")
            self._say(who, _("Hero Point!"), GOLD)
            yield from self._strike_pose(piece, "cheer", 0.5)
        if not isinstance(act, Use):
            return
        action, self._acts[who] = self._action(who, act.action), act
        ability, aim = action.ability, self._aim(who, action, act)
        if free:
            self.tray = None
            for each in self.stage.pieces.values():
                self._recover(each)
        # What everyone can do is known on sight.
        if free or all(each.id != ability.id for each in battle.rules.abilities):
            words = _("Reaction: {action}") if free == "reaction" else "{action}"
            self._name(who, ability, WARNING if free else GOLD, words)
            self.changed()
            yield from self._wait(0.45 if free else 0.2)
        if action.aims_at != "nothing" or ability.area:
            self.stage.face(piece, aim)
            self.stage.view.follow(aim)
            target = self.stage.pieces.get(act.target) if action.aims_at == "warrior" else None
            if target and not target.down:
                self.stage.face(target, piece.hex)
            piece.pose = manner_of(action, battle.world.book).ready
            yield from self._wait(0.22)
        if not ability.attack and (free == "landing" or not ability.announced):
            yield from self._deliver(who, action, act, lands=True)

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

    def _conclude(self, rolled: Rolled) -> Script:
        check, result = rolled.check, rolled.throw.result
        self._manner = None
        if check.ability:
            action, act = self._action(check.actor, check.ability), self._acts.get(check.actor)
            act = act if act and act.action == check.ability else Use(check.ability)
            if action.aims_at == "warrior" and check.target is not None:  # an ally may have taken its place
                act = structs.replace(act, target=check.target)
            yield from self._deliver(check.actor, action, act, bool(result.power))
        elif _is_parry(rolled) and result.power:
            self._sound("shield")
        self._say(check.actor, result_name(result), theme.GRADE_LIGHT[result.grade], 24)
        if not result.power and self._manner and self._manner.delivery in ("lunge", "shot"):
            self._sound("miss")
        yield from self._wait(0 if result.power else 0.25)

    def _deliver(self, who: int, action: AbilityAction, act: Use, lands: bool) -> Script:
        stage, battle, ability = self.stage, self.conductor.battle, action.ability
        piece, aim, warrior = stage.pieces[who], self._aim(who, action, act), action.held.sheet.warrior
        manner = self._manner = manner_of(action, battle.world.book)
        actor = battle.fighters[who]
        now = Moment(battle.world, actor, actor, piece.hex, aim, [], act.level, act.direction)
        area: Sequence[Hex] = areas.hexes(action, now) if ability.area else ()
        if ability.announced and stage.announced.get(who):
            area = stage.announced[who].pop(0)
        if lands or manner.delivery not in ("spell", "touch"):
            self._sound(manner.sound)
            piece.pose = manner.pose
        match manner.delivery:
            case "lunge" | "shot" if aim == piece.hex:
                for _turn in range(0 if self.app.settings.reduced_motion else 4):
                    piece.facing = -piece.facing
                    yield from self._wait(0.08)
            case "lunge":
                yield from self._lunge(piece, aim, manner.pose)
            case "shot":
                shot = warrior.missile.shot if warrior.missile and manner.ready == "aim" else "javelin"
                seconds = 0.16 + 0.04 * stage.view.board.distance(piece.hex, aim)
                yield from self._flourish(flourishes.flight(stage, piece.hex, aim, shot, not lands), seconds)
            case "voice":
                yield from self._flourish(flourishes.voice(stage, piece.hex, aim, POOL["resolve"]), 0.45)
            case "spell" if lands:
                bursts = ability.area == "burst" and manner.mode == "attack"
                magic = flourishes.Magic("burst" if bursts else manner.mode, act.direction)
                if school := warrior.tradition:
                    magic = magic._replace(colour=school.colour, motif=school.motif)
                yield from self._flourish(flourishes.spell(stage, magic, piece.hex, aim), 0.95)
            case "spell":
                self._sound("fizzle")
            case "touch" if not ability.attack:  # with a check, the dice have held the eye long enough
                yield from self._flourish(flourishes.ripple(stage, [aim], theme.GOOD), 0.35)
            case "gesture":
                yield from self._flourish(flourishes.ripple(stage, [aim], GOLD), 0.45)
        if ability.flourish and lands:
            self._adorn(ability, area or [aim])
            yield from self._wait(0.45 if manner.delivery == "none" else 0.15)
        elif area and lands and not ability.mode:
            colour = theme.GOOD if ability.catches == "allies" else WARNING
            yield from self._flourish(flourishes.ripple(stage, area, colour), 0.35)

    def _stir(self, hexes: Sequence[Hex]) -> Script:
        """The ground has changed there."""
        self.changed()
        if painted := [spot for spot in hexes if spot not in self.stage.walls]:
            yield from self._flourish(flourishes.ripple(self.stage, painted, CREAM), 0.4)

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
        if event.cause == "backfire" and rolled and rolled.check.target in self.stage.pieces:
            yield from self._backfire(piece, self.stage.pieces[rolled.check.target], event.pool == "resolve")
        # One that is limited has been named already, as it was set off.
        trigger = (
            self.conductor.battle.world.book.triggers.get(event.source) if event.cause == "effect" else None
        )
        if trigger and not (trigger.uses or trigger.once_a_turn or trigger.stamina or trigger.resolve):
            self._name(event.who, trigger, WARNING)
            self._adorn(trigger, [piece.hex])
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
        elif event.cause == "ground" and event.pool == "health":
            self._sound("burn")
        elif event.cause == "hit" and self._manner and self._manner.impact:
            self._sound("critical" if great else self._manner.impact)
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

    def _move(self, piece: Piece, path: tuple[Hex, ...], gait: Gait) -> Script:
        self.stage.view.follow(path[-1])
        self._recover(piece)
        if gait == "leap":
            yield from self._leap(piece, path[-1])
        else:
            yield from self._travel(piece, path, pushed=gait in ("push", "pull"))

    def _leap(self, piece: Piece, spot: Hex) -> Script:
        """Whoever stands there changes places with it, and so has no leap left to make."""
        if piece.hex == spot:
            return
        others = (each for each in self.stage.pieces.values() if each.hex == spot and not each.down)
        leaps = [(piece, spot), *((each, piece.hex) for each in others)]
        self._sound("spell_move")
        self._show(flourishes.ripple(self.stage, [piece.hex, spot], theme.FOCUS), 0.6)
        for each, end in leaps:
            self.stage.face(each, end)
            each.pose, each.toward = "cheer", end
        for done in self._span(0.36):
            for (each, _end), height in zip(leaps, (70, 20), strict=False):
                each.share, each.lift = (
                    done,
                    0 if self.app.settings.reduced_motion else height * sin(done * pi),
                )
            yield
        for each, end in leaps:
            each.hex, each.toward, each.share, each.lift, each.pose = end, None, 0, 0, "rest"
        self._sound("step")

    def _travel(self, piece: Piece, path: tuple[Hex, ...], pushed: bool) -> Script:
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
