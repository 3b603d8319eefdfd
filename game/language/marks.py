"""Marks for the translators. They look nothing up, so even the reader of catalogues can use them."""


def N_(message: str) -> str:
    """Marks a template in a table for the translators. Pass it through `_` where it is shown."""
    return message


def C_(text: str) -> str:
    """Marks content that the game itself makes. It is stored in English, and shown through `translated`."""
    return text
