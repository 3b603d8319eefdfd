"""The game master's workshop: house rules, the odds, and the lab."""
