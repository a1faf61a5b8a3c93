"""Play with no sound card: a simulated room, scripted players, and scripted tests."""
