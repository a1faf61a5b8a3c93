"""The answers that many questions share."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from voicegame.engine.phrases.clues import CLUES, read_clues
from voicegame.engine.phrases.templates import expand
from voicegame.engine.question import Choice
from voicegame.store.data import read_data

_DATA = read_data(Path(__file__).with_name("commands.yaml"))
_STAKES = {name: stakes for stakes, names in _DATA["stakes"].items() for name in names}


def _choices(key: str) -> Iterator[Choice]:
    for name, others in _DATA[key].items():
        stakes, clues = _STAKES.get(name, "normal"), read_clues(CLUES).get(name, ())
        yield Choice(name, expand([name, *others]), stakes=stakes, clues=clues)


_COMMANDS = tuple(replace(each, command=True) for each in _choices("commands"))
_YES, _NO = _choices("yes or no")
YES_NO = (_YES, _NO)


def any_time_commands() -> tuple[Choice, ...]:
    return _COMMANDS
