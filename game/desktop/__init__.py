"""Asking the system's own programs to choose a file, or to show one. Nothing here waits for them."""
