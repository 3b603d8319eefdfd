"""How long something lasts, by the round that is on the screen."""

from game.battle.battle import Battle
from game.language import _, listed, ngettext
from game.narration.effects import for_rounds
from game.narration.essences import Essence, Impact, whole_number
from game.narration.formulas import name_in
from game.narration.words import prose


def until(battle: Battle, last_round: int | None) -> str:
    """With no `last_round`, it ends as its owner's next turn starts."""
    if last_round is None:
        return _("until its next turn")
    if last_round >= battle.setup.scenario.rounds:
        return _("for the rest of the battle")
    return _("until round\xa0{n} ends").format(n=last_round)


def from_now(battle: Battle, rounds: int | None) -> str:
    return until(battle, None if rounds is None else battle.round + rounds)


def what_lasts(battle: Battle, essence: Essence) -> str:
    """A sentence for all that the ability would leave for the same time, if it were used now."""
    alike: dict[str, dict[str, None]] = {}
    graded = (*essence.on_a_miss, *essence.on_a_partial, *essence.on_a_full)
    for impact in (*essence.impacts, *essence.to_a_friend, *graded):
        if impact.verb in ("give", "terrain", "summon"):
            alike.setdefault(_time(battle, essence, impact), {})[_name(essence, impact)] = None
    return prose(
        *(
            ngettext("{what} lasts {time}.", "{what} last {time}.", len(names)).format(
                what=listed(names), time=time
            )
            for time, names in alike.items()
        )
    )


def _time(battle: Battle, essence: Essence, impact: Impact) -> str:
    reading = essence.reading
    if not impact.rounds:
        given = impact.verb == "give"
        return from_now(
            battle, reading.condition(impact.word).rounds if given else battle.setup.scenario.rounds
        )
    rounds = whole_number(term := reading.term(impact.rounds))
    return for_rounds(term, reading) if rounds is None else from_now(battle, max(0, rounds))


def _name(essence: Essence, impact: Impact) -> str:
    if impact.verb == "give":
        return essence.reading.condition(impact.word).shown_name
    if impact.verb == "terrain":
        return name_in(essence.reading.named.terrain, impact.word)
    return _("The summoning")
