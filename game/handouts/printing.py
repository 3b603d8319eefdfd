"""Gathers what the pages say, and has typst set it by the templates in `assets/handouts/`.

The templates read it all from one JSON file, so that nobody's text is ever taken for markup.
"""

import shutil
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

from game.art.emblems import condition_icon
from game.art.palette import INK, LIVERY
from game.battle.setup import Setup
from game.content.model import ContentError
from game.content.scenarios import Hold
from game.handouts import odds
from game.handouts.board import plan
from game.handouts.cards import cards
from game.handouts.in_play import book_in_play, conditions_given, has_caster
from game.handouts.paper import BASE_WIDTH, FOOT, HEX_WIDTH, MARGIN, PAPERS, Paper
from game.handouts.pictures import Album
from game.handouts.words import phrases
from game.language import _, alphabetical, speech, translated
from game.narration import goals
from game.narration.reference import chapters
from game.narration.scenario_events import printed_terms
from game.saves.exports import export
from game.typefaces import FOLDERS
from game.typefaces.runs import borrowed


def pdf(
    setup: Setup, paper: Paper, turned: Sequence[str] = (), replacements: Sequence[str] = (), title: str = ""
) -> bytes:
    """`turned` are the dials that were set by hand, as `KEY=VALUE`. The briefing tells `replacements`.

    A `title` takes the place of the game's.
    """
    content: bytes = typeset(setup, paper, turned, replacements, title)
    return content


def typeset(
    setup: Setup,
    paper: Paper,
    turned: Sequence[str] = (),
    replacements: Sequence[str] = (),
    title: str = "",
    **options: Any,
) -> Any:
    """`options` are typst's, which can also give a picture of each page."""
    try:
        import typst
    except ModuleNotFoundError:
        raise ContentError(
            _(
                "Handouts need the typst package, which is not installed. It is not made for Python on Windows on ARM: "
                "there, print them with the game’s download for Windows."
            )
        ) from None
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder, assets = Path(scratch), Path(str(files("game.assets")))
        shutil.copytree(assets / "handouts", folder / "handouts", copy_function=shutil.copyfile)
        pages = msgspec.json.encode(
            contents(setup, paper, turned, Album(folder))
            | {"replacements": replacements, "title": title or "Counterblow"}
        )
        (folder / "pages.json").write_bytes(pages)
        # Only those that are needed: to read all the system's is slow, and one might stand in for ours.
        (fonts := folder / "fonts").mkdir()
        for number, font in enumerate(borrowed(pages.decode())):
            shutil.copyfile(font, fonts / f"{number}{font.suffix.lower()}")
        return typst.compile(
            str(folder / "handouts" / "main.typ"),
            root=scratch,
            font_paths=[str(each) for each in (*FOLDERS, fonts)],
            ignore_system_fonts=True,
            pdf_tags=False,
            **options,
        )


def export_pdf(
    setup: Setup, paper: Paper, turned: Sequence[str], replacements: Sequence[str], title: str
) -> Path:
    """Into the user's `exports` folder."""
    return export(
        _("{scenario} handouts").format(scenario=setup.scenario.shown_name),
        ".pdf",
        pdf(setup, paper, turned, replacements, title),
    )


def contents(setup: Setup, paper: Paper, turned: Sequence[str], album: Album) -> dict[str, object]:
    scenario, rules, size = setup.scenario, setup.rules_in_play(), PAPERS[paper]
    board = plan(scenario, rules, size, album)
    book = book_in_play(setup)
    conditions = sorted(conditions_given(setup, book), key=lambda each: alphabetical(each.shown_name))
    warriors = [each.warrior for _unused, each in setup.roster()]
    return {
        "paper": {**size._asdict(), "margin": MARGIN, "foot": FOOT, "hex": HEX_WIDTH, "base": BASE_WIDTH},
        "ink": INK,
        "spell_icon": album.icon("cast"),
        "language": speech().code.partition("_")[0],
        "words": phrases(),
        "livery": {side: livery._asdict() for side, livery in LIVERY.items()},
        "scenario": {
            "name": scenario.shown_name,
            "text": translated(scenario.text),
            "favours": scenario.favours,
            "objectives": goals.objectives(scenario),
            "last_resort": goals.last_resort(scenario),
            "events": printed_terms(scenario, rules),
            "rounds": scenario.rounds,
            "points": max((each.points for each in scenario.objectives if isinstance(each, Hold)), default=0),
        },
        "rules": {
            "name": rules.shown_name,
            "text": translated(rules.text),
            "turned": turned,
            "chapters": chapters(rules, list(book.drawn.values()), book, has_caster(setup, book)),
        },
        "odds": {
            "tables": odds.tables(rules, *warriors),
            "grids": odds.grids(rules, *warriors),
            "dice": odds.own_dice(rules),
            "to_roll": odds.numbers_to_roll(rules),
            "raises": rules.dice == "d20_raises",
            "waits": odds.waits(setup),
        },
        "cards": cards(setup, album),
        "counters": [
            {"name": each.shown_name, "icon": album.icon(condition_icon(each))} for each in conditions
        ],
        "board": board,
    }
