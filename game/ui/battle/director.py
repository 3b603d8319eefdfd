"""Acts out events on the stage: each kind of event has its script."""

from collections.abc import Callable, Sequence

from game.art.emblems import braces, condition_icon
from game.art.palette import CREAM, GOLD, POOL
from game.battle import events as happened
from game.battle.commands import Act, SpendHeroPoint, Use
from game.battle.events import PAID, DiceRolled, Event, Free, Gait, PoolChanged, Rolled
from game.battle.forecasts import Forecast
from game.battle.script import Cue
from game.content.abilities import Condition
from game.content.model import Side
from game.hexes.grid import Hex, hexes_in
from game.language import _, ngettext, translated
from game.narration import glossary
from game.narration.effects import condition_name
from game.narration.scenario_events import outcome
from game.narration.words import Term, result_name, side_name, signed
from game.saves.match import HUMAN
from game.ui.app import App
from game.ui.battle import flourishes
from game.ui.battle.conductor import Conductor
from game.ui.battle.deeds import WARNING, Deeds
from game.ui.battle.motions import Motions
from game.ui.battle.stage import Stage, laid_in, piece_of
from game.ui.battle.tempo import Script, Tempo
from game.ui.battle.tray import Tray, ink_of
from game.ui.board.pieces import Piece
from game.ui.kit import theme

_NOISES = {"slam": "slam", "fall": "slam", "water": "splash"}


def _is_parry(rolled: Rolled) -> bool:
    """The defender's own check, which is no action's."""
    return not rolled.check.ability and rolled.check.action == "parry"


class Director:
    def __init__(self, app: App, conductor: Conductor, stage: Stage, changed: Callable[[], object]) -> None:
        """`changed` is called when the panels have something new to show."""
        self.app, self.conductor, self.stage, self.changed = app, conductor, stage, changed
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
        #: Whether the events being acted out have gone past what was forecast.
        self.moved_on = False
        #: Whether the battle's end has been acted out, and left nothing to ask. What follows it is only logged.
        self.has_ended = self._holds_stage = False
        self._script: Script | None = None
        self._tempo = Tempo(app, stage)
        self._motions = Motions(stage, self._tempo)
        self._deeds = Deeds(conductor, stage, self._tempo, self._motions)

    @property
    def busy(self) -> bool:
        return self._script is not None

    def perform(
        self, events: Sequence[Event], waiting: Forecast | None, frame_next: Callable[[], bool]
    ) -> None:
        """`waiting` is of a check that was declared earlier, and is still to be rolled.

        `frame_next` is called at the end, and gives whether the camera is to be waited for.
        """
        if waiting and isinstance(waiting.act, Use):
            self._deeds.declared[waiting.who] = waiting.act
            if waiting.check and waiting.check.target in self.stage.pieces:
                self.stage.lit = {waiting.who, waiting.check.target}
        self._tempo.hurried = self._computer(self.stage.acting)
        self._script = self._whole(events, frame_next)

    def close(self) -> bool:
        """As the screen comes level with the battle. Gives whether it has just acted out the end."""
        self.has_ended, self._holds_stage, self.moved_on = self._holds_stage, False, False
        return self.has_ended

    def advance(self, seconds: float) -> None:
        self._tempo.tick(seconds)
        if self._script and next(self._script, True):
            self._script = None

    def skip(self) -> None:
        self._tempo.skip()
        for _frame in self._script or ():
            pass
        self._script = None

    def _whole(self, events: Sequence[Event], frame_next: Callable[[], bool]) -> Script:
        for event in events:
            who = event.check.actor if isinstance(event, Rolled) else getattr(event, "who", None)
            self.moved_on |= self._is_afterwards(event)
            # One who has left the board may still have costs to pay.
            if (who is None or who in self.stage.pieces) and not self._holds_stage:
                yield from self._act(event)
            self.conductor.log.tell(event)
            self.changed()
        self._motions.recover()
        waits = not self._tempo.skipping and frame_next()
        if self.tray:
            yield from self._tempo.wait(0.3)
        while waits and self.stage.view.gliding and not self._tempo.skipping:
            yield
        self.tray, self.proclamation, self.round = None, None, 0

    def _is_afterwards(self, event: Event) -> bool:
        if isinstance(event, Rolled):
            return event.check.action == "save" and self.tray is not None
        return isinstance(event, happened.TurnBegan | happened.RoundBegan | happened.Scored | happened.Ended)

    def _computer(self, who: int | None) -> Side | None:
        """That warrior's side, if the computer plays it."""
        if who is None or self.conductor.match.player_of(who) == HUMAN:
            return None
        return self.conductor.battle.fighters[who].side

    def _act(self, event: Event) -> Script:
        pieces, book = self.stage.pieces, self.conductor.battle.world.book
        match event:
            case happened.RoundBegan(number):
                self.tray, self.round, self.stage.acting, self.stage.lit = None, number, None, set()
                yield from self._proclaim(_("Round {n}").format(n=number), GOLD, "round", 0.55)
            case happened.TurnBegan(who, actions):
                self._deeds.manner, self.stage.acting, self.stage.lit = None, who, set()
                self.stage.view.steady = False
                self._tempo.begin_turn(self._computer(who))
                if not actions:
                    self.stage.view.frame([pieces[who].hex])
                    self._tempo.say(who, _("No actions left"), theme.DIM)
                    yield from self._tempo.wait(0.5)
            case happened.Delayed(who):
                self._tempo.sound("click")
                self._tempo.say(who, _("Delays"), theme.SIDE_LIGHT[pieces[who].side])
                yield from self._motions.pose(pieces[who], "guard", 0.4)
            case DiceRolled(who, "amount"):
                yield from self._roll(event, who)
            case DiceRolled(who, "damage"):
                check = self.tray  # the loss that follows is still the check's
                yield from self._roll(event, who)
                self.tray = check
                self.changed()
            case happened.Ruled():
                self._deeds.manner = None
            case happened.Acted(who, act, free):
                yield from self._declare(who, act, free)
            case happened.Announced(who, hexes=hexes):
                self.stage.announced.setdefault(who, []).append(hexes)
                self._tempo.sound("ask")
                yield from self._tempo.play(flourishes.ripple(self.stage, hexes, WARNING), 0.5)
                pieces[who].pose = "rest"
            case happened.Triggered(who, ability):
                trigger = book.triggers[ability]
                self._deeds.name(who, trigger)
                self._deeds.adorn(trigger, [pieces[who].hex], "doubles")
                yield from self._motions.pose(pieces[who], trigger.pose or "rest", 0.35)
            case happened.ActionsChanged(who, change):
                self._tempo.sound("hero" if change > 0 else "fizzle")
                words = ngettext("{change} action", "{change} actions", abs(change))
                self._tempo.say(
                    who, words.format(change=signed(change)), theme.GOOD if change > 0 else theme.BAD
                )
                yield from self._tempo.wait(0.35)
            case happened.Answered(who, ability=ability) if ability:
                answer = book.actions[ability]
                self._deeds.name(who, answer)
                self._deeds.adorn(answer, [pieces[who].hex], "shield")
                pieces[who].pose = answer.pose or "guard"
                if self.stage.lit:
                    self.stage.lit = self.stage.lit | {who}
                yield from self._tempo.wait(0.4)
            case happened.Answered(who, opposed, why):
                words = _("Opposes") if opposed else _("Takes the hit")
                if why == "guard":
                    words = _("Opposes free")
                elif why == "no_actions":
                    words = _("No action to oppose with")
                self._tempo.say(who, words, theme.SIDE_LIGHT[pieces[who].side])
                pieces[who].pose = "guard" if opposed else "rest"
                yield from self._tempo.wait(0.12)
            case Rolled(check, throw):
                self.halved |= _is_parry(event) and throw.result.grade == "partial"
                yield from self._roll(event, check.actor)
                yield from self._conclude(event)
            case happened.Moved(who, path, gait):
                yield from self._move(pieces[who], path, gait)
            case PoolChanged():
                yield from self._change(event)
            case happened.Absorbed(who, amount):
                self._tempo.sound("shield")
                self._tempo.say(who, _("{amount} absorbed").format(amount=amount), theme.FOCUS)
            case happened.Became(who, "dead" | "mad" | "escaped" | "vanished" | "removed" as fate):
                self._tempo.sound("death" if fate in ("dead", "mad") else "fizzle")
                self._tempo.say(
                    who,
                    glossary.states(self.conductor.battle.rules)[fate].name,
                    CREAM if fate == "escaped" else theme.BAD,
                )
                yield from self._motions.fade(pieces[who], appearing=False)
                del pieces[who]
            case happened.Became(who, state):
                self._tempo.say(
                    who,
                    glossary.states(self.conductor.battle.rules)[state].name,
                    theme.GOOD if "stable" in state else theme.BAD,
                )
            case happened.Fell(who):
                self.stage.announced.pop(who, None)
                yield from self._motions.fall(pieces[who])
            case happened.Rose(who):
                self._tempo.sound("rise")
                pieces[who].down = False
                yield from self._motions.pose(pieces[who], "cheer", 0.45)
            case happened.Affected(who, name, amount):
                yield from self._affect(who, book.conditions[name], amount)
            case happened.Lapsed(who, name):
                pieces[who].conditions = tuple(each for each in pieces[who].conditions if each.id != name)
            case happened.Appeared(identity, spot):
                piece = pieces[identity.number] = piece_of(
                    self.conductor.battle.fighters[identity.number], 1 if identity.side == "blue" else -1
                )
                piece.hex, piece.down, piece.badges, piece.conditions = spot, False, (), ()
                yield from self._motions.fade(piece, appearing=True)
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
                title = _("Next round: {name}").format(name=translated(cue.event.name))
                what = outcome(cue, self.conductor.battle.setup.scenario, self.conductor.battle.rules)
                yield from self._tell(cue, Term(title, what), "ask")
            case happened.Happened(number):
                cue = self.conductor.battle.world.script[number]
                yield from self._tell(
                    cue, Term(translated(cue.event.name), translated(cue.event.text)), "doubles"
                )
                self.stage.happened += (number,)
            case happened.Scored(side):
                self.tray = None
                yield from self._proclaim(
                    _("{side} scores").format(side=side_name(side)), theme.SIDE_LIGHT[side], "score", 0.6
                )
            case happened.Ended(winner):
                self._deeds.manner = self.tray = self.stage.acting = None
                self.stage.lit = set()
                self.has_ended = self._holds_stage = not self.conductor.battle.pending
                lost = winner and winner not in self.conductor.match.human_sides
                words, colour = (
                    (_("{side} wins").format(side=side_name(winner)), theme.SIDE_LIGHT[winner])
                    if winner
                    else (_("A draw"), CREAM)
                )
                yield from self._proclaim(words, colour, "defeat" if lost else "victory", 1.8)

    def _affect(self, who: int, condition: Condition, amount: int) -> Script:
        piece, ready = self.stage.pieces[who], braces(condition.abilities)
        piece.conditions += (condition,)
        name = condition_name(condition, self.conductor.battle.rules, amount)
        self._tempo.say(who, name, theme.FOCUS, emblem=condition_icon(condition))
        self._deeds.adorn(condition, [piece.hex], "shield" if ready else "")
        if ready or condition.pose or condition.flourish:
            yield from self._motions.pose(piece, condition.pose or ("guard" if ready else piece.pose), 0.35)

    def _proclaim(self, text: str, colour: str, sound: str, seconds: float) -> Script:
        self._tempo.sound(sound)
        self.proclamation = text, colour
        self.changed()
        yield from self._tempo.linger(seconds)
        self.proclamation = None

    def _tell(self, cue: Cue, news: Term, sound: str) -> Script:
        """For long enough to be read."""
        self._tempo.sound(sound)
        self.tray, self._deeds.manner, self.news = None, None, news
        if spots := [*hexes_in(cue.hexes), *cue.arrivals.values()]:
            self.stage.view.frame([spots[len(spots) // 2]], spots)
            self._tempo.show(flourishes.ripple(self.stage, spots, WARNING), 0.8)
        self.changed()
        yield from self._tempo.linger(min(6.0, 1.2 + len(news.text) / 32))
        self.news = None

    def _declare(self, who: int, act: Act, free: Free | None) -> Script:
        self.halved, self.stage.lit = False, set()
        if isinstance(act, SpendHeroPoint):
            self._tempo.sound("hero")
            self._tempo.say(who, _("Hero Point!"), GOLD)
            yield from self._motions.pose(self.stage.pieces[who], "cheer", 0.5)
        elif isinstance(act, Use):
            if free:
                self.tray = None
                self._motions.recover()
            self.changed()
            yield from self._deeds.declare(who, act, free)

    def _roll(self, event: Rolled | DiceRolled, who: int) -> Script:
        self.stage.view.frame([self.stage.pieces[who].hex])
        tray = self.tray = Tray(event, self.stage.pieces[who].side)
        self.changed()
        for throw in range(tray.throws):
            self._tempo.sound("doubles" if throw else "dice")
            for tray.tumbled in (throw + done for done in self._tempo.span(0.38)):
                yield
            tray.tumbled = throw + 1
            yield from self._tempo.wait(0.2 * (throw + 1 < tray.throws))
        tray.settled = True
        self.changed()
        yield from self._tempo.wait(0.16)

    def _conclude(self, rolled: Rolled) -> Script:
        check, result = rolled.check, rolled.throw.result
        self._deeds.manner = None
        if check.ability:
            yield from self._deeds.conclude(rolled)
        elif _is_parry(rolled) and result.power:
            self._tempo.sound("shield")
        self._tempo.say(check.actor, result_name(result), ink_of(result, self.stage.pieces[check.actor].side))
        if not result.power and self._deeds.manner and self._deeds.manner.delivery in ("lunge", "shot"):
            self._tempo.sound("miss")
        yield from self._tempo.wait(0 if result.power else 0.25)

    def _stir(self, hexes: Sequence[Hex]) -> Script:
        """The ground has changed there."""
        self.changed()
        if painted := [spot for spot in hexes if spot not in self.stage.walls]:
            yield from self._tempo.play(flourishes.ripple(self.stage, painted, CREAM), 0.4)

    def _change(self, event: PoolChanged) -> Script:
        pieces, hurt = self.stage.pieces, event.change < 0 and event.cause not in (*PAID, "shock")
        piece, by = pieces[event.who], self.stage.acting if event.by is None else event.by
        source = None if by is None else pieces.get(by)
        rolled = self.tray.event if self.tray and isinstance(self.tray.event, Rolled) else None
        if rolled and event.cause == "hit":
            source = pieces.get(rolled.check.actor)
        elif rolled and event.cause == "backfire" and rolled.check.target in pieces:
            source = pieces[rolled.check.target]
            yield from self._backfire(piece, source, event.pool == "resolve")
        self._name_the_cause(event)
        result = rolled.throw.result if rolled and event.cause == "hit" else None
        great = bool(result and (result.grade == "critical" or result.raises))
        colour = (
            theme.GOOD if event.change > 0 else GOLD if great else "#ffffff" if hurt else POOL[event.pool]
        )
        size = 76 if great else 56 if hurt else 38 if event.change > 0 else 26
        self._tempo.say(event.who, signed(event.change), colour, size, piece.emblem(event.pool))
        self._tempo.sound(self._noise(event, great))

        def drain(done: float) -> None:
            if event.pool in piece.pools:
                piece.pools[event.pool] = (
                    round(event.points - event.change * (1 - done)),
                    piece.pools[event.pool][1],
                )

        if hurt:
            self._tempo.show(
                flourishes.impact(self.stage, piece.hex, POOL[event.pool], 110 if great else 70), 0.18
            )
            yield from self._motions.reel(piece, (source or piece).hex, great, drain)
        drain(1)
        self._motions.recover()

    def _name_the_cause(self, event: PoolChanged) -> None:
        """If it is a trigger. One that is limited has been named already, as it was set off."""
        trigger = (
            self.conductor.battle.world.book.triggers.get(event.source) if event.cause == "effect" else None
        )
        if trigger and not (trigger.uses or trigger.once_a_turn or trigger.stamina or trigger.resolve):
            self._deeds.name(event.who, trigger, WARNING)
            self._deeds.adorn(trigger, [self.stage.pieces[event.who].hex])

    def _noise(self, event: PoolChanged, great: bool) -> str:
        if event.cause == "ground" and event.pool == "health":
            return "burn"
        if event.cause == "hit" and self._deeds.manner and self._deeds.manner.impact:
            return "critical" if great else self._deeds.manner.impact
        return _NOISES.get(event.cause, "")

    def _backfire(self, attacker: Piece, defender: Piece, by_words: bool) -> Script:
        """The game's name, so it gets its moment."""
        self._motions.recover(attacker)
        self._tempo.sound("backfire")
        self.proclamation, defender.pose = (_("Counterblow!"), theme.BAD), "taunt" if by_words else "wind_up"
        self.changed()
        if by_words:
            yield from self._tempo.play(
                flourishes.voice(self.stage, defender.hex, attacker.hex, theme.BAD), 0.5
            )
        else:
            self._tempo.show(flourishes.impact(self.stage, defender.hex, CREAM, 60), 0.16)
            yield from self._tempo.wait(0.22)
            yield from self._motions.lunge(defender, attacker.hex, "impact")
        yield from self._tempo.wait(0.1)

    def _move(self, piece: Piece, path: tuple[Hex, ...], gait: Gait) -> Script:
        self.stage.view.frame([path[-1]], [piece.hex])
        self._motions.recover(piece)
        if gait == "leap":
            yield from self._motions.leap(piece, path[-1])
        else:
            yield from self._motions.travel(piece, path, pushed=gait in ("push", "pull"))
