"""What the player has done: medals, solved puzzles and past battles."""
