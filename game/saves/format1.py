"""Converts what was stored in format 1: saves, the lines of an autosave, and expeditions.

That format held no abilities, as its rules were all in the code. `data/format1.json` has those same rules as abilities,
and never changes, so an old battle plays on as it began.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any

import msgspec

from game.content.library import shipped
from game.content.warriors import Trait

Json = dict[str, Any]

_ACTIONS = {"CatchBreath": "breathe", "PressOn": "press_on"} | {
    name: name.lower() for name in ("Strike", "Shove", "Taunt", "Shoot", "Rally", "Aid", "Parry")
}
_CAUSES = {"spell": "cost", "press_on": "cost", "breath": "help", "fear": "effect", "fire": "ground"}
_WALL = {"terrain": "wall", "cost": 0, "blocks_sight": True}


def battle(save: Json, *changes: Json) -> Json:
    """A save, with the lines that followed it if it is an autosave."""
    for change in changes:
        save = _changed(save, change)
    save = dict(_content(save))
    history = _History(save)
    return save | {
        "format": 2,
        "seats": dict(zip(("blue", "amber"), save["seats"], strict=True)),
        "state": _state(save["state"]),
        "undoable": [_state(each) for each in save["undoable"]],
        "history": [
            {
                "command": entry["command"] and _command(entry["command"]),
                "events": [*map(history.event, entry["events"])],
            }
            for entry in save["history"]
        ],
    }


def expedition(save: Json) -> Json:
    converted: Json = _content(save)
    return converted | {"format": 2}


def _changed(save: Json, change: Json) -> Json:
    def patched(patch: Json) -> Json:
        before = save["state"]["warriors"]
        return dict(
            patch["rest"], warriors=[patch["changed"].get(str(n)) or before[n] for n in range(patch["count"])]
        )

    (undos, patches), (entries, added) = change["undoable"], change["history"]
    save["history"][entries:] = added
    undoable = [*save["undoable"][change.get("forgotten", 0) :][:undos], *map(patched, patches)]
    now = {"progress": change["progress"], "seats": change["seats"], "state": patched(change["state"])}
    return save | now | {"undoable": undoable}


@cache
def _abilities() -> Any:
    return msgspec.json.decode((shipped() / "format1.json").read_bytes())


def _content(value: Any) -> Any:
    """Rules and traits, wherever they are."""
    if isinstance(value, list):
        return [_content(each) for each in value]
    if not isinstance(value, dict):
        return value
    if "repeat_penalty" in value:
        return value | {"abilities": _abilities()}
    converted = {key: _content(each) for key, each in value.items()}
    return converted | {"traits": _traits(value["traits"])} if "traits" in value else converted


def _traits(traits: list[Json]) -> list[Json]:
    """Only the greatest fear counted, and a trait that was listed twice counted twice."""
    greatest = max(traits, key=lambda trait: trait["fear"], default=None)
    return [
        trait
        | {"fear": trait["fear"] * (trait is greatest)}
        | ({"id": f"{trait['id']}_again_{place}"} if trait in traits[:place] else {})
        for place, trait in enumerate(traits)
    ]


def _command(old: Json) -> Json:
    kind = old["do"]
    if kind == "Cast":
        kept = {key: value for key, value in old.items() if key != "spell"}
        return {"level": 1} | kept | {"do": "Use", "action": f"cast_{old.get('spell', 'attack')}"}
    if kind in _ACTIONS:
        return old | {"do": "Use", "action": _ACTIONS[kind]}
    return old | {"do": "SetCondition"} if kind == "SetEffect" else old


def _step(old: Json) -> Json:
    match old["step"]:
        case "Declared" | "Attempt":
            return old | {"act": _command(old["deed"])}
        case "ParryCheck":
            return old | {"attempt": _step(old["attempt"])}
        case "RollParry":
            return old | {"step": "RollAmount", "name": "parry", "sides": 20, "rounds": None}
        case "CreatureTurn":
            return old | {"after": old["caster"]}
    return old


def _state(old: Json) -> Json:
    warriors, pending = list(enumerate(old["warriors"])), old["pending"]
    conditions = [
        [n, {"has": "Conditions", **each["effects"]}] for n, each in warriors if each["effects"]["active"]
    ]
    summoned = [
        [n, {"has": "Summoned", "by": identity["origin"], "until": identity["until"]}]
        for n, each in warriors
        if (identity := each["identity"])["form"] != "warrior"
    ]
    if pending and pending["handful"] and pending["handful"]["purpose"] == "parry":
        pending = pending | {"handful": pending["handful"] | {"purpose": "amount"}}
    return old | {
        "warriors": [each | {"status": each["condition"]} for _, each in warriors],
        "extras": conditions + summoned,
        "ground": {
            "reshaped": old.get("reshaped", []),
            "overlays": [wall | {"tile": _WALL} for wall in old["walls"]],
        },
        "steps": [_step(each) for each in old["steps"]],
        "pending": pending,
    }


def _tables(value: Any, key: str) -> Iterator[Json]:
    """Those with that key, at any depth."""
    if isinstance(value, dict) and key in value:
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _tables(each, key)


class _History:
    """Converts events in order. They now name the abilities behind them, and those are found from what is at hand."""

    def __init__(self, save: Json) -> None:
        content = [save["setup"]["scenario"], save["state"]["warriors"]]
        self._traits = [msgspec.convert(each, Trait) for each in _tables(content, "bonus_to")]
        self._terrain = list(_tables(content, "burn"))
        self._action, self._roller = "", None

    def event(self, old: Json) -> Json:
        match old["is"]:
            case "Acted":
                act = _command(old["deed"])
                self._action = act.get("action", "")
                return old | {"act": act}
            case "Rolled":
                return self._rolled(old)
            case "DiceRolled" if old["purpose"] == "parry":
                return old | {"purpose": "amount", "condition": "parry"}
            case "PoolChanged":
                return old | {"cause": _CAUSES.get(old["cause"], old["cause"])} | self._source(old)
            case "Absorbed":
                return old | {"condition": "ward"}
            case "Appeared":
                return old | {"until": old["identity"]["until"] or None}
            case "WallRaised" | "WallFell":
                return old | {
                    "is": "GroundChanged" if old["is"] == "WallRaised" else "GroundRestored",
                    "terrain": "wall",
                }
            case "Ruled":
                return old | {"ruling": _command(old["ruling"])}
        return old

    def _rolled(self, old: Json) -> Json:
        check = old["check"]
        action, self._roller = check["action"], check["actor"]
        ability = (
            self._action
            if action == "cast"
            else ""
            if action in ("parry", "save", "endure", "check")
            else action
        )
        modifiers = [[self._modifier(name, value, action), value] for name, value in check["modifiers"]]
        pool = "health" if ability == "cast_heal" else old["pool"]
        return old | {"check": check | {"ability": ability, "modifiers": modifiers}, "pool": pool}

    def _modifier(self, name: str, value: int, action: str) -> str:
        if name != "trait":
            return "cast_burst" if name == "burst" else name
        helping = [each for each in self._traits if each.bonus and action in each.bonus_to]
        return min(helping, key=lambda trait: trait.bonus != value).all_abilities()[0].id

    def _source(self, loss: Json) -> Json:
        if loss["cause"] == "fear":
            trait = min(
                (each for each in self._traits if each.fear), key=lambda each: each.fear != -loss["change"]
            )
            return {"source": trait.all_abilities()[-1].id, "by": self._roller}
        burning = [each["id"] for each in self._terrain if each["burn"] and "id" in each]
        return {"source": burning[0]} if loss["cause"] == "fire" and burning else {}
