"""The commands that open the window on a battle."""

from pathlib import Path
from typing import Annotated, Literal

from cyclopts import Parameter, validators
from msgspec import structs

from game.ai.players import LEVELS
from game.battle.record import Record
from game.battle.setup import Setup
from game.cli.options import STANDARD_RULES, Json, RulesOptions, ScenarioName, Seed, seed_or_any
from game.cli.output import remark, say, show_json
from game.content.library import Library
from game.content.model import SIDES, ContentError, Side, unknown
from game.content.reading import fold
from game.content.replacements import replaced_in
from game.content.scenarios import Scenario
from game.language import _, in_a_sentence
from game.narration.words import side_name
from game.saves import files, seating, stand
from game.saves.disk import SaveError
from game.saves.match import HUMAN, Match
from game.saves.people import MARKS
from game.saves.verifying import discrepancy

Seat = Annotated[str, Parameter(help=f"Who plays that side: {', '.join([HUMAN, *LEVELS])}.")]


def play(
    scenario: ScenarioName = "ford",
    /,
    *,
    blue: Seat = HUMAN,
    amber: Seat = "veteran",
    seats: Annotated[
        int | None,
        Parameter(
            validator=validators.Number(gte=1, lte=len(MARKS)),
            help="Share the warriors among so many people, one each. The computer plays the rest.",
        ),
    ] = None,
    seed: Seed = None,
    real_dice: Annotated[
        Literal["blue", "amber", "both"] | None, Parameter(help="Who rolls real dice and enters the faces.")
    ] = None,
    ruling: RulesOptions = STANDARD_RULES,
) -> None:
    """Open the window straight into a battle."""
    players: dict[Side, str] = {"blue": fold(blue), "amber": fold(amber)}
    for side, seat in players.items():
        if seat != HUMAN and seat not in LEVELS:
            raise ContentError(f"--{side}: {unknown('player', seat, [HUMAN, *LEVELS])}")
    library = ruling.library()
    ground = library.find(Scenario, scenario)
    setup = Setup(
        ground,
        ruling.load(library, ground),
        seed_or_any(seed),
        real_dice=tuple(side for side in SIDES if real_dice in (side, "both")),
    )
    match = Match(Record.begin(setup), players)
    if seats and seats > (most := len(ground.roster())):
        raise ContentError(
            "--seats",
            _("{scenario} has only {most} warriors to share.").format(scenario=ground.name, most=most),
        )
    if seats:
        seating.share_out(match, seats)
    for replacement in replaced_in(library, setup):
        remark(replacement)
    if seed is None:
        remark(_("Seed {seed}.").format(seed=setup.seed))

    from game.ui.launch import play as open_on

    open_on(match)


def replay(
    file: Annotated[Path, Parameter(help="A save.")],
    /,
    *,
    verify: Annotated[
        bool, Parameter(help="With no window, play its commands again and confirm the result.")
    ] = False,
    json: Json = False,
) -> None:
    """Show a saved battle, or confirm its result."""
    if json and not verify:
        raise ContentError(_("--json goes with --verify."))
    match = files.read(file)
    if not verify:
        from game.ui.launch import replay as open_on

        open_on(match)
        return
    battle, fault = match.record.battle, discrepancy(match.record)
    winner = battle.ending.winner if battle.ending else None
    if json:
        result = {"decisions": battle.decisions, "round": battle.round, "over": bool(battle.ending)}
        show_json({"verified": not fault, "fault": fault, **result, "winner": winner})
    if fault:
        raise SaveError(_("{file} does not replay: {fault}.").format(file=file, fault=fault))
    if not json:
        if winner:
            words = _("{file} is verified: {n} decisions, {side} wins in round {round}.")
        elif battle.ending:
            words = _("{file} is verified: {n} decisions, a draw in round {round}.")
        else:
            words = _("{file} is verified: {n} decisions, not yet over in round {round}.")
        side = winner and in_a_sentence(side_name(winner))
        say(words.format(file=file, n=battle.decisions, side=side, round=battle.round))


def demo(
    *,
    rules: Annotated[
        str | None, Parameter(help="A ruleset's id or file, in place of the one that was chosen.")
    ] = None,
    idle: Annotated[
        int | None,
        Parameter(
            validator=validators.Number(gte=5),
            help="Seconds without input before it warns, and then resets: 90, unless another was chosen.",
        ),
    ] = None,
) -> None:
    """Open the convention stand, as it was last chosen in the window. Ctrl+Shift+Q closes it."""
    plan = stand.load()
    asked = None if rules is None else Library().rules(rules)

    from game.ui.launch import demo as open_stand

    open_stand(structs.replace(plan, idle_seconds=idle or plan.idle_seconds), asked)
