"""Replies to trouble, upset and small talk. The question stays open, and nothing is lost."""

from dataclasses import replace
from pathlib import Path

from voicegame.engine.catalogue import games
from voicegame.engine.dialogue.handler import Handler, Parts
from voicegame.engine.dialogue.prompter import Prompter
from voicegame.engine.dialogue.talk.introductions import Introductions
from voicegame.engine.events import Answered
from voicegame.engine.inputs import Answer
from voicegame.engine.narration import Narration
from voicegame.engine.outputs import Hush
from voicegame.engine.phrases.remarks.topics import CHAT, Remark
from voicegame.engine.phrases.spelling import stem
from voicegame.engine.phrases.understanding import Understood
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
        self._passed_over: str | None = None  # the last faint answer that was taken for chat

    def amid_chat(self, heard: Answer) -> Answer:
        """While she chats, a faint answer is asked about, and a doubtful one is more chat.

        If she gives the same one twice running, it is asked about after all.
        """
        earlier, self._passed_over = self._passed_over, None
        if not (self._dialogue.is_chatting and heard.reading.is_faint):
            return heard
        if heard.sure or heard.answer == earlier:
            return replace(heard, sure=False)
        self._passed_over = heard.answer
        return replace(heard, answer=None, understood=Understood(remark=CHAT))

    def take(self, heard: Answer, remark: Remark) -> None:
        dialogue, is_typed = self._dialogue, heard.via == "text"
        dialogue.emit([Answered(None, heard.via, True, remark.topic)])
        if remark.topic == "grown-up":
            self._send_to_a_grown_up(remark)
        elif dialogue.question.rests:
            self._prompter.miss(None, is_typed, is_try=False)
        elif self._introductions.take(remark, heard.text, is_typed):
            return
        elif is_typed or (remark.is_for_speaker and dialogue.replies < MOST_REPLIES_RUNNING):
            self._chat(remark)

    def _send_to_a_grown_up(self, remark: Remark) -> None:
        dialogue = self._dialogue
        dialogue.emit([Hush()])
        dialogue.note_remark(is_small_talk=False)
        self._manager.drop_doubt()
        (dialogue.open if dialogue.is_paused() else dialogue.wait)(self._replies.fact(remark.kind))

    def _chat(self, remark: Remark) -> None:
        dialogue = self._dialogue
        reply = self._reply(remark) if dialogue.replies < MOST_REPLIES_RUNNING else []
        if not dialogue.asked.invites_talk or dialogue.replies:
            self._manager.drop_doubt()
        if dialogue.replies and dialogue.is_confirming():  # she has left it behind
            dialogue.dismiss()
        dialogue.note_remark(is_small_talk=True)
        dialogue.emit([Hush(), *reply])
        if remark.is_for_speaker or dialogue.is_confirming() or dialogue.is_paused():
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
            return self._replies.talk(
                "offer easier" if self._flow.is_playing() else "offer next time"
            )
        return self._replies.talk(
            "offer help" if self._flow.is_playing() else "offer help next time"
        )
