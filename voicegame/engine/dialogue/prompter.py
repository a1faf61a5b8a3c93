"""Helps a player who has not answered: after a silence, a miss, or "I don't know"."""

from dataclasses import replace
from functools import partial

from voicegame.engine.dialogue.handler import Handler, Parts
from voicegame.engine.dialogue.seats import SeatCommands
from voicegame.engine.game import LONG_BREAK_S
from voicegame.engine.outputs import Hush
from voicegame.engine.phrases import english
from voicegame.engine.question import Choice, Line
from voicegame.engine.setup.seating import possible_seats

MISSES_BEFORE_OFFERS = 2
MOST_REPLIES = 4  # to spoken tries that were not understood, for one question; more would nag
MOST_REPLIES_TO_CHATTER = 2  # where there is only one thing to say, as while she draws


class Prompter(Handler):
    """Asks again in ever simpler ways, and in the end pauses."""

    def __init__(self, parts: Parts, seats: SeatCommands) -> None:
        super().__init__(parts)
        self._seats = seats
        self._is_silent = False  # what is being replied to is a silence

    @property
    def patience_s(self) -> float | None:
        """How long a silence may last before `time_out`."""
        if (patience_s := self._dialogue.question.patience_s) is None:
            dozes = self._dialogue.is_paused() and self._flow.is_on_shelf()
            return LONG_BREAK_S if dozes else None
        if not (patience := self._table.settings.patience):
            return None
        return LONG_BREAK_S if self._is_for_a_deaf_player() else patience_s * patience

    def time_out(self) -> None:
        """Climb one rung of the patience ladder."""
        self._is_silent = True
        self._climb()
        self._is_silent = False

    def give_up(self) -> None:
        """Nobody answers. The others may go on without her; if not, the game pauses."""
        if self._dialogue.is_confirming() or not self._seats.offer_to_go_on(self._pause):
            self._pause()

    def _pause(self) -> None:
        self._dialogue.pause(self._narration.talk("nobody there"))

    def _is_for_a_deaf_player(self) -> bool:
        """Whether the question is hers, or a group's that she is in. She would hear no nudge."""
        game, table, player = self._flow.game, self._table, self._dialogue.question.player
        if game and self._flow.is_playing():
            return any(s.deaf and player in (None, s.name) for s in game.rules.roster.present)
        return table.devices.screen and any(seat.deaf for seat in possible_seats(table))

    def _climb(self) -> None:
        dialogue, asked = self._dialogue, self._dialogue.asked
        if not dialogue.is_paused() and self._is_for_a_deaf_player():
            self._pause()  # after a long break, and it shows on the screen
        elif dialogue.is_confirming():
            dialogue.decide(is_yes=False)
        elif dialogue.is_paused():  # only on the shelf; it ends in sleep, with the game kept
            self._manager.next_scene("stop")
        elif asked.on_silence:
            self._manager.answer(asked.on_silence)
        elif (silences := dialogue.note_silence()) == 1:
            dialogue.open(asked.reworded or None)
        elif silences == 2:
            muted = self._narration.talk("muted") if self._table.devices.seems_muted else []
            dialogue.open([*muted, *self._explainer.choices(asked)])
        else:
            self._offer(asked.offered if silences == 3 and not asked.is_yes_or_no else ())

    def miss(self, kind: str | None, typed: bool, is_try: bool) -> None:
        """Reply to words that were no answer. A `kind` is one of the question's own misses."""
        dialogue, asked = self._dialogue, self._dialogue.asked
        if not (typed or kind or (is_try and self._may_reply())):
            return
        if is_try and not asked.invites_talk:
            dialogue.note_miss()
        dialogue.emit([Hush()])
        lines = self._flow.scene.after_miss(kind) if kind else []
        if dialogue.is_chatting:
            self._manager.drop_doubt()
        if dialogue.question.rests:
            dialogue.open()
        elif dialogue.is_confirming():
            nudge = lines or self._narration.talk("yes or no") * dialogue.question.is_yes_or_no
            dialogue.open([*nudge, *dialogue.question.prompt[-1:]])
        elif is_try and asked.can_be_offered and self._is_stuck():
            dialogue.emit(lines)
            self._offer(asked.offered)
        else:
            dialogue.open(self._what_is_needed(lines))

    def does_not_know(self) -> None:
        dialogue, asked, narration = self._dialogue, self._dialogue.asked, self._narration
        dialogue.dismiss()
        lines = [*narration.talk("don't know"), *self._flow.scene.hint()]
        if len(asked.choices) == 1:
            dialogue.open([*lines, *(asked.reworded or asked.prompt[-1:])])
        else:
            choices = self._explainer.choices(asked)
            dialogue.open([*lines, *choices, *narration.talk("or you choose")])

    def _is_stuck(self) -> bool:
        """Amid chat, a word or two is more often chat than a try."""
        return self._dialogue.misses >= MISSES_BEFORE_OFFERS * (1 + self._dialogue.is_chatting)

    def _may_reply(self) -> bool:
        dialogue, question = self._dialogue, self._dialogue.question
        most = MOST_REPLIES if len(dialogue.asked.choices) > 1 else MOST_REPLIES_TO_CHATTER
        quiet = question.rests or question.invites_talk or dialogue.is_waiting()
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
        return [*(said or (() if lists_them else last)), *self._explainer.choices(asked)]

    def _offer(self, choices: tuple[Choice, ...]) -> None:
        if not choices:
            self.give_up() if self._is_silent else self._pause()
            return
        choice = choices[0]
        if choice.answer in english.REPLIES:  # "Yes? Yes or no?" is no help
            self._offer(choices[1:])
            return
        prompt = self._narration.talk("offer", choice.sound, choice=choice.spoken)
        take = partial(self._manager.answer, choice.answer)
        following = partial(self._offer, choices[1:])
        self._dialogue.confirm(prompt, choice.answer, take, following, is_doubt=True)
