"""Whether long or broken play goes on as it should."""
