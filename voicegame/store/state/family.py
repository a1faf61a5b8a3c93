"""What the speaker remembers of a family from one evening to the next. It stays on the device."""

from collections.abc import Callable

from pydantic import BaseModel, JsonValue

from voicegame.store import paths
from voicegame.store.state.saves import SavedGame, Saves


class LearntWord(BaseModel):
    """What a player means by something that the recogniser decodes."""

    answer: str
    confirmed: int  # how often she has said yes to it


class Member(BaseModel):
    """One player. Where a kind of help is None, the config decides."""

    animal: str | None = None  # of one who was named by `voicegame family name`
    little_one: bool | None = None
    blind: bool | None = None
    words: dict[str, LearntWord] = {}  # by what was decoded


class Family(BaseModel):
    """The players, what they last played, and what they have been taught."""

    members: dict[str, Member] = {}
    seated: list[str] = []  # at the last game, in turn order
    game: str = ""  # the last
    options: dict[str, dict[str, str]] = {}  # by game
    memories: dict[str, dict[str, JsonValue]] = {}  # what each game keeps for itself
    jar: int = 0  # a firefly for each game that was played to its end
    lessons: dict[str, int] = {}  # how often each line has been said


class FamilyFile:
    """`family.json`, which is kept as saves are: atomically, with a checksum and a spare."""

    def __init__(self, notify: Callable[[str], None] = lambda _: None) -> None:
        self._saves = Saves(paths.state_dir(), notify, "family")

    def load(self) -> Family:
        found: list[Family] = []

        def take(saved: SavedGame) -> None:
            found.append(Family(**saved.state, game=saved.game, lessons=saved.told))

        return found[0] if self._saves.load(take) else Family()

    def save(self, family: Family) -> None:
        state = family.model_dump(mode="json", exclude={"game", "lessons"})
        self._saves.save(SavedGame(family.game, state, family.lessons))


def forget_family() -> None:
    """Remove the family, with its spares and the unfinished game, which hold their names too."""
    for pattern in ("family*.json*", "save.json", "save.previous.json"):
        for path in paths.state_dir().glob(pattern):
            path.unlink()
