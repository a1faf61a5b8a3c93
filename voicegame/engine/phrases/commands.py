"""The answers that many questions share."""

from pathlib import Path

from voicegame.engine.phrases.templates import expand
from voicegame.engine.question import Choice
from voicegame.store.data import read_data

_DATA = read_data(Path(__file__).with_name("commands.yaml"))
_STAKES = {name: stakes for stakes, names in _DATA["stakes"].items() for name in names}
_COMMANDS = tuple(
    Choice(name, expand([name, *others]), command=True, stakes=_STAKES.get(name, "normal"))
    for name, others in _DATA["commands"].items()
)
_YES, _NO = (Choice(name, expand([name, *others])) for name, others in _DATA["yes or no"].items())
YES_NO = (_YES, _NO)


def any_time_commands() -> tuple[Choice, ...]:
    return _COMMANDS
