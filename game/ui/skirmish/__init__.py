"""Quick skirmish: muster two warbands, deploy them, and fight."""
