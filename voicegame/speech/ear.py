"""The listener's former name, kept until its users have switched."""

from voicegame.speech.listener import Heard
from voicegame.speech.listener import Listener as Ear

__all__ = ["Ear", "Heard"]
