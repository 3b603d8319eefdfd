"""Dice, the ways of turning an edge into a grade, and their exact odds. Pure maths."""
