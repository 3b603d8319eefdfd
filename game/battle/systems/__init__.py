"""What happens by itself, as turns and rounds pass and as pools empty."""
