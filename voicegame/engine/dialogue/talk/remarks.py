"""Replies to trouble, upset and small talk. The question stays open, and nothing is lost."""

from dataclasses import replace

from voicegame.engine.dialogue.handler import Handler, Parts
from voicegame.engine.dialogue.prompter import Prompter
from voicegame.engine.dialogue.talk.introductions import JOINING, Introductions
from voicegame.engine.events import Answered
from voicegame.engine.glossary import meanings
from voicegame.engine.inputs import Answer
from voicegame.engine.narration import Narration
from voicegame.engine.outputs import Hush
from voicegame.engine.phrases import evening
from voicegame.engine.phrases.remarks.topics import CHAT, MURMUR, REPLIES, Remark
from voicegame.engine.phrases.spelling import stem
from voicegame.engine.phrases.understanding import Understood
from voicegame.engine.question import Line, Question

MOST_REPLIES_RUNNING, MOST_COMFORT_RUNNING = 2, 4
_NEVER_PASSED_OVER = (*JOINING, *evening.CONFIRMED, "stop the game", "carry on")
_NOT_ABOUT_SKILL = ("bored", "no touching", "only pretend")


class RemarkHandler(Handler):
    """Answers a remark in a sentence, and goes back to the game."""

    def __init__(self, parts: Parts, prompter: Prompter, introductions: Introductions) -> None:
        super().__init__(parts)
        self._prompter = prompter
        self._introductions = introductions
        self._replies = Narration(self._table, REPLIES)
        self._last_met: Question | None = None  # the one that was open at the last remark
        self._passed_over: str | None = None  # the last faint answer that was taken for chat

    def amid_chat(self, heard: Answer) -> Answer:
        """While she chats, a faint answer is asked about, and a doubtful one is more chat.

        If she gives the same one twice running, it is asked about after all.
        """
        earlier, self._passed_over = self._passed_over, None
        is_faint = heard.reading.is_faint and heard.answer not in _NEVER_PASSED_OVER
        if not (self._dialogue.is_chatting and is_faint):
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
        elif is_typed or (remark.is_for_speaker and self._may_reply(remark)):
            self._chat(remark)

    def _may_reply(self, remark: Remark) -> bool:
        most = MOST_COMFORT_RUNNING if remark.topic == "comfort" else MOST_REPLIES_RUNNING
        return self._dialogue.replies < most

    def _send_to_a_grown_up(self, remark: Remark) -> None:
        dialogue = self._dialogue
        dialogue.emit([Hush()])
        dialogue.note_remark(replies=0)
        self._manager.drop_doubt()
        (dialogue.open if dialogue.is_paused() else dialogue.wait)(self._replies.fact(remark.kind))

    def _chat(self, remark: Remark) -> None:
        dialogue = self._dialogue
        reply = self._reply(remark) if self._may_reply(remark) and remark != MURMUR else []
        if not dialogue.asked.invites_talk or dialogue.is_chatting:
            self._manager.drop_doubt()
        if self._last_met is dialogue.question:  # twice, so she has left it behind
            dialogue.dismiss()
        self._last_met = dialogue.question
        dialogue.note_remark(replies=dialogue.replies + bool(reply))
        dialogue.emit([Hush(), *reply])
        if remark.is_for_speaker or dialogue.is_confirming() or dialogue.is_paused():
            dialogue.open()
        else:  # it may have been meant as an answer
            self._prompter.miss(None, typed=True, is_try=False)

    def _reply(self, remark: Remark) -> list[Line]:
        if remark.kind == "meaning":
            return self._meaning(remark.subject)
        lines = self._replies.talk(remark.kind if self._replies.has(remark.kind) else "chat")
        wants_help = remark.topic == "comfort" and remark.kind not in _NOT_ABOUT_SKILL
        return [*lines, *(self._offer_of_help() if wants_help else ())]

    def _meaning(self, word: str) -> list[Line]:
        game = self._flow.game if self._dialogue.asked.on_repeat else None
        if game and stem(word) in map(stem, game.every_phrase(self._table)):  # it may be her secret
            return self._replies.talk("not now")
        for known, meaning in meanings().items():
            if stem(word) == stem(known):
                return self._replies.talk("meaning", meaning=meaning)
        return self._replies.talk("other question")

    def _offer_of_help(self) -> list[Line]:
        game = self._flow.game
        key = "offer easier" if game and game.narration.has("easier") else "offer help"
        return self._replies.talk(key + " next time" * bool(game and not self._flow.is_playing()))
