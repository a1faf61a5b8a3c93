"""The page's tests of sound: a chime, a level, a name said aloud, and the check of the room."""

import asyncio
import io
import wave
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from voicegame.audio.device.card import Card, is_off
from voicegame.audio.device.driver.choice import plain
from voicegame.audio.device.supervisor import device_names
from voicegame.audio.messages import QUIET, Block, Inbox, Pcm
from voicegame.audio.playback.mixer import Mixer
from voicegame.audio.samples import RATE, to_pcm
from voicegame.audio.sounds import sound
from voicegame.engine.question import Line
from voicegame.frontends.screen.page import Json
from voicegame.frontends.screen.parents.devices import LevelMeter, decibels, play_chime
from voicegame.frontends.screen.parents.words import RefusalError, message
from voicegame.frontends.screen.sound import BrowserCard
from voicegame.speech.tts.speech import Speech
from voicegame.store.config.settings import Settings

MAX_SAID = 100  # letters


class GameSound:
    """The sound of spoken play. The page uses it, since an open device cannot be opened again."""

    def __init__(self, mixer: Mixer, card: Card, browser: BrowserCard | None) -> None:
        self.mixer, self.card, self.browser = mixer, card, browser
        self.microphone: Pcm = QUIET  # the latest block
        self.borrowed: Inbox | None = None  # blocks go there, so the game waits and hears nothing

    @property
    def is_a_page(self) -> bool:
        return bool(self.browser and self.browser.stands_in)

    @property
    def is_audible(self) -> bool:
        return not self.is_a_page or bool(self.browser and self.browser.page)

    @property
    def has_microphone(self) -> bool:
        if self.browser and self.browser.stands_in:
            return self.browser.has_microphone
        microphone = self.card.devices.get("microphone")
        return bool(microphone and microphone.format)

    def keeps(self, block: Block) -> bool:
        """Whether the block is for the page alone."""
        self.microphone = block.microphone
        if borrowed := self.borrowed:
            borrowed.put(block)
        return bool(borrowed)

    @contextmanager
    def borrowing(self) -> Iterator[Inbox]:
        self.borrowed = blocks = Inbox()
        try:
            yield blocks
        finally:
            self.borrowed = None


class SoundTests:
    """Tries whichever device is picked, whether the game is using it or not."""

    def __init__(self, inbox: Inbox, in_force: Callable[[], Settings]) -> None:
        self.game: GameSound | None = None  # None in typed play
        self._inbox = inbox
        self._in_force = in_force
        self._meter: LevelMeter | None = None
        self._sounding = asyncio.Lock()

    def plugged_in(self) -> Json:
        """With no sound server, the devices that the game holds are not listed, so add them."""
        names: Json = {str(role): found for role, found in device_names().items()}
        for role, device in self.game.card.devices.items() if self.game else ():
            listed = names.setdefault(role, [])
            name = device.format and device.name
            if name and not any(plain(name) in plain(each) for each in listed):
                listed.append(name)
        return names

    def level(self, name: str | None) -> int:
        if is_off(name):
            raise RefusalError("microphone off")
        if game := self._using("microphone", name):
            if game.is_a_page and not game.has_microphone:
                raise RefusalError("no page microphone" if game.is_audible else "sound is off")
            return decibels(game.microphone)
        if not (self._meter and self._meter.is_open and self._meter.name == name):
            if self._meter:
                self._meter.close()
            self._meter = LevelMeter(name)
        return self._meter.read()

    async def chime(self, role: str, name: str | None) -> str:
        settings = self._in_force()
        if role == "earpiece" and not name:
            raise RefusalError("pick earpiece")
        if not (game := self._using(role, name)):
            async with self._alone():
                await asyncio.to_thread(play_chime, name, settings)
        elif not game.is_audible:
            raise RefusalError("sound is off")
        elif not game.borrowed:
            clip = sound("chime") * settings.gain(settings.voice_volume)
            game.mixer.play(clip, private=role == "earpiece")
        return message("chimed")

    async def say(self, text: str) -> bytes | None:
        """Have the narrator say it or, if nobody would hear that, give a WAV for the page."""
        if not text or len(text) > MAX_SAID or not any(map(str.isalnum, text)):
            raise RefusalError("bad spoken")
        if self.game and self.game.is_audible:
            self._inbox.put(Line(text, "chime"))  # after a sound, it waits for the warm voice
            return None
        async with self._alone():
            return await asyncio.to_thread(_rendered, text, self._in_force())

    def _alone(self) -> asyncio.Lock:
        if self._sounding.locked():
            raise RefusalError("busy")
        return self._sounding

    def _using(self, role: str, name: str | None) -> GameSound | None:
        game = self.game
        if game and game.is_a_page:
            return game if name is None else None
        return game if getattr(self._in_force(), role) == name else None


def _rendered(text: str, settings: Settings) -> bytes:
    with Speech(settings.voice, wait=True) as speech:
        samples = speech.get(text, settings.speed)
    assert samples is not None
    with wave.open(file := io.BytesIO(), "wb") as wav:
        wav.setparams((1, 2, RATE, 0, "NONE", ""))
        wav.writeframes(to_pcm(samples * settings.gain(settings.voice_volume)).tobytes())
    return file.getvalue()
