"""Lessons on the screen: the list, a step, and the coach."""
