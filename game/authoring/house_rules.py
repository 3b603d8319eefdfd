"""A game master's own ruleset, as a small TOML file that `--rules` also takes."""

import re
from pathlib import Path
from typing import Any

import tomlkit

from game.content.library import FOLDERS, Library, home, own_file, shipped
from game.content.rules import Rules, dials
from game.saves.disk import WINDOWS_DEVICES, explained, slug, tidy_name, write_bytes


def save_house_rules(name: str, rules: Rules, base: Rules) -> Path:
    """The file's stem is the new ruleset's id.

    It builds on a shipped ruleset, `base` if that is one and otherwise the nearest, so that no change to
    another house rule can alter it.
    """
    bases = [each for each in Library().every(Rules) if _is_shipped(each.id)]
    start = min(bases, key=lambda each: (each.id != base.id, len(differences(rules, each))))
    document = tomlkit.document()
    document.update(name=tidy_name(name), base=start.id)
    for dial, value in differences(rules, start).items():
        document.add(tomlkit.nl()).add(tomlkit.comment(dials()[dial].text)).add(dial, value)
    path = _path_of(name)
    write_bytes(path, tomlkit.dumps(document).encode())
    return path


def exists(name: str) -> bool:
    """Whether saving under that name would take the place of a file."""
    path = _path_of(name)
    with explained(path, "read"):
        return path.exists()


def differences(rules: Rules, base: Rules) -> dict[str, Any]:
    """The dials that differ, with their values in `rules`."""
    return {dial: getattr(rules, dial) for dial in dials() if getattr(rules, dial) != getattr(base, dial)}


def _is_shipped(key: str) -> bool:
    return (shipped() / FOLDERS[Rules] / f"{key}.toml").exists()


def _path_of(name: str) -> Path:
    key = slug(tidy_name(name))
    if not key or _is_shipped(key) or re.fullmatch(WINDOWS_DEVICES, key):
        key = f"house_{key or 'rules'}"
    return own_file(Rules, key) or home() / FOLDERS[Rules] / f"{key}.toml"
