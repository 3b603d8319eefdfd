"""Counterblow: a hex skirmish game."""
