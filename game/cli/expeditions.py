"""The command that generates an expedition."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter, validators

from game.cli.output import remark, say
from game.content.campaigns import DEFAULT_CAMPAIGN, Campaign
from game.content.expeditions import MOST_SEED
from game.content.library import Library
from game.content.model import ContentError
from game.content.reading import MOST_BYTES
from game.content.replacements import vouch_for
from game.dice.sources import new_seed
from game.language import N_, _
from game.language.figures import numeral
from game.saves.outputs import Kind, output, prepare

HEADING = (
    "# An expedition that Counterblow generated. Delete this line, and the game will never write over it."
)
GENERATED = Kind(N_("an expedition"), ".toml", rb"\A# An expedition that Counterblow generated\.")


def expedition(
    *,
    seed: Annotated[
        int | None,
        Parameter(
            help="The same seed gives the same road. Without it, one is picked and reported.",
            validator=validators.Number(gte=0, lte=MOST_SEED),
        ),
    ] = None,
    out: Annotated[Path | None, Parameter(help="A TOML file to write it to, with no window.")] = None,
    campaign: Annotated[str, Parameter(help="A campaign's id or file.")] = DEFAULT_CAMPAIGN,
) -> None:
    """Open a generated expedition, or write it as a file."""
    library = Library()
    plan, seed = library.find(Campaign, campaign), new_seed() if seed is None else seed
    if not out:
        from game.ui.launch import expedition as open_on

        remark(_("Seed {seed}.").format(seed=seed))
        open_on(plan, seed)
        return

    from game.authoring.writing import Writer
    from game.expedition.generator.making import faults_behind, generate

    file, made = output(out, [GENERATED]), generate(library, plan, seed)
    replacements = vouch_for(library, made)
    for fault in faults_behind(library):
        remark(_("left out: {fault}").format(fault=fault))
    content = f"{HEADING}\n\n{Writer(library).text(made)}".encode()
    if len(content) > MOST_BYTES:
        raise ContentError(
            _("Written out, {expedition} takes {count} bytes, and a file can have {most}.").format(
                expedition=made.name, count=numeral(len(content)), most=numeral(MOST_BYTES)
            )
        )
    prepare([file])
    file.write([content])
    say(
        *replacements,
        _("Wrote {file}: {name}, from seed {seed}. To play it, put it in your expeditions folder.").format(
            file=out, name=made.shown_name, seed=seed
        ),
    )
