"""Plays games silently on an engine of its own, to find the sentences that they most often need.

Run as a module, it is a child process that is sent a `Cast` and replies with the sentences.
"""

import os
import random
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from queue import SimpleQueue
from typing import Any

from voicegame.audio.child import connect_to_parent
from voicegame.engine.engine import Engine
from voicegame.engine.events import Over, Started
from voicegame.engine.inputs import Answer, Devices, Input, Now
from voicegame.engine.narration import WORDS
from voicegame.engine.outputs import Finished, Remember, Solution
from voicegame.engine.phrases.matcher import plain_words
from voicegame.engine.phrases.remarks.topics import REPLIES
from voicegame.engine.question import Line, has_answer
from voicegame.engine.request import Request
from voicegame.engine.table import Seat
from voicegame.speech.tts.clauses import worth_keeping
from voicegame.speech.tts.text import sentences, with_spoken_names
from voicegame.store.config.layers import settings_type
from voicegame.store.config.settings import Settings
from voicegame.store.data import read_data
from voicegame.store.state.family import Family

MOST_LETTERS = 16_000  # about 18 minutes of speech, and 50 MB of the cache
ALL_INPUTS, STORY_INPUTS = 8000, 600
_LONGEST_EVENING = 800  # inputs
_SKILLS = (0.9, 0.5, 0.7)  # of the players, on one evening after another
_STRAYING = 0.3  # the share of inputs that are no answer, on the evenings that have such
_COMMON_SHARE = 0.3  # of the evenings
_INPUT_S = 5.0


@dataclass(frozen=True)
class Cast:
    """Who is to play what."""

    setting_values: dict[str, Any]  # their class is made at run time, so it cannot be pickled
    request: Request
    family: Family  # with these players seated, and this game as its last
    seats: list[Seat]
    story_only: bool = False  # the rest is in the cache, but the family's story has moved on

    @cached_property
    def settings(self) -> Settings:
        return settings_type().model_construct(**self.setting_values)


def common_sentences(cast: Cast) -> list[str]:
    """The sentences of many evenings, commonest first, up to MOST_LETTERS."""
    evenings: Counter[str] = Counter()
    inputs, lessons = 0, cast.family.lessons
    for seed in count():
        evening = _Evening(cast, seed, lessons)
        inputs += evening.play()
        evenings.update(dict.fromkeys(evening.sentences, 1))
        if seed and _keeps_family(cast) and not cast.story_only:
            lessons = evening.lessons  # so that lines get shorter, and take turns
        if seed and inputs >= (STORY_INPUTS if cast.story_only else ALL_INPUTS):
            break
    if cast.story_only:  # the story is the same on every evening, whatever the dice
        return [sentence for sentence, times in evenings.items() if times > seed]
    common = max(2, round(_COMMON_SHARE * seed))
    # These are rare in any one game, but a reply to "help" or to a lost wand must not be late.
    written = (text for path in (WORDS, REPLIES) for text in _texts(read_data(path)["lines"]))
    fixed = [text for text in written if "{" not in text]
    evenings.update(dict.fromkeys((each for text in fixed for each in sentences(text)), common))
    chosen, letters = [], 0
    for sentence, _ in worth_keeping(evenings, common).most_common():
        if (letters := letters + len(sentence)) > MOST_LETTERS:
            break
        chosen.append(sentence)
    return chosen


def _keeps_family(cast: Cast) -> bool:
    return not (cast.request.game or cast.request.players)


def _texts(entry: object) -> Iterator[str]:
    if isinstance(entry, str):
        yield from [] if entry.isdigit() else [entry]
    elif isinstance(entry, dict | list):
        for part in entry.values() if isinstance(entry, dict) else entry:
            yield from _texts(part)


class _Evening:
    """The game to come and, for a family that is remembered, the one after it."""

    def __init__(self, cast: Cast, seed: int, lessons: dict[str, int]) -> None:
        self.sentences: list[str] = []
        self.lessons = lessons
        self._cast = cast
        self._random = random.Random(seed)
        self._skill = _SKILLS[seed % len(_SKILLS)]
        self._strays = seed % 4 == 3 and not cast.story_only
        self._games_left = 2 if _keeps_family(cast) else 1
        self._is_playing = self._is_finished = False
        self._best: str | None = None
        self._now_s = 0.0
        request = replace(cast.request, seed=seed, resume=False)
        # To load the speech model only for this would double the memory.
        unknown = {w for seat in cast.seats if seat.goes_by_animal for w in plain_words(seat.name)}
        self._engine = Engine(cast.settings, lambda word: word not in unknown, request)
        has_page = cast.settings.screen != "no" and seed % 2 == 1
        self._send(Devices(earpiece=bool(cast.settings.earpiece), screen=has_page))
        if not (request.game and request.players):
            self._send(cast.family.model_copy(update={"lessons": dict(lessons)}, deep=True))
        self._send("start")

    def play(self) -> int:
        """Give the number of inputs that it took."""
        inputs = 1
        while inputs < _LONGEST_EVENING and self._games_left and not self._is_finished:
            self._send("listening")
            is_astray = self._strays and self._random.random() < _STRAYING
            self._send(self._stray() if is_astray else self._said(self._answer()))
            inputs += 1
        return inputs

    def _answer(self) -> str:
        ask = self._engine.view().ask
        question = ask.question
        if question.id == "confirm":  # a command would end the game, or change who plays
            return "no" if has_answer(ask.commands, ask.about or "") else "yes"
        if not self._is_playing and has_answer(question.choices, "yes"):
            return "yes"
        if question.on_silence and self._random.random() < self._skill:
            return question.on_silence
        if self._best and question.takes(self._best) and self._random.random() < self._skill:
            return self._best
        return self._random.choice(question.choices).answer

    def _stray(self) -> Input:
        """A silence, a miss, a mumbled answer or a command."""
        ask = self._engine.view().ask
        others = [*ask.commands, *(ask.question.asides if self._is_playing else ())]
        strays: list[Input] = [
            "silence",
            replace(self._said(None), is_try=True),
            replace(self._said(self._answer()), sure=False),
            *(self._said(each.answer) for each in self._random.sample(others, min(3, len(others)))),
        ]
        return self._random.choice(strays)

    def _said(self, answer: str | None) -> Answer:
        return Answer(answer, "voice", began_s=self._now_s + _INPUT_S)

    def _send(self, message: Input) -> None:
        self._now_s += _INPUT_S
        for output in self._engine.handle(message, Now(self._now_s)):
            match output:
                case Line():
                    self.sentences += sentences(with_spoken_names(output.text, self._cast.settings))
                case Solution():
                    self._best = output.answer
                case Remember():
                    self.lessons = output.family.lessons
                case Started():
                    self._is_playing = True
                case Over():
                    self._is_playing, self._games_left = False, self._games_left - 1
                case Finished():
                    self._is_finished = True


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(19)
    casts: SimpleQueue[Cast] = SimpleQueue()
    reply = connect_to_parent(casts.put)
    try:
        reply(common_sentences(casts.get()))
    finally:
        os._exit(0)  # an orderly exit would wait for the thread that reads from the parent
