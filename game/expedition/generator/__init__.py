"""Makes an ordinary expedition from a campaign and a seed."""
