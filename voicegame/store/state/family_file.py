"""The family on disk, and the removal of their names from everything that is stored."""

import json
import shutil
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path

from filelock import BaseFileLock, FileLock

from voicegame.errors import UserError
from voicegame.store import paths
from voicegame.store.atomic import cannot_write
from voicegame.store.config.players import Player
from voicegame.store.config.settings import Settings
from voicegame.store.state.family import Family
from voicegame.store.state.saves import SaveFile
from voicegame.store.state.versioned import Content, VersionedFile

LOCK_WAIT_S = 2.0


class FamilyFile(VersionedFile):
    """`family.json`, which holds the fields of a `Family`."""

    NAME, VERSION = "family", 2

    def upgraded(self, version: int, content: Content) -> Content:
        if version == 1:  # it had the shape of a save
            return {**content["state"], "game": content["game"], "lessons": content["told"]}
        return content

    def load(self) -> Family:
        with self.locked():
            return self.read(Family.model_validate) or Family()

    def save(self, family: Family) -> None:
        with self.locked():
            self.write(family.model_dump(mode="json"))

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other writers out, as a parent can change the family while a game is running."""
        with ExitStack() as stack:
            with suppress(OSError):  # neither a read-only disk nor a hung writer may stop play
                if self.path.parent.is_dir():
                    stack.enter_context(_lock(self.path.with_name("writing.lock")))
            yield


@cache
def _lock(path: Path) -> BaseFileLock:
    """One object for each path, so that a thread can take it again."""
    return FileLock(path, timeout=LOCK_WAIT_S)


def with_help_in_force(settings: Settings) -> Settings:
    """The settings, with any later change by voice to their players' help."""
    family = usable_family()
    family.follow_config(settings.players)
    return settings.model_copy(update={"players": tuple(map(family.with_help, settings.players))})


def restate_players(
    before: Sequence[Player], after: Sequence[Player], details: dict[str, set[str]], seat: bool
) -> None:
    """Make a parent's word the latest, even where the config said the same.

    `details` are those that she gave, by player. With `seat`, she has just listed who plays.
    """
    file = FamilyFile()
    with changing(file):
        family = usable_family()
        family.follow_config(before)
        family.follow_config(after)
        for name, given in details.items():
            family.leave_to_config(name, given)
        if seat:
            family.seat_configured()
        if family.members:
            file.save(family)


def usable_family() -> Family:
    try:
        return FamilyFile().load()
    except UserError:  # it is from a newer release, so play does not use it either
        return Family()


@contextmanager
def changing(file: FamilyFile) -> Iterator[None]:
    """Hold the lock, and give a failure to write its cause and cure."""
    try:
        with file.locked():
            yield
    except OSError as error:
        raise cannot_write(file.path.parent, error) from None


def erase_family() -> None:
    """Remove the family, and whatever else holds their names."""
    file = FamilyFile()
    with changing(file):
        # The family's own file goes last, so that a removal that failed can be asked for again.
        for path in (*SaveFile().copies(), *sorted(file.copies(), key=file.path.__eq__)):
            path.unlink()
    _erase_narration()


def erase_name(name: str) -> None:
    """Remove the saves and spares that hold a player's name. The family's own file stays."""
    file, quoted = FamilyFile(), json.dumps(name).encode()
    for path in {*SaveFile().copies(), *file.copies()} - {file.path}:
        # A file that was cut short may hold part of it.
        if ".damaged-" in path.name or path.suffix == ".draft" or quoted in path.read_bytes():
            path.unlink()
    _erase_narration()


def _erase_narration() -> None:
    shutil.rmtree(paths.speech_cache_dir(), ignore_errors=True)
