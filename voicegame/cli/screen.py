"""Opening the screen for `voicegame play`, with the services that its parents' page needs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from voicegame.cli.config import check_setting
from voicegame.frontends.port import Port
from voicegame.frontends.record import Record
from voicegame.frontends.screen.parents.jobs import Report
from voicegame.frontends.screen.parents.page import Services
from voicegame.frontends.screen.parents.sound import GameSound
from voicegame.frontends.screen.parents.words import message
from voicegame.frontends.screen.screen import Screen
from voicegame.speech.asr.model import SpeechModel
from voicegame.store.config.settings import Settings
from voicegame.system.downloads import sources


def open_screen(
    port: Port, config: Path | None, model: Callable[[], SpeechModel], announce: Record
) -> Screen:
    def check_room(settings: Settings, game: GameSound | None, report: Report) -> None:
        from voicegame.system.doctor import first_evening  # typed play starts quicker without it

        first_evening.check_room(model(), settings, game, report)

    services = Services(lambda word: model().knows(word), check_setting, check_room, fetch_voice)
    return Screen(port, config, services, announce)


def fetch_voice(report: Report) -> None:
    from voicegame.system.downloads import voice

    @contextmanager
    def progress(source: sources.Source) -> Iterator[Callable[[int], object]]:
        done = 0

        def advance(new_bytes: int) -> None:
            nonlocal done
            done += new_bytes
            report(share=done / sources.VOICE.size_bytes if source == sources.VOICE else 0)

        yield advance

    report(step=message("step download"), share=0)
    voice.fetch_voice(progress)
    report(step=message("step install"), share=None)
    voice.install_piper()
