"""Hex geometry, ground, sight and routes. Pure maths."""
