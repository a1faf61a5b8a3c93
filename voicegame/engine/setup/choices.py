"""The answers that the set-up's questions take: games, numbers of players, and "again"."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from voicegame.engine.catalogue import GameType, games
from voicegame.engine.narration import number
from voicegame.engine.phrases.commands import YES_NO, any_time_commands
from voicegame.engine.phrases.phrasebook import PHRASEBOOK, Phrasebook
from voicegame.engine.question import Choice
from voicegame.engine.table import Table
from voicegame.store.config.settings import MAX_PLAYERS


def unlisted(choices: Iterable[Choice]) -> tuple[Choice, ...]:
    return tuple(replace(choice, listed=False) for choice in choices)


def game(kind: GameType) -> Choice:
    return Phrasebook(kind.WORDS).choice(kind.NAME)


def every_game(players: int | None = None) -> tuple[Choice, ...]:
    return tuple(game(kind) for kind in games().values() if players in (None, *kind.SEATS))


def early_options(table: Table) -> tuple[Choice, ...]:
    """Every game's options that can be named along with the game."""
    return unlisted(option for kind in games().values() for option in kind.early_options(table))


def counts() -> Iterator[Choice]:
    for count in range(1, MAX_PLAYERS + 1):
        phrases = PHRASEBOOK.phrases("just me" if count == 1 else "count", count=number(count))
        yield PHRASEBOOK.widened(Choice(str(count), phrases, label=number(count)), f"count {count}")


def early_counts() -> Iterator[Choice]:
    for choice in unlisted(counts()):
        # A number alone is no count here: "the firefly one".
        yield replace(choice, phrases=tuple(each for each in choice.phrases if " " in each))


def play_again() -> Iterator[Choice]:
    """Yes and no, each with the command that comes to the same thing once a game is over."""
    commands = {command.answer: command.phrases for command in any_time_commands()}
    for choice, command in zip(YES_NO, ("new game", "stop the game"), strict=True):
        either = replace(choice, phrases=choice.phrases + commands[command])
        yield PHRASEBOOK.widened(either, f"again {choice.answer}")
