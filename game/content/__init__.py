"""Typed models of the TOML in `data/` and the user's folder, and their loading."""
