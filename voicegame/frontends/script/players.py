"""Scripted players, who speak their answers into the room and are usually right."""

import random

from voicegame.engine.events import Over
from voicegame.engine.outputs import Output, Solution
from voicegame.engine.question import Choice
from voicegame.errors import UserError
from voicegame.frontends.script.room import PLAYER_RATE, PLAYER_VOICES, Room

SKILL = 0.75
THINKING_S = 0.4
REPLY_S = 1.5  # with no reply by then, a player says it again
MOST_TRIES = 40


class Players:
    """Everyone at a demo's table. Made before the start, they follow the engine's outputs."""

    def __init__(self, room: Room, seed: int) -> None:
        self._room = room
        self._port = room.session.port
        self._rng = random.Random(seed)
        self._voices: dict[str | None, int] = {}
        self._best: str | None = None
        self._meant = ""
        self._tries = 0
        self._is_over = False
        self.spoken = 0
        self.repeated = 0
        self._port.subscribers.append(self._follow)

    def play_a_game(self) -> None:
        self._is_over = False
        self._room.wait_for_turn()
        while not (self._is_over or self._port.finished):
            self.answer()
            self._room.wait_for_turn()

    def answer(self) -> None:
        room, port = self._room, self._port
        ask, choice = port.ask, self._choose()
        seat = self._voices.setdefault(ask.question.player, len(self._voices))
        # One who was not understood tries another way, as a child would.
        retry = self._tries // 2
        voice = PLAYER_VOICES[(seat + retry) % len(PLAYER_VOICES)]
        room.wait(THINKING_S)
        room.say(choice.phrases[0], voice, PLAYER_RATE - 10 * (self._tries % 3))
        room.wait(REPLY_S, until=lambda: port.ask is not ask or port.finished)
        self.spoken += 1
        self.repeated += self._tries > 0
        self._tries += 1
        if self._tries > MOST_TRIES:
            raise UserError(
                f'The model cannot hear the scripted players say "{choice.phrases[0]}". '
                "Run `voicegame doctor`, or try another --model."
            )

    def _follow(self, output: Output) -> None:
        if isinstance(output, Solution):
            self._best, self._meant = output.answer, ""
        self._is_over |= isinstance(output, Over)

    def _choose(self) -> Choice:
        ask = self._port.ask
        question = ask.question
        if question.id in ("confirm", "paused"):
            return question.choices[0 if ask.about in (self._meant, None) else -1]
        if not self._meant:
            self._tries = 0
            known = [choice for choice in question.choices if choice.answer == self._best]
            wise = known and self._rng.random() < SKILL
            self._meant = (known[0] if wise else self._rng.choice(question.choices)).answer
            if question.on_silence and self._rng.random() < SKILL:
                self._meant = question.on_silence  # listen to more of the drawing first
        return next(choice for choice in question.answers if choice.answer == self._meant)
