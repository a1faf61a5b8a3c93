"""A family's evenings, on a clock that the test sets."""

from tests.rigs.typed import Typed
from voicegame.engine.request import Request
from voicegame.frontends.storage import Disk

FIREFLY = ("firefly", "two", "puppy", "tiger", "short")


def evening(*answers, seed=1, shelf=False, **options):
    play = Typed(request=Request(seed=seed, shelf=shelf), disk=Disk(None), **options)
    set_clock(play, 0)
    for answer in answers:
        play.type(answer)
    return play


def set_clock(play, minutes):
    play.port.clock = lambda: minutes * 60


def finish(play, skill=1):
    """Play to the end of this game, and give what was said from there on."""
    ended = len(play.all("over"))
    play.play_until(lambda: len(play.all("over")) > ended, skill=skill)
    return play.aloud(max(at for at, each in enumerate(play.events) if each["type"] == "over"))


def miss(play):
    """Take one turn of Firefly Dance, and win nothing."""
    play.type("roll")
    return play.type(next(each for each in play.ask["choices"] if each != play.solution))
