"""The screens that make warriors, warbands and scenarios, and import them."""
