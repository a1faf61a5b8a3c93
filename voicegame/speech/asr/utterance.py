"""One stretch of sound, with its pauses."""

import math
from collections import deque
from collections.abc import Collection

import numpy as np

from voicegame.audio.messages import BLOCK_S, Pcm
from voicegame.speech.asr.recogniser import Hypothesis, Recogniser, Span
from voicegame.speech.vad.background import Background
from voicegame.speech.vad.held import HeldSoundDetector
from voicegame.speech.vad.levels import Frame, blocks

LEAD_IN = blocks(0.3)
SHORTEST_SOUND = blocks(0.06)  # anything shorter is a click
SHORTEST_PAUSE_S = 0.16
_LONGEST = blocks(6.0)
_STRIDE = blocks(0.2)  # between decodings; by the first, a word has usually reached its level
_RUN_OUT = blocks(0.3)
_REGAIN_DB = 4.0
_TAKEOVER_DB = 10.0
_VOICE_DEPTH_DB, _MARGIN_DB = 20.0, 3.0  # under its peak, and over the room
_LEAST_LULL_S = 0.2  # after the last word
_NEXT_WORD_S = 0.04  # so much of the end of a word's span may be the next word
_OVER_TALK_DB = 4.0  # a voice that is this much louder than steady talk is a nearer one
_MOST_UNDER_TALK_DB = 6.0  # over the talk's level; what is louder is never put down to it


class _Gap:
    """The time since the last sound within `depth_db` of the utterance's loudest."""

    def __init__(self, depth_db: float, pause_s: float, end_s: float) -> None:
        self._depth_db, self._pause, self._end = depth_db, blocks(pause_s), blocks(end_s)
        self.quiet = self._loud = 0  # blocks
        self._noticed = False
        self.is_new_pause = False

    def add(self, sound: Frame, peak_db: float, talk_db: float) -> None:
        loud = sound.level_db > max(sound.voice_db, talk_db, peak_db - self._depth_db)
        self._loud = self._loud + 1 if loud else 0
        self.quiet = 0 if self.is_broken else self.quiet + 1
        self.is_new_pause = self.lasted(self._pause) and not self._noticed
        self._noticed = self.is_new_pause or (self._noticed and not self.is_broken)

    def restart(self) -> None:
        self.quiet, self._noticed, self.is_new_pause = 0, False, False

    @property
    def is_broken(self) -> bool:
        return self._loud >= SHORTEST_SOUND

    @property
    def is_end(self) -> bool:
        return self.lasted(self._end)

    def lasted(self, length: int) -> bool:
        return self.quiet >= length and not self._loud


class Utterance:
    """The frames of one stretch of sound, decoded as they come."""

    def __init__(self, recogniser: Recogniser, lead_in: Collection[Frame], talk_db: float) -> None:
        self.talk_db = talk_db  # of the steady talk before it; 0 if there was none
        self.length = SHORTEST_SOUND  # blocks
        self.hypotheses: list[Hypothesis] = []  # at the last pause, best first; none once given up
        self.opening = ""  # the words before it was given up
        self.seconds = 0.0  # of sound, until the last pause
        self._voice_db = 0.0  # the room's, as in Frame
        self.recogniser = recogniser
        self._blocks = list(lead_in)
        self._levels = deque((sound.level_db for sound in lead_in), _LONGEST)
        self._silence = _Gap(depth_db=27, pause_s=SHORTEST_PAUSE_S, end_s=0.7)
        # A noisy room is never silent, but its sounds are well under the voice.
        self._lull = _Gap(depth_db=9, pause_s=0.4, end_s=1.2)
        self._held = HeldSoundDetector()
        self._decoded = self._skipped = 0  # blocks
        self._peak_db = max(self._levels)
        self._decoded_peak_db = 0.0
        self._streaming = self._has_news = True
        self._is_given_up = False

    def add(self, sound: Frame) -> None:
        self.length += 1
        self._voice_db = sound.voice_db
        self._levels.append(sound.level_db)
        self._peak_db = max(self._levels)
        talk_db = 0.0
        if self.is_over_talk:
            talk_db = min(self.talk_db + _MOST_UNDER_TALK_DB, (self.talk_db + self._peak_db) / 2)
        for gap in (self._silence, self._lull):
            gap.add(sound, self._peak_db, talk_db)
        self._has_news |= self._silence.is_broken
        self._streaming |= self._lull.is_broken
        if self._blocks and self.length > _LONGEST:
            self.give_up(self.opening)
            self._blocks = []
        if self._blocks:
            # A drawn-out vowel is cut to a usual length, or it would be heard as several words.
            if self._held.is_held(sound.samples) and not self._lull.quiet:
                self._skipped += 1
            else:
                self._blocks.append(sound)
            if self._streaming and not self._is_given_up and self.length % _STRIDE == 0:
                self._catch_up()
                if talk := self.recogniser.talk_so_far():
                    self.give_up(talk)

    @property
    def has_new_pause(self) -> bool:
        is_pause = self._silence.is_new_pause or self._lull.is_new_pause or self.has_ended
        return self._has_news and is_pause

    def has_paused(self, seconds: float) -> bool:
        """Whether it has been quiet for so long, with nothing new since the last decode."""
        gap = self._lull if self._lull.is_new_pause else self._silence
        return not self._has_news and gap.lasted(blocks(seconds))

    @property
    def has_ended(self) -> bool:
        return self._silence.is_end or self._lull.is_end

    @property
    def is_followed_by_quiet(self) -> bool:
        return self._silence.is_end

    @property
    def is_over_talk(self) -> bool:
        return 0 < self.talk_db < self._peak_db - _OVER_TALK_DB

    @property
    def clearance_db(self) -> float:
        return self._peak_db - max(self._voice_db, self.talk_db)

    @property
    def sound(self) -> tuple[Pcm, float] | None:
        """Its samples until just after the last pause, and their peak. None if it is too long."""
        kept = self._blocks[: LEAD_IN + blocks(self.seconds) + _RUN_OUT]
        return (np.concatenate([each.samples for each in kept]), self._peak_db) if kept else None

    @property
    def voiced_s(self) -> tuple[float, ...]:
        """The time, as it was decoded, of each block that is loud enough to be this voice."""
        depth_db = max(_MARGIN_DB, min(_VOICE_DEPTH_DB, self.clearance_db - _MARGIN_DB))
        least_db = self._peak_db - depth_db
        timed = enumerate(self._blocks)
        return tuple((n + 0.5) * BLOCK_S for n, sound in timed if sound.level_db > least_db)

    def is_taken_over(self, background: Background) -> bool:
        """Whether a nearer voice has begun, so that all before it was background."""
        if self.length <= LEAD_IN or self._levels[-1] < self._peak_db - _OVER_TALK_DB:
            return False
        level, earlier = self._levels[-1], list(self._levels)[:-LEAD_IN]
        if talk_db := background.level_db:
            return level > _OVER_TALK_DB + (max(earlier) if self.is_over_talk else talk_db)
        return self.length > 2 * LEAD_IN and level > max(earlier) + _TAKEOVER_DB

    def decode(self) -> list[Hypothesis]:
        """What has been said so far. If more follows, all of it is decoded again."""
        if not self._is_given_up:
            self._catch_up()
            self.hypotheses = self.recogniser.finish()
            if self.talk_db and self.clearance_db >= 2 * _OVER_TALK_DB:
                self.hypotheses = [each.without(self._is_far) for each in self.hypotheses]
        spans = self.hypotheses[0].spans if self.hypotheses else ()
        since_words_s = len(self._blocks) * BLOCK_S - spans[-1][1] if spans else math.inf
        is_silent = self._silence.lasted(blocks(SHORTEST_PAUSE_S))
        goes_on = not is_silent and since_words_s < _LEAST_LULL_S
        if goes_on:  # the lull was only the quieter part of a sentence
            self._lull.restart()
        quiet = self._silence.quiet or self._lull.quiet
        self.seconds = max(SHORTEST_SOUND, self.length - self._skipped - quiet) * BLOCK_S
        self._decoded = 0
        self._streaming = self._has_news = goes_on
        return self.hypotheses

    def give_up(self, opening: str = "") -> None:
        """Stop decoding, and only wait for the end."""
        self._restart()
        self._is_given_up, self.hypotheses, self.opening = True, [], opening

    def _is_far(self, span: Span) -> bool:
        """Whether a word was no louder than the steady talk, and so was part of it."""
        own = self._blocks[blocks(span[0]) : blocks(span[1] - _NEXT_WORD_S)]
        return all(sound.level_db < self.talk_db + _OVER_TALK_DB for sound in own)

    def _restart(self) -> None:
        if self._decoded:
            self.recogniser.finish()
        self._decoded = 0

    def _catch_up(self) -> None:
        if self._peak_db > self._decoded_peak_db + _REGAIN_DB:
            self._restart()
        if not self._decoded:
            self._decoded_peak_db = self._peak_db
        if fresh := self._blocks[self._decoded :]:
            self.recogniser.add(
                np.concatenate([sound.samples for sound in fresh]), self._decoded_peak_db
            )
        self._decoded = len(self._blocks)
