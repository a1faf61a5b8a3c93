"""The pictures of Magic Fairy: their names, strokes and places, and a guesser of drawings."""
