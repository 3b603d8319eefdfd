"""A table of named people: seating them, and their best moments."""
