"""Acts out an action: its declaration, and its delivery as a blow, a shot, a word or a spell."""

from collections.abc import Sequence

from msgspec import structs

from game.art.emblems import ability_icon
from game.art.palette import GOLD, POOL
from game.battle import areas
from game.battle.actions import repertoire
from game.battle.actions.ability import AbilityAction
from game.battle.commands import Use
from game.battle.events import Free, Rolled
from game.battle.loadout import loadout_of
from game.battle.moment import Moment
from game.content.abilities import Ability, Condition
from game.hexes.grid import Hex
from game.language import _
from game.ui.battle import flourishes, named_flourishes, signatures
from game.ui.battle.conductor import Conductor
from game.ui.battle.manners import Manner, manner_of
from game.ui.battle.motions import Motions
from game.ui.battle.stage import Stage
from game.ui.battle.tempo import Script, Tempo
from game.ui.kit import theme

WARNING = "#ffb066"


class Deeds:
    def __init__(self, conductor: Conductor, stage: Stage, tempo: Tempo, motions: Motions) -> None:
        self._conductor, self._stage, self._tempo, self._motions = conductor, stage, tempo, motions
        #: By warrior, what it last declared: a reaction can come between that and its roll.
        self.declared: dict[int, Use] = {}
        #: Of the action that was last delivered.
        self.manner: Manner | None = None

    def name(self, who: int, ability: Ability, colour: str = GOLD, words: str = "{action}") -> None:
        self._tempo.say(who, words.format(action=ability.shown_name), colour, emblem=self._icon(ability))

    def adorn(self, shown: Ability | Condition, spots: Sequence[Hex], plain_sound: str = "") -> None:
        """Starts the flourish and the sound that it names."""
        if shown.flourish:
            plain_sound = named_flourishes.RECIPES[shown.flourish].sound
            self._tempo.show(named_flourishes.painter(self._stage, shown.flourish, spots), 0.7)
        self._tempo.sound(shown.sound or plain_sound)

    def declare(self, who: int, act: Use, free: Free | None) -> Script:
        stage, battle, piece = self._stage, self._conductor.battle, self._stage.pieces[who]
        action, self.declared[who] = self._action(who, act.action), act
        ability, aim = action.ability, self._aim(who, action, act)
        if aimed := action.aims_at != "nothing" or bool(ability.area):
            stage.face(piece, aim)
            stage.view.frame([aim], [piece.hex])
            target = stage.pieces.get(act.target) if action.aims_at == "warrior" else None
            if target and not target.down:
                stage.face(target, piece.hex)
            stage.light(who, [aim, *self._area(who, action, act)])
            piece.pose = manner_of(action, battle.world.book).ready
        if free:
            self.name(who, ability, WARNING, _("Reaction: {action}") if free == "reaction" else "{action}")
            yield from self._tempo.wait(0.4)
        elif ability.id not in repertoire(
            loadout_of(battle.fighters[who].sheet)
        ):  # lent, and so no signature
            self.name(who, ability)
        elif ability.id not in (
            each.id for each in battle.rules.abilities
        ):  # what all can do is known on sight
            yield from self._herald(who, action)
        elif aimed:
            yield from self._tempo.wait(0.1)
        if not ability.attack and (free == "landing" or not ability.announced):
            yield from self._deliver(who, action, act, lands=True)

    def conclude(self, rolled: Rolled) -> Script:
        """Delivers the action that the check was for."""
        check = rolled.check
        action, act = self._action(check.actor, check.ability), self.declared.get(check.actor)
        act = act if act and act.action == check.ability else Use(check.ability)
        if action.aims_at == "warrior" and check.target is not None:  # an ally may have taken its place
            act = structs.replace(act, target=check.target)
        yield from self._deliver(check.actor, action, act, bool(rolled.throw.result.power))

    def _herald(self, who: int, action: AbilityAction) -> Script:
        stage, tempo, ability = self._stage, self._tempo, action.ability
        piece, colour = stage.pieces[who], signatures.colour_of(action)
        tempo.show(signatures.radiance(stage, piece.hex, colour, tempo.calm), 0.45)
        tempo.show(
            signatures.banner(stage, piece, ability.shown_name, self._icon(ability), colour, tempo.calm),
            1.2,
            True,
        )
        yield from tempo.wait(0.4)

    def _deliver(self, who: int, action: AbilityAction, act: Use, lands: bool) -> Script:
        stage, tempo, ability = self._stage, self._tempo, action.ability
        piece, aim, warrior = stage.pieces[who], self._aim(who, action, act), action.held.sheet.warrior
        manner = self.manner = manner_of(action, self._conductor.battle.world.book)
        area = self._area(who, action, act)
        if ability.announced and stage.announced.get(who):
            area = stage.announced[who].pop(0)
        if lands or manner.delivery not in ("spell", "touch"):
            tempo.sound(manner.sound)
            piece.pose = manner.pose
        match manner.delivery:
            case "lunge" | "shot" if aim == piece.hex:
                yield from self._motions.spin(piece)
            case "lunge":
                yield from self._motions.lunge(piece, aim, manner.pose)
            case "shot":
                shot = warrior.missile.shot if warrior.missile and manner.ready == "aim" else "javelin"
                seconds = 0.14 + 0.03 * stage.view.board.distance(piece.hex, aim)
                yield from tempo.play(flourishes.flight(stage, piece.hex, aim, shot, not lands), seconds)
            case "voice":
                yield from tempo.play(flourishes.voice(stage, piece.hex, aim, POOL["resolve"]), 0.4)
            case "spell" if lands:
                bursts = ability.area == "burst" and manner.mode == "attack"
                magic = flourishes.Magic("burst" if bursts else manner.mode, act.direction)
                if school := warrior.tradition:
                    magic = magic._replace(colour=school.colour, motif=school.motif)
                yield from tempo.play(flourishes.spell(stage, magic, piece.hex, aim), 0.75)
            case "spell":
                tempo.sound("fizzle")
            case "touch" if not ability.attack:  # with a check, the dice have held the eye long enough
                yield from tempo.play(flourishes.ripple(stage, [aim], theme.GOOD), 0.35)
            case "gesture":
                yield from tempo.play(flourishes.ripple(stage, [aim], GOLD), 0.4)
        if ability.flourish and lands:
            self.adorn(ability, area or [aim])
            yield from tempo.wait(0.4 if manner.delivery == "none" else 0.05)
        elif area and lands and not ability.mode:
            colour = theme.GOOD if ability.catches == "allies" else WARNING
            yield from tempo.play(flourishes.ripple(stage, area, colour), 0.35)

    def _action(self, who: int, name: str) -> AbilityAction:
        battle = self._conductor.battle
        action = battle.action(battle.fighters[who], name)
        assert isinstance(action, AbilityAction)
        return action

    def _aim(self, who: int, action: AbilityAction, act: Use) -> Hex:
        pieces = self._stage.pieces
        return act.target if action.aims_at == "hex" else pieces.get(act.target, pieces[who]).hex

    def _area(self, who: int, action: AbilityAction, act: Use) -> Sequence[Hex]:
        if not action.ability.area:
            return ()
        battle, here, aim = self._conductor.battle, self._stage.pieces[who].hex, self._aim(who, action, act)
        actor = battle.fighters[who]
        return areas.hexes(
            action, Moment(battle.world, actor, actor, here, aim, [], act.level, act.direction)
        )

    def _icon(self, ability: Ability) -> str:
        return ability_icon(ability, self._conductor.battle.world.book.conditions)
