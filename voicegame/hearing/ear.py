"""The one object that turns blocks into answers."""

import json
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from voicegame.hearing import english
from voicegame.hearing.matcher import match, plain_words
from voicegame.hearing.model import SpeechModel
from voicegame.messages import BLOCK_S, HEARING_RATE, Block, Pcm
from voicegame.question import Choice


@dataclass(frozen=True)
class Heard:
    answer: str | None
    sure: bool
    turn: int
    text: str
    why: str
    began_s: float
    at_s: float


class Ear:
    def __init__(self, model: SpeechModel, interrupting: bool = True) -> None:
        self._model = model
        self._open: tuple[tuple[Choice, ...], int] = ((), 0)
        self._asked = self._open
        self._before: deque[Pcm] = deque(maxlen=15)
        self._blocks: list[Pcm] = []
        self._now_s = self._began_s = 0.0
        self._played_s = -1.0
        self._quiet = 0
        self.can_interrupt = False

    @property
    def listening(self) -> bool:
        return self._now_s - self._played_s > 0.3

    @property
    def speaking(self) -> bool:
        return bool(self._blocks)

    def expect(self, choices: Sequence[Choice], turn: int) -> None:
        self._open = (tuple(choices), turn)

    def reset_echo(self) -> None:
        self._played_s = self._now_s

    def feed(self, block: Block) -> Heard | None:
        self._now_s += BLOCK_S
        if block.played.any():
            self._played_s = self._now_s
        if not self.listening:
            self._blocks = []
            return None
        loud = np.abs(block.microphone.astype(float)).mean() > 150
        if not self._blocks:
            self._before.append(block.microphone)
            if loud:
                self._blocks, self._asked = list(self._before), self._open
                self._began_s, self._quiet = self._now_s, 0
                self._before.clear()
            return None
        self._blocks.append(block.microphone)
        self._quiet = 0 if loud else self._quiet + 1
        if self._quiet < 15 and len(self._blocks) < 300:
            return None
        choices, turn = self._asked
        phrases = [" ".join(plain_words(p)) for c in choices for p in c.phrases + c.suggestions]
        grammar = [p for p in phrases if all(map(self._model.knows, p.split()))]
        grammar += ["[unk]", "please", *english.OPENINGS, *english.BLOCKERS]
        recogniser = self._model.recogniser(HEARING_RATE, json.dumps(grammar))
        recogniser.AcceptWaveform(np.concatenate(self._blocks).tobytes())
        self._blocks = []
        text = json.loads(recogniser.FinalResult())["text"]
        found = match(text, choices)
        answer, sure = (found.answer, found.sure) if found else (None, False)
        return Heard(answer, sure, turn, text, "", self._began_s, self._now_s)
