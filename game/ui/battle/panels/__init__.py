"""The panels round the board. Each draws from the battle as it is shown."""
