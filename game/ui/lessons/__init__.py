"""Lessons on the screen, and the convention stand."""
