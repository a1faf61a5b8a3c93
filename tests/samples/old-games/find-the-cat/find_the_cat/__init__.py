"""Find the Cat: a tiny game, to show how one is added."""
