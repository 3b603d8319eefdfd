def walkable_from(board, start):
    """Every hex that a warrior could get to, given time."""
    found, frontier = {start}, [start]
    while frontier:
        fresh = {near for near, _ in board.steps[frontier.pop()]} - found
        found |= fresh
        frontier += fresh
    return found
