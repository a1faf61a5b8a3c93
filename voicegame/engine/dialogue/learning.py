"""Learns each player's own ways to say an answer, from her replies to "did you say"."""

from collections import deque
from dataclasses import dataclass, replace

from voicegame.engine.game import Game
from voicegame.engine.inputs import Answer
from voicegame.engine.outputs import Ask, Remember
from voicegame.engine.phrases import english
from voicegame.engine.phrases.matcher import match
from voicegame.engine.question import Question, has_answer
from voicegame.engine.scene import Scene
from voicegame.engine.table import Table
from voicegame.engine.undo import DEPTH
from voicegame.errors import UserError
from voicegame.store.state.family import LearntWord

CONFIRMATIONS = 2  # after so many, it is taken at once
MOST_WORDS = 200  # for each player; those confirmed longest ago make way


@dataclass(frozen=True)
class _Said:
    """What was decoded when a player gave an answer."""

    player: str
    decoded: str
    answer: str


class WordLearner:
    """Keeps what was decoded, as text, in the family. It learns only for its members."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._said: _Said | None = None  # until it is played or refused
        self._is_checked = False
        self._moves: deque[_Said | None] = deque(maxlen=DEPTH)

    def with_learnt(self, question: Question) -> Question:
        """The question, with its player's own ways to say each choice."""
        words = self._words_of(question.player) or {}
        sure = [(text, w.answer) for text, w in words.items() if w.confirmed >= CONFIRMATIONS]
        choices = (
            replace(choice, learnt=tuple(text for text, answer in sure if answer == choice.answer))
            for choice in question.choices
        )
        return replace(question, choices=tuple(choices)) if sure else question

    def hear(self, heard: Answer, ask: Ask, asked: Question, scene: Scene) -> list[Remember]:
        """Follow an answer or a command. `asked` is the scene's question, behind any check."""
        said, answer = self._said, heard.answer or ""
        is_choice = has_answer(asked.choices, answer)
        if said and self._is_checked and ask.about == said.answer and heard.sure:
            if answer in ("yes", said.answer):
                return self._confirm(said) if _may_learn(said, ask, scene, self._table) else []
            if answer in ("no", "undo") or is_choice:
                self._said = None
                return self._unlearn(said)
        if is_choice and heard.decoded and asked.player:
            self._said = _Said(asked.player, heard.decoded, answer)
            self._is_checked = not heard.sure
        elif is_choice or ask.about is None:
            self._said = None
        return []

    def drop_check(self) -> None:
        """A later yes to the same answer, as when it is offered, says nothing of these words."""
        self._said = None

    def note_move(self) -> None:
        self._moves.append(self._said)
        self._said = None

    def take_back(self) -> list[Remember]:
        """Unlearn the words of the last move."""
        said = self._moves.pop() if self._moves else None
        return self._unlearn(said) if said else []

    def _words_of(self, player: str | None) -> dict[str, LearntWord] | None:
        member = self._table.family.members.get(player or "")
        return member.words if member else None

    def _confirm(self, said: _Said) -> list[Remember]:
        if (words := self._words_of(said.player)) is None:
            return []
        before = words.pop(said.decoded, None)
        confirmed = before.confirmed if before and before.answer == said.answer else 0
        words[said.decoded] = LearntWord(answer=said.answer, confirmed=confirmed + 1)
        for text in list(words)[:-MOST_WORDS]:
            del words[text]
        return self._table.remember()

    def _unlearn(self, said: _Said) -> list[Remember]:
        words = self._words_of(said.player) or {}
        if said.decoded not in words or words[said.decoded].answer != said.answer:
            return []
        del words[said.decoded]
        return self._table.remember()


def _may_learn(said: _Said, ask: Ask, scene: Scene, table: Table) -> bool:
    """Not a description, a command, a word of trouble or another of the game's own words."""
    if not isinstance(scene, Game) or not english.TROUBLE.isdisjoint(said.decoded.split()):
        return False
    if found := match(said.decoded, [each for each in ask.understood if not each.miss]):
        return found.answer == said.answer and found.sure
    try:
        return said.decoded not in (*scene.phrasebook.entries, *scene.every_phrase(table))
    except UserError:  # a picture pack that was spoilt in mid-game
        return False
