"""The referee's desk: a drawer beside the board, with a tab for each kind of ruling."""
