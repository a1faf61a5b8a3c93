"""How many of a child's own sentences are understood."""
