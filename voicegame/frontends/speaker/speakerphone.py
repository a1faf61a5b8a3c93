"""What the volume and mute keys of a speakerphone do."""

from voicegame.audio.playback.mixer import Mixer
from voicegame.audio.sounds import sound
from voicegame.engine.inputs import Answer, Edited
from voicegame.engine.question import has_answer
from voicegame.frontends.port import Port
from voicegame.frontends.speaker.narrator import Narrator
from voicegame.wand.media_keys import MediaKey

_STEP = 0.2  # and the least volume, as for "quieter"


class SpeakerphoneControls:
    """Obeys the keys, and holds whether the microphone is muted."""

    def __init__(self, port: Port, narrator: Narrator, mixer: Mixer) -> None:
        self.microphone_muted = False
        self._port = port
        self._narrator = narrator
        self._mixer = mixer

    def take(self, key: MediaKey) -> None:
        if key is MediaKey.MUTE_MICROPHONE or (key is MediaKey.GONE and self.microphone_muted):
            self.microphone_muted = not self.microphone_muted
            self._port.set_devices(seems_muted=self.microphone_muted)
        if key is MediaKey.MUTE or (key is not MediaKey.MUTE_MICROPHONE and self._narrator.is_held):
            self._narrator.hold(not self._narrator.is_held)
        elif key in (MediaKey.LOUDER, MediaKey.QUIETER):
            self._turn(key)

    def _turn(self, key: MediaKey) -> None:
        port = self._port
        if has_answer(port.ask.understood, key.value):
            port.send(Answer(key.value, "wand"))
            return
        # A sleeping game takes no commands, so a sound shows the new level.
        step = _STEP if key is MediaKey.LOUDER else -_STEP
        volumes = {name: getattr(port.settings, name) for name in ("voice_volume", "sound_volume")}
        port.send(Edited({name: _stepped(volume, step) for name, volume in volumes.items()}))
        if not self._mixer.busy:
            self._mixer.play(sound("right") * port.settings.gain(port.settings.voice_volume))


def _stepped(volume: float, step: float) -> float:
    return round(min(1.0, max(min(volume, _STEP), volume + step)), 2)
