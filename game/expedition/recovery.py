"""What time does to a company: resting, keeping watch and marching.

Each takes the die that it rolls, so a forecast is the same code run with the worst dice and with the best.
"""

from collections.abc import Sequence
from math import ceil

from msgspec import structs

from game.battle.components import Fatigue
from game.battle.modifiers import check_of
from game.battle.sheet import stats_of
from game.content.expeditions import Recovery
from game.content.model import PoolId
from game.content.resolvers import resolver_of
from game.content.rules import Rules
from game.content.sums import total
from game.dice.sources import Die
from game.expedition.company import Member

HOUR, DAY = 60, 1440  # minutes


def worst(sides: int) -> int:
    return 1


def best(sides: int) -> int:
    return sides


class Wear:
    def __init__(self, rates: Recovery, rules: Rules, die: Die) -> None:
        self.rates, self.rules, self.die = rates, rules, die

    def rate(self, member: Member, key: str) -> int:
        """One of the rates that are sums. Each is at least 1."""
        return max(
            1, total(getattr(self.rates, key), stats_of(member.warrior, self.rules, self.rules.complexity))
        )

    def rested(self, member: Member, minutes: int) -> Member:
        """After an unbroken rest. What is left over of an hour or a day counts for nothing."""
        member = self._gain(member, "health", minutes // DAY * self.rate(member, "health_a_day"))
        if self.rules.fatigue == "states":
            member = self._gain(member, "resolve", minutes // DAY * self.rate(member, "resolve_a_day"))
            return self._breathed(member, minutes)
        # One night, and another for each further day.
        nights = (minutes - self.rates.night_minutes) // DAY + 1
        if nights < 1:
            return self._breathed(member, minutes)
        most, level = member.sheet(self.rules).maximum, member.carried.fatigue.level
        fatigue = Fatigue(max(0, level - nights))
        return _with(member, stamina=most["stamina"], resolve=most["resolve"], fatigue=fatigue)

    def watched(self, member: Member, minutes: int) -> Member:
        """After keeping the watch, at the end of each day. That leaves neither a full rest nor a night's."""
        for start in range(0, minutes, DAY):
            spell = min(DAY, minutes - start)
            watch = min(spell, self.rates.watch_minutes)
            member = self._breathed(member, spell - watch)
            for _ in range(watch // self.rates.concentration_minutes):
                member = self._concentrated(member)
        return member

    def marched(self, company: Sequence[Member], minutes: int) -> tuple[list[Member], int]:
        """The company at the end of a road, and the minutes that it took. Those who are down are carried.

        It halts to get all its Stamina back whenever someone has none left, so nobody is forced to a check.
        """
        rates, members, taken = self.rates, list(company), 0
        # In parts of a minute's march, so that a slowed company covers a whole number of them.
        left = minutes * rates.slowed_times
        while left:
            if any(self._tires(each) and each.carried.stamina <= 0 for each in members):
                members = [self._breathed(each, rates.all_stamina_minutes) for each in members]
                taken += rates.all_stamina_minutes
            slowed = any(each.carried.fatigue.level >= rates.slowed_at for each in members)
            speed = 1 if slowed else rates.slowed_times
            stretch = min(rates.march_minutes, ceil(left / speed))
            left, taken = max(0, left - stretch * speed), taken + stretch
            if stretch == rates.march_minutes:
                members = [self._gain(each, "stamina", -1) if self._tires(each) else each for each in members]
        return members, taken

    def _breathed(self, member: Member, minutes: int) -> Member:
        """What comes back in less than a night."""
        rates, most, now = self.rates, member.sheet(self.rules).maximum, member.carried
        if self.rules.fatigue == "checks":
            breath = minutes // rates.breather_minutes * rates.breather_stamina
            all_of_it = minutes >= rates.all_stamina_minutes
            member = self._gain(member, "stamina", most["stamina"] - now.stamina if all_of_it else breath)
            return self._gain(
                member, "resolve", sum(self.die(rates.mana_die) for _ in range(minutes // HOUR))
            )
        if now.stamina <= 0:
            if minutes < rates.collapse_minutes:
                return member
            member = _with(member, stamina=ceil(most["stamina"] * rates.collapse_share))
            minutes -= rates.collapse_minutes
        breaths = minutes // rates.breather_minutes
        return self._gain(member, "stamina", breaths * self.rate(member, "stamina_a_breather"))

    def _gain(self, member: Member, pool: PoolId, amount: int) -> Member:
        most = member.sheet(self.rules).maximum[pool]
        return _with(member, **{pool: min(most, getattr(member.carried, pool) + amount)})

    def _tires(self, member: Member) -> bool:
        return (
            self.rules.fatigue == "checks" and member.sheet(self.rules).has_pools and member.able(self.rules)
        )

    def _concentrated(self, member: Member) -> Member:
        """One point of Mana, and the check that it forces below zero."""
        sheet, level, mana = (
            member.sheet(self.rules),
            member.carried.fatigue.level,
            member.carried.resolve - 1,
        )
        if not (self._tires(member) and sheet.maximum["resolve"]):
            return member
        if mana < 0 and not member.carried.fatigue.drained:
            modifiers = [("rating", sheet.endurance["resolve"]), ("below_zero", mana)]
            check = check_of(
                self.rules, "endure", 0, None, modifiers, [("weary", -self.rates.disadvantages_at(level))]
            )
            throw = check.roll(resolver_of(self.rules), self.die)
            member = _with(member, fatigue=Fatigue(level, drained=not throw.result.power))
        return _with(member, resolve=mana)


def _with(member: Member, **changes: object) -> Member:
    return structs.replace(member, carried=structs.replace(member.carried, **changes))
