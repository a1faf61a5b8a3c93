"""Voice activity detection: finds where speech begins and ends."""
