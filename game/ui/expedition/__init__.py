"""The screens of an expedition. `start.Start` is the way in."""
