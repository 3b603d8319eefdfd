"""Numbers, percentages and dates, as the player's language writes them."""

from datetime import date, datetime
from functools import cache

from game.language import foreign_locale, speech

#: Our fonts lack the narrow one that French has.
_SPACES = {0x202F: "\N{NO-BREAK SPACE}"}


def numeral(value: float, layout: str = ",") -> str:
    """`format`, with the language's own marks: 1,234.5 is 1.234,5 in German."""
    text = format(value, layout)
    if text.endswith("%"):
        return per_cent(text[:-1].translate(_marks(speech().code)))
    return text.translate(_marks(speech().code))


def per_cent(figure: object) -> str:
    """A figure that is already out of a hundred, with its sign."""
    return _percentage(speech().code).replace("#", str(figure))


def day_text(day: date) -> str:
    if not (locale := foreign_locale(speech().code)):
        return day.isoformat()
    from babel.dates import format_date

    return format_date(day, "medium", locale).translate(_SPACES)


def moment_text(seconds: float) -> str:
    """The day and the time, from seconds since 1970."""
    moment = datetime.fromtimestamp(seconds)
    if not (locale := foreign_locale(speech().code)):
        return f"{moment:%Y-%m-%d %H:%M}"
    from babel.dates import format_time

    return f"{day_text(moment.date())} {format_time(moment.time(), 'short', locale=locale)}".translate(
        _SPACES
    )


@cache
def _marks(code: str) -> dict[int, str]:
    symbols = (
        locale.number_symbols["latn"] if (locale := foreign_locale(code)) else {"decimal": ".", "group": ","}
    )
    return {ord("."): symbols["decimal"], ord(","): symbols["group"].translate(_SPACES)}


@cache
def _percentage(code: str) -> str:
    if not (locale := foreign_locale(code)):
        return "#%"
    pattern = locale.percent_formats[None]
    return f"{pattern.prefix[0]}#{pattern.suffix[0]}".translate(_SPACES)
