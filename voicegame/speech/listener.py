"""The listener: echo control, then speech recognition."""

from collections.abc import Sequence

from voicegame.audio.messages import Block
from voicegame.engine.question import Choice
from voicegame.speech.aec.control import EchoControl
from voicegame.speech.asr.endpointer import Endpointer
from voicegame.speech.asr.heard import Heard
from voicegame.speech.asr.model import SpeechModel
from voicegame.speech.vad.levels import blocks

__all__ = ["Heard", "Listener"]


class Listener:
    """Turns microphone blocks into answers. Not thread-safe."""

    def __init__(self, model: SpeechModel, interrupting: bool = True) -> None:
        self.takes_turns = False  # for a while, to spare the CPU
        self._interrupting = interrupting
        self._echo = EchoControl(interrupting)
        self._endpointer = Endpointer(model)

    @property
    def listening(self) -> bool:
        """Whether an answer begun now would be heard."""
        return self._echo.listening

    @property
    def can_interrupt(self) -> bool:
        """Whether the echo test has passed, so that players are heard over the narrator."""
        return self._echo.can_interrupt

    @property
    def speaking(self) -> bool:
        """Whether someone is in mid-utterance."""
        return self._endpointer.speaking

    def expect(self, choices: Sequence[Choice], turn: int, previous: Sequence[Choice] = ()) -> None:
        """Set the question for utterances that begin from now on.

        For two seconds after an answer, `previous` is heard too: the choices that it was one of.
        An answer to those is reported with the turn of that answer.
        """
        self._endpointer.expect(choices, turn, previous)

    def reset_echo(self) -> None:
        """Forget the echo, after a change of device."""
        self._echo = EchoControl(self._interrupting)

    def feed(self, block: Block) -> Heard | None:
        self._echo.set_cancelling(self._interrupting and not self.takes_turns)
        heard = self._endpointer.feed(self._echo.clean(block))
        if heard and self._echo.is_own_voice(blocks(heard.at_s - heard.began_s)):
            self._echo.restart_test()
            return None
        return heard
