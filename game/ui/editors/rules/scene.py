"""The editor: the form on the left, and what it comes to on the right."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from pygame import Rect

from game.authoring import bundles
from game.authoring.links import up_to_date
from game.authoring.merging import Choices
from game.authoring.own_files import free_name
from game.authoring.shaping import Path, Spot, Vetting
from game.content.abilities import Ability, Condition, Terrain
from game.content.effects import Effect
from game.content.model import ContentError, Item
from game.content.rules import Rules
from game.content.warriors import Weapon
from game.language import N_, _
from game.ui.app import App
from game.ui.dialogs import Naming
from game.ui.editors.editor import Editor
from game.ui.editors.rules.film import Film
from game.ui.editors.rules.form import Form
from game.ui.editors.rules.preview import Preview
from game.ui.editors.rules.typing_in import TypingIn
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Press
from game.ui.kit.layout import take_left, take_right, take_top
from game.ui.kit.page import Page
from game.ui.layer import Renewal

KINDS: dict[type[Item], tuple[str, str]] = {
    Ability: (N_("Name the new ability"), N_("New ability")),
    Condition: (N_("Name the new condition"), N_("New condition")),
    Weapon: (N_("Name the new weapon"), N_("New weapon")),
    Terrain: (N_("Name the new terrain"), N_("New terrain")),
}
PREVIEW = 530


class RuleEditor(Editor[Any]):
    def __init__(self, app: App, item: Any, is_new: bool, saved: Callable[[Any], object]) -> None:
        self.vetting = Vetting.of(item, app.library)
        super().__init__(app, self.vetting(item) if is_new else item, is_new, saved)
        self.fields["name"].suggested = False
        self.preview, self.film = Preview(app), Film()
        self.path: Path = ()
        #: That of each part on the path, so that coming back from one finds the same tab.
        self.forms = [Form(self)]

    @property
    def unsaved(self) -> bool:
        """A new one is work already: it has been named, and may be just what was wanted."""
        return super().unsaved or not self._stored

    @property
    def spot(self) -> Spot[Any]:
        return Spot(self.draft, self.vetting, self.path)

    @property
    def rules(self) -> Rules:
        return self.preview.rules

    def rules_in_play(self) -> Rules:
        return self.rules

    def go(self, spot: Spot[Any], typing: str | None = None) -> None:
        self.change(spot.item, typing)
        if len(spot.path) != len(self.path):
            self.forms, self.focus = [*self.forms, Form(self)][: len(spot.path) + 1], None
        self.path = spot.path
        if not typing:
            self.forms[-1].typed.catch_up()

    def open_part(self, spot: Spot[Any]) -> None:
        self.go(spot)

    def make(self, kind: type[Item], use: Callable[[Any], object]) -> None:
        make_on_the_way(self.app, kind, use)

    def revise(self, item: Item) -> None:
        edit_on_the_way(self.app, item, False, lambda _saved: None)

    def change(self, draft: Any, typing: str | None = None) -> None:
        if draft.name != self.draft.name:
            draft = self._sound(bundles.with_names_following(draft, self.draft, self.app.library))
        super().change(draft, typing)

    def save(self, then: Press | None = None, choices: Choices | None = None) -> None:
        if mistakes := self.forms[-1].typed.mistakes:
            self.app.refuse(
                _("Mend or clear what is marked in red first.\n{mistake}").format(
                    mistake=next(iter(mistakes.values()))
                )
            )
        else:
            super().save(then, choices)

    def travelled(self) -> None:
        """The part that was on show may be gone."""
        self.draft = self._sound(self.draft)
        while not self._is_there():
            self.path, self.forms = self.path[:-1], self.forms[:-1]
        for form in self.forms:
            form.typed = TypingIn(self)

    def resumed(self) -> None:
        """A condition that it gives may have been edited meanwhile."""
        if self.vetting.library is not self.app.library:
            self.vetting = Vetting(self.app.library, self.vetting.carried, self.vetting.is_given)
            self.draft, self._kept = self._sound(self.draft), self._sound(self._kept)

    def files_changed(self, renewed: Renewal) -> None:
        self.resumed()
        self.preview.rules = renewed(self.preview.rules)
        super().files_changed(renewed)

    def build(self, page: Page) -> None:
        self.resumed()
        room = self.sheet(page)
        beside, top = take_right(room, PREVIEW, 22), take_top(room, 48, 10)
        if self.path:
            self._trail(page, top)
        else:
            widgets.text_field(page, take_left(top, 320, 8), self.fields["name"], _("A name"))
            widgets.text_field(page, top, self.fields["text"], _("A line of flavour, which changes no rule"))
        before = len(page.controls)
        self.forms[-1].draw(page, room)
        page.controls[before].first = True
        self.preview.draw(page, beside, self.draft)

    def update(self, seconds: float) -> bool:
        return self.film.update(seconds)

    def in_front(self, page: Page) -> None:
        if self.preview.spare:
            self.film.draw(page, *self.preview.spare, is_still=self.app.settings.reduced_motion)

    def _trail(self, page: Page, row: Rect) -> None:
        done = partial(self.go, self.spot.outer)
        widgets.button(page, take_right(row, 190, 12), _("Done"), done, style=theme.PRIMARY, key="back")
        words = _("An effect of {name}") if isinstance(self.spot.part, Effect) else _("An ability of {name}")
        page.label(words.format(name=self.spot.outer.part.name), row, 27, theme.LABEL, "serif")

    def _is_there(self) -> bool:
        found = self.draft
        for key, place in self.path:
            if place >= len(entries := getattr(found, key) or ()):
                return False
            found = entries[place]
            if isinstance(found, Ability) and not bundles.is_written_out(found, self.app.library):
                return False
        return True

    def _sound(self, item: Any) -> Any:
        """With all that it names as the files now have it, unless that no longer fits."""
        with suppress(ContentError):
            return self.vetting(up_to_date(item, self._links, self.app.library))
        return item


class WrittenOutEditor(RuleEditor):
    """For an ability that has no file, being written out in a warrior or a ruleset. Saving hands it back to that."""

    def __init__(self, app: App, ability: Ability, hand_back: Callable[[Ability], object]) -> None:
        super().__init__(app, ability, False, self._handed_back)
        self._hand_back, self.preview.rules = hand_back, app.scenes[-1].rules_in_play() or self.rules

    def put_away(self, item: Any, opened: Any, choices: Choices) -> Any:
        self._hand_back(item)
        return item

    def files_changed(self, renewed: Renewal) -> None:
        """One in the files that has its id is another ability."""
        self.preview.rules = renewed(self.preview.rules)

    def _handed_back(self, ability: Ability) -> None:
        self.close()
        self.app.notify(
            _("“{name}” is changed. Save here too, to keep that.").format(name=ability.shown_name)
        )


def begin(app: App, kind: type[Item], copied: Item | None, edit: Callable[[Any], object]) -> None:
    """Asks for the name first, as that gives the id, which never changes."""

    def named(name: str) -> None:
        try:
            edit(
                bundles.copy_of(copied, name, app.library)
                if copied
                else bundles.blank(kind, name, app.library)
            )
        except ContentError as refusal:
            app.refuse(str(refusal))

    title, usual = KINDS[kind]
    name = free_name(kind, copied.shown_name if copied else _(usual), app.library)
    app.open(Naming(app, _(title), name, named, _("Begin")))


def make_on_the_way(app: App, kind: type[Item], use: Callable[[Any], object]) -> None:
    begin(app, kind, None, lambda item: edit_on_the_way(app, item, True, use))


def edit_on_the_way(app: App, item: Item, is_new: bool, use: Callable[[Any], object]) -> None:
    """Over another editor, which saving goes back to."""

    def saved(stored: Item) -> None:
        editor.close()
        use(stored)

    editor = RuleEditor(app, item, is_new, saved)
    editor.preview.rules = app.scenes[-1].rules_in_play() or editor.rules
    app.open(editor)
