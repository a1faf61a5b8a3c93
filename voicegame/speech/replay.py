"""A recording, heard as play would hear it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, repeat

from voicegame.audio.messages import QUIET, Block, Pcm
from voicegame.engine.phrases.commands import YES_NO, any_time_commands
from voicegame.engine.phrases.matcher import plain_words
from voicegame.engine.question import Choice
from voicegame.errors import UserError
from voicegame.speech.asr.model import SpeechModel
from voicegame.speech.listener import Heard, Listener
from voicegame.speech.vad.levels import blocks

_QUIET_S = 1.5
_MOST_CHOICES = 200


def listed_choices(listed: str, model: SpeechModel) -> tuple[Choice, ...]:
    """The choices in a list like "a,b,c", and the any-time commands."""
    names = list(dict.fromkeys(filter(None, map(str.strip, listed.split(",")))))
    if not 0 < len(names) <= _MOST_CHOICES:
        raise UserError(f'List 1 to {_MOST_CHOICES} choices, like --choices "pond,castle".')
    more_phrases = {choice.answer: choice.phrases for choice in YES_NO}
    choices = []
    for name in names:
        words = plain_words(name) or [name]
        if unknown := next((word for word in words if not model.knows(word)), None):
            raise UserError(
                f'The {model.kind} speech model does not know the word "{unknown}".'
                " Check its spelling, or choose another word or --model."
            )
        choices.append(Choice(name, more_phrases.get(name.casefold(), (name,))))
    return (*choices, *any_time_commands())


def replay(model: SpeechModel, choices: Sequence[Choice], sound: Iterable[Pcm]) -> Iterator[Heard]:
    """Every utterance in `sound`, with quiet before and after. Times are from its start."""
    listener = Listener(model)
    listener.expect(choices, 0)
    for block in chain(repeat(QUIET, blocks(_QUIET_S)), sound, repeat(QUIET, blocks(_QUIET_S))):
        if heard := listener.feed(Block(block, QUIET)):
            yield replace(heard, began_s=heard.began_s - _QUIET_S, at_s=heard.at_s - _QUIET_S)
