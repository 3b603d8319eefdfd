"""Rules that react to a change. Each is an esper processor, run when its trigger occurs."""
