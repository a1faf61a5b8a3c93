"""Replies to trouble, upset and small talk. The question stays open, and nothing is lost."""

from pathlib import Path

from voicegame.engine.catalogue import games
from voicegame.engine.dialogue.handler import Handler, Parts
from voicegame.engine.dialogue.prompter import Prompter
from voicegame.engine.dialogue.talk.introductions import Introductions
from voicegame.engine.narration import Narration
from voicegame.engine.outputs import Hush
from voicegame.engine.phrases.remarks.topics import Remark
from voicegame.engine.phrases.spelling import stem
from voicegame.engine.question import Line
from voicegame.store.data import read_data

WORDS = Path(__file__).with_name("words.yaml")
MOST_REPLIES_RUNNING = 2


class RemarkHandler(Handler):
    """Answers a remark in a sentence, and goes back to the game."""

    def __init__(self, parts: Parts, prompter: Prompter, introductions: Introductions) -> None:
        super().__init__(parts)
        self._prompter = prompter
        self._introductions = introductions
        self._replies = Narration(self._table, WORDS)

    def take(self, remark: Remark, text: str, is_typed: bool) -> None:
        dialogue = self._dialogue
        if remark.topic == "grown-up":
            self._send_to_a_grown_up(remark)
        elif dialogue.question.rests:
            self._prompter.miss(None, is_typed, is_try=False)
        elif self._introductions.take(remark, text, is_typed):
            return
        elif is_typed or (remark.is_for_speaker and dialogue.remarks < MOST_REPLIES_RUNNING):
            self._chat(remark)

    def _send_to_a_grown_up(self, remark: Remark) -> None:
        dialogue, lines = self._dialogue, self._replies.fact(remark.kind)
        dialogue.emit([Hush()])
        self._manager.drop_doubt()
        dialogue.note_remark(is_replied_to=False)
        (dialogue.open if dialogue.is_paused() else dialogue.wait)(lines)

    def _chat(self, remark: Remark) -> None:
        dialogue = self._dialogue
        may_reply = dialogue.remarks < MOST_REPLIES_RUNNING
        if not dialogue.asked.invites_talk:
            self._manager.drop_doubt()
        dialogue.note_remark(is_replied_to=True)
        dialogue.emit([Hush(), *(self._reply(remark) if may_reply else ())])
        if remark.is_for_speaker or dialogue.is_confirming():
            dialogue.open()
        else:  # it may have been meant as an answer
            self._prompter.miss(None, typed=True, is_try=False)

    def _reply(self, remark: Remark) -> list[Line]:
        if remark.kind == "meaning":
            return self._meaning(remark.subject)
        lines = self._replies.talk(remark.kind if self._replies.has(remark.kind) else "chat")
        wants_help = remark.topic == "comfort" and remark.kind != "bored"
        return [*lines, *(self._offer_of_help() if wants_help else ())]

    def _meaning(self, word: str) -> list[Line]:
        if self._dialogue.asked.on_repeat:  # she may be asking about her secret
            return self._replies.talk("not now")
        for path in {game.WORDS.with_name("glossary.yaml") for game in games().values()}:
            for words, meaning in read_data(path).items() if path.exists() else ():
                if stem(word) in map(stem, words.split(", ")):
                    return self._replies.talk("meaning", meaning=meaning)
        return self._replies.talk("other question")

    def _offer_of_help(self) -> list[Line]:
        if not (game := self._flow.game):
            return self._replies.talk("offer help")
        if game.narration.has("easier"):
            return self._replies.talk("offer easier" if self._flow.is_playing() else "offer next time")
        return self._replies.talk("offer help" if self._flow.is_playing() else "offer help next time")
