"""Scripted players, who speak their answers into the room and are usually right."""

import random

from voicegame.engine.game import Game
from voicegame.engine.question import Choice
from voicegame.errors import UserError
from voicegame.frontends.script.room import PLAYER_RATE, PLAYER_VOICES, Room

SKILL = 0.75
THINKING_S = 0.4
REPLY_S = 1.5  # with no reply by then, a player says it again
MOST_TRIES = 40


class Players:
    def __init__(self, room: Room, seed: int) -> None:
        self._room = room
        self._host = room.session.host
        self._rng = random.Random(seed)
        self._voices: dict[str | None, int] = {}
        self._meant = ""
        self._tries = 0
        self._asked = self._host.floor.asked
        self.spoken = 0
        self.repeated = 0

    def play_a_game(self) -> None:
        room, has_begun = self._room, False
        while True:
            room.wait_for_turn()
            in_game = isinstance(self._host.scene, Game) and not self._host.finished
            if has_begun and not in_game:
                return
            has_begun = in_game
            self.answer()

    def answer(self) -> None:
        room, floor = self._room, self._host.floor
        turn, choice = floor.turn, self._choose()
        seat = self._voices.setdefault(floor.question.player, len(self._voices))
        # One who was not understood tries another way, as a child would.
        retry = self._tries // 2
        voice = PLAYER_VOICES[(seat + retry) % len(PLAYER_VOICES)]
        room.wait(THINKING_S)
        room.say(choice.phrases[0], voice, PLAYER_RATE - 10 * (self._tries % 3))
        room.wait(REPLY_S, until=lambda: floor.turn != turn or self._host.finished)
        self.spoken += 1
        self.repeated += self._tries > 0
        self._tries += 1
        if self._tries > MOST_TRIES:
            raise UserError(
                f'The model cannot hear the scripted players say "{choice.phrases[0]}". '
                "Run `voicegame doctor`, or try another --model."
            )

    def _choose(self) -> Choice:
        floor = self._host.floor
        question = floor.question
        if floor.detour:
            agreed = floor.detour.about in (self._meant, None)
            return question.choices[0 if agreed else -1]
        if question is not self._asked or not self._meant:
            self._asked, self._tries = question, 0
            known = [choice for choice in question.choices if choice.answer == question.best]
            wise = known and self._rng.random() < SKILL
            self._meant = (known[0] if wise else self._rng.choice(question.choices)).answer
            if question.on_silence and self._rng.random() < SKILL:
                self._meant = question.on_silence  # listen to more of the drawing first
        return floor.find(self._meant)
