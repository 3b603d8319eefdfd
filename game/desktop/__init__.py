"""Asking the system to choose a file, to show one, or to take memory back. Nothing here waits for its programs."""
