"""Reading the files that people write, and writing files that survive a power cut."""
