"""Ranks, and the talent that a warrior picks at each."""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from zlib import crc32

from msgspec import structs

from game.battle.sheet import sheet_of
from game.content.abilities import Ability
from game.content.acquisitions import Talent
from game.content.rules import Rules
from game.content.vocabulary import OTHER_, condition_in
from game.dice.sources import scramble
from game.expedition.company import Member
from game.expedition.figures import matters
from game.expedition.journey import Barred, Journey
from game.expedition.outfitting import outfitted
from game.expedition.suiting import suits
from game.language import _

CHOICES = 3
#: For a recruit. The company's own rise about twice as fast.
VICTORIES_A_RANK = 4
#: One who has so many actions of its own, spells apart, is offered no more, so that its action bar stays short.
MOST_ACTIONS = 3


def promoted(journey: Journey, survivors: Collection[str]) -> Journey:
    """A victory raises those with the most merit, and of equals the lower in rank."""
    deserving = sorted(map(journey.member, survivors), key=lambda each: (-each.merit, len(each.learnt)))
    pupils = tuple(
        islice((each.name for each in deserving if _choices(journey, each)), journey.place.talents)
    )
    return structs.replace(journey, talents=len(pupils), pupils=pupils)


def offered(journey: Journey, member: Member) -> list[Talent]:
    """Reloading shows the same."""
    return _choices(journey, member) if journey.talents and member.name in journey.pupils else []


def teach(journey: Journey, name: str, talent: Talent) -> Journey:
    member = journey.member(name)
    if talent not in offered(journey, member):
        raise Barred(_("{name} cannot learn that now.").format(name=member.shown_name))
    return structs.replace(
        journey.with_member(structs.replace(taught(member, talent, journey.rules), merit=0)),
        talents=journey.talents - 1,
        pupils=tuple(each for each in journey.pupils if each != name),
    )


def taught(member: Member, talent: Talent, rules: Rules) -> Member:
    """What it adds to a pool need not be rested for."""
    pupil = structs.replace(member, base=outfitted(member.base, talent), learnt=(*member.learnt, talent.name))
    for pool, most in member.sheet(rules).maximum.items():
        pupil = pupil.changed(pool, max(0, pupil.sheet(rules).maximum[pool] - most), rules)
    return pupil


def seasoned(journey: Journey, recruit: Member) -> Member:
    """One who joins late has learnt something on another road."""
    for rank in range(journey.victories // VICTORIES_A_RANK):
        for talent in islice(_suiting(journey, recruit, f"{journey.at} {rank}"), 1):
            recruit = taught(recruit, talent, journey.rules)
    return recruit


def known(journey: Journey, member: Member) -> list[Talent]:
    """In the order that it learnt them."""
    by_name = {each.name: each for each in (*journey.expedition.talents, *member.gifts)}
    return [by_name[name] for name in member.learnt if name in by_name]


def can_learn(journey: Journey, member: Member, talent: Talent) -> bool:
    """It must suit the warrior whatever it carries, as gear can be handed on."""
    return (
        suits(talent, member.base, journey.rules)
        and matters(journey, member, talent)
        and _has_openings(journey, talent)
        and not (_actions(talent.abilities) and _own_actions(journey, member) >= MOST_ACTIONS)
    )


def _own_actions(journey: Journey, member: Member) -> int:
    abilities = sheet_of(member.base, journey.rules, journey.rules.complexity).abilities
    return _actions(each for each in abilities if each not in journey.rules.abilities and not each.mode)


def _actions(abilities: Iterable[Ability]) -> int:
    return sum(each.when == "turn" for each in abilities)


def _choices(journey: Journey, member: Member) -> list[Talent]:
    """By the warrior's place in the company, as its name can be changed."""
    return list(
        islice(_suiting(journey, member, f"{journey.battles} {journey.company.index(member)}"), CHOICES)
    )


def _suiting(journey: Journey, member: Member, occasion: str) -> Iterator[Talent]:
    """Shuffled, in the same way on the same occasion."""
    luck = journey.seed + crc32(occasion.encode())
    shuffled = sorted(enumerate(journey.expedition.talents), key=lambda each: scramble(luck, each[0]))
    return (each for _number, each in shuffled if can_learn(journey, member, each))


def _has_openings(journey: Journey, talent: Talent) -> bool:
    """One that preys on a foe's condition needs someone in the company who can give it."""
    names = (name for each in talent.abilities for name in each.names() if name.startswith(OTHER_))
    wanted = set(filter(None, map(condition_in, names)))
    at_hand = [
        *talent.abilities,
        *(each for member in journey.company for each in member.sheet(journey.rules).abilities),
    ]
    return not wanted or any(effect.give in wanted for each in at_hand for _place, effect in each.effects())
