"""Reading and changing the settings for the page, which refuses whatever would not work."""

from collections.abc import Callable
from pathlib import Path

from pydantic import ValidationError

from voicegame.audio.device.card import is_off
from voicegame.audio.device.driver.choice import plain
from voicegame.audio.device.protocol import ROLES
from voicegame.errors import UserError
from voicegame.frontends.screen import network
from voicegame.frontends.screen.page import Json
from voicegame.frontends.screen.parents.form import cure_for, field, note_on, what_to_type
from voicegame.frontends.screen.parents.words import WORDS, RefusalError, in_plain_words, message
from voicegame.speech.tts.piper import what_is_missing
from voicegame.store.config import mending
from voicegame.store.config.about import RESTART, about
from voicegame.store.config.hours import LONGEST_LIKELY_H, length_h
from voicegame.store.config.layers import changed, is_there, read_settings, settings_type, sources
from voicegame.store.config.setter import set_setting
from voicegame.store.config.settings import Settings
from voicegame.store.document import LineError, read_document
from voicegame.store.tree import fold

Check = Callable[[str, Settings], None]
# Those over 1023 in the Fetch standard's list of ports that browsers refuse.
_BLOCKED_PORTS = {1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, 6679, 6697}
_BLOCKED_PORTS |= {*range(6665, 6670), 10080}


class SettingsEditor:
    """The config, as the page uses it. Its methods read files, so they belong on a worker."""

    def __init__(
        self, config: Path | None, port: int, check: Check, plugged_in: Callable[[], Json]
    ) -> None:
        self.config = config
        self._port = port
        self._check_files = check
        self._plugged_in = plugged_in
        self._began = self._usable(read_settings(config, lenient=True)[0])

    def read(self) -> Settings:
        try:
            return read_settings(self.config)[0]
        except UserError:
            raise RefusalError("mend first") from None

    def set(self, key: str, value: str) -> tuple[str, str]:
        """Give the setting that was changed, and what to tell the parent."""
        setting = fold(key.partition(".")[0])
        if setting not in settings_type().model_fields:
            raise RefusalError("no such setting")
        if value.strip() and (cure := cure_for(setting)):
            try:
                settings_type().model_validate({setting: value.strip()})
            except ValidationError:
                raise UserError(cure) from None
        fault = self.fault()
        if fault and fault["key"] != setting:
            raise RefusalError("mend first")
        edit = set_setting(key, value, self.config, self._check)
        settings = self.read()
        counts, shown = about(settings, edit.key).counts, field(settings, edit.key)
        if shown and not value.strip():
            told = message("saved empty", shown=shown["shown"], counts=counts)
        else:
            told = message("saved", counts=counts)
        doubts = [in_plain_words(each) for each in edit.warnings if f"`{edit.key}`: " in each]
        if edit.key == "screen" and settings.screen != "network":
            doubts += [message("screen closes" if settings.screen == "no" else "screen leaves")]
        return edit.key, " ".join(filter(None, [told, *doubts, note_on(settings, edit.key)]))

    def waiting_for_restart(self, settings: Settings) -> list[str]:
        """The settings that differ from those that the game began with."""
        return [
            key
            for key, value in self._usable(settings)
            if about(settings, key).counts == RESTART and value != getattr(self._began, key)
        ]

    def port_after_restart(self) -> int:
        """Raises UserError if the game would not start again as it is now set."""
        settings = self.read()
        for key in dict.fromkeys([*self.waiting_for_restart(settings), "microphone", "earpiece"]):
            self._check(key, settings)
        if settings.screen_port:
            return settings.screen_port
        is_usual = self._is_available(settings, network.USUAL_PORT)
        return network.USUAL_PORT if is_usual else network.spare_port() or self._port

    @property
    def is_screen_by_flag(self) -> bool:
        return self._began.screen == "no"

    def fault(self) -> Json | None:
        """What keeps the config from being read, with the line to mend if there is one."""
        if not (found := self._first_error()):
            return None
        path, error = found
        cause = in_plain_words(str(error))
        if not isinstance(error, LineError):
            return {"key": None, "line": None, "cause": message("bad file", cause=cause)}
        key, text = next(iter(error.place), None), mending.line_of(path, error.line)
        if meant := mending.suggestion(error):
            cause = message("plain slip")
        elif "no such key" in cause.lower():
            cause = message("unknown key")
        elif key in WORDS["settings"]:
            label, cure = WORDS["settings"][key]["label"], what_to_type(str(key)) or cause
            cause = message("bad value", label=label, cure=cure)
        return {
            "key": key,
            "line": error.line,
            "text": text,
            "meant": meant or text,
            "cause": cause,
        }

    def mend(self, was: str, text: str) -> str:
        """Put `text` in place of the line at fault, which must still read `was`."""
        path, error = self._first_error() or (None, None)
        if not (path and isinstance(error, LineError)) or mending.line_of(path, error.line) != was:
            raise RefusalError("file changed")
        mending.replace_line(path, error.line, text)
        return message("more to mend" if self._first_error() else "mended")

    def afresh_question(self, in_force: Settings) -> str:
        """What starting afresh would keep, and what would go."""
        if not (found := mending.afresh(self._spoilt_file(), in_force)):
            return message("afresh from nothing")
        told = [message("afresh")]
        for key, lines in (("corrected", found.corrected), ("left out", found.left_out)):
            told += [message(key, lines="\n".join(line[:80] for line in lines))] if lines else []
        return "\n\n".join(told)

    def start_afresh(self, in_force: Settings) -> str:
        return message("set aside", name=mending.start_afresh(self._spoilt_file(), in_force).name)

    def _spoilt_file(self) -> Path:
        if not (found := self._first_error()):
            raise RefusalError("file changed")
        return found[0]

    def _first_error(self) -> tuple[Path, UserError] | None:
        for path in sources(self.config)[:-1]:
            try:
                if self.config or is_there(path):
                    read_document(path, settings_type())
            except UserError as error:
                return path, error
        return None

    def _check(self, key: str, settings: Settings) -> None:
        value = getattr(settings, key)
        if key == "screen_port" and value in _BLOCKED_PORTS:
            raise RefusalError("port blocked", port=value)
        port = settings.screen_port
        if key in ("screen", "screen_port") and port and not self._is_available(settings, port):
            raise RefusalError("port in use", port=port)
        if key == "voice" and value == "piper" and what_is_missing():
            raise RefusalError("no voice")
        if key == "quiet_hours" and value and value[0] == value[1]:
            raise RefusalError("bad hours")
        if key == "quiet_hours" and value and length_h(*value) > LONGEST_LIKELY_H:
            raise RefusalError("long hours", start=value[0], end=value[1])
        if key in ROLES and value and not is_off(value):
            self._check_device(key, value, settings)
        try:
            self._check_files(key, settings)
        except UserError:
            if key == "model":
                raise RefusalError("no model") from None
            raise

    def _check_device(self, role: str, name: str, settings: Settings) -> None:
        if not any(plain(name) in plain(each) for each in self._plugged_in().get(role, ())):
            raise RefusalError("no device", role=role, name=name)
        if settings.earpiece and settings.earpiece == settings.speaker and role != "microphone":
            raise RefusalError("same output")

    def _is_available(self, settings: Settings, port: int) -> bool:
        return port == self._port or network.is_free(settings.screen == "network", port)

    @staticmethod
    def _usable(settings: Settings) -> Settings:
        is_missing = settings.voice == "piper" and what_is_missing()
        return changed(settings, voice="espeak") if is_missing else settings
