"""A scenario's events in words: when each comes, and what it does."""

from dataclasses import replace

from game.battle.script import Cue, script_of
from game.battle.setup import names_of
from game.content.model import SIDES
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.hexes.grid import Mask, hexes_in
from game.language import N_, _, listed, ngettext, translated
from game.narration.abilities import condition_term
from game.narration.effects import can_happen, effect_text
from game.narration.formulas import THAT, THERE, Party, Reading, name_in
from game.narration.passages import Passage, as_text, provided
from game.narration.words import Term, prose, side_name

MOST_NAMED = 6  # hexes

_ANY = {
    "": Party(N_("a warrior"), N_("a warrior’s")),
    "blue": Party(N_("a Blue warrior"), N_("a Blue warrior’s")),
    "amber": Party(N_("an Amber warrior"), N_("an Amber warrior’s")),
}
_EACH = {
    "": Party(N_("each warrior"), N_("each warrior’s")),
    "blue": Party(N_("each Blue warrior"), N_("each Blue warrior’s")),
    "amber": Party(N_("each Amber warrior"), N_("each Amber warrior’s")),
}


def event_terms(scenario: Scenario, rules: Rules, but: tuple[int, ...] = ()) -> list[Term]:
    """All but those numbers. A mere line of story is kept for its moment."""
    cues = (cue for cue in script_of(scenario) if cue.event.has_effect and cue.number not in but)
    return [event_term(cue, scenario, rules) for cue in cues]


def event_term(cue: Cue, scenario: Scenario, rules: Rules) -> Term:
    return Term(
        translated(cue.event.name), prose(_moment(cue, scenario, rules), outcome(cue, scenario, rules))
    )


def printed_terms(scenario: Scenario, rules: Rules) -> list[Term]:
    """For a referee, who has no marks on the board, and reads the story out."""
    return [
        Term(
            translated(cue.event.name),
            prose(
                _moment(cue, scenario, rules, every_hex=True),
                cue.is_imminent(cue.event.round - 1)
                and cue.event.round > 1
                and _("Announce it a round ahead."),
                cue.event.text and _("“{story}”").format(story=translated(cue.event.text)),
                outcome(cue, scenario, rules, every_hex=True),
            ),
        )
        for cue in script_of(scenario)
    ]


def outcome(cue: Cue, scenario: Scenario, rules: Rules, every_hex: bool = False) -> str:
    event, roster, names, board = cue.event, scenario.roster(), names_of(scenario), scenario.board()
    whom = THERE if cue.hexes else _named(cue, scenario) or (_EACH[event.who] if event.is_timed else THAT)
    reading = _reading(cue, rules, whom)
    effects = [each for each in event.do if can_happen(each, reading)]
    found, where = [], _hexes(cue.hexes, scenario, every_hex)
    for tile, rounds in cue.layers:
        opens = tile.cost and not tile.burn and not cue.hexes & board.passable
        template = _("A way opens at {hexes}.") if opens else _("{terrain} covers {hexes}.")
        if rounds is not None:
            template = ngettext(
                "{terrain} covers {hexes} for that round.",
                "{terrain} covers {hexes} for {n} rounds.",
                rounds + 1,
            )
        name = name_in(event.definitions.terrain, tile.terrain)
        found.append(Passage(template.format(terrain=name, hexes=where, n=(rounds or 0) + 1)))
    if cue.hexes and not cue.layers:
        found.append(Passage(_("It falls on {hexes}.").format(hexes=where)))
    for effect in effects:
        if event.ability and not effect.terrain:
            tests = tuple(provided(reading.test(effect.holds), reading))
            found.append(Passage(effect_text(effect, event.ability, reading), tests))
    given = dict.fromkeys(
        condition_term(reading.condition(each.give), rules) for each in effects if each.give
    )
    told = [as_text(found), *(_("{name} — {text}").format(name=name, text=text) for name, text in given)]
    for side in SIDES:
        template = _("{name} at {hex}")
        if coming := [
            template.format(name=names[who], hex=board.name(spot))
            for who, spot in cue.arrivals.items()
            if roster[who][0] == side
        ]:
            told.append(
                _("{side} is joined by {warriors}.").format(side=side_name(side), warriors=listed(coming))
            )
    return prose(*told)


def _moment(cue: Cue, scenario: Scenario, rules: Rules, every_hex: bool = False) -> str:
    event = cue.event
    if event.is_timed:
        return _("As round {n} starts.").format(n=event.round)
    who = _named(cue, scenario) or _ANY[event.who]
    reading, facts = _reading(cue, rules, THAT if cue.on and cue.named is None else who), []
    if cue.on:
        names = listed(map(scenario.board().name, hexes_in(cue.on)), "or")
        where = names if every_hex or cue.on.bit_count() <= MOST_NAMED else _("the hexes marked for it")
        facts.append(_("{who} stands on {hexes}").format(who=_(who.who), hexes=where))
    if event.holds:
        facts.append(reading.fact(reading.test(event.holds)))
    template = _("From round {n}, as soon as {facts}.") if event.round > 1 else _("As soon as {facts}.")
    return template.format(n=event.round, facts=listed(facts))


def _named(cue: Cue, scenario: Scenario) -> Party | None:
    if cue.named is None:
        return None
    name = names_of(scenario)[cue.named]
    return Party(name, _("{name}’s").format(name=name))


def _reading(cue: Cue, rules: Rules, party: Party) -> Reading:
    reading = Reading.under(rules).meeting([cue.event.ability] if cue.event.ability else [])
    return replace(reading, owner=party, other=party)


def _hexes(hexes: Mask, scenario: Scenario, every_hex: bool) -> str:
    count = hexes.bit_count()
    if every_hex or count <= MOST_NAMED:
        return listed(map(scenario.board().name, hexes_in(hexes)))
    return ngettext("{n} marked hex", "{n} marked hexes", count).format(n=count)
