"""Computer players. They know what a person knows, and use `Battle` as a person does."""
