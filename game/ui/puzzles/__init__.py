"""Puzzles: the list, and one on the board."""
