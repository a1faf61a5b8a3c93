"""The answers that many questions share."""

from voicegame.engine.phrases.english import read_data
from voicegame.engine.question import Choice

_PHRASES = read_data("commands.yaml")
_COMMANDS = tuple(
    Choice(name, (name, *others), command=True) for name, others in _PHRASES["commands"].items()
)
_YES, _NO = (Choice(name, (name, *others)) for name, others in _PHRASES["yes or no"].items())
YES_NO = (_YES, _NO)


def any_time_commands() -> tuple[Choice, ...]:
    return _COMMANDS
