"""What a talent, a scar or a piece of equipment does, in words made from its definition."""

from msgspec import structs

from game.battle.sheet import Sheet
from game.content.acquisitions import Acquisition, Equipment, Stat
from game.content.rules import Rules
from game.content.warriors import Weapon
from game.language import _
from game.narration.abilities import bundle_term
from game.narration.names import NOUNS
from game.narration.words import prose, signed


def acquisition_text(thing: Acquisition, rules: Rules, sheet: Sheet | None = None) -> str:
    """Without its flavour. With a sheet, formulas read as that warrior's numbers."""
    weapon = thing.weapon if isinstance(thing, Equipment) else None
    return prose(
        weapon and _weapon(weapon),
        weapon and bundle_term(weapon, rules, sheet).text,
        isinstance(thing, Equipment) and thing.shield and _("A shield."),
        thing.lowers and _change(thing.lowers, -thing.by),
        thing.raises and _change(thing.raises, thing.by),
        *(bundle_term(structs.replace(trait, text=""), rules, sheet).text for trait in thing.traits()),
    )


def _change(stat: Stat, by: int) -> str:
    name = _("Hero Points") if stat == "hero_points" else _(NOUNS[stat])
    return _("{change} {stat}.").format(change=signed(by), stat=name)


def _weapon(weapon: Weapon) -> str:
    if weapon.range:
        template = _("Damage {damage}, range {range}.")
    else:
        template = _("Damage {damage}, reach {reach}.") if weapon.reach > 1 else _("Damage {damage}.")
    return prose(
        template.format(damage=weapon.damage, range=weapon.range, reach=weapon.reach),
        weapon.bonus and _("{bonus} to hit.").format(bonus=signed(weapon.bonus)),
    )
