"""Calling for a check, and entering real dice."""
