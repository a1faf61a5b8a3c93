"""Finding a new wand, keeping the paired ones, and checking them."""
