"""The rules at work. `Battle` is the way in; esper is used here and nowhere else."""
