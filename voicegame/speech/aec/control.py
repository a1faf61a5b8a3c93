"""Keeping the narrator out of what is heard: by cancelling its echo, or by taking turns."""

from collections import deque
from itertools import islice

import numpy as np

from voicegame.audio.messages import BLOCK_FRAMES, QUIET, Block
from voicegame.speech.aec.canceller import Canceller
from voicegame.speech.aec.correlation import residual_share
from voicegame.speech.aec.delay import DelayEstimator
from voicegame.speech.aec.history import KEPT, LONGEST_DELAY, SignalHistory
from voicegame.speech.vad.levels import Frame, NoiseFloor, blocks, level_db

_HEADROOM = 2  # blocks: the canceller must get a sound a little before its echo
_LONGEST_TAIL = blocks(0.3)
_RISE_DB = 6.0  # reverberation only fades, so such a rise is a voice
_TEST_LENGTH = blocks(1.2)
_TEST_LEAKS = 3  # blocks of the test that may pass for a voice
_TEST_LOUD_DB = 45.0  # quieter narration tests nothing
_CONTEXT = blocks(0.6)
_LEAD_IN = blocks(0.1)
_LOUDEST_DB = 9.0  # the loud part of an utterance is within this of its peak
_VOICE_SHARE = 0.2  # of the power, that a player must add to the echo
_VOICE_SHARE_IN_BRIEF = 0.13  # a short stretch is fitted more closely, whatever it holds


class EchoControl:
    """Cancels the echo once the echo test has passed, and until then mutes it (half duplex).

    The test passes when cancelling leaves next to nothing that could be taken for a voice.
    """

    def __init__(self, cancelling: bool) -> None:
        self._cancelling = cancelling
        self._history = SignalHistory()
        self._floor = NoiseFloor()
        self._delay = DelayEstimator(self._history)
        self._canceller: Canceller | None = None
        self._leaks: deque[bool] = deque(maxlen=_TEST_LENGTH)
        self._output_db: deque[float] = deque(maxlen=KEPT)
        self._last_db = 0.0
        self._passed = self._echo_audible = False

    @property
    def can_interrupt(self) -> bool:
        return self._cancelling and self._passed

    @property
    def listening(self) -> bool:
        return self.can_interrupt or not self._echo_audible

    def set_cancelling(self, cancelling: bool) -> None:
        if cancelling != self._cancelling:
            self._cancelling = cancelling
            self._canceller = Canceller() if cancelling and self._delay.frames is not None else None
            self.restart_test()

    def clean(self, block: Block) -> Frame:
        """The block without the narrator: cancelled, or silenced while taking turns."""
        self._history.add(block)
        if self._delay.update():
            self._canceller = Canceller() if self._cancelling else None
            self.restart_test()
        level = level_db(block.microphone)
        self._floor.add(level)
        sound = Frame(block.microphone, level, self._floor.voice_db)
        tail = self._history.since_played - self._lag  # blocks since the direct echo ended
        fading = sound.voice_db < level < self._last_db + _RISE_DB
        self._echo_audible = tail <= 0 or (self._echo_audible and fading and tail <= _LONGEST_TAIL)
        self._last_db = level
        if tail <= _LONGEST_TAIL:
            if self._canceller:
                played = self._history.played[max(0, self._lag - _HEADROOM)]
                sound = self._canceller.cancel(sound, played)
            self._run_test(sound)
        if not self.listening:
            # A word may begin under the tail, so its samples are kept for the lead-in.
            sound = Frame(block.microphone if tail > 0 else QUIET, 0.0, sound.voice_db)
        self._output_db.append(sound.level_db)
        return sound

    def restart_test(self) -> None:
        """Take turns until the echo test has passed anew."""
        self._passed = False
        self._leaks.clear()

    def is_own_voice(self, length: int) -> bool:
        """Whether the loud part of the last `length` blocks came from the speaker alone."""
        if self._history.since_played > length + LONGEST_DELAY:
            return False
        if self._delay.has_moved(length + _LEAD_IN):
            return True
        levels = np.array(self._output_db)[-length:]
        loud = (levels > levels.max() - _LOUDEST_DB).repeat(BLOCK_FRAMES)
        # The longer stretch fits a room better, unless the path changed within it.
        for context, least_share in ((_CONTEXT, _VOICE_SHARE), (_LEAD_IN, _VOICE_SHARE_IN_BRIEF)):
            microphone, played = self._history.last(length + context)
            among = np.pad(loud, (len(microphone) - len(loud), 0))
            if residual_share(microphone, played, among) < least_share:
                return True
        return False

    @property
    def _lag(self) -> int:
        """The blocks after which the direct echo of a sound has come."""
        if self._delay.frames is not None:
            return self._delay.frames // BLOCK_FRAMES + 1
        return 0 if self._passed else LONGEST_DELAY

    def _run_test(self, sound: Frame) -> None:
        """Count the blocks that pass for a voice while an echo is due."""
        due_db = islice(self._history.played_db, max(0, self._lag - 1), self._lag + 1)
        if not self._passed and max(due_db) > _TEST_LOUD_DB:
            self._leaks.append(sound.is_onset)
            self._passed = len(self._leaks) == _TEST_LENGTH and sum(self._leaks) <= _TEST_LEAKS
