"""Small pieces of wording that the rest share."""

import re
from typing import NamedTuple

from game.content.formulas import fixed
from game.content.model import Mode, PoolId, Side
from game.content.own_stats import OwnStat, is_own_stat, stat_name
from game.content.rules import Rules
from game.dice.results import Grade, Result
from game.language import N_, _, listed, ngettext
from game.language.figures import numeral, per_cent
from game.narration.names import NOUNS

_POOLS = {"health": N_("Health"), "stamina": N_("Stamina"), "resolve": N_("Resolve"), "mana": N_("Mana")}
_SIDES = {"blue": N_("Blue"), "amber": N_("Amber")}
_GRADES = {
    "mishap": N_("Mishap"), "failure": N_("Failure"), "partial": N_("Partial"), "full": N_("Full"),
    "critical": N_("Critical"),
}  # fmt: skip
_MODES = {
    "attack": N_("Attack"), "heal": N_("Heal"), "ward": N_("Ward"), "influence": N_("Influence"),
    "move": N_("Move"), "alter": N_("Alter"), "conjure": N_("Conjure"), "illusion": N_("Illusion"),
    "summon": N_("Summon"),
}  # fmt: skip


class Term(NamedTuple):
    """Something that the rules name, and what it means."""

    name: str
    text: str

    def translated(self) -> "Term":
        """Of one that is kept in a table."""
        return Term(_(self.name), _(self.text))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def plain(number: int) -> str:
    return str(number).replace("-", "−")


def tenths(number: float) -> str:
    """With its sign, unless it rounds to nothing."""
    return numeral(number, "+.1f").replace("-", "−") if round(number, 1) else numeral(0, ".1f")


def percent(chance: float, decimals: int = 1) -> str:
    """Never 0% or 100% unless it is so."""
    return per_cent(in_hundred(chance, decimals))


def in_hundred(chance: float, decimals: int) -> str:
    step, layout = 10.0**-decimals, f".{decimals}f"
    if chance <= 0 or chance >= 1 - 1e-12:
        return "100" if chance > 0 else "0"
    if chance * 100 < step:
        return "<" + numeral(step, layout)
    return ">" + numeral(100 - step, layout) if chance * 100 > 100 - step else numeral(chance * 100, layout)


def share(value: float) -> str:
    """As in "half of the hit"."""
    return {0: _("none"), 0.25: _("a quarter"), 0.5: _("half"), 1: _("all")}.get(value, numeral(value, ".0%"))


def pool_name(pool: PoolId, rules: Rules) -> str:
    return _(_POOLS[rules.third_pool if pool == "resolve" else pool])


def side_name(side: Side) -> str:
    return _(_SIDES[side])


def mode_name(mode: Mode) -> str:
    return _(_MODES[mode])


def grade_name(grade: Grade) -> str:
    return _(_GRADES[grade])


def dice_name(rules: Rules) -> str:
    if rules.roll:
        pools = rules.reading.pools
        return listed(
            dict.fromkeys(
                _("a pool of {die}").format(die=pool.kind)
                if (size := fixed(pool.size)) is None
                else f"{size}{pool.kind}"
                for pool in pools
            )
        )
    return notation(rules.dice.partition("_")[0])


def notation(dice: str) -> str:
    """Such as "2d10", as the language writes it."""
    count, sides = dice.split("d")
    # Translators: dice, as in "2d10". For one die, {count} is empty.
    return _("{count}d{sides}").format(count=count, sides=sides)


def result_name(result: Result) -> str:
    if result.raises:
        return ngettext("{n} Raise", "{n} Raises", result.raises).format(n=result.raises)
    return grade_name(result.grade)


def action_count(count: int) -> str:
    return ngettext("{n} action", "{n} actions", count).format(n=count)


def pool_change(change: str, pool: PoolId, rules: Rules) -> str:
    return _("{change}\xa0{pool}").format(change=change, pool=pool_name(pool, rules))


def advantages(net: int, written: str = "") -> str:
    """A formula for their number is `written` in its place."""
    if net < 0:
        return ngettext("{n} Disadvantage", "{n} Disadvantages", -net).format(n=written or -net)
    return ngettext("{n} Advantage", "{n} Advantages", net).format(n=written or net)


def score_name(key: str) -> str:
    """An attribute's or a skill's, as a sum has it."""
    return _(NOUNS[key])


def formula(text: str, stats: tuple[OwnStat, ...]) -> str:
    """A ruleset's sum, as a player would write it. `stats` are that ruleset's own."""
    signs = {"*": " × ", "-": "−"}

    def said(part: str) -> str:
        return stat_name(part, stats) if is_own_stat(part) else signs.get(part) or _(NOUNS.get(part, part))

    return re.sub(r"stats\.\w+|[a-z_]+|[*-]", lambda part: said(part[0]), text)


def lead_in(name: str) -> str:
    """With the colon and the space before what is said of it. French sets a colon apart."""
    return _("{name}:").format(name=name) + " "


def prose(*sentences: object) -> str:
    """Whole sentences, one after another. Whatever is false is left out."""
    return " ".join(str(sentence) for sentence in sentences if sentence)


def sentence(template: str, **holes: object) -> str:
    """For a template that starts with a hole, whose words need a capital only there."""
    text = template.format(**holes)
    return text[:1].upper() + text[1:]
