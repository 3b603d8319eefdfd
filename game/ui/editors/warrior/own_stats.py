"""A warrior's scores in the stats that rulesets add."""

from functools import partial

from pygame import Rect

from game.content.library import Library
from game.content.own_stats import SCORES, OwnStat, with_score
from game.content.rules import Rules
from game.content.warriors import Warrior
from game.language import _, listed, translated
from game.narration.words import prose
from game.ui.editors import forms
from game.ui.editors.warrior.drafting import Drafting
from game.ui.kit import widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_right
from game.ui.kit.page import Page


def stats_for(warrior: Warrior, library: Library, *shown: Rules) -> list[OwnStat]:
    """Every ruleset's, as the one that is `shown` has them if it does; and any other that the warrior scores."""
    every = [stat for rules in (*shown, *library.every(Rules)) for stat in rules.stats]
    every += [OwnStat(id=each.id, name=each.id) for each in warrior.stats]
    return [next(stat for stat in every if stat.id == key) for key in sorted({each.id for each in every})]


def draw(page: Page, room: Rect, editor: Drafting, scroll: Scroll) -> None:
    library, scores = editor.app.library, editor.draft.stats
    given = {each.id: each.value for each in scores}
    forms.note(
        page, room, _("Rulesets add these. A warrior with no score of its own has the ruleset’s default.")
    )
    for stat, place in widgets.rows(
        page, room, scroll, stats_for(editor.draft, library, editor.rules), forms.ROW
    ):
        users = [
            rules.shown_name
            for rules in library.every(Rules)
            if any(each.id == stat.id for each in rules.stats)
        ]
        where = _("It counts under {rulesets}.") if users else _("None of your rulesets has it.")
        row = forms.labelled(
            page,
            place,
            stat.shown_name,
            220,
            prose(translated(stat.text), where.format(rulesets=listed(users))),
        )
        others = tuple(each for each in scores if each.id != stat.id)
        barred = None if stat.id in given else _("It has the default.")
        widgets.button(
            page, take_right(row, 170, 10), _("Default"), partial(editor.set, "stats", others), barred=barred
        )
        widgets.number(page, row, given.get(stat.id, stat.default), SCORES, partial(_set, editor, stat.id))


def _set(editor: Drafting, key: str, value: int) -> None:
    editor.set("stats", with_score(editor.draft.stats, key, value))
