"""The dialogue: its states, and what follows from each answer, silence and command."""
