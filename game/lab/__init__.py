"""Batches of battles between computer players, and what they show. `docs/designer/lab.md` is the guide.

An `experiments.Experiment` says what to play. `running.Run` plays it on every core: each battle becomes a
`tally`, the `measures` read the tallies, `statistics` puts intervals on them, and the outcome is plain
`findings.Findings`. The window runs all that in another process, through `background`.
"""
