"""A lone child's turn with nothing to draw with: she gives clues, and the robot guesses."""

from collections.abc import Collection, Sequence

from voicegame.api import Choice, plain_words, ranked
from voicegame.games.fairy.pictures.pack import Pack, Picture

CLUE = "clue"
MOST_CHARACTERS = 200  # of one clue that are kept


def ready_made(pack: Pack) -> dict[str, Choice]:
    """By picture, one clue that a switch or a tap can give. Each brings all its picture's words."""
    clues: dict[str, Choice] = {}
    for picture in pack.pictures:
        used = {choice.phrases[0] for choice in clues.values()}
        words = (each.removesuffix("?") for each in picture.clues)
        fit = (each for each in words if each not in used and not is_named(picture, each))
        if clue := next(fit, None):
            clues[picture.name] = Choice(
                f"{CLUE} {clue}", (clue,), label=clue, clues=picture.clues, picture=picture.name
            )
    return clues


def is_named(picture: Picture, text: str) -> bool:
    said = f" {' '.join(plain_words(text))} "
    names = (" ".join(plain_words(name)) for name in picture.names)
    return any(f" {name}{ending} " in said for name in names for ending in ("", "s", "'s"))


def best_guess(clues: Sequence[str], pack: Pack, ruled_out: Collection[str]) -> str | None:
    """The picture that the words describe best. It is given no card, so it cannot peek."""
    open_ = [each for each in pack.pictures if each.name not in ruled_out]
    choices = [Choice(each.name, (), clues=each.clues) for each in open_]
    scores: dict[str, float] = {}
    for clue in clues:
        for name, score in ranked(clue, choices):
            scores[name] = scores.get(name, 0) + score
    return max(scores, key=scores.__getitem__, default=None)
