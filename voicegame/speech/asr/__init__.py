"""Speech recognition: turns an utterance into an answer, with Vosk."""
