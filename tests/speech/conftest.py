import pytest

from tests.rigs.echo_room import at_hearing_rate
from voicegame.speech.tts.espeak import Espeak


@pytest.fixture(scope="package")
def espeak():
    with Espeak() as espeak:
        yield espeak


@pytest.fixture(scope="package")
def voice(espeak):
    """Text in a synthetic voice, as the microphone would give it."""
    return lambda text, name="en-us+f3": at_hearing_rate(espeak.render(text, name, 140)) / 2
