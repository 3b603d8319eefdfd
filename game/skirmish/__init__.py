"""Quick skirmishes: what a warrior costs, a band drafted by lot, and a fair board from a seed."""
