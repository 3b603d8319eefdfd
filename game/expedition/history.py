"""Who a warrior has become: its name, its rank, and its story."""

from collections.abc import Sequence

from msgspec import structs

from game.content.acquisitions import Scar
from game.content.model import SIDES
from game.expedition.company import Deed, Member
from game.expedition.journey import Barred, Journey, Loss
from game.language import N_, _, listed, translated
from game.narration.words import prose

LONGEST_NAME = 24
_RANKS = (N_("Untried"), N_("Blooded"), N_("Seasoned"), N_("Hardened"), N_("Renowned"), N_("Legendary"))

# Where there are several ways to say a thing, those who stand together in a company get different ones.
_FELLED_NOBODY = (
    N_("Felled nobody, and maintains that somebody had to watch the bags."),
    N_("Felled nobody, but was often nearby."),
    N_("Felled nobody, though several are said to have been discouraged."),
    N_("Felled nobody, and regards it as a matter of principle."),
)
_FELLED_ONE = (
    N_("Felled {foe} at {place}, and has told everyone."),
    N_("Felled {foe} at {place}, and saw no need to do it again."),
    N_("Felled {foe} at {place}, to the surprise of both."),
    N_("Felled {foe} at {place}, and kept a button."),
)
_FELLED_MANY = (
    N_("Felled {n} foes, of whom {foe} at {place} is the one that gets mentioned."),
    N_("Felled {n} foes. {foe}, at {place}, grows a little with each telling."),
    N_("Felled {n} foes, and thinks about {foe} at {place} more than is healthy."),
    N_("Felled {n} foes, including {foe} at {place}, who had other plans."),
)
_HAD_FELLED = (
    N_("Felled nobody, and had been meaning to."),
    N_("Felled {foe} at {place}."),
    N_("Felled {n} foes, among them {foe} at {place}."),
)
_NEVER_FELL = (
    N_("Never once went down, and is tiresome about it."),
    N_("Never went down, and credits clean living."),
    N_("Stayed upright throughout."),
    N_("Never went down, having seen the state of the ground."),
)
_FELL_ONCE = (
    N_("Saw most of {place} from the ground."),
    N_("Went down at {place}, and says that it was the footing."),
    N_("Remembers only the first half of {place}."),
    N_("Lay down at {place}, on a foe’s advice."),
)
_FELL_TWICE = (
    N_("Went down twice, in case the first time was a fluke."),
    N_("Was carried off two fields, and has opinions on the carrying."),
    N_("Went down twice, and got up as often."),
    N_("Went down twice, and preferred the first."),
)
_FELL_OFTEN = (
    N_("Went down {n} times, and knows the sky well."),
    N_("Spent {n} battles lying down."),
    N_("Went down {n} times, and was getting good at it."),
    N_("Went down {n} times, and the others took to packing a door."),
)
_FATES = {
    "dead": (
        N_("Died at {place}. The others went on, as they had been told to."),
        N_("Is still at {place}, under the best stone that could be found."),
        N_("Died at {place}, owing everyone money."),
        N_("Died at {place}, in the middle of a sentence."),
    ),
    "killed": (
        N_("Was killed by {foe} at {place}, and would have had something to say about it."),
        N_("Met {foe} at {place}, and is there still."),
        N_("Died at {place}, of {foe}."),
        N_("Had a difference with {foe} at {place}, and it was settled."),
    ),
    "mad": (
        N_("Walked off at {place}, talking to someone, and has not been seen since."),
        N_("Saw something at {place}, and has not stopped seeing it."),
        N_("Began laughing at {place}, and could not be got to explain the joke."),
        N_("Stayed on at {place}, to listen to the stones."),
    ),
    "sent_home": (
        N_("Was sent home from {place}, and has always said that it was a relief."),
        N_("Left at {place}, and tells it differently."),
        N_("Was paid off at {place}, and counted it twice."),
        N_("Went home from {place}, and took the good frying pan."),
    ),
    "won": (
        N_("Came home, and found that the roof still leaked."),
        N_("Came home, and has not paid for a drink since."),
        N_("Came home, and sleeps facing the door."),
        N_("Came home, and was asked what had taken so long."),
        N_("Came home, and is already looking at maps."),
    ),
    "lost": (
        N_("Lived, which is not the same as winning."),
        N_("Got back in the end, and does not care to discuss it."),
        N_("Survived, and knows exactly whose fault it was."),
        N_("Lived, and goes over it most nights."),
    ),
}


def rank_name(rank: int) -> str:
    """A warrior's rank is the number of its talents."""
    return _(_RANKS[min(rank, len(_RANKS) - 1)])


def renamed(journey: Journey, name: str, new: str, typed: bool = True) -> Journey:
    """A name that was not `typed` is one of the expedition's, and follows the language."""
    journey.require("camp")
    new = " ".join(new.split())
    if reason := _why_not_called(journey, name, new):
        raise Barred(reason)
    company = (
        structs.replace(each, name=new, as_written=typed) if each.name == name else each
        for each in journey.company
    )
    return structs.replace(journey, company=tuple(company))


def _why_not_called(journey: Journey, name: str, new: str) -> str | None:
    if not 0 < len(new) <= LONGEST_NAME or not new.isprintable():
        return _("A name has from 1 to {n} letters.").format(n=LONGEST_NAME)
    if new.casefold() in (each.casefold() for each in _names(journey) if each != name):
        return _("The company has had one {name} already.").format(name=new)
    scenarios = filter(None, (place.scenario for place in journey.expedition.places))
    if any(event.who == new.lower() for each in scenarios for event in each.events if event.who not in SIDES):
        return _("Someone on this road already goes by {name}.").format(name=new)
    return None


def next_name(journey: Journey, name: str) -> str | None:
    """The expedition's next that is free, for a player who has no keyboard."""
    names = list(dict.fromkeys(each.called for each in journey.expedition.names))
    start = names.index(name) if name in names else 0
    others = (each for each in names[start:] + names[:start] if each != name)
    return next((each for each in others if not _why_not_called(journey, name, each)), None)


def deeds_of(member: Member, kind: str, battle: int | None = None) -> list[Deed]:
    return [each for each in member.deeds if each.kind == kind and battle in (None, each.battle)]


def latest(journey: Journey, member: Member) -> str:
    """What it did in the battle just fought."""
    foes = [translated(each.other) for each in deeds_of(member, "felled", journey.battles)]
    falls = [translated(each.other) for each in deeds_of(member, "fell", journey.battles) if each.other]
    return prose(
        foes and _("Felled {foes}.").format(foes=listed(foes)),
        falls and _("Was brought down by {foe}.").format(foe=falls[-1]),
    )


def fresh_scar(journey: Journey, member: Member) -> Scar | None:
    """From the battle just fought."""
    names = [each.scar for each in deeds_of(member, "scarred", journey.battles)]
    return next((each for each in member.scars if each.name in names), None)


def story(journey: Journey, who: Member | Loss) -> str:
    """In a few lines. It has an end once the warrior or the expedition has."""
    member = who.member if isinstance(who, Loss) else who
    turn = journey.seed + _names(journey).index(member.name)
    joined, got = deeds_of(member, "joined"), {each.scar: each for each in deeds_of(member, "scarred")}
    # The dead and the mad tell no tales, and the only fall that matters is told as their fate.
    is_gone = isinstance(who, Loss) and who.fate != "sent_home"
    falls = {each.battle: each for each in deeds_of(member, "fell")}
    return prose(
        joined and _("Joined at {place}.").format(place=translated(joined[0].place)),
        member.battles and _felled(deeds_of(member, "felled"), turn, is_gone),
        member.battles and not is_gone and _fell(list(falls.values()), turn),
        *(
            _scarred(got[each.name], each, not place)
            for place, each in enumerate(member.scars)
            if each.name in got
        ),
        _fate(journey, who, turn)
        or (not (member.battles or got) and _("Has yet to do anything worth writing down.")),
    )


def _names(journey: Journey) -> list[str]:
    return [each.name for each in journey.everyone]


def _felled(deeds: Sequence[Deed], turn: int, is_gone: bool) -> str:
    count = min(2, len(deeds))
    lines = (_FELLED_NOBODY, _FELLED_ONE, _FELLED_MANY)[count]
    line = _(_HAD_FELLED[count] if is_gone else lines[turn % len(lines)])
    if not deeds:
        return line
    # A foe with a name makes a better story than one with a number.
    best = max(reversed(deeds), key=lambda each: (not each.other[-1:].isdigit(), each.worth))
    return line.format(n=len(deeds), foe=translated(best.other), place=translated(best.place))


def _fell(deeds: Sequence[Deed], turn: int) -> str:
    lines = (_NEVER_FELL, _FELL_ONCE, _FELL_TWICE, _FELL_OFTEN)[min(3, len(deeds))]
    return _(lines[turn % len(lines)]).format(n=len(deeds), place=translated(deeds[0].place) if deeds else "")


def _scarred(deed: Deed, scar: Scar, with_blame: bool) -> str:
    template = translated(scar.told) or _("Came away from {place} with this: {scar}.")
    return prose(
        template.format(place=translated(deed.place), scar=scar.shown_name),
        with_blame and deed.other and _("That was {foe}.").format(foe=translated(deed.other)),
    )


def _fate(journey: Journey, who: Member | Loss, turn: int) -> str:
    place = foe = ""
    if isinstance(who, Loss):
        falls = deeds_of(who.member, "fell", who.battle)
        place, foe = who.place, falls[-1].other if falls else ""
        lines = _FATES["killed" if who.fate == "dead" and foe else who.fate]
    elif journey.ending:
        lines = _FATES["won" if journey.ending == "won" else "lost"]
    else:
        return ""
    return _(lines[turn % len(lines)]).format(place=translated(place), foe=translated(foe))
