"""The commands that bring a game to an end: the last round, a time limit and "it's bedtime"."""

from functools import partial

from voicegame.engine.dialogue.handler import Handler
from voicegame.engine.narration import WORDS
from voicegame.engine.phrases.evening import LAST_ROUND, TIME_LIMIT
from voicegame.engine.phrases.matcher import plain_words
from voicegame.store.data import read_data

USUAL_MINUTES = 5  # where none are named, as with a wand
_STOP = "stop the game"


class BedtimeCommands(Handler):
    """Confirms each command. None of them can make the time that is left any longer."""

    def last_round(self, text: str) -> None:
        is_bedtime = not set(read_data(WORDS)["bedtime words"]).isdisjoint(plain_words(text))
        if self._is_last_round():
            self._offer_to_stop() if is_bedtime else self._manager.go_back("still last round")
            return
        self._dialogue.confirm(
            self._narration.talk("ask bedtime" if is_bedtime else "ask last round"),
            LAST_ROUND,
            self._call_last_round,
            self._offer_to_stop if is_bedtime else self._manager.play_on,
            instead={_STOP: self._stop} if is_bedtime else {},
        )

    def time_limit(self, text: str) -> None:
        table, minutes = self._table, _minutes_in(text)
        if self._is_last_round():
            self._manager.go_back("still last round")
        elif table.bedtime.left_s(table.settings, table.now) < minutes * 60:
            self._manager.go_back("less time")
        else:
            spoken = self._narration.counted("minutes", minutes)
            prompt = self._narration.talk("ask time limit", minutes=spoken)
            start = partial(self._set_limit, minutes)
            self._dialogue.confirm(prompt, TIME_LIMIT, start, self._manager.play_on)

    def _is_last_round(self) -> bool:
        return bool(self._flow.game and self._flow.game.rules.roster.is_bedtime)

    def _call_last_round(self) -> None:
        assert self._flow.game
        self._manager.take_change(self._flow.game.rearrange(lambda rules: rules.call_last_round()))

    def _set_limit(self, minutes: int) -> None:
        self._table.bedtime.limit_s = self._table.now.seconds + minutes * 60
        spoken = self._narration.counted("minutes", minutes)
        self._manager.take_change([*self._narration.fact("time limit", minutes=spoken)])

    def _offer_to_stop(self) -> None:
        prompt = self._narration.talk("ask stop now")
        self._dialogue.confirm(prompt, _STOP, self._stop, self._manager.play_on)

    def _stop(self) -> None:
        self._flow.note_goodnight()
        self._manager.stop("stopped for bed")


def _minutes_in(text: str) -> int:
    names = read_data(WORDS)["minutes"]
    return next((int(names[word]) for word in plain_words(text) if word in names), USUAL_MINUTES)
