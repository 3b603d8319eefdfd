"""A board on the screen, with pieces and marks on it. It decides nothing."""
