"""What is kept between runs: the unfinished game, the family, and settings changed by voice."""

import logging
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pydantic import JsonValue

from voicegame.engine.inputs import Edited
from voicegame.engine.outputs import Remember, Save, SettingsChanged, Stored
from voicegame.errors import UserError
from voicegame.store.config.about import RESTART, about
from voicegame.store.config.layers import changed, read_settings, remember, remembered_keys, sources
from voicegame.store.config.settings import Settings
from voicegame.store.state.family import Family
from voicegame.store.state.family_file import FamilyFile, erase_family
from voicegame.store.state.saves import SavedGame, SaveFile
from voicegame.store.state.versioned import Content

log = logging.getLogger(__name__)


class Disk:
    """The family's files. A failure to write them becomes a notice, and play goes on."""

    def __init__(self, config: Path | None) -> None:
        self._config = config
        self._notices: list[str] = []
        self._has_failed = False
        self._saves = SaveFile(self._notices.append)
        self._family = FamilyFile(self._notices.append)
        self.locked = self._family.locked
        self._finished_save: int | None = None
        self._replaced: dict[str, list[JsonValue]] = defaultdict(list)  # by setting, oldest first
        # These are as they were last read or written here, so that others' edits show.
        self._config_files = _Watch(*sources(config))
        self._family_file: _Watch | None = None
        self._settings = read_settings(config, lenient=True)[0]
        self._spoken: set[str] = set()  # the settings last changed from here

    def load_family(self) -> Family:
        try:
            family = self._family.load()
        except UserError as error:
            log.warning("%s", error)
            family = Family()
        self._family_file, self._finished_save = _Watch(self._family.path), family.finished_save
        return family

    def load_save(self, open_game: Callable[[SavedGame], None]) -> bool:
        """Pass any unfinished game to `open_game`, which raises an error if it cannot open it."""

        def take(content: Content) -> bool:
            saved = SavedGame(**content)
            if saved.checksum == self._finished_save:  # a kill came before it could be removed
                with suppress(OSError):
                    self._saves.discard()
                return False
            open_game(saved)
            return True

        try:
            return bool(self._saves.read(take))
        except UserError:
            self._notices += ["unfit save"] if self._saves.is_unfit else []
            raise

    def store(self, output: Stored) -> None:
        try:
            match output:
                case Save(game=SavedGame() as game):
                    self._saves.write(vars(game))
                case Save():
                    self._saves.discard()
                case Remember():
                    self._family.save(output.family)
                case SettingsChanged() if output.changes:
                    remember(self._config, **(lasting := self._lasting(output)))
                    self._settings = changed(self._settings, **lasting)
                    self._spoken.update(lasting)
        except (OSError, UserError) as error:
            if not self._has_failed:
                log.warning("Cannot save (%s). Free some space, or check the folder.", error)
                self._notices.append("cannot save")
            self._has_failed = True
        if isinstance(output, Remember) and self._family_file:
            self._family_file.has_changed()

    def erase(self) -> bool:
        try:
            erase_family()
        except UserError as error:
            log.warning("%s", error)
            return False
        return True

    def take_edits(self) -> Edited | None:
        """What the page, a command or an editor has changed since this was last asked."""
        changes = self._changed_settings() if self._config_files.has_changed() else {}
        if self._family_file and self._family_file.has_changed():
            return Edited(changes, self.load_family())
        return Edited(changes) if changes else None

    def is_as_read(self, key: str, stored: Settings) -> bool:
        """Whether `stored` has this setting as the files had it when they were last read here."""
        return bool(getattr(stored, key) == getattr(self._settings, key))

    def take_notices(self) -> list[str]:
        notices = list(dict.fromkeys(self._notices))
        self._notices.clear()
        return notices

    def _lasting(self, output: SettingsChanged) -> dict[str, JsonValue]:
        """The values to store. An undo must not make a flag's value last."""
        if output.is_undo:
            return {key: self._replaced[key].pop() for key in output.changes}
        stored = self._settings.model_dump(mode="json")
        for key in output.changes:
            self._replaced[key].append(stored[key])
        return output.changes

    def _changed_settings(self) -> dict[str, object]:
        try:
            before, self._settings = self._settings, read_settings(self._config)[0]
        except UserError as error:
            log.warning("%s The settings stay as they were.", error)
            return {}
        restated = self._spoken - remembered_keys()  # by a parent, if only to the same value
        self._spoken -= restated
        return {
            key: value
            for key, value in self._settings
            if (value != getattr(before, key) or key in restated)
            and about(before, key).counts != RESTART
        }


class _Watch:
    """Tells when any of some files has been written, made or removed."""

    def __init__(self, *files: Path) -> None:
        self._files = files
        self._stamps = list(map(_stamp, files))

    def has_changed(self) -> bool:
        before, self._stamps = self._stamps, list(map(_stamp, self._files))
        return self._stamps != before


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
