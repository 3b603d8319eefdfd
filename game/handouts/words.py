"""What the templates say. They fill each hole, and have no words of their own."""

from game.content.model import SIDES
from game.dice.results import GRADES
from game.language import _, pgettext
from game.narration.words import grade_name, notation, side_name


def phrases() -> dict[str, object]:
    return {
        "sides": {side: side_name(side) for side in SIDES},
        "grades": {grade: grade_name(grade) for grade in GRADES},
        "document": _("{scenario}: Counterblow handouts"),
        # The briefing
        "a_battle": _("A battle for {game}"),
        "height": (_("Height"), _("One mark for each level.")),
        "slope": (_("Slope"), _("One level.")),
        "cliff": (_("Cliff"), _("Two levels.")),
        "favoured": _("{side} (favoured)"),
        # Translators: it follows a warrior’s name, and says where that starts.
        "at": _("at\xa0{hex}"),
        "to_win": _("To win"),
        "events": _("Events"),
        "rounds": _("Rounds"),
        "rounds_and_score": _("Rounds and score"),
        "round": _("Round"),
        # The rules
        "the_rules": _("The rules"),
        "house_rules": _("House rules: {names}"),
        # The odds
        "the_odds": _("The odds"),
        "by_attack": _(
            "The chance of each grade, in a hundred.\nThe attack is down the side, and the defence along the top."
        ),
        "by_edge": _(
            "The exact chance of each grade, by the edge.\nEffect is the share of a Full result that a check has on average."
        ),
        "by_edge_with_raises": _(
            "The exact chance of each grade, by the edge.\n"
            "Effect is the share of a Full result that a check has on average, before Raises."
        ),
        "edge": _("Edge"),
        "effect": _("Effect"),
        "to_roll": _("The number to roll, or less"),
        "waits": _("The wait after a turn, in ticks"),
        "wait_dice": notation("2d6"),
        "speed": _("SPD"),
        # The cards
        "the_warriors": _("The warriors"),
        "about_cards": _(
            "Tick off a track from the left; its shaded boxes are low.\n"
            "A bonus from gear or a trait follows the rating. A hit is before armour."
        ),
        "ratings": (_("Rating"), _("Defence"), pgettext("what a hit is worth", "Hit")),
        "starts": _("{side}, at {hex}"),
        # The figures
        "the_figures": _("The figures"),
        "about_figures": _(
            "Cut along the solid lines. Fold at the top, and glue back to back.\n"
            "Fold the two halves of the base outwards, and glue it to a coin or to card."
        ),
        "wall": _("Conjured wall"),
        "phantom": _("{owner}’s phantom"),
        "the_counters": _("The counters"),
        "about_counters": _(
            "Cut them out, and lay one beside each warrior who has that condition.\n"
            "Pencil its amount, or its last round, on the line."
        ),
        # The board
        "the_board": _("The board"),
        "glue": _("Glue sheet {n} here"),
        "sheet": _("Board sheet {n} of {all}: row {row}, column {column}."),
        "trim": _("Trim to the frame. Printed at 100%, this is {width} mm:"),
    }
