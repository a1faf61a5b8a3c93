"""Princess Magic Fairy, by Thilo Hutzler: together, and as a contest."""
