"""The values of the names that a feat can use. `content/feats.py` says what each means."""

from collections import Counter
from itertools import takewhile

from game.battle import events as happened
from game.battle.commands import SpendHeroPoint, Use
from game.battle.record import Record
from game.battle.systems.states import DOWN
from game.content.feats import FELLED_BY, USED, Feat
from game.content.formulas import settled
from game.content.model import OTHER, Side
from game.narration.story import Story

_BEFALLS_FOE = {"backfire": "backfires", "water": "dunked", "fall": "dropped"}


def is_done(feat: Feat, record: Record) -> bool:
    """Whether its formula holds, whoever won."""
    counts = tallies(record, feat.side)
    return bool(settled(feat.term, counts.__getitem__))


def tallies(record: Record, side: Side) -> Counter[str]:
    battle = record.battle
    events = list(takewhile(lambda each: not isinstance(each, happened.Ended), record.events()))
    story = Story(battle, events)
    everyone = story.log.identities
    ours = [who for who, each in everyone.items() if each.side == side]
    warriors = {who for who, each in everyone.items() if each.form == "warrior"}
    counts = Counter(
        round=battle.round,
        points=battle.score[side],
        foe_points=battle.score[OTHER[side]],
        leader_lost=story.deeds[ours[0]].suffered,
        most_felled=max(story.deeds[who].felled for who in ours),
        opposed=story.fortunes[side].opposed,
    )

    def family(ability: str) -> tuple[str, ...]:
        return ability, *story.log.book.actions[ability].family

    fallen: set[int] = set()
    #: The side's own action or answer in the act that is being played out.
    in_use: tuple[str, ...] = ()
    for event in events:
        match event:
            case happened.Acted(who, Use(ability)) | happened.Answered(who, ability=ability) if (
                ability and who in ours
            ):
                in_use = family(ability)
                if getattr(event, "free", None) != "landing":  # it was counted when it was announced
                    counts.update(USED + each for each in in_use)
            case happened.Acted(who, act):
                in_use = ()
                counts["hero_points"] += who in ours and isinstance(act, SpendHeroPoint)
            case happened.TurnBegan() | happened.RoundBegan() | happened.Happened():
                in_use = ()
            case happened.Became(who, "escaped"):
                counts["escaped"] += who in ours
            case happened.Fell(who) if who in warriors and who in ours:
                fallen.add(who)
            case happened.Fell(who, state) if who in warriors:
                counts.update(["felled", f"felled.{DOWN[state]}", *(FELLED_BY + each for each in in_use)])
            case happened.PoolChanged(who, change=change, cause="hit") if who not in ours:
                counts["heaviest"] = max(counts["heaviest"], -change)
            case happened.PoolChanged(who, cause=cause) if who not in ours and cause in _BEFALLS_FOE:
                counts[_BEFALLS_FOE[cause]] += 1
    counts["fallen"] = len(fallen)
    return counts
