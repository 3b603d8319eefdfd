"""One editor for abilities, conditions, gear and terrain, whose form is made from their models."""
