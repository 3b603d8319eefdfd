"""The window: a stack of scenes, drawn from cached pictures."""
