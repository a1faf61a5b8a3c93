"""Training and exporting the starter speech model."""
