"""The referee's controls, and real dice."""
