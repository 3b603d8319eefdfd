"""Linked battles with one warband, and the rest between them."""
