"""What the games' words mean, from the `glossary.yaml` beside each game's words."""

from voicegame.engine.catalogue import games
from voicegame.store.data import read_data


def meanings() -> dict[str, str]:
    """The reply for each word that can be asked about."""
    paths = sorted({game.WORDS.with_name("glossary.yaml") for game in games().values()})
    entries = (entry for path in paths if path.exists() for entry in read_data(path).items())
    return {word: meaning for words, meaning in entries for word in words.split(", ")}
