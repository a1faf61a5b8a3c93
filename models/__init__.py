"""The models that ship with the game, and how to make them."""
