"""Pictures made from `assets/`: figures, terrain, icons and dice."""
