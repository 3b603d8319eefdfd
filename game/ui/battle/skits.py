"""An ability acted out on a tiny board: who stands where, and what happens beat by beat. `puppets` draws it."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, assert_never

from game.art.emblems import braces, condition_icon
from game.art.figures import Pose
from game.art.palette import CREAM, POOL
from game.battle import areas
from game.content.abilities import Condition
from game.content.looks import Look
from game.content.model import OTHER, Side
from game.hexes.board import Board, Tile
from game.hexes.grid import Hex
from game.narration.essences import Essence, Impact
from game.narration.words import signed
from game.ui.battle.manners import Manner
from game.ui.kit import theme
from game.ui.kit.symbols import symbol

COLUMNS = 6
#: Nothing is shown further off than this, and no area larger.
FURTHEST, LARGEST = 3, 2
EAST, WEST = 0, 3
OWNER, TARGET = 0, 1
_GRASS = Tile("grass", 0)
_COUNTER = Manner("lunge", "wind_up", "impact")


class Company(NamedTuple):
    """Who is at hand to play the parts."""

    side: Side
    own: Look
    foe: Look
    ally: Look


class Puppet(NamedTuple):
    look: Look
    side: Side
    #: None until it appears.
    hex: Hex | None
    facing: int
    pose: Pose = "rest"
    badges: tuple[str, ...] = ()
    phantom: bool = False


class Pop(NamedTuple):
    """An icon or a few words, or both, that rise from a puppet."""

    who: int
    icon: str
    text: str
    colour: str = CREAM


@dataclass
class Beat:
    """The puppets go from where the last beat left them to where this one has them."""

    seconds: float
    puppets: list[Puppet]
    board: Board
    marked: tuple[Hex, ...]
    pops: list[Pop] = field(default_factory=list)
    leaps: bool = False
    #: From a puppet to a hex: a lunge, or something that flies.
    blow: tuple[int, Hex, Manner] | None = None


class Skit(NamedTuple):
    beats: list[Beat]
    #: Whether its marked hexes are a danger to foes.
    hostile: bool


@lru_cache(8)
def _ground(rows: int) -> Board:
    return Board(COLUMNS, [_GRASS] * COLUMNS * rows)


@lru_cache(8)
def walk(company: Company) -> Skit:
    script = _Script(company, rows=3)
    script.enter(company.own, company.side, script.middle)
    script.beat(0.5)
    for _step in range(FURTHEST):
        script.shift(OWNER, EAST, 1)
        script.beat(0.25, leaps=True)
    script.beat(1.0)
    return Skit(script.beats, hostile=False)


def skit_of(essence: Essence, manner: Manner | None, company: Company) -> Skit:
    """An answer has no `manner`."""
    wide = essence.ability.area == "burst" and essence.size > 1
    script = _Script(company, rows=5 if wide else 3)
    if manner:
        script.action(essence, manner)
    else:
        script.answer(essence)
    script.beat(1.2)
    return Skit(script.beats, not _is_kind(essence) and any(each.on == "other" for each in essence.impacts))


def _is_kind(essence: Essence) -> bool:
    return essence.ability.target in ("ally", "friend") or essence.ability.catches == "allies"


class _Script:
    def __init__(self, company: Company, rows: int) -> None:
        self.company, self.board = company, _ground(rows)
        #: The first hex of the middle row.
        self.middle = rows // 2 * COLUMNS
        self.puppets: list[Puppet] = []
        self.beats: list[Beat] = []
        self.marked: tuple[Hex, ...] = ()

    def enter(self, look: Look, side: Side, spot: Hex, pose: Pose = "rest") -> int:
        facing = -1 if self.puppets and spot % COLUMNS >= self._hex(OWNER) % COLUMNS else 1
        self.puppets.append(Puppet(look, side, spot, facing, pose))
        return len(self.puppets) - 1

    def beat(
        self, seconds: float, *pops: Pop, leaps: bool = False, blow: tuple[int, Hex, Manner] | None = None
    ) -> None:
        self.beats.append(Beat(seconds, list(self.puppets), self.board, self.marked, list(pops), leaps, blow))

    def shift(self, who: int, direction: int, steps: int) -> None:
        """As far as nothing is in the way."""
        for _step in range(steps):
            ahead = self.board.neighbour(self._hex(who), direction)
            if ahead is None or any(each.hex == ahead for each in self.puppets):
                return
            self._set(who, hex=ahead)

    def action(self, essence: Essence, manner: Manner) -> None:
        ability, company = essence.ability, self.company
        away = 0 if ability.target == "self" else max(1, min(essence.range, FURTHEST))
        back = max([0, *(-(each.amount or 0) for each in essence.impacts if each.verb == "step")])
        pushed = max([0, *(each.amount or 1 for each in essence.impacts if each.verb == "push")])
        away = min(away, max(1, COLUMNS - 1 - pushed - back))
        room = pushed + (min(essence.size, LARGEST + 1) - 1) * (ability.area == "line")
        here = self.middle + max(min(back, 2), (COLUMNS - 1 - away - room) // 2)
        aim = min(here + away, self.middle + COLUMNS - 1)
        self.enter(company.own, company.side, here)
        covered = areas.shape(
            ability, self.board, here, aim, min(essence.size, LARGEST + (ability.area == "line")), EAST
        )
        caught = self._cast(essence, aim, [spot for spot in covered if spot != here])
        for impact in (each for each in essence.impacts if each.verb == "end"):
            self._mark(caught if impact.on == "other" else [OWNER], essence.reading.condition(impact.word))
        self.beat(0.6)
        self.marked = tuple(covered) if ability.area or ability.target == "hex" else ()
        if manner.ready != "rest":
            self._set(OWNER, pose=manner.ready)
        self.beat(1.1 if ability.announced else 0.35, *[Pop(OWNER, "delay", "")] * ability.announced)
        # One who leaps in strikes as it lands.
        closing = [each for each in essence.impacts if each.verb == "teleport"]
        for impact in closing:
            self._do(impact, essence, caught, aim)
        self._strike(OWNER, aim, manner)
        for impact in (each for each in essence.impacts if each not in closing):
            self._do(impact, essence, caught, aim)

    def answer(self, essence: Essence) -> None:
        company, covers = self.company, essence.ability.target == "ally"
        victim = self.middle + 2
        self.enter(company.own, company.side, victim + (COLUMNS + 1) * covers)
        self.enter(company.foe, OTHER[company.side], victim + 1)
        if covers:
            self._set(self.enter(company.ally, company.side, victim), facing=1)
            self._set(TARGET, facing=-1)
        self.beat(0.4)
        self._set(TARGET, pose=_COUNTER.ready)
        self._set(OWNER, pose=essence.ability.pose or "guard")
        self.beat(0.5, Pop(OWNER, "guard", signed(essence.bonus) * bool(essence.bonus)))
        self._strike(TARGET, self._hex(OWNER), _COUNTER)
        for impact in essence.impacts + (essence.on_a_partial or essence.on_a_miss or essence.on_a_full):
            self._do(impact, essence, [TARGET], self._hex(TARGET))

    def _cast(self, essence: Essence, aim: Hex, covered: list[Hex]) -> list[int]:
        """Puts out those whom it befalls."""
        company, kind = self.company, _is_kind(essence)
        if not any(each.on == "other" for each in essence.impacts) and essence.ability.target in (
            "self",
            "hex",
        ):
            return []
        # The one aimed at, and two more at the ends of the area.
        spots = dict.fromkeys([aim] * (aim in covered) + covered[-1:] + covered[:1])
        look, side = (company.ally, company.side) if kind else (company.foe, OTHER[company.side])
        return [
            self.enter(look, side, spot, "fallen" if essence.for_the_fallen else "rest") for spot in spots
        ]

    def _strike(self, who: int, aim: Hex, manner: Manner) -> None:
        self._set(who, pose=manner.pose)
        self.beat(0.22 if manner.delivery == "lunge" else 0.4, blow=(who, aim, manner))
        self._set(who, pose="rest")

    def _do(self, impact: Impact, essence: Essence, caught: list[int], aim: Hex) -> None:
        whom, n, reading = caught if impact.on == "other" else [OWNER], impact.amount, essence.reading
        match impact.verb:
            case "hit" | "lose" | "gain":
                change = signed(n if impact.verb == "gain" else -n) if n else ""
                self._befall(
                    whom, symbol(impact.word, reading.rules), change, POOL[impact.word], impact.verb != "gain"
                )
            case "give":
                self._give(whom, impact, essence)
            case "end":
                icon = condition_icon(reading.condition(impact.word))
                for who in whom:
                    self._set(
                        who,
                        badges=tuple(each for each in self.puppets[who].badges if each != icon),
                        pose="rest",
                    )
                self._befall(whom, icon, "×", theme.GOOD)
            case "actions":
                self._befall(whom, "speed", signed(n) if n else "", theme.GOOD if (n or 0) > 0 else theme.BAD)
            case "stabilise":
                self._befall(whom, "stable", "", theme.GOOD)
            case "push" | "pull":
                for who in whom:
                    ends = self._hex(OWNER), self._hex(who)
                    way = self.board.direction(*ends) if ends[0] != ends[1] else WEST
                    self.shift(who, (way + 3 * (impact.verb == "pull")) % 6, n or 1)
                self.beat(0.35)
            case "step":
                self.shift(OWNER, WEST if (n or 1) < 0 else EAST, abs(n or 1))
                self.beat(0.4, leaps=True)
            case "swap":
                for who in caught[:1]:
                    own, other = self.puppets[OWNER], self.puppets[who]
                    self._set(OWNER, hex=other.hex, facing=-own.facing)
                    self._set(who, hex=own.hex, facing=-other.facing)
                self.beat(0.5, leaps=True)
            case "teleport":
                self.shift(OWNER, EAST, aim - self._hex(OWNER))
                self.beat(0.45, leaps=True)
            case "use":
                self._strike(OWNER, aim, _COUNTER)
            case "terrain":
                tile = next(each for each in reading.named.terrain if each.id == impact.word).tile(0)
                self.board, self.marked = self.board.with_tiles(dict.fromkeys(self.marked or [aim], tile)), ()
                self.beat(0.5)
            case "summon":
                self._summon(impact, essence, aim)
            case "escape":
                for who in whom:
                    self._set(who, hex=None)
                self.beat(0.5)
            case unknown:
                assert_never(unknown)

    def _befall(self, whom: list[int], icon: str, text: str, colour: str, hurts: bool = False) -> None:
        before = list(self.puppets)
        for who in whom:
            if hurts and self.puppets[who].pose == "rest":
                self._set(who, pose="reel")
        self.beat(0.7, *(Pop(who, icon, text, colour) for who in whom))
        self.puppets = before

    def _mark(self, whom: list[int], condition: Condition) -> None:
        for who in whom:
            puppet = self.puppets[who]
            pose = condition.pose or ("guard" if braces(condition.abilities) else puppet.pose)
            self._set(who, badges=(*puppet.badges, condition_icon(condition)), pose=pose)

    def _give(self, whom: list[int], impact: Impact, essence: Essence) -> None:
        self._mark(whom, condition := essence.reading.condition(impact.word))
        self.beat(0.7, *(Pop(who, "", condition.shown_name) for who in whom[:1]))
        if whom == [OWNER] and len(self.puppets) == 1 and braces(condition.abilities):
            self._test_the_stance(any(each.when == "foe_arrives" for each in condition.abilities), essence)

    def _test_the_stance(self, strikes_first: bool, essence: Essence) -> None:
        """A stance shows what it is for only when a foe comes."""
        stance, company = self.puppets[OWNER].pose, self.company
        foe = self.enter(company.foe, OTHER[company.side], self.middle + COLUMNS - 1)
        self.beat(0.25)
        self.shift(foe, WEST, 1 if strikes_first else COLUMNS)
        self.beat(0.45, leaps=True)
        if strikes_first:
            assert essence.reading.sheet
            shoots = essence.reading.sheet.warrior.missile
            self._strike(OWNER, self._hex(foe), Manner("shot", "aim", "loose") if shoots else _COUNTER)
            self._befall([foe], "health", "", POOL["health"], hurts=True)
        else:
            self._strike(foe, self._hex(OWNER), _COUNTER)
            self._set(OWNER, pose=stance)
            self._befall([OWNER], "guard", "", CREAM)

    def _summon(self, impact: Impact, essence: Essence, aim: Hex) -> None:
        sheet = essence.reading.sheet
        assert sheet
        phantom = impact.word == "phantom"
        kind = (
            sheet.warrior
            if phantom
            else sheet.warrior.creature(essence.level or min(sheet.summons, default=1))
        )
        free = [
            spot
            for spot in (aim, *self.board.neighbours(aim))
            if all(each.hex != spot for each in self.puppets)
        ]
        for spot in free[: min(impact.amount or 1, 3)] if kind else ():
            assert kind
            self._set(self.enter(kind.look, self.company.side, spot), facing=1, phantom=phantom)
        self.beat(0.5)

    def _hex(self, who: int) -> Hex:
        spot = self.puppets[who].hex
        return self.middle if spot is None else spot

    def _set(self, who: int, **changes: object) -> None:
        self.puppets[who] = self.puppets[who]._replace(**changes)  # type: ignore[arg-type]
