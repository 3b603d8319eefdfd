"""Whether today's types still read all that a release could have stored, and mean the same by it.

Stored files cannot hold every step, event and choice. A command's tag is its class's name, and a value that is a default
is left out of the file, so renaming a class or changing a default would spoil saves that no stored file is like.
"""

import msgspec

from game.authoring.imports import Import
from game.content.library import FOLDERS
from game.expedition.journey import Journey
from game.expedition.runs import Run
from game.records.honours import Honours
from game.saves.document import Document
from game.saves.journal import Change
from game.saves.playtest import KeptLesson, Observed
from game.saves.settings import Settings
from game.saves.stand import Plan

STORED = {
    "save": Document,
    "autosave": Change,
    "journey": Journey,
    "run": Run,
    "honours": Honours,
    "settings": Settings,
    "stand": Plan,
    "playtest": Observed,
    "playtest lesson": KeptLesson,
    "import": Import,
    **{folder: kind for kind, folder in FOLDERS.items()},
}
_LOWER, _UPPER = ("minimum", "minLength", "minItems"), ("maximum", "maxLength", "maxItems")


def schema():
    """As JSON Schema."""
    roots, parts = msgspec.json.schema_components(STORED.values(), ref_template="{name}")
    plain = {"roots": dict(zip(STORED, roots, strict=True)), "parts": parts}
    return msgspec.json.decode(msgspec.json.encode(plain))


def is_within(old, new):
    """Whether `new` has all of `old`. Its tables may have more keys."""
    if isinstance(old, dict):
        return isinstance(new, dict) and all(key in new and is_within(old[key], new[key]) for key in old)
    if isinstance(old, list):
        return isinstance(new, list) and len(old) == len(new) and all(map(is_within, old, new))
    return old == new


def breaks(old, new):
    """Each way in which the `new` schema refuses, or reads otherwise, something that the `old` one took."""
    waiting, seen = [(name, each, new["roots"][name]) for name, each in old["roots"].items()], set()
    for place, was, now in waiting:
        if "default" in was and not ("default" in now and is_within(was["default"], now["default"])):
            yield f"{place}: its default has changed"
        choices = dict(_choices(now, new["parts"]))
        for kind, before in _choices(was, old["parts"]):
            if (after := choices.get(kind)) is None:
                if not (
                    kind.startswith("'") and "string" in choices
                ):  # a choice of words has become any word
                    yield f"{place}: it no longer takes {kind}"
            elif (pair := (id(before), id(after))) not in seen:
                seen.add(pair)
                yield from (f"{place}: {each}" for each in _narrowings(before, after))
                inner = dict(_inner(after))
                waiting += [
                    (f"{place}.{key}", each, inner[key]) for key, each in _inner(before) if key in inner
                ]


def _choices(shape, parts):
    """By what tells them apart in a file."""
    shape = parts[shape["$ref"]] if "$ref" in shape else shape
    for each in shape.get("anyOf", ()):
        yield from _choices(each, parts)
    yield from ((repr(each), {}) for each in shape.get("enum", ()))
    if "type" in shape:
        first = next(iter(shape.get("properties", {}).values()), {})
        yield first["enum"][0] if len(first.get("enum", ())) == 1 else shape["type"], shape


def _inner(shape):
    yield from shape.get("properties", {}).items()
    yield from enumerate(shape.get("prefixItems", ()))
    yield from (
        (key, shape[key]) for key in ("items", "additionalProperties") if isinstance(shape.get(key), dict)
    )


def _narrowings(old, new):
    yield from (f"{key} has gone" for key in dict(_inner(old)).keys() - dict(_inner(new)).keys())
    yield from (f"{key} has no default" for key in {*new.get("required", ())} - {*old.get("required", ())})
    for key in (*_LOWER, *_UPPER):
        if key in new and (key not in old or (new[key] > old[key] if key in _LOWER else new[key] < old[key])):
            yield f"its {key} is tighter"
    if new.get("pattern") not in (None, old.get("pattern")):
        yield "its pattern has changed"
