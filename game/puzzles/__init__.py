"""One-turn positions, solved by exact odds."""
