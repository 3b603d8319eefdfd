"""The best thing that each person at a table did, with whichever warrior they had at the time."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.battle import events as happened
from game.battle.battle import Battle
from game.battle.commands import AnswerWith, Use
from game.battle.credit import Credit
from game.battle.record import Entry
from game.content.resolvers import resolver_of
from game.language import N_, _
from game.narration.words import percent, pool_name
from game.saves.match import Match
from game.saves.people import Person

#: Each kind's title and sentence, and its worth. The points dealt, healed or borne are added to that.
_KINDS = {
    "leader": (N_("The deciding blow"), N_("{who} felled their leader, {whom}."), 200),
    "felled": (N_("A foe felled"), N_("{who} felled {whom}."), 100),
    "escaped": (N_("Clean away"), N_("{who} got through."), 90),
    "long_odds": (
        N_("Against the odds"),
        N_("{who} made a roll with a chance of {chance}."),
        30,
    ),
    "counterblow": (N_("A counterblow"), N_("{who} made {whom} pay {n} for attacking."), 26),
    "stepped_in": (N_("Into harm’s way"), N_("{who} stepped in for {whom}."), 26),
    "blow": (N_("A clean hit"), N_("{who} dealt {n} to {whom}."), 20),
    "healed": (N_("A helping hand"), N_("{who} gave {whom} back {n} {pool}."), 20),
    "affected": (N_("A good trick"), N_("{who} used {name} on {whom}."), 18),
    "held": (N_("Not a scratch"), N_("{who} held {whom} off."), 16),
    "bore": (N_("Still standing"), N_("{who} took {n} from {whom}, and stood."), 2),
    "tried": (N_("A brave try"), N_("{who} tried {name}."), 2),
    "moved": (N_("On the march"), N_("{who} moved up."), 1),
    "waited": (N_("Ready and waiting"), N_("{who} stood ready."), 0),
}
LONG_ODDS = 0.35


class Moment(NamedTuple):
    who: int
    title: str
    text: str
    worth: int
    #: None where nothing happened.
    round: int | None


def best_moments(match: Match) -> list[tuple[Person, Moment]]:
    """For everyone who has had a warrior, and those who left too. Of equals, the first counts."""
    teller = _Teller(match.record.battle)
    best = {each: teller.moment("waited", each.stints[0].who) for each in match.people if each.stints}
    for place, entry in enumerate(match.record.history if best else ()):
        for moment in teller.moments_in(entry):
            if (person := match.person_of(moment.who, place)) and moment.worth > best[person].worth:
                best[person] = moment
    return list(best.items())


class _Teller:
    """It must be given every entry, in order."""

    def __init__(self, battle: Battle) -> None:
        self._battle, self._credit, self._resolver = battle, Credit(battle.world), resolver_of(battle.rules)
        self._round = 1
        #: The action in hand, and who is taking it; and whoever has opposed it.
        self._act: tuple[int, Use] | None = None
        self._opposer: int | None = None

    def moment(self, kind: str, who: int, whom: int | None = None, n: int = 0, **holes: str) -> Moment:
        (title, sentence, worth), name = _KINDS[kind], self._battle.name
        other = "" if whom is None else name(whom)
        text = _(sentence).format(who=name(who), whom=other, n=n, **holes)
        return Moment(who, _(title), text, worth + n, self._round if worth else None)

    def moments_in(self, entry: Entry) -> Iterator[Moment]:
        if (
            isinstance(answer := entry.command, AnswerWith)
            and self._act
            and answer.who != self._act[1].target
        ):
            yield self.moment("stepped_in", answer.who, self._act[1].target)
        losses: Counter[tuple[int, int, str]] = Counter()
        for event in entry.events:
            if isinstance(event, happened.Acted | happened.TurnBegan | happened.RoundBegan | happened.Ended):
                yield from self._weighed(losses, entry)
            self._credit.see(event)
            if isinstance(event, happened.PoolChanged) and event.change < 0:
                if (foe := self._credit.dealer) is not None:
                    losses[foe, event.who, "counterblow" if event.cause == "backfire" else "blow"] -= (
                        event.change
                    )
            else:
                yield from self._told(event)
        yield from self._weighed(losses, entry)

    def _weighed(self, losses: Counter[tuple[int, int, str]], entry: Entry) -> Iterator[Moment]:
        """Empties `losses`, which are those of one action."""
        fallen = {each.who for each in entry.events if isinstance(each, happened.Fell)}
        for (foe, victim, kind), loss in losses.items():
            if (
                self._battle.fighters[victim].identity.form == "phantom"
            ):  # whoever strikes one has been fooled
                continue
            yield self.moment(kind, foe, victim, loss)
            if victim not in fallen:
                yield self.moment("bore", victim, foe, loss)._replace(worth=min(15, 2 + loss))
        losses.clear()

    def _told(self, event: happened.Event) -> Iterator[Moment]:
        fighters, (actor, act) = self._battle.fighters, self._act or (None, None)
        match event:
            case happened.RoundBegan(number):
                self._round, self._act = number, None
            case happened.TurnBegan() | happened.Ruled() | happened.Happened():
                self._act = None
            case happened.Acted(who, Use() as use):
                self._act, self._opposer = (who, use), None
                yield self.moment("tried", who, name=self._name_of(use))
            case happened.Moved(who, gait="walk"):
                yield self.moment("moved", who)
            case happened.Answered(who, True):
                self._opposer = who
            case happened.Rolled():
                yield from self._rolled(event)
            case happened.Fell(who) if (foe := self._credit.feller) is not None:
                if fighters[who].identity.form == "warrior":
                    leads = who in self._battle.world.goals.quarry.values()
                    yield self.moment("leader" if leads else "felled", foe, who)
            case happened.Became(who, "escaped"):
                yield self.moment("escaped", who)
            case happened.PoolChanged(who, pool, gain) if actor not in (None, who) and gain > 0:
                assert actor is not None
                if fighters[who].side == fighters[actor].side:
                    yield self.moment("healed", actor, who, gain, pool=pool_name(pool, self._battle.rules))
            case happened.Affected(who) if act and actor is not None and who != actor:
                yield self.moment("affected", actor, who, name=self._name_of(act))

    def _rolled(self, event: happened.Rolled) -> Iterator[Moment]:
        check, landed = event.check, event.throw.result.power > 0
        if landed and event.throw.faces:
            chance = sum(chance for each, chance in check.odds(self._resolver) if each.power)
            if chance <= LONG_ODDS:
                yield self.moment("long_odds", check.actor, chance=percent(chance, 0))
        if not landed and check.ability and check.target is not None and check.target == self._opposer:
            yield self.moment("held", check.target, check.actor)

    def _name_of(self, use: Use) -> str:
        return self._battle.world.book.actions[use.action].shown_name
