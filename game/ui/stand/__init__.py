"""The convention stand: what the game master chooses for it, and what visitors see."""
