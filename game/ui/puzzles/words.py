"""What is said of a puzzle: its goal, its hint, and afterwards the reason."""

from game.battle.battle import Battle
from game.content.puzzles import Puzzle
from game.language import N_, _, listed, ngettext, translated
from game.narration.abilities import ability_term
from game.narration.actions import line_text
from game.narration.essences import essence_of
from game.narration.gists import gist
from game.narration.words import Term, percent, prose
from game.puzzles.lines import Line, Slip, Solution

GRADES = {1: N_("Easy"), 2: N_("Middling"), 3: N_("Hard")}


def _names(puzzle: Puzzle, *keys: str) -> list[str]:
    return [puzzle.roster()[who][1].shown_name for who in puzzle.numbers(*keys)]


def goal(puzzle: Puzzle) -> str:
    fell = _("Bring down {foes}.").format(foes=listed(_names(puzzle, *puzzle.fell)))
    save = ngettext(
        "{friends} must be left standing.", "{friends} must all be left standing.", len(puzzle.save)
    )
    return prose(
        puzzle.fell and fell, puzzle.save and save.format(friends=listed(_names(puzzle, *puzzle.save)))
    )


def terms(puzzle: Puzzle) -> str:
    """Who is to act, and what is barred."""
    told = []
    for place, who in enumerate(puzzle.numbers(*puzzle.turns)):
        posting = puzzle.roster()[who][1]
        if posting.goes_for:
            count = posting.actions
            first = ngettext(
                "{who} is going for {prey}, with {n} action.",
                "{who} is going for {prey}, with {n} actions.",
                count,
            )
            later = ngettext(
                "Then {who} goes for {prey}, with {n} action.",
                "Then {who} goes for {prey}, with {n} actions.",
                count,
            )
        else:
            first, later = _("You play {who}."), _("Then you play {who}.")
        template = later if place else first
        told.append(
            template.format(
                who=posting.shown_name,
                n=posting.actions,
                prey=posting.goes_for and _names(puzzle, posting.goes_for)[0],
            )
        )
    return prose(*told, "cast" in puzzle.bars and _("Nobody casts a spell."))


def _taught(puzzle: Puzzle, battle: Battle) -> list[tuple[str, Term]]:
    """Each ability that it teaches, in short, with the first warrior who has it."""
    found, book = {}, battle.world.book
    for fighter in reversed(battle.fighters):
        for ability in (each for each in fighter.sheet.abilities if each.id in puzzle.teaches):
            term = ability_term(ability, book, fighter.sheet)
            if ability.when in ("turn", "answer"):
                term = term._replace(text=gist(essence_of(ability, book, fighter.sheet)))
            found[ability.id] = battle.name(fighter.number), term
    return [found[name] for name in puzzle.teaches if name in found]


def hint(puzzle: Puzzle, battle: Battle) -> str:
    owned = [_("{who}’s {name}").format(who=who, name=term.name) for who, term in _taught(puzzle, battle)]
    if puzzle.hint or not owned:
        return translated(puzzle.hint) or _("The plainest move is not the best. Read each warrior’s sheet.")
    return _("It turns on {abilities}. The sheets say how.").format(abilities=listed(owned))


def lessons(puzzle: Puzzle, battle: Battle) -> list[Term]:
    return [term for _who, term in _taught(puzzle, battle)]


def _filled(template: str, battle: Battle, line: Line) -> str:
    return template.format(line=line_text(battle, line.commands), chance=percent(line.chance, 0))


def reason(solution: Solution, battle: Battle) -> str:
    return prose(
        _filled(_("Best, at {chance}: {line}."), battle, solution.best),
        solution.sequel
        and _("Most often, what follows is: {line}.").format(line=line_text(battle, solution.sequel)),
        solution.next_best and _filled(_("Next best, at {chance}: {line}."), battle, solution.next_best),
    )


def blame(slip: Slip, battle: Battle) -> str:
    """It does not give the answer away."""
    return prose(
        slip.is_late and _("You began well."),
        _filled(_("{line}: after that, your chance was {chance} at best."), battle, slip.given),
        _("You could have had {chance}.").format(chance=percent(slip.instead.chance, 0)),
    )


def remedy(slip: Slip, battle: Battle) -> str:
    return _filled(_("Best from here, at {chance}: {line}."), battle, slip.instead)


def fortune(is_solved: bool, is_reached: bool) -> str:
    """Where the dice and the verdict disagree."""
    if is_solved == is_reached:
        return ""
    return (
        _("The dice let you down, but the choice was right.")
        if is_solved
        else _("It came off, but that was the dice.")
    )
