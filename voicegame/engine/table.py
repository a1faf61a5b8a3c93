"""Who is playing, and with what."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from pydantic import JsonValue

from voicegame.engine.bedtime import Bedtime
from voicegame.engine.inputs import Devices, Edited, Now
from voicegame.engine.outputs import Remember, SettingsChanged
from voicegame.engine.phrases.clues import CLUES, read_clues
from voicegame.engine.question import Choice, Line
from voicegame.store.config.layers import changed
from voicegame.store.config.settings import Pictures, Settings
from voicegame.store.state.family import Family
from voicegame.store.state.saves import SavedGame


@dataclass(frozen=True)
class Seat:
    """One player, and the help that she gets."""

    name: str
    called: tuple[str, ...] = ()  # what picks this player out; the model knows the first
    little_one: bool = False
    blind: bool = False
    pictures: Pictures | None = None
    deaf: bool = False

    @property
    def goes_by_animal(self) -> bool:
        return bool(self.called) and self.called[0] != self.name.lower()

    @property
    def said_as(self) -> str:
        """What to say to pick her out."""
        return self.called[0] if self.goes_by_animal else self.name

    def choice(self) -> Choice:
        return Choice(self.name, self.called, clues=read_clues(CLUES).get(self.name, ()))


@dataclass
class Table:
    """What the engine knows of the room. It changes only with an input; games only read it."""

    settings: Settings
    knows: Callable[[str], bool]  # whether the speech model has this word
    devices: Devices = field(default_factory=Devices)
    now: Now = field(default_factory=Now)
    family: Family = field(default_factory=Family)  # a new one is empty
    keeps_family: bool = False  # if not, as in a script, it stays empty
    playing: str = ""  # the name of the game under way
    unfinished: SavedGame | None = None  # the game to offer next
    lost: set[str] = field(default_factory=set)  # the sound devices that have stopped working
    told: dict[str, int] = field(default_factory=dict)  # how often each line has been said
    # Those counts with the reply that is being rendered, so that it neither repeats nor reteaches.
    drafted: dict[str, int] = field(default_factory=dict)
    needs_told: list[str] = field(default_factory=list)  # before anyone had sat down to have them
    bedtime: Bedtime = field(default_factory=Bedtime)

    @property
    def is_time_up(self) -> bool:
        return self.bedtime.left_s(self.settings, self.now) <= 0

    @property
    def has_earpiece(self) -> bool:
        return self.devices.earpiece and "earpiece" not in self.lost

    @property
    def seating(self) -> object:
        """Everything that decides which seats a set-up offers, for telling when that changes."""
        players = tuple(map(self.family.with_help, self.settings.players))
        return players, self.settings.player_count, tuple(self.family.seated)

    def note_told(self, outputs: Iterable[object]) -> None:
        """Count the lines that are being emitted. Saying one again counts for nothing."""
        for line in outputs:
            if isinstance(line, Line) and line.teaches:
                key, uses = line.teaches
                self.told[key] = max(uses, self.told.get(key, 0))

    def keep_family(self, family: Family) -> list[Remember]:
        self.keeps_family, self.told = True, dict(family.lessons)
        return self.take_edit(Edited({}, family))

    def take_edit(self, edit: Edited) -> list[Remember]:
        """Take a parent's changes, which win over any that were made by voice before."""
        self.settings = self.settings.model_copy(update=edit.settings)
        self.family = edit.family or self.family
        before = self.family.model_copy(deep=True)
        self.family.follow_config(self.settings.players)
        return self.remember() if self.family.members and self.family != before else []

    def remember(self) -> list[Remember]:
        """The request to store the family as it now is, if one is kept."""
        if not self.keeps_family:
            return []
        self.family.lessons = self.told | self.drafted
        return [Remember(self.family.model_copy(deep=True))]

    def forget_family(self) -> None:
        self.family, self.unfinished = Family(), None
        self.family.follow_config(self.settings.players)
        self.told.clear()
        self.needs_told = []

    def change(self, **changes: JsonValue) -> SettingsChanged:
        self.settings = changed(self.settings, **changes)
        return SettingsChanged(self.settings, changes)


def robot_name(seats: list[Seat]) -> str:
    """What the speaker's own player is called."""
    return "speaker" if any(seat.name.casefold() == "robot" for seat in seats) else "robot"
