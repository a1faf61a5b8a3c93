"""Helps a player who has not answered: after a silence, a miss, or "I don't know"."""

from dataclasses import replace
from functools import partial

from voicegame.engine.dialogue.manager import DialogueManager
from voicegame.engine.game import LONG_BREAK_S
from voicegame.engine.outputs import Hush
from voicegame.engine.question import Choice, Line

MISSES_BEFORE_OFFERS = 2
MOST_REPLIES = 4  # to spoken tries that were not understood, for one question; more would nag
MOST_REPLIES_TO_CHATTER = 2  # where there is only one thing to say, as while she draws


class Prompter:
    """Asks again in ever simpler ways, and in the end pauses."""

    def __init__(self, manager: DialogueManager) -> None:
        self._manager = manager
        self._dialogue = manager.dialogue
        self._narration = manager.narration

    @property
    def patience_s(self) -> float | None:
        """How long a silence may last before `time_out`."""
        if (patience_s := self._dialogue.question.patience_s) is None:
            dozes = self._dialogue.paused and self._manager.flow.request.shelf
            return LONG_BREAK_S if dozes else None
        return patience_s * self._manager.table.settings.patience or None

    def time_out(self) -> None:
        """Climb one rung of the patience ladder."""
        dialogue, asked, manager = self._dialogue, self._dialogue.asked, self._manager
        if dialogue.detour:
            dialogue.detour.on_silence()
            return
        if asked.on_silence:
            manager.answer(asked.on_silence)
            return
        dialogue.silences += 1
        if dialogue.silences == 2 and manager.table.devices.seems_muted:
            dialogue.emit(self._narration.talk("muted"))
        if dialogue.silences == 1:
            dialogue.open(asked.reworded or None)
        elif dialogue.silences == 2:
            dialogue.open(manager.explainer.choices(asked))
        elif dialogue.silences == 3 and not asked.is_yes_or_no:
            self._offer(asked.offered)
        else:
            manager.pause("nobody there")

    def miss(self, kind: str | None, typed: bool, is_try: bool) -> None:
        """Reply to words that were no answer. A `kind` is one of the question's own misses."""
        dialogue, asked = self._dialogue, self._dialogue.asked
        if not (typed or kind or (is_try and self._may_reply())):
            return
        dialogue.misses += is_try and not asked.invites_talk
        dialogue.emit([Hush()])
        lines = self._manager.scene.after_miss(kind) if kind else []
        if dialogue.question.rests:
            dialogue.open()
        elif dialogue.detour:
            nudge = lines or self._narration.talk("yes or no")
            dialogue.open([*nudge, *dialogue.question.prompt[-1:]])
        elif is_try and dialogue.misses >= MISSES_BEFORE_OFFERS and asked.can_be_offered:
            dialogue.emit(lines)
            self._offer(asked.offered)
        else:
            dialogue.open(self._what_is_needed(lines))

    def does_not_know(self) -> None:
        dialogue, asked, narration = self._dialogue, self._dialogue.asked, self._narration
        dialogue.detour = None
        lines = [*narration.talk("don't know"), *self._manager.scene.hint()]
        if len(asked.choices) == 1:
            dialogue.open([*lines, *(asked.reworded or asked.prompt[-1:])])
        else:
            choices = self._manager.explainer.choices(asked)
            dialogue.open([*lines, *choices, *narration.talk("or you choose")])

    def _may_reply(self) -> bool:
        dialogue, question = self._dialogue, self._dialogue.question
        most = MOST_REPLIES if len(dialogue.asked.choices) > 1 else MOST_REPLIES_TO_CHATTER
        quiet = question.rests or question.invites_talk or dialogue.on_hold
        return not quiet and dialogue.misses < most

    def _what_is_needed(self, said: list[Line]) -> list[Line]:
        asked = self._dialogue.asked
        # A shortlist holds the right answer, so it is read out only when she is stuck.
        if asked.shortlist or len(asked.choices) == 1:
            again = asked.prompt[-1:] if said else asked.reworded or asked.prompt[-1:]
            return [*said, *(replace(line, fact=False) for line in again)]
        last = asked.prompt[-1:]
        text = "".join(line.text for line in last).casefold()
        lists_them = all(choice.spoken.casefold() in text for choice in asked.offered)
        return [*(said or (() if lists_them else last)), *self._manager.explainer.choices(asked)]

    def _offer(self, choices: tuple[Choice, ...]) -> None:
        if not choices:
            self._manager.pause("nobody there")
            return
        choice = choices[0]
        prompt = self._narration.talk("offer", choice.sound, choice=choice.spoken)
        take = partial(self._manager.answer, choice.answer)
        self._dialogue.confirm(prompt, choice.answer, take, partial(self._offer, choices[1:]))
