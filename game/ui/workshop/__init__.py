"""The game master's workshop: house rules, the odds, the lab, and handouts."""
