from dataclasses import dataclass

from voicegame.engine.events import Asked, Event, Said
from voicegame.frontends.terminal.console import Console


@dataclass(frozen=True)
class Found(Event):
    TYPE = "found"


def test_any_games_secret_waits_for_a_peek_and_goes_when_the_game_moves_on(capsys):
    console = Console()
    console.record(Said("It is under the bed.", secret=True, scores=None))
    hinted = []
    for asked in ("hide", "puppy"), ("confirm", "puppy"), ("seek", "tiger"):
        console.record(Asked(*asked, {}))
        printed = capsys.readouterr().out
        assert "bed" not in printed
        hinted.append("peek" in printed)
    assert hinted == [True, False, False]
    assert console.peek("Peek") and "bed" in capsys.readouterr().out
    console.record(Found())
    assert not console.peek("peek")
