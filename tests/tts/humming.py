"""Telling the humming voice, which stands in for Piper, from espeak."""

import pytest

from tests.audio.signals import pitch
from tests.rigs.card import wait_for
from tests.tts.humming_worker import HERTZ


def eventually(speech, text, **options):
    return wait_for(lambda: (clip := speech.get(text, 1, **options)) is not None and [clip])[0]


def is_warm(clip):
    return pitch(clip) == pytest.approx(HERTZ, abs=10)
