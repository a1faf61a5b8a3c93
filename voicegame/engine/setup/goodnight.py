"""The scripts that end an evening: the goodnight, and the sleep that follows it."""

from voicegame.engine.narration import Narration
from voicegame.engine.phrases.phrasebook import PHRASEBOOK
from voicegame.engine.question import Question
from voicegame.engine.setup.scene import Script
from voicegame.engine.table import Table


def say(table: Table) -> Script[None]:
    yield from Narration(table).talk("goodnight", "sleep")


def rest(table: Table) -> Script[None]:
    """Sleep with no invitation to play, and do not wake until a parent's settings allow it."""
    narration, wake = Narration(table), (PHRASEBOOK.choice("let's play"),)
    asked = Question("wake", (), wake, patience_s=None, takes_commands=False)
    yield asked
    while table.bedtime.allowed_s(table.settings, table.now) <= 0:
        if not table.settings.is_quiet_hour(table.now.time_of_day):
            yield from narration.talk("played enough")
        yield asked
    yield from narration.talk("awake", "wake")
