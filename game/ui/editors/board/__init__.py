"""The board and scenario editor."""
