"""Training the guesser of drawings."""
