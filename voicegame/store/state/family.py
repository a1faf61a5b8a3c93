"""What the speaker remembers of a family from one evening to the next. It stays on the device."""

from collections.abc import Collection, Sequence
from typing import Any, Literal, TypeVar, get_args

from pydantic import BaseModel, JsonValue

from voicegame.store.config.names import corrections
from voicegame.store.config.players import Player
from voicegame.store.state.saves import SavedGame

Need = Literal["little_one", "blind", "deaf"]
NEEDS: tuple[Need, ...] = get_args(Need)
RECENT_GAMES = 10
T = TypeVar("T")


class LearntWord(BaseModel):
    """What a player means by something that the recogniser decodes."""

    answer: str
    confirmed: int  # how often she has said yes to it


class Member(BaseModel):
    """One player. Where a need is None, the config decides."""

    animal: str | None = None  # hers before she had a name, or the one that a parent picked
    little_one: bool | None = None
    blind: bool | None = None
    deaf: bool | None = None
    words: dict[str, LearntWord] = {}  # by what was decoded


class PlayedGame(BaseModel):
    """How one finished game ended."""

    game: str
    scores: dict[str, int]
    winners: list[str]


class Family(BaseModel):
    """Who plays and with what help, what they last played, and what they have been taught.

    Every change to a player goes through these methods, wherever it is made, so the latest wins.
    """

    members: dict[str, Member] = {}
    seated: list[str] = []  # at the last game, in turn order
    configured: dict[str, list[Need]] | None = None  # the config's players, when it was last read
    game: str = ""  # the last
    options: dict[str, dict[str, str]] = {}  # by game
    memories: dict[str, dict[str, JsonValue]] = {}  # what each game keeps for itself
    jar: int = 0  # a firefly for each game that was played to its end
    recent: list[PlayedGame] = []  # the last few, the latest last
    finished_save: int | None = None  # the checksum of the last save of the game that last ended
    lessons: dict[str, int] = {}  # how often each line has been said

    def help_by_voice(self, name: str) -> dict[str, Any]:
        """Her needs that have been set by voice since the config last spoke of them."""
        member = self.members.get(name, Member())
        return member.model_dump(include=set[str](NEEDS), exclude_none=True)

    def with_help(self, player: Player) -> Player:
        return player.model_copy(update=self.help_by_voice(player.name))

    def set_help(self, name: str, need: Need, wanted: bool | None) -> None:
        setattr(self.members.setdefault(name, Member()), need, wanted)

    def leave_to_config(self, name: str, details: Collection[str]) -> None:
        for need in NEEDS:
            if need in details and name in self.members:
                self.set_help(name, need, None)

    def follow_config(self, players: Sequence[Player]) -> None:
        """Take whatever the config says anew of its players, as the latest change."""
        listed = {each.name: [need for need in NEEDS if getattr(each, need)] for each in players}
        for old, new in corrections(list(self.configured or ()), list(listed)).items():
            if new not in self.members:
                self.move(old, new)
        before, self.configured = self.configured, listed
        if before is None:
            return
        for name in (before.keys() - listed.keys()) & self.members.keys():
            self.members[name].animal = None  # or she would still be offered a seat
        for name, needs in listed.items():
            self.leave_to_config(name, set(needs) ^ set(before.get(name, ())))
        if list(listed) != list(before):
            self.seat_configured()

    def seat_configured(self) -> None:
        """Have the config's players, if it names any, play in place of last time's."""
        if self.configured and self.members:
            self.seat(list(self.configured))

    def seat(self, names: list[str]) -> None:
        self.seated = names
        for name in names:
            self.members.setdefault(name, Member())

    def restore(self, name: str, earlier: "Family") -> None:
        """Take back a change to one player."""
        self.seated = earlier.seated
        if name in earlier.members:
            self.members[name] = earlier.members[name]
        else:
            self.members.pop(name, None)

    def introduce(self, name: str, animal: str) -> None:
        """Have a new player take that animal's place, under her own name."""
        self.members[name] = Member(animal=animal)

    def rename(self, old: str, new: str) -> None:
        self.members[old].animal = self.members[old].animal or old
        self.move(old, new)

    def move(self, old: str, new: str) -> None:
        """Keep all that is known of a player under another name."""

        def renamed(by_name: dict[str, T]) -> dict[str, T]:
            return {new if name == old else name: each for name, each in by_name.items()}

        self.members = renamed(self.members)
        self.configured = self.configured and renamed(self.configured)
        self.seated = [new if name == old else name for name in self.seated]
        for played in self.recent:
            played.scores = renamed(played.scores)
            played.winners = [new if name == old else name for name in played.winners]

    def remove(self, name: str) -> None:
        self.members.pop(name, None)
        self.seated = [other for other in self.seated if other != name]
        self.recent = [played for played in self.recent if name not in played.scores]

    def begin_game(self, game: str, names: list[str], options: dict[str, str]) -> None:
        first = names.index(options.get("starter", names[0]))
        self.seat([*names[first:], *names[:first]])
        self.game = game
        self.options[game] = {key: option for key, option in options.items() if key != "starter"}

    def note_result(self, played: PlayedGame) -> None:
        self.recent = [*self.recent, played][-RECENT_GAMES:]

    def finish_game(self, key: str, memory: dict[str, JsonValue], last: SavedGame | None) -> int:
        """Give the count in the jar, which has a firefly more."""
        self.memories[key] = memory
        self.finished_save = last.checksum if last else None
        self.jar += 1
        return self.jar
