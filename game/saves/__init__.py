"""What the player keeps on disk: saves, the autosave, settings and house rules."""
