"""The rules and their events, in words. Every number in them is read from the ruleset in play."""
