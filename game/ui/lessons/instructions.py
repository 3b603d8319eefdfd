"""Sentences that a lesson names, as they differ with the device in use."""

from game.language import _
from game.ui.keys import Keys


def instructed(speech: str, keys: Keys) -> str:
    """Any other braces in it are the writer's own."""
    sentences = {
        "{try_a_hex}": keys.say(
            _("Point at a hex to see."),
            _("Tap a hex to see."),
            _("The arrows go from hex to hex."),
            _("The pad goes from hex to hex."),
        ),
        "{read_a_warrior}": keys.say(
            _("Point at a warrior to read its badges."),
            _("Tap a warrior to read its badges."),
            _("Move the cursor to a warrior to read its badges."),
        ),
        "{try_an_answer}": keys.say(
            _("Point at each to see its odds."),
            _("Hold each to see its odds."),
            _("Move to each to see its odds."),
        ),
        "{read_an_ability}": keys.say(
            _("Right-click its button to read it."),
            _("Hold its button to read about it."),
            _("{panels} moves to its button, and {reference} gives the whole rule.").format(
                panels=keys.prompt("panels"), reference=keys.prompt("reference")
            ),
        ),
    }
    for name, sentence in sentences.items():
        speech = speech.replace(name, sentence)
    return speech
