"""What happens around a game: waking, the set-up, and the changes that a family asks for."""
