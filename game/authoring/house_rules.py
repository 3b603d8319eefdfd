"""A game master's own ruleset: turning its dials, and the small TOML file that keeps it."""

from contextlib import suppress
from typing import Any

import tomlkit
from msgspec import inspect, structs

from game.authoring.links import Links
from game.authoring.merging import Choices
from game.authoring.own_files import free_path, is_own, store, write_checked
from game.authoring.writing import Writer
from game.content.dials import dials
from game.content.library import FOLDERS, Library, own_file, shipped
from game.content.model import ContentError
from game.content.reading import fold
from game.content.rules import Rules
from game.language import _
from game.saves.disk import slug, tidy_name


def save_house_rules(
    name: str,
    rules: Rules,
    opened: Rules,
    links: Links = frozenset(),
    choices: Choices | None = None,
    text: str | None = None,
) -> Rules:
    """`rules` were made from `opened`. Gives them as the game now reads them.

    A house rule of that name keeps its file and comments, and its text unless `text` gives another. If it is the one
    that was opened, it also keeps what was changed in the file meanwhile, as in `store`.
    """
    name, library = tidy_name(name), Library()
    if not (_alike(name, opened.name) and own_file(Rules, opened.id)):
        if not (rival := named(name, library)):
            return write_checked(
                Rules, free_path(Rules, slug(name)), _written(name, text or "", rules, opened, library)
            )
        opened, text = rival, text or None
    return store(
        structs.replace(rules, name=name, text=opened.text if text is None else text), opened, links, choices
    )


def named(name: str, library: Library) -> Rules | None:
    """The user's house rule of that name, whatever its letter case."""
    return next(
        (each for each in library.every(Rules) if is_own(each, library) and _alike(each.name, name)), None
    )


def differences(rules: Rules, base: Rules) -> dict[str, Any]:
    """The dials that differ, with their values in `rules`."""
    return {dial: getattr(rules, dial) for dial in dials() if getattr(rules, dial) != getattr(base, dial)}


def play_alike(rules: Rules, other: Rules) -> bool:
    return not differences(rules, other) and (rules.abilities, rules.stats) == (other.abilities, other.stats)


def with_dial(library: Library, rules: Rules, name: str, value: object) -> Rules:
    """Mechanisms that cannot work with the new value go back to the default ruleset's.

    The rules alone know what depends on what, so this asks them: it resets every other mechanism, and then
    restores each one that they still allow.
    """
    source = _("That cannot work")
    try:
        return library.turned(rules, {name: value}, source)
    except ContentError as refusal:
        default = library.rules()
        plain = {
            dial.name: getattr(default, dial.name)
            for dial in dials().values()
            if isinstance(dial.type, inspect.LiteralType)
            and dial.name != name
            and getattr(default, dial.name) != getattr(rules, dial.name)
        }
        try:
            found = library.turned(rules, {**plain, name: value}, source)
        except ContentError:
            raise refusal from None
    for other in plain:
        with suppress(ContentError):
            found = library.turned(found, {other: getattr(rules, other)}, source)
    return found


def _alike(name: str, other: str) -> bool:
    return fold(name).split() == fold(other).split()


def _written(name: str, text: str, rules: Rules, opened: Rules, library: Library) -> str:
    """A new file builds on a shipped ruleset, so that no change to another house rule can alter it.

    That is `opened` if it is one, and otherwise the nearest.
    """
    folder = shipped() / FOLDERS[Rules]
    bases = [each for each in library.every(Rules) if (folder / f"{each.id}.toml").exists()]
    base = min(bases, key=lambda each: (each.id != opened.id, len(differences(rules, each))))
    document, turned = tomlkit.document(), differences(rules, base)
    document.update(
        {key: value for key, value in (("name", name), ("text", text), ("base", base.id)) if value}
    )
    if "roll" in turned:  # it is a table, which the writer adds along with the dice that go with it
        turned = {dial: value for dial, value in turned.items() if dial not in ("dice", "roll")}
    for dial, value in turned.items():
        document.add(tomlkit.nl()).add(tomlkit.comment(dials()[dial].text)).add(dial, value)
    so_far = structs.replace(base, id=rules.id, name=rules.name, text=rules.text, **turned)
    return Writer(library).amended(tomlkit.dumps(document), so_far, rules)  # with any key that is not a dial


def latest_rules(library: Library) -> Rules:
    """Whoever has a game of their own is most likely writing for the one that they last saved."""

    def saved_at(rules: Rules) -> float:
        try:
            return library.file(rules).stat().st_mtime
        except OSError:
            return 0

    own = [each for each in library.every(Rules) if is_own(each, library)]
    return max(own, key=saved_at) if own else library.rules()
