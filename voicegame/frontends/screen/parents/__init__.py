"""The page for parents: players, settings, a check of the room, printing and progress."""
