"""What the system and the libraries find wrong, in the game's own words. Theirs are English, and for programmers."""

import errno
import re
from collections.abc import Mapping

from game.language import N_, _

_SYSTEM = {
    errno.ENOSPC: N_("the disk is full"),
    errno.EDQUOT: N_("the disk is full"),
    errno.EROFS: N_("the disk is read-only"),
    errno.EACCES: N_("it is read-only, or belongs to someone else"),
    errno.EPERM: N_("it is read-only, or belongs to someone else"),
    errno.ENOENT: N_("there is no such file or folder"),
    errno.EEXIST: N_("a file is where its folder should be"),
    errno.ENOTDIR: N_("a file is where its folder should be"),
    errno.EISDIR: N_("it is a folder"),
    errno.ENAMETOOLONG: N_("its name is too long"),
    errno.ELOOP: N_("it is a link that leads back to itself"),
    errno.EFBIG: N_("it is too large for this disk"),
    errno.EIO: N_("the disk does not answer. It may have been unplugged"),
    errno.EBUSY: N_("another program is using it"),
}
#: Windows's ERROR_SHARING_VIOLATION and ERROR_LOCK_VIOLATION, which Python files under EACCES.
_HELD_OPEN = (32, 33)

#: By how the library's message starts.
_TOML = {
    r"Invalid statement|Invalid initial character": N_("a key or a [heading] is expected"),
    r"Expected newline": N_("something more follows the value"),
    r"Expected '='": N_("the key has no = after it"),
    r"Expected '\]": N_("the heading lacks its closing ]"),
    r"Cannot (declare|overwrite|mutate|redefine)|Duplicate": N_("a key or a heading is given twice"),
    r"Unclosed array": N_("a list lacks a comma, or its closing ]"),
    r"Unclosed inline table": N_("a table lacks a comma, or its closing brace"),
    r"Unterminated string|Expected \"'|(Illegal|Found invalid) character '\\n'": N_("a text lacks its closing quote"),
    r"Illegal character|Found invalid character": N_("there is a control character"),
    r"Unescaped|Invalid hex|Escaped character": N_("a backslash in a text must be written twice"),
    r"Invalid (value|date)": N_("the value is missing, or cannot be read"),
    r"Exceeds the limit": N_("a number is too long"),
}  # fmt: skip
_JSON = {
    r".*encoded string": N_("it is not UTF-8 text"),
    r"JSON is malformed.*\(byte (?P<byte>\d+)\)": N_("it stops being JSON at byte {byte}"),
    r"Object missing required field `(?P<key>.*)`": N_("it lacks '{key}'"),
    r"Object contains unknown field `(?P<key>.*)`": N_("there is no key '{key}' here"),
    r"Invalid (enum )?value (?P<value>.*)": N_("{value} is none of the choices"),
    r"Expected `.*`, got ": N_("the value is of the wrong kind"),
    r"Expected `\w+` >= (?P<least>.*)": N_("it must be at least {least}"),
    r"Expected `\w+` <= (?P<most>.*)": N_("it must be at most {most}"),
    r"Expected `\w+` of length >= (?P<least>.*)": N_("its length must be at least {least}"),
    r"Expected `\w+` of length <= (?P<most>.*)": N_("its length must be at most {most}"),
    r"Expected `(int|float)`|(Number|Integer value) out of range": N_("the number is out of range"),
    r"Expected `\w+` of (at \w+ )?length": N_("it is too long, or too short"),
    r"Expected `str` matching": N_("the text has the wrong form"),
}


def system_cause(error: OSError, reading: bool = False) -> str:
    number = errno.EBUSY if getattr(error, "winerror", None) in _HELD_OPEN else error.errno or 0
    if reading and number in (errno.EACCES, errno.EPERM):
        return _("it belongs to someone else, or another program is using it")
    return _(_SYSTEM[number]) if number in _SYSTEM else quoted_cause(error.strerror or error)


def toml_cause(error: ValueError) -> str:
    """With its line. Only from Python 3.14 does `tomllib` give that apart from the message."""
    cause = _reworded(str(error), _TOML)
    if place := re.search(r"\(at line (\d+), column (\d+)\)$", str(error)):
        return _("{cause} (at line {line}, column {column})").format(
            cause=cause, line=place[1], column=place[2]
        )
    return _("{cause} (at the end of the file)").format(cause=cause) if "(at end of" in str(error) else cause


def json_cause(error: Exception) -> str:
    """Of what msgspec raises, after the keys that lead there."""
    if isinstance(error, RecursionError):
        return _("it is nested too deeply")
    if isinstance(error, UnicodeError):
        return _("it is not UTF-8 text")
    message, _at, keys = str(error).partition(" - at `")
    # A model's own objection is in words already.
    cause = message if isinstance(error.__cause__, ValueError) else _reworded(message, _JSON)
    place = keys.rpartition("$")[2].strip(".`")
    return f"{place}: {cause}" if place else cause


def quoted_cause(message: object) -> str:
    """For one that is too rare to have words of ours."""
    return _("the system reports “{message}”").format(message=message)


def _reworded(message: str, templates: Mapping[str, str]) -> str:
    for pattern, template in templates.items():
        if found := re.match(pattern, message, re.DOTALL):
            return _(template).format_map({hole: text[:100] for hole, text in found.groupdict().items()})
    return quoted_cause(message)
