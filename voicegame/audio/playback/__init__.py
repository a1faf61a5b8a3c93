"""The mixer, and the music that plays under the words."""
