"""What play leaves on disk: the family and the unfinished game."""
