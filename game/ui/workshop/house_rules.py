"""Making a house rule, and saving it, playing it or putting it to the lab."""

from collections.abc import Iterable
from functools import partial

from msgspec import structs
from pygame import Rect

from game.authoring.drafts import Draft, DraftFile
from game.authoring.house_rules import named, play_alike, save_house_rules
from game.authoring.links import links_in, up_to_date
from game.authoring.merging import Choices, Conflicts
from game.content.abilities import Ability
from game.content.library import Library, standard_library
from game.content.model import ContentError
from game.content.own_stats import OwnStat
from game.content.rules import Rules
from game.language import N_, _, translated
from game.saves.disk import MOST_LETTERS, SaveError
from game.ui.app import App
from game.ui.dialogs import Describing, Question
from game.ui.editors.conflicts import Settling
from game.ui.editors.rules.giving import Giving
from game.ui.editors.safeguard import Safeguard
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Press
from game.ui.kit.layout import take_left, take_right
from game.ui.kit.page import Page
from game.ui.layer import Renewal
from game.ui.screens.rulesets import pick_rules
from game.ui.screens.setting_up import SettingUp
from game.ui.workshop.dial_board import DialBoard, OwnPage
from game.ui.workshop.lab import Lab
from game.ui.workshop.stat_list import StatList


class HouseRules(DialBoard):
    title = N_("House rules")

    def __init__(self, app: App, rules: Rules | None = None, is_saved: bool = False) -> None:
        """With `is_saved`, they are the user's own, to be edited and not just to start from."""
        rules = rules or app.library.rules()
        super().__init__(app, rules, rules)
        #: The dials as they were last saved, under the name that they were given.
        self.saved = rules if is_saved else None
        self._links = links_in(rules, app.library)
        self._safeguard = Safeguard(app)
        self._giving = Giving(app, lambda: self.rules, self.change, self.rules_in_play)
        self._stats, self._library = StatList(app, lambda: self.rules, self.change), app.library

    def own_pages(self) -> dict[str, OwnPage]:
        rules, base = self.rules, self.base
        usual = standard_library().rules().abilities  # which no ruleset can do without
        none = _("Everyone has Strike, Shove and the other usual actions. An ability here is everyone’s too.")
        return {
            N_("Abilities"): (
                _unlike(rules.abilities, base.abilities),
                partial(self._giving.draw, when_none=none, fixed=usual),
            ),
            N_("Stats"): (_unlike(rules.stats, base.stats), self._stats.draw),
        }

    def resumed(self) -> None:
        """One of its abilities may have been edited meanwhile."""
        if (library := self.app.library) is not self._library:
            self._library, links = library, self._links
            self.base = up_to_date(self.base, links, library)
            self.saved = self.saved and up_to_date(self.saved, links, library)
            self.change(up_to_date(self.rules, links, library))

    def files_changed(self, renewed: Renewal) -> None:
        """With unsaved work here, its own file's changes wait for Save, which puts the two together."""
        self.resumed()
        start = self.saved or self.base
        filed = next((each for each in self.app.library.every(Rules) if each.id == start.id), start)
        if not self.unsaved and filed != start:
            self.base, self.saved = filed, self.saved and filed
            self.change(filed)

    @property
    def unsaved(self) -> bool:
        return not play_alike(self.rules, self.saved or self.base)

    def change(self, rules: Rules) -> None:
        super().change(rules)
        self._links |= links_in(rules, self.app.library)
        self._safeguard.keep(self._unsaved_work())

    def resume(self, draft: Draft[Rules], file: DraftFile) -> None:
        """Takes up work that was begun on this screen's base before the game last stopped."""
        self._safeguard.file, self._links = file, self._links | draft.links
        self.change(draft.item)

    def rescue(self) -> str | None:
        return self._safeguard.rescue(self._unsaved_work())

    def left(self) -> None:
        self._safeguard.file.close()

    def rules_in_play(self) -> Rules:
        """Under a name that does not pass them off as the ruleset that they came from."""
        for kept in self.saved, self.base:
            if kept and play_alike(self.rules, kept):
                return kept
        return structs.replace(
            self.rules,
            name=_("{base}, changed").format(base=self.base.shown_name[:45])[:MOST_LETTERS],
            text=_("A house rule that is not yet saved."),
        )

    def foot(self, page: Page, room: Rect) -> None:
        same = _("Turn a dial first.") if play_alike(self.rules, self.base) else None
        widgets.button(
            page,
            take_right(room, 200, 10),
            _("Save…"),
            partial(self._name, None),
            style=theme.PRIMARY,
            icon="save",
            tip=(_("Save"), _("Under a name, so that it is offered wherever rules are chosen.")),
        )
        widgets.button(page, take_right(room, 210, 20), _("Play a battle"), self._play, icon="clash")
        widgets.button(
            page,
            take_right(room, 340, 10),
            _("What does this change do?"),
            lambda: self.app.open(Lab(self.app, self.base, (not self.unsaved and self.saved) or self.rules)),
            icon="mana",
            tip=(
                _("The Lab"),
                _("Play the same battles under these rules and under {base}.").format(
                    base=self.base.shown_name
                ),
            ),
            barred=same,
        )
        widgets.button(
            page, take_right(room, 230, 10), _("Read the rules"), self.app.open_reference, icon="book"
        )
        widgets.button(
            page,
            take_left(room, 420),
            _("Start from: {base}").format(base=self.base.shown_name),
            partial(pick_rules, self.app, _("Start from"), self.base, self._start_from),
            icon="dice",
            tip=(self.base.shown_name, translated(self.base.text)),
        )

    def intend(self, intent: str) -> None:
        if intent == "back":
            self._once_safe(self.close)

    def holds_open(self) -> bool:
        if self.unsaved:
            self._once_safe(self.app.quit)
        return self.unsaved

    def _unsaved_work(self) -> Draft[Rules] | None:
        start = self.saved or self.base
        rules = structs.replace(self.rules, id=start.id, name=start.name, text=start.text)
        return Draft(rules, start, links=self._links) if self.unsaved else None

    def _once_safe(self, then: Press) -> None:
        def discard() -> None:
            self._safeguard.keep(None)
            then()

        if not self.unsaved:
            then()
        elif not isinstance(self.app.scenes[-1], Question):
            answers: dict[str, Press | None] = {
                _("Save…"): partial(self._name, then),
                _("Discard"): discard,
                _("Keep working"): None,
            }
            self.app.open(
                Question(self.app, _("Save these rules?"), _("Your changes are not saved."), answers)
            )

    def _start_from(self, rules: Rules) -> None:
        def start() -> None:
            self.base, self.saved = rules, None
            self.change(rules)

        self._once_safe(start)

    def _play(self) -> None:
        setting_up = SettingUp(self.app)
        setting_up.terms.choice.ruleset = self.rules_in_play()
        self.app.open(setting_up)

    def _name(self, then: Press | None) -> None:
        start = self.saved or self.base
        name, text = (start.name, start.text) if named(start.name, self.app.library) else ("", "")
        self._describe(then, name, text)

    def _describe(self, then: Press | None, name: str, text: str) -> None:
        self.app.open(Describing(self.app, _("Name these rules"), name, text, partial(self._save_as, then)))

    def _save_as(self, then: Press | None, name: str, line: str) -> None:
        save, rival = partial(self._save, then, name, line, {}), named(name, Library())
        if not rival or (self.saved and self.saved.id == rival.id):
            save()
            return
        answers: dict[str, Press | None] = {
            _("Replace it"): save,
            _("Another name"): partial(self._describe, then, "", line),
            _("Cancel"): None,
        }
        text = _("You already have a house rule by the name “{rival}”.").format(rival=rival.shown_name)
        self.app.open(Question(self.app, _("Replace it?"), text, answers))

    def _save(self, then: Press | None, name: str, line: str, choices: Choices) -> None:
        try:
            saved = save_house_rules(name, self.rules, self.saved or self.base, self._links, choices, line)
        except Conflicts as found:
            again, copy = partial(self._save, then, name, line), partial(self._describe, then, "", line)
            self.app.open(Settling(self.app, found.conflicts, lambda more: again({**choices, **more}), copy))
            return
        except (SaveError, ContentError) as error:
            self.app.refuse(str(error))
            return
        self.app.reloader.read_again()
        self.saved = saved
        if saved.id == self.base.id:  # what it started from is gone
            self.base = saved
        # It may have gained what was changed in its file. It keeps the base's id, which the Lab describes it by.
        self.change(structs.replace(saved, id=self.base.id, name=self.base.name, text=self.base.text))
        self.app.notify(
            _("Saved {saved} as {file}").format(saved=saved.shown_name, file=self.app.library.file(saved))
        )
        if then:
            then()


def _unlike(now: Iterable[Ability | OwnStat], before: Iterable[Ability | OwnStat]) -> list[str]:
    """The names of those that are added, changed or gone."""
    return sorted({each.id: each.shown_name for each in set(now) ^ set(before)}.values())
