"""From microphone blocks to answers."""
