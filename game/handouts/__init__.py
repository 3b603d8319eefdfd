"""Pages to print, so that a battle can be played at a table. `printing.pdf` makes them."""
