"""The warrior editor."""
